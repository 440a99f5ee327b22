#include "play/requests.h"

#include "play/narration.h"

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
    case REQUEST_CLOCK:
        narrate_clocks(narrator, table);
        return (struct intent){INTENT_NONE};
    default:
        return (struct intent){INTENT_GO_ON};
    }
}
