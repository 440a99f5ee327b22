/* Each distance starts endless and is lowered by those a move on, until none
 * changes. Men only go forward, so each placing of them is settled in turn. */
#include "games/draughts/retrograde/distances.h"

#include "games/draughts/kernels/kernel.h"
#include "games/draughts/retrograde/army.h"

#include <stdlib.h>
#include <string.h>

/* Plies are odd for a win and even for a loss. */
enum { DRAWN = 253, ENDLESS_LOSS = 254, ENDLESS_WIN = 255 };

struct measure {
    const struct draughts_endgames *endgames;
    const struct draughts_kernel *kernel;
    struct armies armies;
    uint8_t *plies[ENDGAME_SLOTS];
    uint32_t columns[ENDGAME_SLOTS];
    /* The won and lost positions of one placing of the men. */
    struct draughts_board *boards;
    size_t count;
    struct new_slice slices[ENDGAME_SLOTS];
    int slice_count;
};

static uint8_t *plies_of(const struct measure *measure,
                         const struct draughts_board *board)
{
    int slot = endgame_slot(material_of(board));
    return &measure->plies[slot][index_of(board->rules, board,
                                          measure->columns[slot])];
}

static bool lower(const struct measure *measure,
                  const struct draughts_board *board)
{
    uint8_t *own = plies_of(measure, board);
    bool wins = *own % 2;
    int best = wins ? ENDLESS_WIN : 0;
    struct draughts_moves moves;
    measure->kernel->list_moves(board, &moves);
    for (int i = 0; i < moves.count && (wins || best < *own); i++) {
        struct draughts_board next = draughts_after(board, moves.at[i]);
        int plies = 1 + (next.mover ? *plies_of(measure, &next) : 0);
        if (wins ? plies % 2 && plies < best : plies > best) {
            best = plies;
        }
    }
    bool lowers = best < *own;
    *own = lowers ? (uint8_t)best : *own;
    return lowers;
}

static draughts_bits as_black(enum draughts_rules rules, draughts_bits white)
{
    draughts_bits black = 0;
    for (; white; white &= white - 1) {
        black |= draughts_bit(draughts_opposite(rules, draughts_first(white)));
    }
    return black;
}

static void add_board(struct measure *measure,
                      const struct draughts_board *board)
{
    int value = measure->kernel->look_up(measure->endgames, board);
    if (value != ENDGAME_DRAW) {
        *plies_of(measure, board) =
            value == ENDGAME_WIN ? ENDLESS_WIN : ENDLESS_LOSS;
        measure->boards[measure->count++] = *board;
    }
}

static void settle_men(struct measure *measure, const struct army *white,
                       const struct army *black, draughts_bits white_men,
                       draughts_bits black_men)
{
    const struct piece_sets *own = white->sets[KINGS];
    const struct piece_sets *other = black->sets[KINGS];
    int pieces = army_size(white) + army_size(black);
    measure->count = 0;
    for (uint32_t i = 0; i < own->count; i++) {
        for (uint32_t j = 0; j < other->count; j++) {
            struct draughts_board board = {
                white_men | own->list[i], black_men | other->list[j],
                own->list[i] | other->list[j], DRAUGHTS_WHITE, white->rules};
            struct draughts_board passed = draughts_passed(&board);
            if (draughts_count(board.mover | board.other) == pieces) {
                add_board(measure, &board);
                add_board(measure, &passed);
            }
        }
    }
    for (bool changed = true, back = false; changed; back = !back) {
        changed = false;
        for (size_t i = 0; i < measure->count; i++) {
            changed |= lower(
                measure, &measure->boards[back ? measure->count - 1 - i : i]);
        }
    }
}

/* Leaves the moves of each loss that is stored, and gives the most. */
static int keep_losses(const struct measure *measure, const struct army *mover,
                       const struct army *other, const uint8_t *plies,
                       uint8_t *values)
{
    enum draughts_rules rules = mover->rules;
    int most = 0;
    for (size_t i = 0; i < (size_t)mover->places * other->places; i++) {
        struct side_placing own;
        struct side_placing others;
        struct draughts_moves moves;
        if (plies[i] % 2 ||
            !army_placing(mover, (uint32_t)(i / other->places), &own) ||
            !army_placing(other, (uint32_t)(i % other->places), &others)) {
            continue;
        }
        draughts_bits kings = as_black(rules, others.pieces[KINGS]);
        struct draughts_board board = {
            own.pieces[MEN] | own.pieces[KINGS],
            as_black(rules, others.pieces[MEN]) | kings,
            own.pieces[KINGS] | kings, DRAUGHTS_WHITE, rules};
        measure->kernel->list_moves(&board, &moves);
        if (moves.count == 0 || !move_victims(&board, moves.at[0])) {
            values[i] = plies[i] / 2;
            most = values[i] > most ? values[i] : most;
        }
    }
    return most;
}

static bool add_slice(struct measure *measure, const struct army *mover,
                      const struct army *other)
{
    struct material material = material_between(mover, other);
    size_t size = (size_t)(slice_size(mover->rules, material) + RUN_BLOCK - 1) /
                  RUN_BLOCK * RUN_BLOCK;
    uint8_t *values = malloc(size);
    struct run_code code;
    if (!values) {
        return false;
    }
    memset(values, RUN_ANY, size);
    run_code_make(&code, 1 + keep_losses(measure, mover, other,
                                         measure->plies[endgame_slot(material)],
                                         values));
    struct new_slice *slice = &measure->slices[measure->slice_count++];
    slice->head = (struct slice_head){material, SLICE_DISTANCES, code.kinds};
    run_blocks_add(&slice->blocks, &code, values, size);
    free(values);
    return true;
}

static bool make_room(struct measure *measure, struct material material)
{
    enum draughts_rules rules = measure->endgames->rules;
    int slot = endgame_slot(material);
    size_t size = (size_t)slice_size(rules, material);
    measure->columns[slot] = slice_columns(rules, material);
    return measure->plies[slot] || ((measure->plies[slot] = malloc(size)) &&
                                    memset(measure->plies[slot], DRAWN, size));
}

static bool measure_twins(struct measure *measure, struct material material)
{
    const struct army *white =
        armies_get(&measure->armies, material.men, material.kings);
    const struct army *black =
        white ? armies_get(&measure->armies, material.other_men,
                           material.other_kings)
              : NULL;
    free(measure->boards);
    measure->boards =
        black ? calloc((size_t)white->sets[KINGS]->count * 2,
                       black->sets[KINGS]->count * sizeof *measure->boards)
              : NULL;
    if (!measure->boards || !make_room(measure, material) ||
        !make_room(measure, material_swapped(material))) {
        return false;
    }
    for (uint32_t i = 0; i < white->sets[MEN]->count; i++) {
        uint32_t end = white == black ? i + 1 : black->sets[MEN]->count;
        for (uint32_t j = 0; j < end; j++) {
            settle_men(measure, white, black, white->sets[MEN]->list[i],
                       as_black(black->rules, black->sets[MEN]->list[j]));
        }
    }
    return add_slice(measure, white, black) &&
           (white == black || add_slice(measure, black, white));
}

bool distances_make(const struct draughts_endgames *endgames, int pieces,
                    struct text *file, struct error *error)
{
    struct measure *measure = calloc(1, sizeof *measure);
    if (!measure) {
        return FAIL_NO_MEMORY(error);
    }
    measure->endgames = endgames;
    measure->kernel = draughts_kernel(endgames->rules);
    measure->armies.rules = endgames->rules;
    bool ok = true;
    for (struct material material = {0};
         ok && material_next(&material, pieces);) {
        ok = measure_twins(measure, material);
    }
    endgames_encode(endgames->rules, measure->slices, measure->slice_count,
                    file);
    for (int slot = 0; slot < ENDGAME_SLOTS; slot++) {
        free(measure->plies[slot]);
        run_blocks_free(&measure->slices[slot].blocks);
    }
    free(measure->boards);
    armies_free(&measure->armies);
    free(measure);
    return ok || FAIL_NO_MEMORY(error);
}
