#include "app/scenes/batarde/play.h"

#include "app/drivers/driver.h"
#include "app/scenes/batarde/words.h"
#include "base/clock.h"

#include <string.h>

static const double BREATH = 0.35;
static const double TIME_TO_READ_SCORES = 4;

void card_play_open(struct play *play)
{
    play->table.dealer = (struct rng){rng_fresh_seed()};
    memset(play->table.clocks, 0, sizeof play->table.clocks);
    play->stand_in.call = play->stand_in.move;
    play->deal_wanted = !batarde_of(&play->table.cursor.state).size;
}

void card_play_look(const struct play *play, struct seat_view *seen)
{
    int next = play_next_viewer(play);
    /* Programs that play alone show the first one's cards. */
    int viewer = play_can(play, CAN_PEEK) ? 0 : play->viewer;
    seen->near_seat =
        viewer == SEAT_NONE ? first_person(play_people(play)) : viewer;
    seen->hand_shown = viewer != SEAT_NONE && next == SEAT_NONE;
    struct game_view view = game_view(&play->table.cursor.state,
                                      seen->hand_shown ? viewer : SEAT_NONE);
    seen->game = batarde_of(&view.known);
    batarde_deal(&seen->game, &seen->deal);
}

bool card_play_is_automatic(const struct play *play)
{
    struct seat_view seen;
    card_play_look(play, &seen);
    return play->settings->cards.plays_last_trick &&
           seen.deal.phase == PHASE_PLAY && seen.deal.played &&
           seen.deal.tricks_left == 1;
}

bool card_play_awaits_person(const struct play *play)
{
    const struct table *table = &play->table;
    return play->viewer != SEAT_NONE &&
           game_turn(&table->cursor.state) == play->viewer &&
           table_hold_left(table) == 0 && table_next_caller(table) == SEAT_NONE;
}

struct phrase card_play_move_name(const struct action *action)
{
    if (action->kind == ACTION_CALL) {
        return phrase_of(batarde_choice_of(action) == CHOICE_CHOUNE
                             ? tr("Choune ×4")
                             : tr("Méchoune ×2"));
    }
    return (batarde_is_card(action) ? card_name
                                    : bid_name)(batarde_choice_of(action));
}

void card_play_choose(struct play *play, int seat, int choice)
{
    struct seat_view seen;
    struct game_state trial = play->table.cursor.state;
    struct error unused;
    card_play_look(play, &seen);
    struct action action = batarde_action(&seen.game, &seen.deal, seat, choice);
    if (action.kind == ACTION_MOVE && !play_may_move(play)) {
        return;
    }
    if (game_play(&trial, &action, &unused)) {
        play_act(play, &action);
    } else if (batarde_is_card(&action)) {
        play_refuse(play, duty_in_words(&seen.deal).text);
    }
}

static void announce_call(struct play *play, const struct action *call)
{
    const struct seat *seat = &play->seats[call->seat];
    bool is_choune = batarde_choice_of(call) == CHOICE_CHOUNE;
    remarks_show(
        play->remarks, REMARK_GAME,
        TR(is_choune ? TO_TRANSLATE("{1}: Choune! Penalties count four times.")
                     : TO_TRANSLATE("{1}: Méchoune! No more overcalls, and "
                                    "penalties count double."),
           seat->name.text));
    sounds_play(play->sounds, SOUND_NOTICE, 0);
}

void card_play_announce(struct play *play)
{
    const struct action *action =
        &play->table.record.nodes[play->table.cursor.node].action;
    struct seat_view seen;
    float pace = play_pace(play);
    float seconds = CARD_FLIGHT;
    card_play_look(play, &seen);
    if (action->kind == ACTION_DEAL) {
        play_cover(play);
        seconds += DEAL_SECONDS;
        for (int i = 0; i < 6; i++) {
            sounds_play(play->sounds, SOUND_CARD,
                        pace * DEAL_SECONDS * (float)i / 6);
        }
    } else if (action->kind == ACTION_CALL) {
        announce_call(play, action);
        seconds += TRICK_LINGER;
    } else if (!batarde_is_card(action)) {
        sounds_play(play->sounds, SOUND_FLIP, 0);
        seconds += CARD_FLIGHT;
    } else {
        sounds_play(play->sounds, SOUND_CARD, pace * CARD_FLIGHT / 2);
    }
    if (batarde_is_card(action) && seen.deal.in_trick == 0) {
        seconds += TRICK_LINGER + CARD_FLIGHT;
        sounds_play(play->sounds, SOUND_SWEEP,
                    pace * (CARD_FLIGHT + TRICK_LINGER));
    }
    play->still_at = play->moved_at + pace * seconds;
    if (play_is_over(play) && !play->driver->is_quiet) {
        struct game_result result = play_result(play);
        bool cheers = false;
        for (int seat = 0; seat < seen.game.seats; seat++) {
            cheers |= !*play->seats[seat].player &&
                      share_of_lowest(result.points, seen.game.seats, seat) > 0;
        }
        sounds_play(play->sounds, cheers ? SOUND_WIN : SOUND_END,
                    pace * seconds);
    }
}

static double play_last_card(struct play *play)
{
    const struct game_state *state = &play->table.cursor.state;
    struct action cards[GAME_MAX_ACTIONS];
    if (game_actions(state, game_turn(state), ACTION_MOVE, cards) != 1) {
        return INFINITY;
    }
    play_act(play, &cards[0]);
    return 0;
}

/* People have their moment to call, then the programs, and then the turn goes
 * on. */
double card_play_update(struct play *play, bool running)
{
    struct table *table = &play->table;
    int turn = game_turn(&table->cursor.state);
    int caller = table_next_caller(table);
    double now = clock_now();
    double due = play->still_at + BREATH * play_pace(play);
    table->call_seconds =
        table->record.start.game->call_seconds * play_pace(play);
    table_pause(table, !running);
    if (!running && play->thinking != THINKING_HINT) {
        play_stop_thinking(play);
    }
    if (!running) {
        return INFINITY;
    }
    if (table_hold_left(table) > 0) {
        return table_hold_left(table);
    }
    if (turn == SEAT_DEALER && !play->deal_wanted) {
        due = play_people(play) ? INFINITY
                                : due + TIME_TO_READ_SCORES * play_pace(play);
    }
    if (turn == SEAT_DEALER || play->thinking == THINKING_DONE) {
        play->deal_wanted &= now < due;
        return now < due ? due - now : play_step(play);
    }
    if (caller == SEAT_NONE && is_person(play_people(play), turn) &&
        card_play_is_automatic(play)) {
        return now < due ? due - now : play_last_card(play);
    }
    return play_ask_program(play, caller == SEAT_NONE ? turn : caller);
}
