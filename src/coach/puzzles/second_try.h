/* A second try at a position where the player once went wrong. Such a position
 * has no proof, so the engine weighs each try against the move that it found.
 */
#ifndef PARLOUR_COACH_PUZZLES_SECOND_TRY_H
#define PARLOUR_COACH_PUZZLES_SECOND_TRY_H

#include "game/player.h"

struct second_try {
    struct game_state start;
    struct action best;
    double loss; /* of the old mistake */
    struct action move;
};

struct second_verdict {
    bool is_as_good;
    bool has_reply; /* to a move that is not */
    struct action reply;
};

/* A move is as good if it loses at most a quarter of what the mistake lost; or
 * nothing, where the scores are exact. `limits` is for each of three searches.
 */
bool second_try_judge(struct player *player, const struct second_try *attempt,
                      struct player_request limits,
                      struct second_verdict *verdict, struct error *error);

#endif
