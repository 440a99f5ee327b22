/* The app's side of the engine. It has one job at a time, and the answer goes
 * to whoever asked, whichever screen is on show. */
#ifndef PARLOUR_APP_ENGINE_CLIENT_H
#define PARLOUR_APP_ENGINE_CLIENT_H

#include "app/i18n/translate.h"
#include "game/game.h"

/* Gets the answer, or '!' and what went wrong. */
typedef void engine_answer(void *context, const char *text);

/* Starts as {0}. */
struct engine_client {
    engine_answer *answer; /* NULL unless a job is under way */
    void *context;
    float loading;    /* of the weights, from 0 to 1; 0 if they are not */
    bool is_retrying; /* as their download was cut */
};

/* Starts a job of engine/worker.h in place of the last. */
void engine_start(struct engine_client *client, const char *job,
                  engine_answer *answer, void *context);
/* The same for a task of engine/tasks.h by its name, such as "review". */
void engine_start_task(struct engine_client *client, const char *task,
                       const struct game *game, const char *text,
                       engine_answer *answer, void *context);
/* Stops the job only if its answer would go there. */
void engine_cancel(struct engine_client *client, engine_answer *answer);

/* The asker may start its next job from within its answer. */
void engine_deliver(struct engine_client *client, const char *text);

/* How the loading goes. */
struct phrase engine_loading_words(const struct engine_client *client);

#endif
