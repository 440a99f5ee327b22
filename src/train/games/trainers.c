#include "train/games/trainers.h"

#include "games/batarde/rules/game.h"
#include "games/draughts/rules/game.h"
#include "games/othello/eval/network.h"
#include "games/othello/rules/game.h"
#include "train/batarde/trainer.h"
#include "train/draughts/course.h"
#include "train/othello/course.h"

struct train_plan train_usual_plan(const struct game *game)
{
    if (game == &batarde_game) {
        return (struct train_plan){.rounds = 16, .games = 30000};
    }
    if (draughts_plays(game)) {
        return (struct train_plan){.rounds = 11, .games = 100000};
    }
    return othello_plays(game) && othello_size_of(game) == 8
               ? (struct train_plan){.rounds = 16, .games = 100000}
               : (struct train_plan){.rounds = 8, .games = 64000};
}

bool train_game(const struct game *game, const struct train_plan *plan,
                struct error *error)
{
    if (game == &batarde_game) {
        return plan->share || plan->shares
                   ? FAIL(error, "%s trains in one piece", game->name)
                   : train_batarde(plan, error);
    }
    if (!draughts_plays(game) &&
        !(othello_plays(game) && network_exists_for(othello_size_of(game)))) {
        return FAIL(error, "%s has no learned evaluation", game->name);
    }
    struct course course = draughts_plays(game)
                               ? draughts_course(game, plan->first_weights)
                               : othello_course(game, plan->first_weights);
    return train_in_rounds(&course, plan, error);
}
