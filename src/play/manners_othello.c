#include "play/manners_adapter.h"

#include "games/othello/rules/game.h"

#include <math.h>

enum {
    /* Beyond a disc for each empty square, which a person may yet let slip. */
    HOPELESS_DISCS = 12,
    /* So near the end, the winner would rather play it out. */
    LAST_SQUARES = 4,
    DEAD_EMPTIES = 8,
};

static enum outlook outlook(const struct game_state *state, int seat,
                            const struct player_report *report)
{
    (void)seat;
    struct othello_board board = othello_board_of(state);
    int empties = othello_empties(&board);
    bool is_solved = report->exact || report->depth >= empties;
    if (is_solved && fabs(report->score) < 1 && empties <= DEAD_EMPTIES) {
        return OUTLOOK_DEAD;
    }
    bool is_late = 2 * empties < board.size * board.size;
    return is_late && empties > LAST_SQUARES &&
                   report->score <= -(HOPELESS_DISCS + empties)
               ? OUTLOOK_HOPELESS
               : OUTLOOK_OPEN;
}

const struct manners_adapter othello_manners = {othello_plays, outlook};
