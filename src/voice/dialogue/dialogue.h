/* Decides what to do about an utterance: a wrong move is worse than a question.
 */
#ifndef PARLOUR_VOICE_DIALOGUE_DIALOGUE_H
#define PARLOUR_VOICE_DIALOGUE_DIALOGUE_H

#include "voice/dialogue/narrator.h"
#include "voice/words/grammar.h"

enum { MOST_OFFERED = 3 };

/* The question that awaits an answer, if any. It starts as {0}, and lapses when
 * the game moves on. */
struct dialogue {
    struct game_view asked_in;
    struct action choices[MOST_OFFERED];
    int choice_count;
    enum voice_request to_confirm;
    int ignored; /* utterances since it was asked */
};

enum voice_verdict_kind {
    VOICE_IGNORE,  /* other talk; the narrator says nothing */
    VOICE_PLAY,    /* the caller plays actions[0] */
    VOICE_ASK,     /* the narrator asks about `actions`, or about `request` */
    VOICE_REFUSE,  /* it says that the move is illegal */
    VOICE_ANSWER,  /* it answers `request` */
    VOICE_REQUEST, /* the caller gives a hint, undoes, resigns, repeats, tells
                      the clocks or continues */
};

struct voice_verdict {
    enum voice_verdict_kind kind;
    struct action actions[MOST_OFFERED]; /* the likeliest first */
    int action_count;
    enum voice_request request;
    double chance; /* that the first action, or the request, was meant */
    char heard[GUESS_BYTES]; /* to show; empty for other talk */
};

/* What to listen for next, from the view's seat. */
void dialogue_grammar(const struct dialogue *dialogue,
                      const struct game_view *view, struct grammar *grammar);

/* Judges an utterance by the view's seat, and gives the narrator any reply. */
struct voice_verdict dialogue_hear(struct dialogue *dialogue,
                                   const struct game_view *view,
                                   const struct hearing *hearing,
                                   struct narrator *narrator);

/* Like dialogue_hear(), for typed words. They may also be in the game's
 * notation, or be a move's name in the narrator's language. */
struct voice_verdict dialogue_read(struct dialogue *dialogue,
                                   const struct game_view *view,
                                   const char *words,
                                   struct narrator *narrator);

#endif
