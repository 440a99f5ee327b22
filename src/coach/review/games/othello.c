#include "coach/review/adapter.h"

#include "coach/review/games/reasons.h"
#include "games/othello/rules/game.h"

/* Just before the squares can be solved, a deep and careful search is much
 * nearer the truth than a quick one. */
static const struct stage_effort {
    int most_empties;
    uint64_t nodes[PASS_COUNT]; /* 0: no limit */
} stages[] = {{20, {0, 0, 0}},
              {22, {6000000, 0, 0}},
              {24, {1000000, 36000000, 300000000}},
              {27, {500000, 24000000, 300000000}},
              {44, {200000, 600000, 600000}},
              {OTHELLO_MAX_CELLS, {100000, 300000, 300000}}};

static struct search_effort effort(const struct game_state *state,
                                   enum review_pass pass)
{
    struct othello_board board = othello_board_of(state);
    int empties = othello_empties(&board);
    const struct stage_effort *stage = stages;
    while (empties > stage->most_empties) {
        stage++;
    }
    return (struct search_effort){
        empties, stage->nodes[pass] / (othello_is_wide(board.size) ? 2 : 1)};
}

const struct review_adapter othello_review_adapter = {
    .plays = othello_plays,
    .loss_sentence = TO_TRANSLATE("Discs lost: {1}."),
    .unit = TO_TRANSLATE("discs"),
    .decimals = 1,
    .inaccuracy = 2,
    .mistake = 4,
    .blunder = 8,
    .clear_lead = 10,
    .line_plies = 10,
    .effort = effort,
    .reason = othello_reason};
