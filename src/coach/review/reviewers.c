#include "coach/review/reviewers.h"

#include "table/catalogue.h"

#include <stdatomic.h>
#include <stdlib.h>

/* Fixed, as a search's result depends on it. */
enum { TABLE_MEGABYTES = 16 };

struct review_job {
    const struct judged_move *move;
    struct comparison found;
};

/* The moves that are due at one time. */
struct round {
    struct reviewers *reviewers;
    const struct review *review;
    struct review_job *jobs;
    int count;
    atomic_int taken;
    atomic_int finished;
    atomic_bool failed;
    struct error *error; /* of the first to fail */
};

static bool is_stopped(const struct reviewers *reviewers)
{
    return reviewers->should_stop && reviewers->should_stop(reviewers->context);
}

static bool do_job(struct reviewers *reviewers, int member,
                   struct review_job *job, struct error *error)
{
    const struct judged_move *move = job->move;
    struct player **player = &reviewers->players[member];
    if (!*player) {
        struct player_options options = reviewers->options;
        options.threads = 1;
        options.book = PLAYER_NO_BOOK;
        options.table_megabytes =
            options.table_megabytes ? options.table_megabytes : TABLE_MEGABYTES;
        *player = catalogue_create_player(reviewers->game, STRONGEST_PLAYER,
                                          &options, error);
    }
    struct appraiser appraiser = {*player, reviewers->depth,
                                  .should_stop = reviewers->should_stop,
                                  .context = reviewers->context};
    return *player && compare_move(appraiser, &move->before, &move->action,
                                   move->look, &job->found, error);
}

static void take_jobs(void *context, int member)
{
    struct round *round = context;
    struct reviewers *reviewers = round->reviewers;
    struct error error;
    for (int i; !round->failed && !is_stopped(reviewers) &&
                (i = round->taken++) < round->count;) {
        if (member == 0 && reviewers->on_progress) {
            reviewers->on_progress(reviewers->context,
                                   round->review->done + round->finished,
                                   round->review->count);
        }
        if (!do_job(reviewers, member, &round->jobs[i], &error) &&
            !atomic_exchange(&round->failed, true)) {
            *round->error = error;
        }
        round->finished++;
    }
}

static bool work_round(struct reviewers *reviewers, struct review *review,
                       struct review_job *jobs, struct error *error)
{
    struct round round = {reviewers, review, jobs, .error = error};
    for (int i = review->count - 1; i >= 0; i--) {
        if (review->moves[i].is_due) {
            jobs[round.count++].move = &review->moves[i];
        }
    }
    thread_pool_run(reviewers->pool, take_jobs, &round);
    bool is_whole = !round.failed && !is_stopped(reviewers);
    for (int i = 0; is_whole && i < round.count; i++) {
        review_enter(review, jobs[i].move, &jobs[i].found);
    }
    return !round.failed;
}

static void dismiss_players(struct reviewers *reviewers)
{
    for (int i = 0; i < MAX_THREADS; i++) {
        player_destroy(reviewers->players[i]);
        reviewers->players[i] = NULL;
    }
}

bool reviewers_work(struct reviewers *reviewers, struct review *review,
                    struct error *error)
{
    int threads = reviewers->options.threads;
    if (!review_next(review)) {
        return true;
    }
    if (!reviewers->pool && !(reviewers->pool = thread_pool_create(
                                  threads > 0 ? threads : 1, error))) {
        return false;
    }
    if (reviewers->game != review->moves->before.game) {
        dismiss_players(reviewers);
        reviewers->game = review->moves->before.game;
    }
    struct review_job *jobs = calloc((size_t)review->count, sizeof *jobs);
    bool ok = jobs || FAIL_NO_MEMORY(error);
    review->looks_once = reviewers->depth > 0;
    while (ok && review_next(review) && !is_stopped(reviewers)) {
        ok = work_round(reviewers, review, jobs, error);
    }
    free(jobs);
    return ok;
}

void reviewers_close(struct reviewers *reviewers)
{
    dismiss_players(reviewers);
    thread_pool_destroy(reviewers->pool);
    reviewers->pool = NULL;
}
