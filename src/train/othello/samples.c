#include "train/othello/samples.h"

#include "othello/eval/weights.h"
#include "othello/rules/board.h"

#include <stdlib.h>

/* A label is this much the next position's label, and for the rest its own
 * search score (TD(lambda)). Later scores see further, but along one line. */
static const float LAMBDA = 0.75F;

/* Fills in all but the label; `turns` gets each position's mover. */
static void replay(const struct training_game *game, struct sample *samples,
                   enum othello_colour *turns)
{
    struct othello_board board = othello_start(8, false);
    for (int i = 0; i < game->count; i++) {
        othello_bits moves = othello_moves(&board);
        struct othello_board passed = othello_after(&board, OTHELLO_PASS);
        othello_bits other_moves = othello_moves(&passed);
        if (!moves) {
            board = passed;
            moves = other_moves;
            other_moves = 0;
        }
        int empties = TRAINING_PLIES - i;
        samples[i] =
            (struct sample){.mover = (uint64_t)board.mover,
                            .other = (uint64_t)board.other,
                            .own_moves = (uint8_t)pattern_moves_index(
                                othello_count(moves), empties),
                            .other_moves = (uint8_t)pattern_moves_index(
                                othello_count(other_moves), empties),
                            .exact = game->plies[i].flags & PLY_EXACT};
        turns[i] = board.turn;
        board = othello_after(&board, game->plies[i].square);
    }
}

static void add_game(const struct training_game *game, bool held_out,
                     struct stage_samples stages[STAGE_COUNT])
{
    struct sample samples[TRAINING_PLIES] = {0};
    enum othello_colour turns[TRAINING_PLIES] = {0};
    replay(game, samples, turns);
    for (int i = game->count - 1; i >= 0; i--) {
        const struct training_ply *ply = &game->plies[i];
        if (!(ply->flags & PLY_SCORED)) {
            return;
        }
        float label = (float)ply->score / OTHELLO_DISC;
        if (i + 1 < game->count && !(ply->flags & (PLY_EXACT | PLY_STRAYED))) {
            float next = samples[i + 1].label;
            label +=
                LAMBDA * ((turns[i + 1] == turns[i] ? next : -next) - label);
        }
        samples[i].label = label;
        struct stage_samples *stage =
            &stages[pattern_stage(TRAINING_PLIES - i)];
        struct sample_set *set = held_out ? &stage->held_out : &stage->fitted;
        set->samples[set->count++] = samples[i];
    }
}

bool samples_collect(const struct training_game *games, int count,
                     struct stage_samples stages[STAGE_COUNT],
                     struct error *error)
{
    size_t plies[STAGE_COUNT] = {0};
    for (int empties = 1; empties <= TRAINING_PLIES; empties++) {
        plies[pattern_stage(empties)]++;
    }
    size_t all = (size_t)count + 1;
    size_t held_out = all / HELD_OUT_EVERY + 1;
    for (int i = 0; i < STAGE_COUNT; i++) {
        struct stage_samples *stage = &stages[i];
        stage->fitted.samples = calloc(all * plies[i], sizeof(struct sample));
        stage->held_out.samples =
            calloc(held_out * plies[i], sizeof(struct sample));
        if (!stage->fitted.samples || !stage->held_out.samples) {
            return FAIL_NO_MEMORY(error);
        }
    }
    for (int i = 0; i < count; i++) {
        add_game(&games[i], i % HELD_OUT_EVERY == HELD_OUT_EVERY - 1, stages);
    }
    return true;
}

void samples_free(struct stage_samples stages[STAGE_COUNT])
{
    for (int i = 0; i < STAGE_COUNT; i++) {
        free(stages[i].fitted.samples);
        free(stages[i].held_out.samples);
    }
}
