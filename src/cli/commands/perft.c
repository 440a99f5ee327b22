#include "cli/commands/commands.h"

#include "base/clock.h"
#include "base/json.h"
#include "base/thread_pool.h"
#include "cli/console.h"
#include "cli/setup.h"
#include "table/catalogue.h"

#include <inttypes.h>
#include <stdatomic.h>

/* Threads share out the subtrees that start this many plies down. */
enum { SHARED_PLIES = 4 };

struct count {
    const struct game_state *root;
    struct perft_request request;
    int threads;
    _Atomic uint64_t leaves;
};

static bool has_one_route_each(const struct game_state *state,
                               struct perft_request request, int moves)
{
    struct error checked;
    uint64_t routes = 0;
    request.depth = 1;
    catalogue_perft(state, request, &routes, &checked);
    return routes == (uint64_t)moves;
}

/* Every thread walks the top of the tree, and counts its share of what lies
 * below. `seen` numbers the subtrees. */
static void walk(struct count *count, const struct game_state *state, int ply,
                 int member, int *seen)
{
    struct action moves[GAME_MAX_ACTIONS];
    struct error checked; /* the moves are legal, and the kernel exists */
    bool splits =
        count->threads > 1 && ply < SHARED_PLIES && ply < count->request.depth;
    int move_count =
        splits ? game_actions(state, game_turn(state), ACTION_MOVE, moves) : 0;
    /* A list of moves shows no routes, so such a subtree stays whole. */
    if (count->request.all_routes && move_count > 0 &&
        !has_one_route_each(state, count->request, move_count)) {
        move_count = 0;
    }
    for (int i = 0; i < move_count; i++) {
        struct game_state next = *state;
        game_play(&next, &moves[i], &checked);
        walk(count, &next, ply + 1, member, seen);
    }
    if (move_count == 0 && (*seen)++ % count->threads == member) {
        uint64_t leaves = 0;
        struct perft_request rest = count->request;
        rest.depth -= ply;
        catalogue_perft(state, rest, &leaves, &checked);
        count->leaves += leaves;
    }
}

static void count_share(void *context, int member)
{
    struct count *count = context;
    int seen = 0;
    walk(count, count->root, 0, member, &seen);
}

static enum exit_status count_leaves(const struct call *call,
                                     const struct game_state *state, int depth)
{
    struct count count = {
        state,
        {depth, call->text[OPTION_KERNEL], call->text[OPTION_ALL_ROUTES]},
        call_integer(call, OPTION_THREADS, 1),
        0};
    struct error error;
    struct text line = {0};
    struct thread_pool *pool = NULL;
    uint64_t leaves = 0;
    double started = clock_now();
    if (!catalogue_perft(state, (struct perft_request){0, count.request.kernel},
                         &leaves, &error) ||
        !(pool = thread_pool_create(count.threads, &error))) {
        return complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    thread_pool_run(pool, count_share, &count);
    thread_pool_destroy(pool);
    leaves = count.leaves;
    if (call->text[OPTION_JSON]) {
        json_begin_object(&line, NULL);
        json_integer(&line, "count", (int64_t)leaves);
        json_integer(&line, "depth", depth);
        json_real(&line, "seconds", clock_now() - started);
        json_end_object(&line);
    } else {
        text_printf(&line, "%" PRIu64, leaves);
    }
    print_line(&line);
    text_free(&line);
    return EXIT_OK;
}

static enum exit_status run(const struct call *call)
{
    int64_t depth = 0;
    if (!string_to_integer(call->operands[1], 0, 1000, &depth)) {
        return complain(EXIT_WRONG_CALL,
                        "DEPTH is a whole number from 0 to 1000, not '%s'",
                        call->operands[1]);
    }
    struct table table;
    enum exit_status status = setup_table(call, &table);
    if (status == EXIT_OK) {
        status = count_leaves(call, &table.cursor.state, (int)depth);
    }
    table_close(&table);
    return status;
}

const struct command perft_command = {
    "perft",
    "GAME DEPTH",
    2,
    2,
    WITH_START | WITH(ALL_ROUTES) | WITH(KERNEL) | WITH(THREADS) | WITH(SEED) |
        WITH(JSON),
    "Count the leaves of the game tree",
    "Othello: a pass is a ply, and a finished game stays one leaf. Draughts: "
    "captures\n"
    "with the same ends and victims are one move, and draw rules play no "
    "part.\n\n"
    "Examples:\n"
    "  parlour perft international 9\n"
    "  parlour perft othello 11\n",
    run};
