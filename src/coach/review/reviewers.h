/* Threads that work through reviews, each with an engine of its own. The result
 * does not depend on how many there are. */
#ifndef PARLOUR_COACH_REVIEW_REVIEWERS_H
#define PARLOUR_COACH_REVIEW_REVIEWERS_H

#include "base/thread_pool.h"
#include "coach/review/review.h"

/* Starts with the owner's part set, and the rest zeroed. */
struct reviewers {
    struct player_options options; /* its threads are the reviewers */
    int depth;                     /* 0: as the game's adapter says */
    /* Both may be NULL. The first is called on any thread. */
    bool (*should_stop)(void *context);
    void (*on_progress)(void *context, int done, int count);
    void *context;

    struct thread_pool *pool;
    const struct game *game; /* that the players play */
    struct player *players[MAX_THREADS];
};

/* Finishes a review. If it is told to stop it leaves moves due, and that is no
 * failure. */
bool reviewers_work(struct reviewers *reviewers, struct review *review,
                    struct error *error);
void reviewers_close(struct reviewers *reviewers);

#endif
