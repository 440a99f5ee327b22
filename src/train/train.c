#include "train/train.h"

#include "batarde/rules/game.h"
#include "draughts/rules/game.h"
#include "othello/rules/game.h"
#include "train/course.h"

bool train_game(const struct game *game, const struct train_plan *plan,
                struct error *error)
{
    if (game == &batarde_game) {
        return train_batarde(plan, error);
    }
    if (!draughts_plays(game) && game != &othello_game &&
        game != &reversi_game) {
        return FAIL(error, "%s has no learned evaluation", game->name);
    }
    struct course course =
        draughts_plays(game) ? draughts_course(game) : othello_course();
    return train_in_rounds(&course, plan, error);
}
