/* Imagined deals prove nothing, so cards get no reasons. */
#include "coach/review/adapter.h"

#include "games/batarde/rules/game.h"

static bool plays(const struct game *game)
{
    return game == &batarde_game;
}

static struct search_effort effort(const struct game_state *state,
                                   enum review_pass pass)
{
    (void)state;
    return (struct search_effort){.nodes = pass == FIRST_PASS ? 120 : 480};
}

/* The others' mean penalty less its own. */
static double banked_lead(const struct game_state *state, int seat)
{
    struct batarde game = batarde_of(state);
    double lead = 0;
    for (int other = 0; other < game.seats; other++) {
        lead += game.totals[other] - game.totals[seat];
    }
    return lead / (game.seats - 1);
}

const struct review_adapter batarde_review_adapter = {
    .plays = plays,
    .loss_sentence = TO_TRANSLATE("Likely cost in penalty points: {1}."),
    .unit = TO_TRANSLATE("penalty points"),
    .decimals = 2,
    .inaccuracy = 0.25,
    .mistake = 0.5,
    .blunder = 1,
    .clear_lead = 4,
    .has_hidden_cards = true,
    .effort = effort,
    .banked_lead = banked_lead};
