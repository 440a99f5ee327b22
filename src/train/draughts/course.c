#include "train/course.h"

#include "draughts/rules/game.h"
#include "train/draughts/fit.h"
#include "train/draughts/self_play.h"

#include <stdlib.h>

static int shortness(int round)
{
    return round <= 2 ? 8 : round <= 4 ? 4 : round <= 6 ? 2 : 1;
}

static int depth_of(int round)
{
    return round <= 4 ? 2 : 3;
}

static bool check_weights(const struct course *course, const struct text *bytes,
                          struct error *error)
{
    struct draughts_weights *weights = draughts_weights_decode(
        draughts_rules_of(course->game), bytes->data, bytes->length, error);
    bool ok = weights != NULL;
    free(weights);
    return ok;
}

static bool play(const struct course *course, const struct text *bytes,
                 int round, const struct self_play_run *run, void *games,
                 int count, struct error *error)
{
    enum draughts_rules rules = draughts_rules_of(course->game);
    struct draughts_weights *weights =
        bytes->length
            ? draughts_weights_decode(rules, bytes->data, bytes->length, error)
            : draughts_weights_untrained(rules, error);
    struct lesson_plan plan = {*run, rules, weights, depth_of(round)};
    bool ok = weights && lessons_play(&plan, games, count, error);
    free(weights);
    return ok;
}

static bool decode_games(const struct course *course, const struct text *bytes,
                         void *games, int count, struct error *error)
{
    return lesson_games_decode(draughts_rules_of(course->game), bytes, games,
                               count, error);
}

static bool fit(const struct course *course, const void *games, int count,
                uint64_t seed, struct text *bytes, struct fit_report *report,
                struct error *error)
{
    return lessons_fit(draughts_rules_of(course->game), games, count, seed,
                       bytes, report, error);
}

struct course draughts_course(const struct game *game)
{
    return (struct course){game,         game->name, sizeof(struct lesson_game),
                           shortness,    play,       lesson_games_encode,
                           decode_games, fit,        check_weights};
}
