#include "games/draughts/rules/standing.h"

#include "games/draughts/rules/moves.h"

#include <assert.h>
#include <string.h>

void standing_begin(struct draughts_standing *standing,
                    const struct draughts_board *board)
{
    memset(standing, 0, sizeof *standing);
    standing->board = *board;
    standing->counts = draws_at_start(board);
}

void standing_play(struct draughts_standing *standing, draughts_move move)
{
    assert(!(standing->board.mover & standing->board.other));
    assert(!(standing->board.kings &
             ~(standing->board.mover | standing->board.other)));
    struct draughts_board before = standing->board;
    uint64_t *earlier = standing->earlier;
    if (move_is_final(&before, move)) {
        memset(earlier, 0, sizeof standing->earlier);
    } else {
        memmove(earlier, earlier + 1, (KEYS_KEPT - 1) * sizeof *earlier);
        earlier[KEYS_KEPT - 1] = draughts_key(&before);
    }
    standing->board = draughts_after(&before, move);
    standing->counts =
        draws_after(&standing->counts, &before, move, &standing->board);
}

int standing_repeats(const struct draughts_standing *standing)
{
    uint64_t key = draughts_key(&standing->board);
    int repeats = 0;
    for (int back = 2;
         back <= standing->counts.plies[DRAW_KING_MOVES] && back <= KEYS_KEPT;
         back += 2) {
        repeats += standing->earlier[KEYS_KEPT - back] == key;
    }
    return repeats;
}

enum draughts_ending standing_ending(const struct draughts_standing *standing)
{
    struct draughts_moves moves;
    draughts_list_moves(&standing->board, &moves);
    if (moves.count == 0) {
        return standing->board.mover ? DRAUGHTS_BLOCKED : DRAUGHTS_NO_PIECES;
    }
    if (standing_repeats(standing) >= 2) {
        return DRAUGHTS_REPEATED;
    }
    return standing->counts.plies_left == 0 ? DRAUGHTS_COUNTED_OUT
                                            : DRAUGHTS_GOES_ON;
}
