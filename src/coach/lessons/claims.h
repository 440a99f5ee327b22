/* A lesson's `check` lines: what it claims about a position. */
#ifndef PARLOUR_COACH_LESSONS_CLAIMS_H
#define PARLOUR_COACH_LESSONS_CLAIMS_H

#include "game/player.h"

/* Keeps an engine from one claim to the next. Starts as {0}. */
struct claim_judge {
    const struct game *game;
    struct player *engine;
};

/* Fails if a claim is malformed or untrue. One that needs an engine is taken on
 * trust if `judge` is NULL. `seat` is the learner's. */
bool claim_check(const char *claim, const struct game_state *state, int seat,
                 struct claim_judge *judge, struct error *error);
void claim_judge_free(struct claim_judge *judge);

#endif
