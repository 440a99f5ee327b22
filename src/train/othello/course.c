#include "train/course.h"

#include "othello/rules/game.h"
#include "train/othello/fit.h"
#include "train/othello/self_play.h"

#include <stdlib.h>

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

static void *read_weights(const struct course *course, const struct text *bytes,
                          struct error *error)
{
    (void)course;
    return bytes ? othello_weights_decode(bytes->data, bytes->length, error)
                 : othello_weights_zero(error);
}

static bool play(const struct course *course, const void *weights, int round,
                 const struct self_play_run *run, void *games, int count,
                 struct error *error)
{
    (void)course;
    struct self_play plan = {*run, weights, effort_of(round).depth,
                             effort_of(round).exact_empties};
    return self_play_run(&plan, games, count, error);
}

static void encode_games(const void *games, int count, struct text *out)
{
    training_games_encode(games, count, out);
}

static bool decode_games(const struct course *course, const struct text *bytes,
                         void *games, int count, struct error *error)
{
    (void)course;
    return training_games_decode(bytes, games, count, error);
}

static bool fit(const struct course *course, const void *games, int count,
                uint64_t seed, struct text *bytes, struct fit_report *report,
                struct error *error)
{
    (void)course;
    struct othello_weights *weights = othello_weights_zero(error);
    bool ok =
        weights && fit_weights(games, count, seed, weights, report, error);
    if (ok) {
        othello_weights_encode(weights, bytes);
    }
    free(weights);
    return ok;
}

struct course othello_course(void)
{
    return (struct course){
        &othello_game, "",           sizeof(struct training_game),
        shortness,     read_weights, play,
        encode_games,  decode_games, fit};
}
