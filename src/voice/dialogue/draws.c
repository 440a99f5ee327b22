#include "voice/dialogue/draws.h"

#include "game/offers.h"

void draws_listen_for(const struct game_view *view, struct grammar *grammar)
{
    if (game_has_offers(view->known.game)) {
        grammar_begin(grammar);
        grammar_need(grammar, WORD_DRAW, SAYS_OFFER, SAYS_DECLINE);
    }
}

bool draws_await_answer(const struct game_view *view)
{
    return view->seat != SEAT_NONE &&
           offers_asked_seat(&view->known.offers) == view->seat;
}

static bool asks_another_question(const struct dialogue *dialogue)
{
    return dialogue->to_confirm || (dialogue->choice_count > 0 &&
                                    dialogue->choices->kind != ACTION_CALL);
}

bool draws_interpret(const struct dialogue *dialogue,
                     const struct game_view *view, const struct tokens *tokens,
                     const struct choices *choices, bool *meant)
{
    struct token word = tokens->at[0];
    if (word.role == WORD_REQUEST && draws_await_answer(view) &&
        !asks_another_question(dialogue) &&
        (word.value == REQUEST_YES || word.value == REQUEST_NO)) {
        word = (struct token){
            WORD_DRAW, word.value == REQUEST_YES ? SAYS_ACCEPT : SAYS_DECLINE};
    }
    if (tokens->count != 1 || word.role != WORD_DRAW ||
        !game_has_offers(view->known.game)) {
        return false;
    }
    struct action call =
        word.value == SAYS_OFFER
            ? draw_proposal(&view->known.offers, view->seat)
            : draw_action(view->seat, word.value == SAYS_ACCEPT ? DRAW_ACCEPT
                                                                : DRAW_DECLINE);
    for (int i = 0; i < choices->count; i++) {
        meant[i] = action_same(&choices->at[i], &call);
    }
    return true;
}

/* "Draw" may be other talk, or an echo of the offer. */
bool draws_are_meant(const struct dialogue *dialogue, const char *words)
{
    struct tokens tokens;
    return !asks_another_question(dialogue) && tokens_read(words, &tokens) &&
           !(token_is(&tokens, 0, WORD_DRAW) &&
             tokens.at[0].value == SAYS_OFFER);
}

void draws_ask(const struct game_view *view, struct narrator *narrator)
{
    SAY(narrator, draws_await_answer(view)
                      ? TO_SAY("Accept the draw? Say yes or no.")
                      : TO_SAY("Offer a draw? Say yes or no."));
}
