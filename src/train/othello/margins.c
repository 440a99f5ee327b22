#include "train/othello/margins.h"

#include "othello/engine/engine.h"

#include <math.h>
#include <stdlib.h>

enum {
    TABLE_BYTES = 4 << 20,
    GAMES_A_SAMPLE = 1000,
    MOST_SAMPLES = 200, /* of each margin */
    /* A cut matters where the game is still open. */
    LOPSIDED = 20 * OTHELLO_DISC,
};

struct spread {
    double squares;
    int count;
};

struct survey {
    struct othello_engine *engine;
    struct spread midgame[MARGIN_STAGES][MARGIN_DEPTH + 1];
    struct spread ending[MARGIN_EMPTIES + 1];
};

static void note_score(void *scores, const struct othello_report *report)
{
    ((int *)scores)[report->depth] = report->score;
}

/* Deepening keeps to one parity, so every depth up to `depth` takes two
 * searches. */
static void score_by_depth(struct survey *survey,
                           const struct othello_board *board, int depth,
                           int *scores)
{
    struct othello_request request = {*board, .on_report = note_score,
                                      .context = scores};
    scores[0] = othello_engine_evaluate(survey->engine, board);
    for (request.depth = depth - 1; request.depth <= depth; request.depth++) {
        othello_engine_forget(survey->engine);
        othello_engine_search(survey->engine, &request);
    }
}

static void add(struct spread *spread, int miss)
{
    spread->squares += miss * miss;
    spread->count++;
}

static void survey_game(struct survey *survey,
                        const struct othello_network *network,
                        const struct training_game *game, int wanted,
                        int offset)
{
    struct othello_board board = othello_start(network->size, false);
    for (int ply = 0; ply < game->count;
         board = othello_after(&board, game->plies[ply++].square)) {
        int scores[OTHELLO_MAX_CELLS + 1] = {0};
        board =
            othello_moves(&board) ? board : othello_after(&board, OTHELLO_PASS);
        int empties = othello_empties(&board);
        struct spread *stage = survey->midgame[network->head_of[empties]];
        if (!(game->plies[ply].flags & PLY_SCORED) ||
            abs(game->plies[ply].score) > LOPSIDED || (ply + offset) % 5) {
            continue;
        }
        if (empties > MARGIN_DEPTH + 1 && stage[MARGIN_DEPTH].count < wanted) {
            score_by_depth(survey, &board, MARGIN_DEPTH, scores);
            for (int depth = PROBCUT_DEPTH; depth <= MARGIN_DEPTH; depth++) {
                add(&stage[depth],
                    scores[depth] - scores[shallow_for_depth(depth)]);
            }
        }
        if (empties >= PROBCUT_EMPTIES && empties <= MARGIN_EMPTIES &&
            survey->ending[empties].count < wanted) {
            score_by_depth(survey, &board, shallow_for_ending(MARGIN_EMPTIES),
                           scores);
            int result = othello_engine_search(survey->engine,
                                               &(struct othello_request){board})
                             .score;
            add(&survey->ending[empties],
                result - scores[shallow_for_ending(empties)]);
        }
    }
}

static uint8_t error_of(const struct spread *spread)
{
    return spread->count
               ? (uint8_t)fmin(sqrt(spread->squares / spread->count), UINT8_MAX)
               : 0;
}

bool margins_measure(struct othello_network *network,
                     const struct training_game *games, int count,
                     struct error *error)
{
    struct othello_engine_options options = {
        network->size, 1, TABLE_BYTES,
        othello_kernel_for(network->size, NULL, error), .network = network};
    struct survey survey = {othello_engine_create(&options, error)};
    int wanted = count / GAMES_A_SAMPLE < MOST_SAMPLES ? count / GAMES_A_SAMPLE
                                                       : MOST_SAMPLES;
    if (!survey.engine) {
        return false;
    }
    for (int i = 1; i <= count && i <= 20 * wanted; i++) {
        survey_game(&survey, network, &games[count - i], wanted, i);
    }
    othello_engine_destroy(survey.engine);
    for (int stage = 0; stage < MARGIN_STAGES; stage++) {
        for (int depth = 0; depth <= MARGIN_DEPTH; depth++) {
            network->margins.midgame[stage][depth] =
                error_of(&survey.midgame[stage][depth]);
        }
    }
    for (int empties = 0; empties <= MARGIN_EMPTIES; empties++) {
        network->margins.ending[empties] = error_of(&survey.ending[empties]);
    }
    return true;
}
