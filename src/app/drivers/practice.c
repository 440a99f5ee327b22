#include "app/drivers/driver.h"

#include <string.h>

static unsigned abilities(const struct play *play)
{
    (void)play;
    return CAN_UNDO | CAN_HINT | CAN_LEAVE | CAN_LEND;
}

static int own_seat(const struct play *play)
{
    return play->practice.near_seat;
}

static bool awaits_person(const struct play *play)
{
    const struct game_state *state = &play->table.cursor.state;
    int seat = game_turn(state);
    struct action implied;
    return seat >= 0 && seat < GAME_MAX_SEATS &&
           play->practice.movers >> seat & 1 && !game_implied(state, &implied);
}

static int answering_seat(const struct play *play)
{
    (void)play;
    return SEAT_NONE;
}

static void act(struct play *play, const struct action *action)
{
    if (play_apply(play, action) && play->practice.moved) {
        play->practice.moved(play->practice.context, action);
    }
}

/* A request is the guide's to grant. */
static bool request(struct play *play, enum play_request request)
{
    const struct practice *guide = &play->practice;
    void (*const grants[PLAY_REQUESTS])(void *) = {[PLAY_HINT] = guide->hint,
                                                   [PLAY_UNDO] = guide->undo,
                                                   [PLAY_GO_ON] = guide->go_on};
    bool needs_answer =
        request == PLAY_HINT || request == PLAY_UNDO || request == PLAY_RESIGN;
    if (grants[request]) {
        grants[request](guide->context);
    } else if (needs_answer) {
        play_refuse(play, tr("That cannot be done here."));
    }
    return grants[request] || needs_answer;
}

static const struct play_driver practice_driver = {
    abilities,
    own_seat,
    awaits_person,
    answering_seat,
    act,
    request,
    .why_wait = TO_TRANSLATE("Wait a moment."),
    .is_quiet = true};

void play_open_practice(struct play *play, struct record *record,
                        struct practice practice)
{
    play_sit_down(play, record, &practice_driver);
    play->practice = practice;
    memset(play->table.clocks, 0, sizeof play->table.clocks);
    memset(play->table.players, 0, sizeof play->table.players);
    play_cover(play);
}

bool practice_has_table(const struct play *play)
{
    return play->driver == &practice_driver;
}

bool practice_play(struct play *play, const struct action *action)
{
    struct error unused;
    play_show(play, play->table.cursor.node);
    if (!table_set_up(&play->table, action, &unused)) {
        return false;
    }
    play_note_action(play, true);
    return true;
}

void practice_go_to(struct play *play, int node)
{
    table_go_to(&play->table, node);
    play->has_hint = false;
    play_show(play, node);
}
