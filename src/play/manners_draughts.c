#include "play/manners_adapter.h"

#include "games/draughts/rules/game.h"

#include <math.h>
#include <stdlib.h>

/* Men. */
static const double HOPELESS = -3;
static const double LEVEL = 0.2;

enum {
    /* A person must be able to see the win, so it must be on the board. */
    PIECES_DOWN = 2,
    /* Unless the loss is proved: a flying king holds out against many. */
    PIECES_DOWN_UNPROVED = 4,
    SHUFFLING_PLIES = 6,
};

static enum outlook outlook(const struct game_state *state, int seat,
                            const struct player_report *report)
{
    struct draughts_standing standing = draughts_standing_of(state);
    const struct draughts_board *board = &standing.board;
    bool is_mover = game_turn(state) == seat;
    int down = draughts_count(is_mover ? board->other : board->mover) -
               draughts_count(is_mover ? board->mover : board->other);
    bool is_proved = report->exact || !kings_fly(board->rules);
    if (report->score <= HOPELESS &&
        down >= (is_proved ? PIECES_DOWN : PIECES_DOWN_UNPROVED)) {
        return OUTLOOK_HOPELESS;
    }
    bool both_have_kings =
        (board->kings & board->mover) && (board->kings & board->other);
    bool is_stuck = report->exact ||
                    standing.counts.plies[DRAW_KING_MOVES] >= SHUFFLING_PLIES;
    return both_have_kings && abs(down) <= 1 && is_stuck &&
                   fabs(report->score) <= LEVEL
               ? OUTLOOK_DEAD
               : OUTLOOK_OPEN;
}

const struct manners_adapter draughts_manners = {draughts_plays, outlook};
