/* What the scene of draughts says. See struct scene for each. */
#ifndef PARLOUR_APP_SCENES_DRAUGHTS_WORDS_H
#define PARLOUR_APP_SCENES_DRAUGHTS_WORDS_H

#include "app/scene/scene.h"
#include "games/draughts/rules/routes.h"

const char *draughts_title(const struct game *game);
struct phrase draughts_kind(const struct game *game);
const char *draughts_rules_in_brief(const struct game *game);
struct phrase draughts_duty(const struct game_state *state);

/* 0 while no rule is near. `rule` is set either way. */
int draughts_moves_to_draw(const struct game_state *state, const char **rule);
const char *draughts_why_over(const struct game_state *state);

/* `square` is -1 for a light one. */
struct phrase draughts_why_not(const struct draughts_board *board,
                               const struct draughts_route *path, int square);

#endif
