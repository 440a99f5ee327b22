#include "coach/review/adapter.h"

#include "coach/review/games/reasons.h"
#include "games/draughts/rules/game.h"

static struct search_effort effort(const struct game_state *state,
                                   enum review_pass pass)
{
    (void)state;
    return (struct search_effort){40, pass == FIRST_PASS ? 200000 : 800000};
}

const struct review_adapter draughts_review_adapter = {
    .plays = draughts_plays,
    .loss_sentence = TO_TRANSLATE("Cost in men: {1}."),
    .unit = TO_TRANSLATE("men"),
    .decimals = 2,
    .inaccuracy = 0.25,
    .mistake = 0.5,
    .blunder = 1,
    .clear_lead = 1.5,
    .proven_win = 5,
    .line_plies =
        APPRAISAL_MOST_PLIES, /* a weakness takes long to cost a man */
    .numbers_pairs = true,
    .effort = effort,
    .reason = draughts_reason};
