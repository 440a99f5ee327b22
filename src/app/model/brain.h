/* The engine's side of the thinker. Jobs and answers are plain text, so that
 * the same code serves a thread and a Web Worker.
 *
 * A job is the line "PLAYER SEED play|hint SECONDS_LEFT" and a saved game. The
 * answer is "MOVE NODES SECONDS", or '!' and what went wrong. */
#ifndef PARLOUR_APP_MODEL_BRAIN_H
#define PARLOUR_APP_MODEL_BRAIN_H

#include "table/table.h"

enum { BRAIN_PLAYERS = 3 }; /* two seats and the adviser */

/* Starts as {0}, but for the first three. */
struct brain {
    const char *weights; /* a file; NULL if they are built in */
    bool (*should_stop)(void *context);
    void *context;

    struct brain_player {
        const struct game *game;
        char name[16];
        struct player *player;
    } players[BRAIN_PLAYERS];
};

/* The job for the seat on turn at a table. */
void brain_write_job(const struct table *table, const char *player, bool hint,
                     struct text *job);

/* `text` is a job. */
bool brain_needs_weights(const char *text);
void brain_answer(struct brain *brain, const char *text, struct text *answer);
void brain_free(struct brain *brain);

#endif
