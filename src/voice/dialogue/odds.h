/* How likely each thing is that an utterance could have meant. */
#ifndef PARLOUR_VOICE_DIALOGUE_ODDS_H
#define PARLOUR_VOICE_DIALOGUE_ODDS_H

#include "voice/dialogue/dialogue.h"
#include "voice/games/adapter.h"

/* The phrases that are no action, with equal ones put together. */
struct reading {
    struct tokens tokens;
    double chance;
    const char *words; /* in the hearing */
};

/* With other talk, these chances add up to 1. */
struct odds {
    struct choices choices;
    double chances[GAME_MAX_ACTIONS];
    const char *words[GAME_MAX_ACTIONS]; /* the best for each, or NULL */
    struct reading request;              /* the likeliest */
    struct reading illegal;              /* the likeliest */
    double any_illegal;
};

/* Shares the chance of what was heard among the seat's legal choices, illegal
 * moves and other talk. */
void odds_find(const struct dialogue *dialogue, const struct game_view *view,
               const struct hearing *hearing, struct odds *odds);

#endif
