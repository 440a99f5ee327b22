#include "app/scenes/batarde/words.h"

const char *rank_name(int rank)
{
    static const char *const names[] = {
        TO_TRANSLATE("Cat"),     TO_TRANSLATE("Dog"),
        TO_TRANSLATE("Juggler"), TO_TRANSLATE("Musician"),
        TO_TRANSLATE("Fool"),    TO_TRANSLATE("Jack"),
        TO_TRANSLATE("Knight"),  TO_TRANSLATE("Queen"),
        TO_TRANSLATE("King")};
    return tr(names[rank]);
}

const char *mode_name(int mode)
{
    static const char *const names[] = {
        TO_TRANSLATE("no trumps"), TO_TRANSLATE("clubs"),
        TO_TRANSLATE("diamonds"),  TO_TRANSLATE("hearts"),
        TO_TRANSLATE("spades"),    TO_TRANSLATE("all trumps")};
    return tr(names[mode]);
}

const char *mode_letters(int mode)
{
    return mode == NO_TRUMPS ? tr("NT") : tr("AT");
}

struct phrase card_name(int card)
{
    struct phrase name = TR_WITH("the {1} of {2}", rank_name(card_rank(card)),
                                 mode_name(MODE_CLUBS + card_suit(card)));
    return card_is_marked(card) ? TR_WITH("{1}, marked", name.text) : name;
}

struct phrase bid_name(int bid)
{
    struct phrase name =
        TR_WITH("{1} in {2}", DIGITS(bid_count(bid)), mode_name(bid_mode(bid)));
    return bid_favours_marked(bid) ? TR_WITH("{1}, marked", name.text) : name;
}

struct phrase duty_in_words(const struct deal *deal)
{
    const char *led =
        mode_name(MODE_CLUBS + card_suit(deal->trick[deal->leader]));
    switch (deal_duty(deal, deal->hands[deal->turn])) {
    case DUTY_FOLLOW:
        return TR_WITH("Follow suit: play {1}.", led);
    case DUTY_OVERTAKE:
        return TR_WITH("Follow {1}, and beat the best card.", led);
    case DUTY_TRUMP:
        return TR_WITH("You have no {1}, so play a trump.", led);
    case DUTY_OVERTRUMP:
        return TR_WITH("You have no {1}, so play a higher trump.", led);
    default:
        return phrase_of("");
    }
}
