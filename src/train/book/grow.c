/* A book grows in rounds. A round's tasks depend only on the book as it began,
 * and each starts with an empty table, so any thread finds the same moves. They
 * are taken in the tasks' order, and a file says how far its round has got. */
#include "train/book/grow.h"

#include "base/clock.h"
#include "base/thread_pool.h"
#include "game/book_file.h"
#include "train/book/tasks.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { SECONDS_BETWEEN_SAVES = 10, MOVES_A_TASK = 2 };

struct growth_outcome {
    bool is_done;
    int count;
    struct book_move moves[MOVES_A_TASK];
};

struct grower {
    struct book *book; /* as the round began */
    const struct book_plan *plan;
    struct book_round round;
    pthread_mutex_t lock; /* for the rest */
    struct book_moves fresh;
    struct growth_outcome outcomes[MOST_TASKS];
    int wanted; /* moves in all */
    int next_task;
    double next_save;
    bool failed;
    struct error *error;
};

bool book_begin(const char *path, int depth, const uint64_t *seed,
                struct book *book, struct error *error)
{
    if (!file_exists(path)) {
        book->seed = seed ? *seed : book->seed;
        book->depth = depth > 0 ? depth : book->depth;
        return true;
    }
    return book_read(book, path, error) &&
           (((!seed || book->seed == *seed) &&
             (depth == 0 || depth == book->depth)) ||
            FAIL(error,
                 "%s: this book goes on with seed %" PRIu64 " and depth %d",
                 path, book->seed, book->depth));
}

static bool is_stopped(const struct book_plan *plan)
{
    return plan->should_stop && plan->should_stop(plan->context);
}

static bool has_move(const struct book_move *moves, int count, uint64_t from,
                     uint64_t to)
{
    for (int i = 0; i < count; i++) {
        if (moves[i].from == from && moves[i].to == to) {
            return true;
        }
    }
    return false;
}

/* Finds the best move that the book lacks, or scores `given`, and plays it. */
static bool search(const struct grower *grower, struct player *judge,
                   struct game_state *state, const struct action *given,
                   struct growth_outcome *outcome, struct error *error)
{
    const struct book *book = grower->book;
    struct book_choices choices;
    struct book_move move = {0};
    if (!book_key(book, state, &move.from, error) ||
        !book_list_choices(book, state, &choices, error)) {
        return false;
    }
    struct action known[GAME_MAX_ACTIONS];
    struct game_view view = game_view(state, game_turn(state));
    /* Odd and even depths disagree by a tempo, so every search ends on the
     * same side's move. */
    struct player_request request = {.view = &view,
                                     .start = &view,
                                     .purpose = PLAYER_ANALYSE,
                                     .excluded = known,
                                     .only = given,
                                     .depth = book->depth + (view.seat == 1),
                                     .should_stop = grower->plan->should_stop,
                                     .context = grower->plan->context};
    int first = 0;
    int count = book_find(book, move.from, &first);
    for (int i = 0; count > 0 && i < choices.count; i++) {
        if (has_move(&book->moves[first], count, move.from, choices.keys[i])) {
            known[request.excluded_count++] = choices.actions[i];
        }
    }
    int left = choices.count - request.excluded_count;
    struct player_report report;
    if (left == 0) {
        return true;
    }
    if (!judge->move(judge, &request, &report, error) ||
        !game_play(state, &report.action, error) ||
        !book_key(book, state, &move.to, error)) {
        return false;
    }
    for (int i = 0; i < choices.count; i++) {
        left -= choices.keys[i] == move.to;
    }
    move.searched = book_score(report.score);
    move.depth =
        (uint8_t)(report.depth < BOOK_DEEPEST ? report.depth : BOOK_DEEPEST);
    move.flags =
        (report.exact || game_turn(state) == SEAT_NONE ? BOOK_SETTLED : 0) |
        (left == 0 ? BOOK_LAST : 0) | (given ? BOOK_GIVEN : 0) | BOOK_FRESH;
    outcome->moves[outcome->count++] = move;
    return true;
}

static bool do_task(const struct grower *grower, struct player *judge,
                    const struct book_task *task,
                    struct growth_outcome *outcome, struct error *error)
{
    struct game_state state;
    struct action given;
    judge->reset(judge);
    if (!book_task_state(&grower->round, task, &state, &given, error) ||
        !search(grower, judge, &state, task->follows_line ? &given : NULL,
                outcome, error)) {
        return false;
    }
    /* The reply to the deeper of the two searches is in the table. */
    const struct book_move *move = outcome->moves;
    return outcome->count == 0 || move->flags & BOOK_SETTLED ||
           game_turn(&state) != 0 ||
           book_find(grower->book, move->to, &(int){0}) > 0 ||
           search(grower, judge, &state, NULL, outcome, error);
}

static int size_of(const struct grower *grower)
{
    return grower->book->count + grower->fresh.count;
}

/* Writes the book with what the round has found so far. */
static bool save(struct grower *grower, struct error *error)
{
    const struct book *book = grower->book;
    struct book whole = *book;
    double started = clock_now();
    whole.moves = calloc((size_t)book->count + 1, sizeof *whole.moves);
    if (!whole.moves) {
        return FAIL_NO_MEMORY(error);
    }
    for (int i = 0; i < book->count; i++) {
        whole.moves[i] = book->moves[i];
    }
    bool ok = book_add(&whole, grower->fresh.at, grower->fresh.count, error) &&
              book_write(&whole, grower->plan->output, error);
    book_free(&whole);
    /* A large book is saved less often, so that searching has the time. */
    grower->next_save =
        clock_now() + SECONDS_BETWEEN_SAVES + 20 * (clock_now() - started);
    return ok;
}

/* Takes in the outcomes that are next in order, up to the size wanted. */
static bool take_outcomes(struct grower *grower, struct error *error)
{
    struct book_moves *fresh = &grower->fresh;
    for (int *done = &grower->book->tasks_done;
         *done < grower->round.task_count && grower->outcomes[*done].is_done;
         ++*done) {
        const struct growth_outcome *outcome = &grower->outcomes[*done];
        for (int i = 0; i < outcome->count; i++) {
            struct book_move move = outcome->moves[i];
            if (has_move(fresh->at, fresh->count, move.from, move.to)) {
                continue;
            }
            if (size_of(grower) >= grower->wanted) {
                return true;
            }
            if (!book_moves_add(fresh, move, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool goes_on(const struct grower *grower)
{
    return !grower->failed && size_of(grower) < grower->wanted &&
           !is_stopped(grower->plan);
}

static void work(void *context, int member)
{
    struct grower *grower = context;
    const struct book_plan *plan = grower->plan;
    pthread_mutex_lock(&grower->lock);
    while (goes_on(grower) && grower->next_task < grower->round.task_count) {
        int task = grower->next_task++;
        struct growth_outcome outcome = {0};
        struct error error;
        pthread_mutex_unlock(&grower->lock);
        bool ok = do_task(grower, plan->judges[member],
                          &grower->round.tasks[task], &outcome, &error) ||
                  FAIL(&error, "%s: %s", plan->output, error.message);
        outcome.is_done = ok && !is_stopped(plan);
        pthread_mutex_lock(&grower->lock);
        grower->outcomes[task] = outcome;
        if (!ok || !take_outcomes(grower, &error) ||
            (clock_now() > grower->next_save && !save(grower, &error))) {
            grower->failed = true;
            *grower->error = error;
        }
        if (plan->on_progress) {
            plan->on_progress(plan->context, size_of(grower), grower->wanted);
        }
    }
    pthread_mutex_unlock(&grower->lock);
}

/* Takes the book back to where its unfinished round began. */
static bool reopen_round(struct grower *grower)
{
    struct book *book = grower->book;
    int kept = 0;
    for (int i = 0; i < book->count; i++) {
        if (!(book->moves[i].flags & BOOK_FRESH)) {
            book->moves[kept++] = book->moves[i];
        } else if (!book_moves_add(&grower->fresh, book->moves[i],
                                   grower->error)) {
            return false;
        }
    }
    book->count = kept;
    return book_back_up(book, grower->error);
}

static bool add_fresh(struct grower *grower)
{
    int count = grower->fresh.count;
    grower->fresh.count = 0;
    return book_add(grower->book, grower->fresh.at, count, grower->error);
}

static bool end_round(struct grower *grower)
{
    for (int i = 0; i < grower->fresh.count; i++) {
        grower->fresh.at[i].flags &= ~BOOK_FRESH;
    }
    grower->book->tasks_done = 0;
    return add_fresh(grower);
}

static bool run_rounds(struct grower *grower, struct thread_pool *pool)
{
    struct book *book = grower->book;
    for (bool grew = true; grew && goes_on(grower);) {
        int size = book->count;
        bool is_resumed = book->tasks_done > 0;
        if (!book_round_plan(&grower->round, grower->error)) {
            return false;
        }
        int past = grower->plan->moves_past_lines;
        if (past > 0 && grower->round.holds_lines &&
            size_of(grower) + past < grower->wanted) {
            grower->wanted = size_of(grower) + past;
        }
        memset(grower->outcomes, 0, sizeof grower->outcomes);
        grower->next_task = book->tasks_done;
        thread_pool_run(pool, work, grower);
        if (grower->failed || (book->tasks_done >= grower->round.task_count &&
                               !end_round(grower))) {
            return false;
        }
        grew = is_resumed || book->count > size;
    }
    return true;
}

bool book_grow(struct book *book, const struct book_plan *plan,
               struct error *error)
{
    struct grower *grower = calloc(1, sizeof *grower);
    if (!grower) {
        return FAIL_NO_MEMORY(error);
    }
    grower->book = book;
    grower->plan = plan;
    grower->wanted = plan->moves;
    grower->error = error;
    pthread_mutex_init(&grower->lock, NULL);
    struct thread_pool *pool = thread_pool_create(plan->judge_count, error);
    /* A path that cannot be written should fail before the work, not after. */
    bool ok = pool && book_write(book, plan->output, error) &&
              reopen_round(grower) &&
              book_round_begin(&grower->round, book, plan, error);
    grower->next_save = clock_now() + SECONDS_BETWEEN_SAVES;
    ok = ok && run_rounds(grower, pool) && add_fresh(grower) &&
         book_write(book, plan->output, error);
    thread_pool_destroy(pool);
    pthread_mutex_destroy(&grower->lock);
    book_round_free(&grower->round);
    free(grower->fresh.at);
    free(grower);
    return ok;
}
