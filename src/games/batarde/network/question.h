/* What a seat asks a network, and the answers. */
#ifndef PARLOUR_BATARDE_NETWORK_QUESTION_H
#define PARLOUR_BATARDE_NETWORK_QUESTION_H

#include "games/batarde/network/network.h"

enum { MOST_INPUTS = 72, MOST_OPTIONS = MOST_TRICKS };

enum question_kind { ASK_MOVE, ASK_CALL };

struct inputs {
    int count;
    uint16_t at[MOST_INPUTS];
};

struct candidate {
    uint8_t choice;
    uint8_t option;
    uint8_t output;
    float worth; /* in penalty points saved, beside the other candidates */
};

/* Of cards that can win and lose the same tricks, only the lowest is a
 * candidate. */
struct question {
    int network;
    int style;
    int option_count;
    int count;
    struct inputs shared;
    struct inputs options[MOST_OPTIONS];
    struct candidate candidates[BID_CODES];
    _Alignas(64) float outputs[MOST_OPTIONS][OUTPUTS];
};

/* A call is made only if it promises to save this many times the stake. Some
 * seat always expects to be a little ahead, so with less every deal is doubled.
 */
static inline float caution_for(int call)
{
    return call == CHOICE_CHOUNE ? 0.5F : 0.75F;
}

/* The first of its best candidates. */
static inline int question_best(const struct question *question)
{
    int best = 0;
    if (question->count < 1) {
        __builtin_unreachable(); /* nobody is asked who has no choice */
    }
    for (int i = 1; i < question->count; i++) {
        best = question->candidates[i].worth > question->candidates[best].worth
                   ? i
                   : best;
    }
    return best;
}

/* Moves the `count` best to the front, in order, and drops the rest. */
static inline void question_keep_best(struct question *question, int count)
{
    struct candidate *all = question->candidates;
    count = count < question->count ? count : question->count;
    for (int kept = 0; kept < count; kept++) {
        for (int i = kept + 1; i < question->count; i++) {
            if (all[i].worth > all[kept].worth) {
                struct candidate better = all[i];
                all[i] = all[kept];
                all[kept] = better;
            }
        }
    }
    question->count = count;
}

/* Near enough e to the power of x, for x up to 0, and the same on any platform.
 */
static inline float quick_exp(float x)
{
    float base = 1 + (x < -20 ? -20 : x) / 32;
    for (int i = 0; i < 5; i++) {
        base *= base;
    }
    return base;
}

/* How likely a player with this temperature, in penalty points, is to make each
 * choice, beside the best's 1. Returns their sum. */
static inline float question_odds(const struct question *question,
                                  float temperature, float *odds)
{
    float best = question->candidates[question_best(question)].worth;
    float sum = 0;
    for (int i = 0; i < question->count; i++) {
        odds[i] =
            quick_exp((question->candidates[i].worth - best) / temperature);
        sum += odds[i];
    }
    return sum;
}

/* A candidate by those odds, for `luck` from 0 to 1; the best if `temperature`
 * is 0.
 */
static inline int question_pick(const struct question *question,
                                float temperature, float luck)
{
    float odds[BID_CODES];
    if (temperature <= 0) {
        return question_best(question);
    }
    luck *= question_odds(question, temperature, odds);
    for (int i = 0; i < question->count; i++) {
        luck -= odds[i];
        if (luck < 0) {
            return i;
        }
    }
    return question_best(question);
}

#endif
