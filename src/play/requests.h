/* What a person's spoken or typed words ask of a game. */
#ifndef PARLOUR_PLAY_REQUESTS_H
#define PARLOUR_PLAY_REQUESTS_H

#include "play/seats.h"
#include "voice/dialogue/dialogue.h"

struct intent {
    enum intent_kind {
        INTENT_NONE, /* the narrator has the answer, if there is one */
        INTENT_ACT,  /* which the rules may yet refuse */
        INTENT_HINT,
        INTENT_UNDO,
        INTENT_REPEAT,
        INTENT_GO_ON,
    } kind;
    struct action action;
};

/* What the caller must do about a verdict on the words of `seat`, which may be
 * SEAT_NONE. */
struct intent intent_of(const struct voice_verdict *verdict,
                        const struct table *table, int seat,
                        struct narrator *narrator);

#endif
