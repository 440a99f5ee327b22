/* A choice is judged in imagined deals. Its reason is whichever grew most
 * there: the penalty for too few tricks, that for too many, or what the others
 * were spared. */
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

enum card_reason {
    BIDS_TOO_HIGH,
    BIDS_TOO_LOW,
    POOR_MODE,
    EASY_AUCTION,
    TAKES_EXTRA,
    GOES_FOR_EXTRA,
    KEEPS_WINNER,
    LEADS_TO_EXTRA,
    PASSES_UP,
    SPENDS_WINNER,
    LEADS_TO_SHORTFALL,
    SPARES_RIVAL,
    FEEDS_RIVAL,
    HELPS_RIVALS,
    RASH_CALL,
    LOCKS_MODE,
    REASON_COUNT
};

static const char *const reasons[REASON_COUNT] = {
    [BIDS_TOO_HIGH] =
        TO_TRANSLATE("This hand is likely to take fewer tricks than that."),
    [BIDS_TOO_LOW] =
        TO_TRANSLATE("This hand is likely to take more tricks than that."),
    [POOR_MODE] =
        TO_TRANSLATE("In this mode, the hand's tricks are hard to foresee."),
    [EASY_AUCTION] =
        TO_TRANSLATE("This leaves the others bids that are easier to make."),
    [TAKES_EXTRA] =
        TO_TRANSLATE("This takes a trick, and the bid needs no more."),
    [GOES_FOR_EXTRA] = TO_TRANSLATE(
        "This goes for the trick, and risks ending with too many."),
    [KEEPS_WINNER] =
        TO_TRANSLATE("This keeps a high card, which may win a trick too many."),
    [LEADS_TO_EXTRA] = TO_TRANSLATE("This makes a trick too many more likely."),
    [PASSES_UP] = TO_TRANSLATE("This passes up a trick that the bid needs."),
    [SPENDS_WINNER] =
        TO_TRANSLATE("This spends a high card that the bid needs later."),
    [LEADS_TO_SHORTFALL] =
        TO_TRANSLATE("This makes it harder to win enough tricks."),
    [SPARES_RIVAL] = TO_TRANSLATE("This spares an opponent a trick too many."),
    [FEEDS_RIVAL] =
        TO_TRANSLATE("This leaves the trick to an opponent who needs it."),
    [HELPS_RIVALS] = TO_TRANSLATE("This helps the others to make their bids."),
    [RASH_CALL] = TO_TRANSLATE(
        "This raises the stakes when the others are likely to do better."),
    [LOCKS_MODE] = TO_TRANSLATE(
        "This ends the overcalls, and another mode may suit the hand better."),
};

enum harm { TOO_FEW, TOO_MANY, RIVALS_SPARED };

static enum harm harm_of(const struct comparison *both)
{
    double few = both->played.misses.too_few - both->best.misses.too_few;
    double many = both->played.misses.too_many - both->best.misses.too_many;
    double spared = both->best.score - both->played.score - few - many;
    if (spared > few + many) {
        return RIVALS_SPARED;
    }
    return few > many ? TOO_FEW : TOO_MANY;
}

static enum card_reason bid_reason(const struct comparison *both)
{
    struct bid_misses misses = both->played.misses;
    int played = batarde_choice_of(both->played.line);
    int best = batarde_choice_of(both->best.line);
    if (harm_of(both) == RIVALS_SPARED) {
        return EASY_AUCTION;
    }
    if (bid_mode(played) == bid_mode(best) &&
        bid_count(played) != bid_count(best)) {
        return bid_count(played) > bid_count(best) ? BIDS_TOO_HIGH
                                                   : BIDS_TOO_LOW;
    }
    if (misses.too_few > 3 * misses.too_many && bid_count(played) > 0) {
        return BIDS_TOO_HIGH;
    }
    return misses.too_many > 3 * misses.too_few ? BIDS_TOO_LOW : POOR_MODE;
}

static enum card_reason card_reason(const struct deal *deal,
                                    const struct comparison *both)
{
    int played = batarde_choice_of(both->played.line);
    int best = batarde_choice_of(both->best.line);
    card_set takers = deal->in_trick ? deal_takers(deal) : 0;
    bool grabs = (takers & card_bit(played)) && !(takers & card_bit(best));
    bool ducks = (takers & card_bit(best)) && !(takers & card_bit(played));
    bool is_last = deal->in_trick == deal->seats - 1;
    /* A low lead may be a way to win or to lose, so it is no plain saving. */
    bool follows = deal->in_trick > 0;
    switch (harm_of(both)) {
    case TOO_MANY:
        if (grabs) {
            return is_last && deal_need(deal, deal->turn) <= 0 ? TAKES_EXTRA
                                                               : GOES_FOR_EXTRA;
        }
        return follows && (deal_above(deal, played) & card_bit(best))
                   ? KEEPS_WINNER
                   : LEADS_TO_EXTRA;
    case TOO_FEW:
        if (ducks) {
            return PASSES_UP;
        }
        return follows && (deal_above(deal, best) & card_bit(played))
                   ? SPENDS_WINNER
                   : LEADS_TO_SHORTFALL;
    default:
        if (grabs && deal_need(deal, deal->winner) <= 0) {
            return SPARES_RIVAL;
        }
        return ducks && deal_need(deal, deal->winner) > 0 ? FEEDS_RIVAL
                                                          : HELPS_RIVALS;
    }
}

static struct phrase reason(const struct game_state *state,
                            const struct comparison *both)
{
    struct batarde game = batarde_of(state);
    struct deal deal;
    enum card_reason found;
    batarde_deal(&game, &deal);
    if (both->best.length == 0) {
        bool is_choune = batarde_choice_of(both->played.line) == CHOICE_CHOUNE;
        found = is_choune || both->played.score < 0 ? RASH_CALL : LOCKS_MODE;
    } else {
        found = deal.phase == PHASE_AUCTION ? bid_reason(both)
                                            : card_reason(&deal, both);
    }
    return phrase_of(tr(reasons[found]));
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
    .reason = reason,
    .banked_lead = banked_lead};
