#include "coach/review/adapter.h"

#include "games/draughts/rules/game.h"
#include "games/draughts/rules/moves.h"

/* A gain counts only if it comes so soon, and the line shows that it lasts. */
enum { SOON = 10, LASTING = 2 };

enum draughts_reason {
    LOSES_ONE,
    LOSES_MANY,
    LOSES_TWO_FOR_ONE,
    LOSES_EXCHANGE,
    MISSES_ONE,
    MISSES_MANY,
    MISSES_TWO_FOR_ONE,
    MISSES_EXCHANGE,
    LETS_THROUGH,
    REASON_COUNT
};

static const char *const reasons[REASON_COUNT] = {
    [LOSES_ONE] = TO_TRANSLATE("This loses a piece."),
    [LOSES_MANY] = TO_TRANSLATE("This loses {1} pieces."),
    [LOSES_TWO_FOR_ONE] = TO_TRANSLATE("This allows a two-for-one."),
    [LOSES_EXCHANGE] = TO_TRANSLATE("This loses {1} pieces for {2}."),
    [MISSES_ONE] = TO_TRANSLATE("This misses the chance to win a piece."),
    [MISSES_MANY] = TO_TRANSLATE("This misses the chance to win {1} pieces."),
    [MISSES_TWO_FOR_ONE] = TO_TRANSLATE("This misses a two-for-one."),
    [MISSES_EXCHANGE] =
        TO_TRANSLATE("This misses the chance to win {1} pieces for {2}."),
    [LETS_THROUGH] = TO_TRANSLATE("This lets a man through to be crowned."),
};

static struct search_effort effort(const struct game_state *state,
                                   enum review_pass pass)
{
    (void)state;
    return (struct search_effort){40, pass == FIRST_PASS ? 200000 : 800000};
}

/* What happens in a line to the side that begins it. */
struct material_outcome {
    bool settles; /* else nothing can be said of the pieces */
    int gain;     /* in pieces, by the end */
    int taken;    /* in the exchange that brought that gain */
    int lost;
    int other_kings_gained;
    /* A later move of that side's, and not the first, is the plain cause. */
    bool offers_later;
    bool opens_later;
};

static bool can_capture(const struct draughts_board *board)
{
    struct draughts_moves moves;
    draughts_list_moves(board, &moves);
    return moves.count > 0 && move_victims(board, moves.at[0]);
}

static bool is_quiet(const struct draughts_board *board)
{
    struct draughts_board passed = draughts_passed(board);
    return !can_capture(board) && !can_capture(&passed);
}

static int kings_of(const struct draughts_board *board,
                    enum draughts_colour colour)
{
    return draughts_count(board->kings & draughts_pieces(board, colour));
}

/* Pieces are counted only where no capture is in the air. */
static struct material_outcome course_of(const struct draughts_board *start,
                                         const struct appraisal *appraisal)
{
    struct draughts_board board = *start;
    struct material_outcome course = {0};
    int pending[2] = {0}; /* taken and lost since the last count */
    int changed_at = 0;
    bool offered = false; /* since the last count */
    uint64_t left_later = 0;
    for (int i = 0; i < appraisal->length; i++) {
        draughts_move move = draughts_move_of(&appraisal->line[i]);
        pending[i % 2] += draughts_count(move_victims(&board, move));
        struct draughts_board before = board;
        board = draughts_after(&board, move);
        if (i > 0 && i % 2 == 0) {
            offered |= is_quiet(&before) && can_capture(&board);
            left_later |= draughts_pieces(&before, start->turn) &
                          ~draughts_pieces(&board, start->turn);
        } else if (kings_of(&board, !start->turn) >
                   kings_of(&before, !start->turn)) {
            course.opens_later |=
                (board.kings & ~before.kings & left_later) != 0;
        }
        if (!is_quiet(&board)) {
            continue;
        }
        if (pending[0] != pending[1]) {
            course.gain += pending[0] - pending[1];
            course.taken += pending[0];
            course.lost += pending[1];
            changed_at = i;
        }
        course.offers_later |= offered && pending[0] < pending[1];
        offered = false;
        pending[0] = pending[1] = 0;
        course.settles =
            changed_at < SOON && (i >= changed_at + LASTING || !board.mover);
        course.other_kings_gained =
            kings_of(&board, !start->turn) - kings_of(start, !start->turn);
    }
    return course;
}

/* `first` is the reason for one piece; those for many, two for one and any
 * other exchange follow it. */
static struct phrase exchange(enum draughts_reason first, int more, int fewer)
{
    int kind = more == 2 ? LOSES_TWO_FOR_ONE : LOSES_EXCHANGE;
    if (more == 1) {
        kind = LOSES_ONE;
    } else if (fewer == 0) {
        kind = LOSES_MANY;
    }
    return TR_WITH(reasons[first + kind], DIGITS(more), DIGITS(fewer));
}

static struct phrase reason(const struct game_state *state,
                            const struct comparison *comparison)
{
    struct draughts_board board = draughts_board_of(state);
    struct material_outcome best = course_of(&board, &comparison->best);
    struct material_outcome played = course_of(&board, &comparison->played);
    if (!best.settles || !played.settles) {
        return phrase_of("");
    }
    /* A piece that costs little has been given for something. */
    bool tells = comparison->best.score - comparison->played.score >=
                 draughts_review_adapter.mistake;
    if (tells && played.gain < 0 && best.gain >= 0 && !played.offers_later) {
        return exchange(LOSES_ONE, played.lost, played.taken);
    }
    if (tells && best.gain > 0 && played.gain <= 0) {
        return exchange(MISSES_ONE, best.taken, best.lost);
    }
    bool lets_through = played.other_kings_gained > 0 &&
                        best.other_kings_gained <= 0 && !played.opens_later;
    return phrase_of(lets_through ? tr(reasons[LETS_THROUGH]) : "");
}

const struct review_adapter draughts_review_adapter = {
    .plays = draughts_plays,
    .loss_sentence = TO_TRANSLATE("Cost in men: {1}."),
    .decimals = 2,
    .inaccuracy = 0.25,
    .mistake = 0.5,
    .blunder = 1,
    .clear_lead = 1.5,
    .proven_win = 5,
    .line_plies = 14,
    .numbers_pairs = true,
    .effort = effort,
    .reasons = reasons,
    .reason_count = REASON_COUNT,
    .reason = reason};
