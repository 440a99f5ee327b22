/* Checks a database of draughts endings: each value of a random sample must
 * follow from those one move on. Prints a won position of each slice. */
#include "base/rng.h"
#include "games/draughts/endgames/endgames.h"
#include "games/draughts/kernels/kernel.h"
#include "games/draughts/rules/fen.h"

#include <stdio.h>

static draughts_bits scatter(enum draughts_rules rules, int count,
                             draughts_bits barred, struct rng *rng)
{
    draughts_bits set = 0;
    while (draughts_count(set) < count) {
        set |=
            ~barred & draughts_bit(draughts_numbered(
                          rules, 1 + rng_below(rng, draughts_squares(rules))));
    }
    return set;
}

static struct draughts_board random_board(enum draughts_rules rules,
                                          struct material material,
                                          struct rng *rng)
{
    enum draughts_colour turn = rng_below(rng, 2);
    draughts_bits men =
        scatter(rules, material.men, draughts_far_row(rules, turn), rng);
    draughts_bits other = scatter(rules, material.other_men,
                                  men | draughts_far_row(rules, !turn), rng);
    draughts_bits kings = scatter(rules, material.kings, men | other, rng);
    draughts_bits other_kings =
        scatter(rules, material.other_kings, men | other | kings, rng);
    return (struct draughts_board){men | kings, other | other_kings,
                                   kings | other_kings, turn, rules};
}

static int value_by_moves(const struct draughts_endgames *endgames,
                          const struct draughts_board *board)
{
    const struct draughts_kernel *kernel = draughts_kernel(board->rules);
    struct draughts_moves moves;
    int best = ENDGAME_LOSS;
    kernel->list_moves(board, &moves);
    for (int i = 0; i < moves.count && best != ENDGAME_WIN; i++) {
        struct draughts_board next = draughts_after(board, moves.at[i]);
        int reply = kernel->look_up(endgames, &next);
        best = reply == ENDGAME_LOSS  ? ENDGAME_WIN
               : reply == ENDGAME_WIN ? best
                                      : reply;
    }
    return best;
}

/* Gives how many were wrong. */
static int check_slice(const struct draughts_endgames *endgames,
                       struct material material, int64_t samples)
{
    const struct draughts_kernel *kernel = draughts_kernel(endgames->rules);
    struct rng rng = rng_stream(1, (uint64_t)material_number(material));
    struct text won = {0};
    int wrong = 0;
    for (int64_t i = 0; i < samples; i++) {
        struct draughts_board board =
            random_board(endgames->rules, material, &rng);
        struct draughts_moves moves;
        int value = kernel->look_up(endgames, &board);
        wrong += value == ENDGAME_UNKNOWN ||
                 value != value_by_moves(endgames, &board);
        kernel->list_moves(&board, &moves);
        if (value == ENDGAME_WIN && !won.length &&
            !move_victims(&board, moves.at[0])) {
            draughts_write_fen(&board, &won);
            printf("%04d %s\n", material_number(material), text_string(&won));
        }
    }
    text_free(&won);
    return wrong;
}

int main(int argc, char **argv)
{
    int rules = 0;
    int64_t pieces = 0;
    int64_t samples = 0;
    while (argc == 5 && rules < RULES_COUNT &&
           !string_same(argv[1], draughts_rules_name(rules))) {
        rules++;
    }
    if (argc != 5 || rules == RULES_COUNT ||
        !string_to_integer(argv[3], 2, endgame_most_pieces(rules), &pieces) ||
        !string_to_integer(argv[4], 1, INT32_MAX, &samples)) {
        fputs("Usage: check_endings GAME FOLDER PIECES SAMPLES_A_SLICE\n",
              stderr);
        return 2;
    }
    struct error error;
    struct draughts_endgames *endgames = endgames_load(rules, argv[2], &error);
    if (!endgames) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    long long wrong = 0;
    long long slices = 0;
    for (struct material material = {0};
         material_next(&material, (int)pieces);) {
        wrong += check_slice(endgames, material, samples);
        slices++;
        if (!material_is_own_twin(material)) {
            wrong += check_slice(endgames, material_swapped(material), samples);
            slices++;
        }
    }
    fprintf(stderr, "%s: %lld wrong of %lld positions in %lld slices\n",
            argv[1], wrong, slices * samples, slices);
    endgames_destroy(endgames);
    return wrong > 0;
}
