#include "train/course.h"

#include "othello/rules/game.h"
#include "train/othello/fit.h"
#include "train/othello/margins.h"
#include "train/othello/self_play.h"

#include <stdlib.h>

/* On 8x8, the rounds before this one fit the plain weights of levels 1 to 9. */
enum { FIRST_NETWORK_ROUND = 10 };

static const struct effort {
    int shortness;
    int depth;
    int exact_empties;
} efforts[] = {{8, 1, 10}, {8, 2, 10}, {4, 2, 10}, {4, 2, 12},
               {2, 3, 12}, {2, 4, 13}, {1, 4, 14}};

static struct effort effort_of(int round)
{
    return efforts[(round < COUNT_OF(efforts) ? round : COUNT_OF(efforts)) - 1];
}

static int shortness(int round)
{
    return effort_of(round).shortness;
}

/* Margins take a while to measure, and matter only in the last rounds. */
static int first_surveyed_round(int size)
{
    return size == 8 ? 14 : 8;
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
    struct self_play plan = {*run,
                             evaluator->weights,
                             effort_of(round).depth,
                             effort_of(round).exact_empties,
                             othello_size_of(course->game),
                             evaluator->network};
    /* More games teach the network more than deeper ones do. */
    if (plan.network || plan.size != 8) {
        plan.depth -= plan.depth > 2;
        plan.depth -= plan.depth > 2 && othello_is_wide(plan.size);
        plan.exact_empties -= othello_is_wide(plan.size) ? 3 : 1;
    }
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

static bool fit(const struct course *course, const struct fit_plan *plan,
                struct text *bytes, struct fit_report *report,
                struct error *error)
{
    const struct othello_evaluator *before = plan->before;
    int size = othello_size_of(course->game);
    struct othello_evaluator fitted = {0};
    bool ok = false;
    if (size == 8 && plan->round < FIRST_NETWORK_ROUND) {
        ok = (fitted.weights = othello_weights_zero(error)) &&
             fit_weights(plan->games, plan->count, plan->seed, fitted.weights,
                         report, error);
    } else {
        ok = (fitted.network = network_zero(size, error)) &&
             fit_network(plan->games, plan->count, plan->seed, before->network,
                         fitted.network, report, error) &&
             (plan->round < first_surveyed_round(size) ||
              margins_measure(fitted.network, plan->games, plan->count, error));
    }
    if (ok && fitted.weights) {
        othello_weights_encode(fitted.weights, bytes);
    } else if (ok) {
        network_encode(fitted.network, bytes);
    }
    evaluator_free(&fitted);
    return ok;
}

struct course othello_course(const struct game *game)
{
    return (struct course){game,
                           othello_size_of(game) == 8 ? "" : game->name,
                           sizeof(struct training_game),
                           shortness,
                           read_weights,
                           free_weights,
                           play,
                           encode_games,
                           decode_games,
                           fit};
}
