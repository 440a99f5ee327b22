#include "train/draughts/course.h"

#include "games/draughts/rules/game.h"
#include "train/draughts/fit.h"
#include "train/draughts/self_play.h"

#include <stdlib.h>

/* The rounds before this one fit the plain weights of levels 1 to 9. */
enum { FIRST_NETWORK_ROUND = 11 };

static int shortness(int round)
{
    return round > 6 ? 1 : 8 >> (round > 2) >> (round > 4);
}

/* Weights that have been trained already play well from the first round. */
static int never_short(int round)
{
    (void)round;
    return 1;
}

/* A network gains more from further games than it loses by their age. */
static int oldest_round(const struct course *course, int round, int usual)
{
    return course->first_network_round == 1 ? 1 + round / 4 : usual;
}

static int depth_of(const struct course *course, int round)
{
    return round <= 4 && round < course->first_network_round ? 2 : 3;
}

static void *read_weights(const struct course *course, const struct text *bytes,
                          struct error *error)
{
    enum draughts_rules rules = draughts_rules_of(course->game);
    return bytes ? draughts_weights_decode(rules, bytes->data, bytes->length,
                                           error)
                 : draughts_weights_untrained(rules, error);
}

static bool play(const struct course *course, const void *weights, int round,
                 const struct self_play_run *run, void *games, int count,
                 struct error *error)
{
    struct draughts_self_play plan = {*run, draughts_rules_of(course->game),
                                      weights, depth_of(course, round)};
    return draughts_self_play(&plan, games, count, error);
}

static bool decode_games(const struct course *course, const struct text *bytes,
                         void *games, int count, struct error *error)
{
    return draughts_games_decode(draughts_rules_of(course->game), bytes, games,
                                 count, error);
}

static bool fit(const struct course *course, const struct fit_plan *plan,
                struct text *bytes, struct fit_report *report,
                struct error *error)
{
    if (plan->round >= course->first_network_round) {
        return draughts_fit_network(draughts_rules_of(course->game), plan,
                                    bytes, report, error);
    }
    struct draughts_training_game *games = fit_read_all(plan, error);
    bool ok = games && draughts_fit_weights(draughts_rules_of(course->game),
                                            games, plan->games, plan->seed,
                                            bytes, report, error);
    free(games);
    return ok;
}

struct course draughts_course(const struct game *game, bool from_weights)
{
    return (struct course){game,
                           game->name,
                           sizeof(struct draughts_training_game),
                           from_weights ? never_short : shortness,
                           read_weights,
                           free,
                           play,
                           draughts_games_encode,
                           decode_games,
                           fit,
                           oldest_round,
                           .first_network_round =
                               from_weights ? 1 : FIRST_NETWORK_ROUND};
}
