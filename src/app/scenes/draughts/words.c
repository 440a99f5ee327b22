#include "app/scenes/draughts/words.h"

#include "games/draughts/rules/game.h"
#include "games/draughts/rules/moves.h"

#include <stdlib.h>

const char *draughts_title(const struct game *game)
{
    (void)game;
    return TO_TRANSLATE("Draughts");
}

struct phrase draughts_kind(const struct game *game)
{
    static const char *const kinds[] = {
        TO_TRANSLATE("Brazilian"), TO_TRANSLATE("International"),
        TO_TRANSLATE("Russian"), TO_TRANSLATE("English (checkers)")};
    return phrase_of(tr(kinds[draughts_rules_of(game)]));
}

const char *draughts_rules_in_brief(const struct game *game)
{
    static const char *const briefs[] = {
        TO_TRANSLATE("8 × 8, as in Poland. Men capture backwards too, kings "
                     "fly, and you must take the most pieces."),
        TO_TRANSLATE("10 × 10. Men capture backwards too, kings fly, and you "
                     "must take the most pieces."),
        TO_TRANSLATE("8 × 8. Men capture backwards too, and kings fly. You "
                     "must capture, but may choose how."),
        TO_TRANSLATE("8 × 8. Men capture only forwards, and kings go one "
                     "square. You must capture, but may choose how.")};
    return briefs[draughts_rules_of(game)];
}

/* How many pieces the first move takes. */
static int must_take(const struct draughts_board *board)
{
    struct draughts_moves moves;
    draughts_list_moves(board, &moves);
    return moves.count > 0 ? draughts_count(move_victims(board, moves.at[0]))
                           : 0;
}

struct phrase draughts_duty(const struct game_state *state)
{
    struct draughts_board board = draughts_board_of(state);
    int count = must_take(&board);
    if (count > 1 && must_take_most(board.rules)) {
        return TR_WITH("You must capture {1} pieces", DIGITS(count));
    }
    return phrase_of(count > 0 ? tr("You must capture") : "");
}

static struct phrase why_longest(const struct draughts_board *board)
{
    return TR_WITH(
        "The longest capture is compulsory: the marked way takes {1} pieces.",
        DIGITS(must_take(board)));
}

static struct phrase why_not_this_piece(const struct draughts_board *board,
                                        int square)
{
    if (must_take(board) == 0) {
        return phrase_of(tr("That piece is blocked."));
    }
    return draughts_can_jump(board, square)
               ? why_longest(board)
               : phrase_of(tr("Capturing is compulsory: play a marked piece."));
}

static struct phrase why_not_there(const struct draughts_board *board, int from,
                                   int to)
{
    int rows = draughts_row(to) - draughts_row(from);
    if (board->kings & draughts_bit(from)) {
        return phrase_of(kings_fly(board->rules)
                             ? tr("A king moves along a free diagonal.")
                             : tr("A king moves one square diagonally."));
    }
    return phrase_of((rows > 0) == (board->turn == DRAUGHTS_WHITE) &&
                             abs(rows) == 1
                         ? tr("Only a king may move backwards.")
                         : tr("A man moves one square diagonally forwards."));
}

struct phrase draughts_why_not(const struct draughts_board *board,
                               const struct draughts_route *path, int square)
{
    int from = path->count > 0 ? path->squares[path->count - 1] : square;
    if (square < 0) {
        return phrase_of(tr("Only the dark squares are used."));
    }
    if (path->count < 2 && (board->mover & draughts_bit(square))) {
        return why_not_this_piece(board, square);
    }
    if (path->count == 0) {
        return phrase_of(tr("First pick one of your own pieces."));
    }
    if (must_take(board) == 0) {
        return board->other & draughts_bit(square)
                   ? phrase_of(tr("That square is taken."))
                   : why_not_there(board, from, square);
    }
    if (must_take_most(board->rules) && must_take(board) > 1 &&
        draughts_jumps(board, from, square)) {
        return why_longest(board);
    }
    return phrase_of(
        path->count > 1
            ? tr("A capture must be finished: jump on to a marked square.")
            : tr("Capturing is compulsory: jump to a marked square."));
}

static const char *draw_rule(const struct draw_counts *counts)
{
    static const char *const rules[] = {
        TO_TRANSLATE("Only kings have moved, and nothing was taken."),
        TO_TRANSLATE("A lone king must be caught in time."),
        TO_TRANSLATE("Too few pieces are left to win."),
        TO_TRANSLATE("The lone king holds the long diagonal."),
        TO_TRANSLATE("Nothing was taken or crowned for a long time.")};
    return rules[counts->nearest];
}

int draughts_moves_to_draw(const struct game_state *state, const char **rule)
{
    enum { NEAR_PLIES = 20 };
    struct draughts_standing standing = draughts_standing_of(state);
    const struct draw_counts *counts = &standing.counts;
    *rule = draw_rule(counts);
    return counts->plies_left <= NEAR_PLIES || counts->nearest == DRAW_LONE_KING
               ? (counts->plies_left + 1) / 2
               : 0;
}

const char *draughts_why_over(const struct game_state *state)
{
    static const char *const endings[] = {
        "", TO_TRANSLATE("Every piece was captured."),
        TO_TRANSLATE("The last pieces are blocked."),
        TO_TRANSLATE("The same position came up three times.")};
    struct draughts_standing standing = draughts_standing_of(state);
    enum draughts_ending ending = draughts_ending_of(state);
    return ending == DRAUGHTS_COUNTED_OUT ? draw_rule(&standing.counts)
                                          : endings[ending];
}
