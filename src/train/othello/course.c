#include "train/othello/course.h"

#include "games/othello/rules/game.h"
#include "train/othello/fit.h"
#include "train/othello/judge.h"
#include "train/othello/margins.h"
#include "train/othello/self_play.h"

#include <stdlib.h>

/* On 8x8, the rounds before this one fit the plain weights of levels 1 to 9. */
enum { FIRST_NETWORK_ROUND = 10 };

/* Margins take a while to measure, so the rounds between keep the last. */
enum { SURVEY_EVERY = 4 };

static const struct effort {
    int shortness;
    int depth;
    int exact_empties;
    int further_empties;
} efforts[] = {{8, 1, 10}, {8, 2, 10}, {4, 2, 10}, {4, 2, 12},
               {2, 3, 12}, {2, 4, 13}, {1, 4, 14}};

static struct effort effort_of(int round)
{
    return efforts[(round < COUNT_OF(efforts) ? round : COUNT_OF(efforts)) - 1];
}

/* More games teach the network more than deeper ones do. */
static struct effort network_effort(int size)
{
    return (struct effort){.depth = 2,
                           .exact_empties = othello_is_wide(size) ? 9 : 11,
                           .further_empties = 5};
}

static int shortness(int round)
{
    return effort_of(round).shortness;
}

/* A network goes on from the last, so most rounds fit only their own games.
 * Every second goes over two, every fourth over four, and so on. */
static int oldest_round(const struct course *course, int round, int usual)
{
    int oldest = round + 1 - (round & -round);
    return round <= course->first_network_round || oldest < usual ? usual
                                                                  : oldest;
}

static void free_weights(void *evaluator)
{
    if (evaluator) {
        evaluator_free(evaluator);
    }
    free(evaluator);
}

/* 8x8 starts from nothing, and the other boards from the heuristic. */
static void *read_weights(const struct course *course, const struct text *bytes,
                          struct error *error)
{
    int size = othello_size_of(course->game);
    struct othello_evaluator *evaluator = calloc(1, sizeof *evaluator);
    if ((evaluator || FAIL_NO_MEMORY(error)) &&
        (bytes ? evaluator_decode(evaluator, size, bytes, error)
               : size != 8 ||
                     (evaluator->weights = othello_weights_zero(error)))) {
        return evaluator;
    }
    free_weights(evaluator);
    return NULL;
}

static bool play(const struct course *course, const void *weights, int round,
                 const struct self_play_run *run, void *games, int count,
                 struct error *error)
{
    const struct othello_evaluator *evaluator = weights;
    int size = othello_size_of(course->game);
    bool for_network = round >= course->first_network_round &&
                       (evaluator->network || evaluator->weights);
    struct effort effort =
        for_network ? network_effort(size) : effort_of(round);
    struct self_play plan = {*run,         evaluator->weights,
                             effort.depth, effort.exact_empties,
                             size,         evaluator->network};
    plan.further_empties = effort.further_empties;
    return self_play_run(&plan, games, count, error);
}

static void encode_games(const void *games, int count, struct text *out)
{
    training_games_encode(games, count, out);
}

static bool decode_games(const struct course *course, const struct text *bytes,
                         void *games, int count, struct error *error)
{
    return training_games_decode(othello_size_of(course->game), bytes, games,
                                 count, error);
}

static bool fit_plain(const struct fit_plan *plan, struct text *bytes,
                      struct fit_report *report, struct error *error)
{
    struct training_game *games = fit_read_all(plan, error);
    struct othello_weights *weights =
        games ? othello_weights_zero(error) : NULL;
    bool ok = weights && fit_weights(games, plan->games, plan->seed, weights,
                                     report, error);
    if (ok) {
        othello_weights_encode(weights, bytes);
    }
    free(games);
    free(weights);
    return ok;
}

static bool survey(const struct fit_plan *plan, struct othello_network *network,
                   struct error *error)
{
    enum { GAMES_FOR_EACH_SURVEYED = 1000, MOST_GAMES = 1000 };
    int count = 0;
    int wanted = plan->games / GAMES_FOR_EACH_SURVEYED;
    struct training_game *games =
        fit_read_share(plan, plan->shares - 1, &count, error);
    wanted = wanted < MOST_GAMES ? wanted : MOST_GAMES;
    bool ok = games &&
              margins_measure(network, games, wanted < count ? wanted : count,
                              plan->threads, error);
    free(games);
    return ok;
}

static bool fit(const struct course *course, const struct fit_plan *plan,
                struct text *bytes, struct fit_report *report,
                struct error *error)
{
    if (plan->round < course->first_network_round) {
        return fit_plain(plan, bytes, report, error);
    }
    const struct othello_evaluator *before = plan->before;
    int size = othello_size_of(course->game);
    struct othello_network *network =
        network_zero(size, network_usual_patterns(size), error);
    bool ok = network &&
              fit_network(plan, before->network, network, report, error) &&
              (plan->round % SURVEY_EVERY != 0 || survey(plan, network, error));
    if (ok) {
        network_encode(network, bytes);
    }
    free(network);
    return ok;
}

static bool judge(const struct course *course, const void *weights,
                  const struct train_plan *plan, const char *path,
                  struct train_round *round, struct error *error)
{
    const struct othello_evaluator *evaluator = weights;
    (void)course;
    return !evaluator->network ||
           judge_network(evaluator->network, plan, path, round, error);
}

struct course othello_course(const struct game *game, bool from_weights)
{
    return (struct course){
        game,
        othello_size_of(game) == 8 ? "" : game->name,
        sizeof(struct training_game),
        shortness,
        read_weights,
        free_weights,
        play,
        encode_games,
        decode_games,
        fit,
        oldest_round,
        judge,
        othello_size_of(game) == 8 && !from_weights ? FIRST_NETWORK_ROUND : 1};
}
