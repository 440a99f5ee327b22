#include "play/requests.h"

#include "game/offers.h"
#include "play/narration.h"

enum draw_words draw_words_for(const struct table *table, int seat, int asked)
{
    const struct game_state *state = &table->cursor.state;
    if (!game_has_offers(state->game) || game_turn(state) == SEAT_NONE ||
        seat == SEAT_NONE || (table->players[!seat] && asked != seat)) {
        return DRAWS_IN_GAME;
    }
    return asked == seat ? DRAW_AWAITS_ANSWER : DRAW_MAY_BE_OFFERED;
}

static struct intent act(int seat, struct action action)
{
    return (struct intent){seat == SEAT_NONE ? INTENT_NONE : INTENT_ACT,
                           action};
}

struct intent intent_of(const struct voice_verdict *verdict,
                        const struct table *table, int seat,
                        struct narrator *narrator)
{
    if (verdict->kind == VOICE_PLAY) {
        return (struct intent){INTENT_ACT, verdict->actions[0]};
    }
    if (verdict->kind != VOICE_REQUEST) {
        return (struct intent){INTENT_NONE};
    }
    switch (verdict->request) {
    case REQUEST_HINT:
        return (struct intent){INTENT_HINT};
    case REQUEST_UNDO:
        return (struct intent){INTENT_UNDO};
    case REQUEST_REPEAT:
        return (struct intent){INTENT_REPEAT};
    case REQUEST_RESIGN:
        return act(seat, (struct action){(uint8_t)seat, ACTION_RESIGN, {0}});
    case REQUEST_DRAW:
        return act(seat, draw_action(seat, DRAW_OFFER));
    case REQUEST_YES:
        return act(seat, draw_action(seat, DRAW_ACCEPT));
    case REQUEST_NO:
        return act(seat, draw_action(seat, DRAW_DECLINE));
    case REQUEST_CLOCK:
        narrate_clocks(narrator, table);
        return (struct intent){INTENT_NONE};
    default:
        return (struct intent){INTENT_GO_ON};
    }
}
