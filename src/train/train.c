#include "train/train.h"

#include "othello/rules/game.h"

bool train_game(const struct game *game, const struct train_plan *plan,
                struct error *error)
{
    if (game == &othello_game || game == &reversi_game) {
        return train_othello(plan, error);
    }
    return FAIL(error, "%s has no learned evaluation", game->name);
}
