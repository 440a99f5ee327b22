/* Looks positions up in the endgame database. */
#ifndef PARLOUR_DRAUGHTS_SEARCH_LOOK_UP_H
#define PARLOUR_DRAUGHTS_SEARCH_LOOK_UP_H

#include "games/draughts/endgames/endgames.h"
#include "games/draughts/endgames/index.h"
#include "games/draughts/endgames/version_1.h"
#include "games/draughts/rules/generate.h"

static int endgame_value(const struct draughts_endgames *endgames,
                         const struct draughts_board *board);

static ALWAYS_INLINE const struct endgame_slice *
slice_for(const struct draughts_endgames *endgames, enum slice_kind kind,
          const struct draughts_board *board)
{
    struct material material = material_of(board);
    return material_has_slot(material)
               ? endgames->slices[kind][endgame_slot(material)]
               : NULL;
}

static int value_of_captures(const struct draughts_endgames *endgames,
                             const struct draughts_board *board)
{
    struct draughts_moves moves;
    int best = ENDGAME_LOSS;
    list_captures(board, false, &moves);
    for (int i = 0; i < moves.count; i++) {
        struct draughts_board next = board_after(RULES, board, moves.at[i]);
        int reply = endgame_value(endgames, &next);
        if (reply == ENDGAME_LOSS) {
            return ENDGAME_WIN;
        }
        if (reply == ENDGAME_UNKNOWN ||
            (reply == ENDGAME_DRAW && best == ENDGAME_LOSS)) {
            best = reply;
        }
    }
    return best;
}

static int endgame_value(const struct draughts_endgames *endgames,
                         const struct draughts_board *board)
{
    if (!board->mover || !board->other) {
        return board->mover && can_slide(board) ? ENDGAME_WIN : ENDGAME_LOSS;
    }
    if (draughts_count(board->mover | board->other) > endgames->pieces) {
        return ENDGAME_UNKNOWN;
    }
    if (can_capture(board)) {
        return value_of_captures(endgames, board);
    }
    const struct endgame_slice *slice =
        slice_for(endgames, SLICE_RESULTS, board);
    if (!slice || slice->old_blocks) {
        return slice ? version_1_value(slice, board) : ENDGAME_UNKNOWN;
    }
    int value =
        runs_value(&slice->runs, index_of(RULES, board, slice->columns));
    return value == RUN_DAMAGED ? ENDGAME_UNKNOWN : value;
}

static int endgame_distance(const struct draughts_endgames *endgames,
                            const struct draughts_board *board, int value)
{
    const struct endgame_slice *slice =
        slice_for(endgames, SLICE_DISTANCES, board);
    if (!slice) {
        return board->mover ? NO_DISTANCE : 0;
    }
    if (value == ENDGAME_LOSS && !can_capture(board)) {
        int moves =
            runs_value(&slice->runs, index_of(RULES, board, slice->columns));
        return moves == RUN_DAMAGED ? NO_DISTANCE : 2 * moves;
    }
    struct draughts_moves moves;
    int best = NO_DISTANCE;
    int wanted = value == ENDGAME_WIN ? ENDGAME_LOSS : ENDGAME_WIN;
    list_moves(board, &moves);
    for (int i = 0; i < moves.count; i++) {
        struct draughts_board next = board_after(RULES, board, moves.at[i]);
        if (value == ENDGAME_WIN && endgame_value(endgames, &next) != wanted) {
            continue;
        }
        int plies = endgame_distance(endgames, &next, wanted);
        if (plies == NO_DISTANCE) {
            return NO_DISTANCE;
        }
        if (best == NO_DISTANCE ||
            (plies + 1 < best) == (value == ENDGAME_WIN)) {
            best = plies + 1;
        }
    }
    return best;
}

#endif
