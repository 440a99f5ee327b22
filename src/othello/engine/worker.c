#include "othello/engine/worker.h"

#include "base/clock.h"
#include "base/memory.h"

#include <stdlib.h>

/* How early to try a square, other things being equal. */
static int8_t square_value(int size, int square)
{
    static const int8_t by_depth[4][4] = {
        {9, 2, 7, 6}, {2, 0, 3, 4}, {7, 3, 6, 5}, {6, 4, 5, 5}};
    int down = othello_depth_from_rim(size, othello_row(size, square));
    int across = othello_depth_from_rim(size, othello_column(size, square));
    return by_depth[down < 3 ? down : 3][across < 3 ? across : 3];
}

bool search_worker_create(struct search_worker *worker,
                          struct search_team *team, int size)
{
    *worker =
        (struct search_worker){.team = team, .shape = othello_shape(size)};
    for (int i = 0; i < 4; i++) {
        othello_bits quadrant = worker->shape.quadrants[i];
        for (othello_bits rest = quadrant; rest; rest &= rest - 1) {
            int square = othello_first(rest);
            worker->quadrant_of[square] = quadrant;
            worker->square_value[square] = square_value(size, square);
        }
    }
    worker->near_end = memory_for_table(NEAR_END_BYTES);
    return worker->near_end != NULL;
}

void search_worker_destroy(struct search_worker *worker)
{
    free(worker->near_end);
}

static bool is_settled(const struct open_node *node)
{
    struct finding known = transposition_find(node->key);
    return finding_covers(&known, node->depth, node->rigour) &&
           (known.lower >= node->beta || known.upper <= node->alpha);
}

void search_worker_poll(struct search_worker *worker)
{
    struct search_team *team = worker->team;
    worker->next_poll = worker->nodes + NODES_BETWEEN_POLLS;
    if (worker->is_first &&
        (clock_now() >= team->deadline || worker->nodes >= team->most_nodes ||
         (team->should_stop && team->should_stop(team->context)))) {
        team->deadline = 0;
        atomic_store_explicit(&team->halt, true, memory_order_relaxed);
    }
    if (atomic_load_explicit(&team->halt, memory_order_relaxed)) {
        worker->stopped = true;
        worker->settled = -1;
        return;
    }
    for (int i = 0; !worker->stopped && i < worker->open_count; i++) {
        if (is_settled(&worker->open[i])) {
            worker->stopped = true;
            worker->settled = i;
        }
    }
}
