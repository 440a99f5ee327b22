#include "play/manners.h"

#include "game/offers.h"
#include "play/manners_adapter.h"

#define RESIGNS_TAG "ComputerResigns"

enum { PLIES_BETWEEN_OFFERS = 20 };

bool manners_allow_resigning(struct record *record, struct error *error)
{
    return record_set_tag(record, RESIGNS_TAG, "yes", error);
}

bool manners_may_resign(const struct record *record)
{
    const char *tag = record_tag(record, RESIGNS_TAG);
    return tag && string_same(tag, "yes");
}

/* Whether either side has spoken of a draw lately. */
static bool would_pester(const struct record *record)
{
    int node = record->end;
    for (int plies = 0; plies < PLIES_BETWEEN_OFFERS && node != RECORD_ROOT;
         plies++, node = record->nodes[node].parent) {
        if (record->nodes[node].action.kind == ACTION_CALL) {
            return true;
        }
    }
    return false;
}

static bool move(struct player *base, const struct player_request *request,
                 struct player_report *report, struct error *error)
{
    const struct mannered_player *player = (struct mannered_player *)base;
    int seat = request->view->seat;
    if (!player->plain->move(player->plain, request, report, error)) {
        return false;
    }
    /* A move from a book comes with no search. */
    enum outlook outlook =
        report->acts && report->depth > 0
            ? player->adapter->outlook(&request->view->known, seat, report)
            : OUTLOOK_OPEN;
    if (outlook == OUTLOOK_HOPELESS && manners_may_resign(player->record)) {
        report->action = (struct action){(uint8_t)seat, ACTION_RESIGN, {0}};
    } else if (outlook == OUTLOOK_DEAD && !would_pester(player->record) &&
               offers_allow(&request->view->known.offers, seat, DRAW_OFFER)) {
        report->action = draw_action(seat, DRAW_OFFER);
    }
    return true;
}

/* One with no view of its own on a draw takes it if the game is dead or lost.
 */
static bool call(struct player *base, const struct player_request *request,
                 struct player_report *report, struct error *error)
{
    const struct mannered_player *player = (struct mannered_player *)base;
    const struct game_state *state = &request->view->known;
    int seat = request->view->seat;
    if (player->plain->call) {
        return player->plain->call(player->plain, request, report, error);
    }
    *report = (struct player_report){0};
    if (offers_asked_seat(&state->offers) != seat) {
        return true;
    }
    struct player_request look = *request;
    struct game_view view = game_view(state, game_turn(state));
    look.view = &view;
    look.purpose = PLAYER_ANALYSE;
    if (!player->plain->move(player->plain, &look, report, error)) {
        return false;
    }
    report->score *= view.seat == seat ? 1 : -1;
    bool accepts =
        report->depth > 0 &&
        player->adapter->outlook(state, seat, report) != OUTLOOK_OPEN;
    report->acts = true;
    report->action = draw_action(seat, accepts ? DRAW_ACCEPT : DRAW_DECLINE);
    return true;
}

struct player *with_manners(struct mannered_player *room, struct player *plain,
                            const char *name, const struct record *record)
{
    static const struct manners_adapter *const adapters[] = {&othello_manners,
                                                             &draughts_manners};
    int64_t level = 0;
    for (int i = 0; plain && i < COUNT_OF(adapters); i++) {
        if (adapters[i]->plays(record->start.game) &&
            string_to_integer(name, FIRST_LEVEL_WITH_MANNERS, INT32_MAX,
                              &level)) {
            *room = (struct mannered_player){
                {.move = move, .call = call}, plain, record, adapters[i]};
            return &room->player;
        }
    }
    return plain;
}
