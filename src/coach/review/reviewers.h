/* Threads that work through reviews, each with an engine of its own. Each takes
 * the next move that is due in the earliest game, so none waits while any game
 * has work. The result does not depend on how many there are. */
#ifndef PARLOUR_COACH_REVIEW_REVIEWERS_H
#define PARLOUR_COACH_REVIEW_REVIEWERS_H

#include "base/thread_pool.h"
#include "coach/review/review.h"

/* Starts with the owner's part set, and the rest zeroed. */
struct reviewers {
    struct player_options options; /* its threads are the reviewers */
    /* Limits for a move. With neither, it is as the game's adapter says. */
    int depth;
    double seconds;
    bool (*should_stop)(void *context); /* may be NULL */
    void *context;

    struct thread_pool *pool;
    struct reviewer {
        const struct game *game;
        struct player *player;
    } members[MAX_THREADS];
};

/* Its functions get the reviewers' context, on any thread but one at a time. */
struct review_queue {
    int count;
    /* Begins a zeroed review, or leaves it so. */
    bool (*begin)(void *context, int index, struct review *review,
                  struct error *error);
    /* Is given each in order, with its `fault` or NULL. After a stop it may be
     * unfinished. It may take the review over, and zero it. */
    void (*end)(void *context, int index, struct review *review,
                const struct error *fault);
    /* May be NULL. Tells of the earliest that is under way. */
    void (*on_progress)(void *context, int index, int done, int count);
};

/* Fails only if it cannot start. */
bool reviewers_work(struct reviewers *reviewers,
                    const struct review_queue *queue, struct error *error);
void reviewers_close(struct reviewers *reviewers);

#endif
