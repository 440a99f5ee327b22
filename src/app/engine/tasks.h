/* Work that a screen gives the engine: see engine/client.h. Each task runs away
 * from the frames, maybe in another module, so all it knows is in its text. */
#ifndef PARLOUR_APP_ENGINE_TASKS_H
#define PARLOUR_APP_ENGINE_TASKS_H

#include "game/player.h"

struct engine_task {
    const struct game *game;
    struct player *player; /* the strongest, kept from task to task */
    const char *text;
    bool (*should_stop)(void *context);
    void *context;
    int share; /* as in struct engine_worker */
    int shares;
};

bool review_task(const struct engine_task *task, struct text *answer,
                 struct error *error);
bool analysis_task(const struct engine_task *task, struct text *answer,
                   struct error *error);
bool valuation_task(const struct engine_task *task, struct text *answer,
                    struct error *error);
bool puzzle_task(const struct engine_task *task, struct text *answer,
                 struct error *error);

#endif
