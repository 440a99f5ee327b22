#include "coach/review/reviewers.h"

#include "table/catalogue.h"

#include <pthread.h>
#include <stdlib.h>

/* Fixed, as a search's result depends on it. */
enum { TABLE_MEGABYTES = 16 };

/* One search may take as long as many games, which wait for it to be given
 * out. */
enum { GAMES_AHEAD = 32, GAMES_AHEAD_A_THREAD = 4 };

struct review_job {
    const struct judged_move *move;
    struct comparison found;
};

/* A review, and its round: the moves that are due at one time. */
struct open_review {
    struct review review;
    struct review_job *jobs;
    int count;
    int taken;
    int finished;
    bool has_failed;
    struct error fault;
};

struct review_run {
    struct reviewers *reviewers;
    const struct review_queue *queue;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct open_review *ring;
    int room;
    int begun;
    int ended;
};

static bool is_stopped(const struct reviewers *reviewers)
{
    return reviewers->should_stop && reviewers->should_stop(reviewers->context);
}

static bool do_job(const struct reviewers *reviewers, struct reviewer *member,
                   struct review_job *job, struct error *error)
{
    const struct judged_move *move = job->move;
    if (!member->player || member->game != move->before.game) {
        struct player_options options = reviewers->options;
        options.threads = 1;
        options.book = PLAYER_NO_BOOK;
        options.table_megabytes =
            options.table_megabytes ? options.table_megabytes : TABLE_MEGABYTES;
        player_destroy(member->player);
        member->game = move->before.game;
        member->player = catalogue_create_player(member->game, STRONGEST_PLAYER,
                                                 &options, error);
    }
    struct appraiser appraiser = {
        member->player, reviewers->depth, .seconds = reviewers->seconds,
        .should_stop = reviewers->should_stop, .context = reviewers->context};
    return member->player &&
           compare_move(appraiser, &move->before, &move->action, move->look,
                        &job->found, error);
}

/* Enters the last round. The slow moves come late in a game, so they go first.
 */
static void next_round(struct open_review *open)
{
    struct review *review = &open->review;
    for (int i = 0; i < open->count; i++) {
        review_enter(review, open->jobs[i].move, &open->jobs[i].found);
    }
    open->count = open->taken = open->finished = 0;
    for (int i = review->count - 1; i >= 0; i--) {
        if (review->moves[i].is_due) {
            open->jobs[open->count++].move = &review->moves[i];
        }
    }
}

static void begin_next(struct review_run *run)
{
    const struct reviewers *reviewers = run->reviewers;
    struct open_review *open = &run->ring[run->begun % run->room];
    *open = (struct open_review){0};
    bool ok = run->queue->begin(reviewers->context, run->begun++, &open->review,
                                &open->fault) &&
              ((open->jobs = calloc((size_t)open->review.count + 1,
                                    sizeof *open->jobs)) ||
               FAIL_NO_MEMORY(&open->fault));
    open->has_failed = !ok;
    open->review.looks_once = reviewers->depth > 0 || reviewers->seconds > 0;
    if (ok) {
        next_round(open);
    }
}

static void end_next(struct review_run *run)
{
    struct open_review *open = &run->ring[run->ended % run->room];
    run->queue->end(run->reviewers->context, run->ended++, &open->review,
                    open->has_failed ? &open->fault : NULL);
    review_free(&open->review);
    free(open->jobs);
}

static bool is_over(const struct open_review *open)
{
    return open->has_failed ? open->finished == open->taken : open->count == 0;
}

/* The earliest review with a job to take; NULL if there is none just now. */
static struct open_review *find_work(struct review_run *run)
{
    for (int i = run->ended; !is_stopped(run->reviewers); i++) {
        while (run->ended < run->begun &&
               is_over(&run->ring[run->ended % run->room])) {
            end_next(run);
        }
        i = i < run->ended ? run->ended : i;
        if (i == run->queue->count || i == run->ended + run->room) {
            break;
        }
        if (i == run->begun) {
            begin_next(run);
        }
        struct open_review *open = &run->ring[i % run->room];
        if (!open->has_failed && open->taken < open->count) {
            return open;
        }
    }
    return NULL;
}

static void show_progress(const struct review_run *run)
{
    const struct open_review *first = &run->ring[run->ended % run->room];
    if (run->queue->on_progress) {
        run->queue->on_progress(run->reviewers->context, run->ended,
                                first->review.done + first->finished,
                                first->review.count);
    }
}

static void take_jobs(void *context, int member)
{
    struct review_run *run = context;
    struct reviewers *reviewers = run->reviewers;
    struct error error;
    pthread_mutex_lock(&run->lock);
    for (;;) {
        struct open_review *open = find_work(run);
        if (!open &&
            (run->ended == run->queue->count || is_stopped(reviewers))) {
            break;
        }
        if (!open) {
            pthread_cond_wait(&run->changed, &run->lock);
            continue;
        }
        struct review_job *job = &open->jobs[open->taken++];
        show_progress(run);
        pthread_cond_broadcast(&run->changed);
        pthread_mutex_unlock(&run->lock);
        bool ok = do_job(reviewers, &reviewers->members[member], job, &error);
        pthread_mutex_lock(&run->lock);
        open->finished++;
        if (!ok && !open->has_failed) {
            open->has_failed = true;
            open->fault = error;
        }
        if (!open->has_failed && open->finished == open->count &&
            !is_stopped(reviewers)) {
            next_round(open);
        }
    }
    pthread_cond_broadcast(&run->changed);
    pthread_mutex_unlock(&run->lock);
}

bool reviewers_work(struct reviewers *reviewers,
                    const struct review_queue *queue, struct error *error)
{
    int threads =
        reviewers->options.threads > 0 ? reviewers->options.threads : 1;
    struct review_run run = {
        reviewers, queue, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER,
        .room = GAMES_AHEAD + GAMES_AHEAD_A_THREAD * threads};
    if (!reviewers->pool &&
        !(reviewers->pool = thread_pool_create(threads, error))) {
        return false;
    }
    if (!(run.ring = calloc((size_t)run.room, sizeof *run.ring))) {
        return FAIL_NO_MEMORY(error);
    }
    thread_pool_run(reviewers->pool, take_jobs, &run);
    while (run.ended < queue->count) {
        if (run.begun == run.ended) {
            begin_next(&run);
        }
        end_next(&run);
    }
    pthread_cond_destroy(&run.changed);
    pthread_mutex_destroy(&run.lock);
    free(run.ring);
    return true;
}

void reviewers_close(struct reviewers *reviewers)
{
    for (int i = 0; i < MAX_THREADS; i++) {
        player_destroy(reviewers->members[i].player);
        reviewers->members[i].player = NULL;
    }
    thread_pool_destroy(reviewers->pool);
    reviewers->pool = NULL;
}
