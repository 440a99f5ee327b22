#include "coach/review/adapter.h"

#include "othello/rules/game.h"
#include "othello/rules/notation.h"
#include "othello/rules/shape.h"

/* What comes later in a line than this is not the move's plain doing. */
enum { SOON = 6 };

/* Just before the squares can be solved, a search to the end that guesses a
 * little costs more than a midgame search, and is much nearer the truth. */
static const struct stage {
    int most_empties;
    uint64_t nodes[2]; /* at first, and for a closer look; 0: no limit */
} stages[] = {{20, {0, 0}},
              {22, {6000000, 9000000}},
              {25, {1000000, 4000000}},
              {44, {200000, 600000}},
              {OTHELLO_MAX_CELLS, {100000, 300000}}};

static struct search_effort effort(const struct game_state *state, bool closer)
{
    struct othello_board board = othello_board_of(state);
    int empties = othello_empties(&board);
    const struct stage *stage = stages;
    while (empties > stage->most_empties) {
        stage++;
    }
    return (struct search_effort){
        empties, stage->nodes[closer] / (othello_is_wide(board.size) ? 2 : 1)};
}

/* What happens in a line to the side that begins it. */
struct course {
    othello_bits corners_won;
    othello_bits corners_lost;
    int corner_lost_soon; /* or OTHELLO_NO_MOVE */
    bool passes;
    bool passes_soon;
};

static struct course course_of(const struct appraisal *appraisal, int size)
{
    othello_bits corners = othello_shape(size).corners;
    struct course course = {.corner_lost_soon = OTHELLO_NO_MOVE};
    for (int i = appraisal->length; i-- > 0;) {
        int move = othello_move_of(&appraisal->line[i]);
        bool own = appraisal->line[i].seat == appraisal->line[0].seat;
        if (move == OTHELLO_PASS) {
            course.passes |= own;
            course.passes_soon |= own && i < SOON;
        } else if (own) {
            course.corners_won |= corners & othello_bit(move);
        } else if (corners & othello_bit(move)) {
            course.corners_lost |= othello_bit(move);
            course.corner_lost_soon = i < SOON ? move : OTHELLO_NO_MOVE;
        }
    }
    return course;
}

static int corner_balance(const struct course *course)
{
    return othello_count(course->corners_won) -
           othello_count(course->corners_lost);
}

static struct sentence reason(const struct game_state *state,
                              const struct comparison *comparison)
{
    int size = othello_size_of(state->game);
    struct course best = course_of(&comparison->best, size);
    struct course played = course_of(&comparison->played, size);
    bool costs_corners = corner_balance(&played) < corner_balance(&best);
    int lost = played.corner_lost_soon;
    int better = othello_move_of(comparison->best.line);
    if (costs_corners && lost != OTHELLO_NO_MOVE &&
        !(best.corners_lost & othello_bit(lost))) {
        return sentence_with(TO_TRANSLATE("This gives up the {1} corner."),
                             othello_move_name(size, lost).text);
    }
    if (costs_corners &&
        (best.corners_won & ~played.corners_won & othello_bit(better))) {
        return sentence_with(TO_TRANSLATE("This misses the {1} corner."),
                             othello_move_name(size, better).text);
    }
    return (struct sentence){
        played.passes_soon && !best.passes
            ? TO_TRANSLATE("This runs out of moves, and has to pass.")
            : NULL};
}

const struct review_adapter othello_review_adapter = {
    .plays = othello_plays,
    .loss_sentence = TO_TRANSLATE("Discs lost: {1}."),
    .decimals = 1,
    .inaccuracy = 2,
    .mistake = 4,
    .blunder = 8,
    .clear_lead = 10,
    .line_plies = 10,
    .effort = effort,
    .reason = reason};
