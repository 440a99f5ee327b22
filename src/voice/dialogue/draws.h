/* Words about a draw, which mean the same calls in every game for two. How the
 * offers stand is read from the view. */
#ifndef PARLOUR_VOICE_DIALOGUE_DRAWS_H
#define PARLOUR_VOICE_DIALOGUE_DRAWS_H

#include "voice/dialogue/dialogue.h"
#include "voice/games/adapter.h"

void draws_listen_for(const struct game_view *view, struct grammar *grammar);

/* Marks the call that a phrase means, if that is among the choices. False if it
 * is not about a draw. While an offer stands, "yes" and "no" are, unless they
 * answer another question. */
bool draws_interpret(const struct dialogue *dialogue,
                     const struct game_view *view, const struct tokens *tokens,
                     const struct choices *choices, bool *meant);

/* Whether these words make their call with no question asked. */
bool draws_are_meant(const struct dialogue *dialogue, const char *words);

/* Asks whether to accept the offer that stands, or else to make one. */
void draws_ask(const struct game_view *view, struct narrator *narrator);

bool draws_await_answer(const struct game_view *view);

#endif
