#include "games/batarde/search/clues.h"

#include "games/batarde/rules/game.h"

#include <string.h>

/* Nobody chooses quite as the networks do, so a choice is read with more
 * temperature than it is imagined with. */
static const struct character_traits {
    struct manner manner;
    float bid_temperature;
    float card_temperature;
    double share; /* of strangers */
} traits[CHARACTERS] = {
    [PLAIN_RIVAL] = {{STYLE_PLAIN, 0.012F}, 0.04F, 0.05F, 0.45},
    [SHARP_RIVAL] = {{STYLE_SHARP, 0.02F}, 0.07F, 0.05F, 0.35},
    [CARELESS_RIVAL] = {{STYLE_SHARP, 0.2F}, 0.3F, 0.3F, 0.2}};

static const float CALL_TEMPERATURE = 0.2F;
/* Now and then anyone does anything. */
static const double ODDITY = 0.03;
/* A seat may change hands, or its ways, between two deals. */
static const double CHANGE = 0.01;

static void note(struct seat_clues *seen, const struct deal *before, int choice)
{
    if (seen->count == MOST_CLUES) {
        memmove(seen->clues, seen->clues + 1,
                --seen->count * sizeof seen->clues[0]);
    }
    seen->clues[seen->count++] = (struct clue){*before, choice};
    if (before->phase == PHASE_PLAY && choice < CHOICE_MECHOUNE) {
        seen->played |= card_bit(choice);
    }
}

void clues_gather(struct clues *clues, struct deal *deal,
                  const uint8_t *choices, int count)
{
    for (int seat = 0; seat < deal->seats; seat++) {
        clues->seats[seat].count = 0;
        clues->seats[seat].played = 0;
    }
    for (int i = 0; i < count; i++) {
        int seat = choices[i] == CHOICE_CHOUNE ? deal->proposer : deal->turn;
        if (choices[i] >= CHOICE_MECHOUNE && choices[i] != CHOICE_CHOUNE) {
            seat = choices[i] - CHOICE_MECHOUNE;
        }
        note(&clues->seats[seat], deal, choices[i]);
        deal_apply(deal, choices[i]);
    }
}

/* A card's candidate is the highest of its suit that is not above it. */
static int candidate_for(const struct question *question,
                         const struct clue *clue)
{
    const struct candidate *all = question->candidates;
    bool is_card = question->network == NETWORK_PLAY;
    card_set fits = is_card
                        ? cards_of_suit(card_suit(clue->choice), WHOLE_SUIT) &
                              ~deal_above(&clue->before, clue->choice)
                        : 0;
    int found = 0;
    for (int i = 0; i < question->count; i++) {
        if (is_card && (fits & card_bit(all[i].choice))) {
            fits &= deal_above(&clue->before, all[i].choice);
            found = i;
        } else if (all[i].choice == clue->choice) {
            found = i;
        }
    }
    return found;
}

double clue_chance(struct clues *clues, int seat, int index, card_set held,
                   int character)
{
    const struct character_traits *own = &traits[character];
    struct clue *clue = &clues->seats[seat].clues[index];
    struct deal *before = &clue->before;
    struct question question;
    float odds[BID_CODES];
    bool is_call = clue->choice >= CHOICE_MECHOUNE;
    bool is_card = !is_call && before->phase == PHASE_PLAY;
    float temperature = is_card ? own->card_temperature : own->bid_temperature;
    before->hands[seat] = (held | clues->seats[seat].played) & ~before->played;
    if (is_card &&
        deal_playable(before, before->hands[seat]) == card_bit(clue->choice)) {
        return 1;
    }
    clues->kernel->ask(clues->weights, own->manner.style, before, seat,
                       is_call ? ASK_CALL : ASK_MOVE, &question);
    clues->effort += (uint64_t)question.option_count;
    odds[0] = 0;
    float sum = question_odds(&question,
                              is_call ? CALL_TEMPERATURE : temperature, odds);
    return (1 - ODDITY) * odds[candidate_for(&question, clue)] / sum +
           ODDITY / question.count;
}

struct manner manner_of(int character)
{
    return traits[character].manner;
}

struct reputations reputations_usual(void)
{
    struct reputations usual;
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        for (int i = 0; i < CHARACTERS; i++) {
            usual.of[seat][i] = traits[i].share;
        }
    }
    return usual;
}

static void learn_seat(double chances[CHARACTERS], struct clues *clues,
                       int seat)
{
    double sum = 0;
    for (int i = 0; i < CHARACTERS; i++) {
        for (int clue = 0; clue < clues->seats[seat].count; clue++) {
            chances[i] *= clue_chance(clues, seat, clue, 0, i);
        }
        sum += chances[i];
    }
    for (int i = 0; i < CHARACTERS; i++) {
        chances[i] = (1 - CHANGE) * chances[i] / sum + CHANGE * traits[i].share;
    }
}

void reputations_learn(struct reputations *reputations, struct clues *clues,
                       const struct deal *present, const struct action *history,
                       int count)
{
    uint8_t choices[MOST_CHOICES];
    int chosen = 0;
    int cards = 0;
    int eldest = 0;
    bool is_whole = false; /* a position may start in the middle of a deal */
    for (const struct action *action = history; action < history + count;
         action++) {
        if (action->kind == ACTION_MOVE || action->kind == ACTION_CALL) {
            eldest = chosen ? eldest : action->seat;
            cards += batarde_is_card(action);
            choices[chosen++] = (uint8_t)batarde_choice_of(action);
        } else if (action->kind == ACTION_DEAL) {
            struct deal deal;
            deal_begin(&deal, present->seats, cards / present->seats, eldest,
                       present->doubling);
            clues_gather(clues, &deal, choices, is_whole ? chosen : 0);
            for (int seat = 0; seat < deal.seats; seat++) {
                learn_seat(reputations->of[seat], clues, seat);
            }
            chosen = cards = 0;
            is_whole = true;
        }
    }
}
