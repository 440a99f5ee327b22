/* Makes the trials of bench/review.sh: games of one move, whose true loss is
 * known from a far deeper search than the review's.
 *
 * Usage: review_plants GAME COUNT SEED FEWEST-MOVES MOST-MOVES DEPTH NODES
 * LEAST-LOSS MOST-LOSS
 *
 * Each position comes from a game of its own between two middling players. It
 * is written twice: with the best move, and with a move of such a loss. Moves
 * are tried in random order, so no shallow search has a say in which are
 * planted. */
#include "coach/review/appraisal.h"
#include "game/format.h"
#include "table/catalogue.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    COUNT,
    SEED,
    FEWEST,
    MOST,
    DEPTH,
    NODES,
    LEAST_LOSS,
    MOST_LOSS,
    NUMBERS
};
enum { MOVES_TRIED = 8, TABLE_MEGABYTES = 64 };

/* In blunders: a greater lead has decided the game. */
static const double GREATEST_LEAD = 3;

struct planter {
    const struct game *game;
    double numbers[NUMBERS];
    struct rng rng;
    struct player *middling;
    struct appraiser judge;
    struct error error;
};

static void require(const struct planter *planter, bool ok)
{
    if (!ok) {
        fprintf(stderr, "review_plants: %s\n", planter->error.message);
        exit(1);
    }
}

/* False if the game ended too soon. */
static bool reach_position(struct planter *planter, struct game_state *state)
{
    enum { RANDOM_MOVES = 3 };
    int fewest = (int)planter->numbers[FEWEST];
    int plies = fewest + rng_below(&planter->rng,
                                   (int)planter->numbers[MOST] - fewest + 1);
    struct action moves[GAME_MAX_ACTIONS];
    require(planter,
            game_start(state, planter->game, 0, NULL, &planter->error));
    for (int ply = 0; ply < plies && game_turn(state) != SEAT_NONE; ply++) {
        struct appraisal chosen;
        int count = game_actions(state, game_turn(state), ACTION_MOVE, moves);
        chosen.line[0] = moves[rng_below(&planter->rng, count)];
        require(planter, (ply < RANDOM_MOVES || count == 1 ||
                          appraise(&(struct appraiser){planter->middling},
                                   state, NULL, &chosen, &planter->error)) &&
                             game_play(state, chosen.line, &planter->error));
    }
    return game_turn(state) != SEAT_NONE;
}

static void write_trial(struct planter *planter, const struct game_state *state,
                        const struct action *move, double loss)
{
    struct record record = {0};
    struct record_cursor cursor;
    struct text out = {0};
    struct error *error = &planter->error;
    char truth[32];
    snprintf(truth, sizeof truth, "%.2f", loss);
    require(planter, record_begin(&record, state, &cursor, error) &&
                         record_set_tag(&record, "Loss", truth, error) &&
                         record_play(&record, &cursor, move, error) &&
                         saved_game_format.write(&record, &out, error));
    fputs(text_string(&out), stdout);
    text_free(&out);
    record_free(&record);
}

static bool plant(struct planter *planter, const struct game_state *state)
{
    struct action moves[GAME_MAX_ACTIONS];
    struct appraisal best;
    struct appraisal other;
    struct appraiser judge = planter->judge;
    int count = game_actions(state, game_turn(state), ACTION_MOVE, moves);
    if (count < 2) {
        return false;
    }
    require(planter, appraise(&judge, state, NULL, &best, &planter->error));
    if (fabs(best.score) > GREATEST_LEAD * planter->numbers[MOST_LOSS]) {
        return false;
    }
    judge.depth = best.exact ? judge.depth : best.depth;
    for (int tried = 0; count > 0 && tried < MOVES_TRIED; tried++) {
        int picked = rng_below(&planter->rng, count);
        struct action move = moves[picked];
        moves[picked] = moves[--count];
        require(planter,
                appraise(&judge, state, &move, &other, &planter->error));
        double loss = best.score - other.score;
        if (loss >= planter->numbers[LEAST_LOSS] &&
            loss <= planter->numbers[MOST_LOSS]) {
            write_trial(planter, state, best.line, 0);
            write_trial(planter, state, &move, loss);
            return true;
        }
    }
    return false;
}

int main(int count, char **arguments)
{
    struct planter planter = {.error.message = "see the head of its source"};
    double *numbers = planter.numbers;
    require(&planter, count == NUMBERS + 2 &&
                          (planter.game = catalogue_find_game(arguments[1])));
    for (int i = 0; i < NUMBERS; i++) {
        require(&planter,
                string_to_real(arguments[i + 2], 0, 1e12, &numbers[i]));
    }
    struct player_options options = {.seed = (uint64_t)numbers[SEED],
                                     .table_megabytes = TABLE_MEGABYTES};
    planter.rng = rng_stream(options.seed, 1);
    planter.middling =
        catalogue_create_player(planter.game, "7", &options, &planter.error);
    planter.judge = (struct appraiser){
        catalogue_create_player(planter.game, STRONGEST_PLAYER, &options,
                                &planter.error),
        (int)numbers[DEPTH], (uint64_t)numbers[NODES]};
    require(&planter, planter.middling && planter.judge.player);
    for (int planted = 0; planted < (int)numbers[COUNT];) {
        struct game_state state;
        planted += reach_position(&planter, &state) && plant(&planter, &state);
    }
    player_destroy(planter.middling);
    player_destroy(planter.judge.player);
    return 0;
}
