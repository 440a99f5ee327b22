/* Drop-out expansion (Lincke): a line costs what its moves lose against the
 * best, and a little for each ply. A round searches at the ends of the cheapest
 * lines, which Dijkstra's algorithm finds. */
#include "train/book/tasks.h"

#include <math.h>
#include <stdlib.h>

/* A round adds this share of the book, so that its choices stay well founded.
 */
enum { ROUND_SHARE = 24, LEAST_TASKS = 4 };

struct step {
    struct book_way way;
    uint64_t key;
    bool widens; /* its position is in the book already */
};

/* A binary heap, with the cheapest step first. */
struct steps {
    struct step *at;
    size_t count;
    size_t capacity;
};

static bool push(struct steps *heap, struct step step, struct error *error)
{
    if (heap->count == heap->capacity) {
        size_t capacity = 2 * heap->capacity + 64;
        struct step *at = realloc(heap->at, capacity * sizeof *at);
        if (!at) {
            return FAIL_NO_MEMORY(error);
        }
        heap->at = at;
        heap->capacity = capacity;
    }
    size_t place = heap->count++;
    for (; place > 0 && step.way.cost < heap->at[(place - 1) / 2].way.cost;
         place = (place - 1) / 2) {
        heap->at[place] = heap->at[(place - 1) / 2];
    }
    heap->at[place] = step;
    return true;
}

static struct step pop(struct steps *heap)
{
    struct step *at = heap->at;
    struct step cheapest = at[0];
    struct step last = at[--heap->count];
    size_t place = 0;
    for (size_t child = 1; child < heap->count; child = 2 * place + 1) {
        child += child + 1 < heap->count &&
                 at[child + 1].way.cost < at[child].way.cost;
        if (last.way.cost <= at[child].way.cost) {
            break;
        }
        at[place] = at[child];
        place = child;
    }
    at[place] = last;
    return cheapest;
}

static const struct book_line *line_at(const struct book_plan *plan, int index)
{
    static const struct book_line start = {0};
    return plan->line_count > 0 ? &plan->lines[index] : &start;
}

bool book_round_begin(struct book_round *round, const struct book *book,
                      const struct book_plan *plan, struct error *error)
{
    int lines = plan->line_count > 0 ? plan->line_count : 1;
    size_t places = 0;
    for (int i = 0; i < lines; i++) {
        places += (size_t)line_at(plan, i)->count + 1;
    }
    *round =
        (struct book_round){book, plan, calloc(places, sizeof *round->places),
                            .tasks = calloc(MOST_TASKS, sizeof *round->tasks)};
    bool ok = (round->places && round->tasks) || FAIL_NO_MEMORY(error);
    for (int i = 0; ok && i < lines; i++) {
        const struct book_line *line = line_at(plan, i);
        struct game_state state;
        ok = game_start(&state, book->game, 0, line->start, error);
        for (int ply = 0; ok && ply <= line->count; ply++) {
            struct book_place *place = &round->places[round->place_count++];
            *place = (struct book_place){.line = i, .ply = ply};
            place->is_root =
                ply >= line->first_root && game_turn(&state) != SEAT_NONE;
            ok = book_key(book, &state, &place->key, error);
            if (ply < line->count) {
                struct action move = book_line_move(line, ply, &state);
                game_apply(&state, &move);
            }
        }
    }
    return ok;
}

void book_round_free(struct book_round *round)
{
    free(round->places);
    free(round->ways);
    free(round->tasks);
}

/* The searches that a round has, so that it makes none twice. */
struct task_set {
    uint64_t slots[2 * MOST_TASKS];
};

static void add_task(struct book_round *round, struct task_set *set,
                     uint64_t name, struct book_task task)
{
    size_t slot = name % COUNT_OF(set->slots);
    while (set->slots[slot] != 0 && set->slots[slot] != name + 1) {
        slot = (slot + 1) % COUNT_OF(set->slots);
    }
    if (set->slots[slot] == 0) {
        set->slots[slot] = name + 1;
        round->tasks[round->task_count++] = task;
    }
}

/* A position of the lines gets its best move, and then the line's own. */
static void plan_lines(struct book_round *round, struct task_set *set)
{
    const struct book *book = round->book;
    for (int i = round->places_held;
         i < round->place_count && round->task_count < MOST_TASKS; i++) {
        const struct book_place *place = &round->places[i];
        round->places_held = round->task_count == 0 ? i : round->places_held;
        if (place->ply == line_at(round->plan, place->line)->count) {
            continue;
        }
        int first = 0;
        int count = book_find(book, place->key, &first);
        int move = first;
        while (move < first + count && book->moves[move].to != place[1].key) {
            move++;
        }
        if (move == first + count) {
            add_task(round, set,
                     count > 0 ? place->key ^ place[1].key << 1 : place->key,
                     (struct book_task){{.root = i, .move = NO_MOVE},
                                        .follows_line = count > 0});
        }
    }
}

/* The seed tips the balance between lines that cost much the same. */
static double ply_cost(const struct book *book, uint64_t key)
{
    struct rng rng = rng_stream(book->seed, key);
    return book_ply_cost(book) * (0.85 + 0.3 * rng_unit(&rng));
}

static bool push_moves(const struct book *book, struct step from, int first,
                       int count, struct steps *heap, struct error *error)
{
    const struct book_move *moves = &book->moves[first];
    const struct book_move *last = book_last_ranked(moves, count);
    int best = book_best_score(moves, count);
    bool is_whole = false;
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        is_whole |= moves[i].flags & BOOK_LAST;
        struct book_way way = {from.way.cost + best - moves[i].score +
                                   ply_cost(book, moves[i].to),
                               from.way.root, from.way.plies + 1, first + i};
        ok = moves[i].flags & BOOK_SETTLED || way.plies > BOOK_LONGEST_LINE ||
             push(heap, (struct step){way, moves[i].to}, error);
    }
    /* The moves yet to come looked worse than the last one found. If its line
     * has since fallen short, they are the more urgent. */
    double ply = ply_cost(book, from.key);
    from.way.cost += last ? fmax(best - last->searched + 2 * ply, ply) : 0;
    from.widens = true;
    return ok && (is_whole || push(heap, from, error));
}

static bool plan_cheapest(struct book_round *round, struct task_set *set,
                          struct error *error)
{
    const struct book *book = round->book;
    struct steps heap = {0};
    int wanted = LEAST_TASKS + book->count / ROUND_SHARE;
    bool ok = true;
    for (int i = 0; ok && i < round->place_count; i++) {
        const struct book_place *place = &round->places[i];
        ok =
            !place->is_root ||
            push(&heap, (struct step){{.root = i, .move = NO_MOVE}, place->key},
                 error);
    }
    while (ok && heap.count > 0 && round->task_count < wanted &&
           round->task_count < MOST_TASKS) {
        struct step step = pop(&heap);
        int first = 0;
        int count = book_find(book, step.key, &first);
        if (count == 0 || step.widens) {
            add_task(round, set, step.key, (struct book_task){step.way});
        } else if (isinf(round->ways[first].cost)) {
            round->ways[first] = step.way;
            ok = push_moves(book, step, first, count, &heap, error);
        }
    }
    free(heap.at);
    return ok;
}

bool book_round_plan(struct book_round *round, struct error *error)
{
    size_t count = (size_t)round->book->count;
    struct task_set set = {0};
    round->task_count = 0;
    plan_lines(round, &set);
    round->holds_lines = round->task_count == 0;
    if (!round->holds_lines) {
        return true;
    }
    free(round->ways);
    round->ways = calloc(count + 1, sizeof *round->ways);
    if (!round->ways) {
        return FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; i < count; i++) {
        round->ways[i].cost = INFINITY;
    }
    return plan_cheapest(round, &set, error);
}

static bool follow_way(const struct book_round *round, struct book_way way,
                       struct game_state *state, struct error *error)
{
    const struct book *book = round->book;
    if (way.move == NO_MOVE) {
        const struct book_place *root = &round->places[way.root];
        const struct book_line *line = line_at(round->plan, root->line);
        bool ok = game_start(state, book->game, 0, line->start, error);
        for (int ply = 0; ok && ply < root->ply; ply++) {
            struct action move = book_line_move(line, ply, state);
            game_apply(state, &move);
        }
        return ok;
    }
    int first = 0;
    book_find(book, book->moves[way.move].from, &first);
    return follow_way(round, round->ways[first], state, error) &&
           book_play(book, state, book->moves[way.move].to, error);
}

bool book_task_state(const struct book_round *round,
                     const struct book_task *task, struct game_state *state,
                     struct action *given, struct error *error)
{
    const struct book_place *root = &round->places[task->way.root];
    bool ok = follow_way(round, task->way, state, error);
    if (ok && task->follows_line) {
        *given =
            book_line_move(line_at(round->plan, root->line), root->ply, state);
    }
    return ok;
}
