#include "app/model/card_play.h"

#include "app/cards/words.h"
#include "app/model/play_inside.h"
#include "base/clock.h"

static const double BREATH = 0.35;
static const double TIME_TO_READ_SCORES = 4;

float card_pace(const struct play *play)
{
    static const float paces[] = {1.6F, 1, 0.55F};
    return paces[play->settings->cards.speed];
}

static int people_at(const struct play *play)
{
    int people = 0;
    for (int seat = 0; seat < play->table.record.start.seats; seat++) {
        people += !*play->seats[seat].player;
    }
    return people;
}

void card_play_cover(struct play *play)
{
    play->viewer = play->practice.on      ? play->practice.near_seat
                   : play->remote.send    ? play->remote.seat
                   : people_at(play) == 1 ? play_first_person(play)
                                          : SEAT_NONE;
}

void card_play_open(struct play *play)
{
    play->table.dealer = (struct rng){rng_fresh_seed()};
    play->table.clock = (struct time_control){0};
    play->stand_in.call = play->stand_in.move;
    play->deal_wanted = !batarde_of(&play->table.cursor.state).size;

    card_play_cover(play);
}

int card_play_next_viewer(const struct play *play)
{
    int turn = game_turn(&play->table.cursor.state);
    return !play->practice.on && turn != SEAT_NONE && turn != SEAT_DEALER &&
                   !*play->seats[turn].player && turn != play->viewer
               ? turn
               : SEAT_NONE;
}

void card_play_look(const struct play *play, struct card_sight *sight)
{
    int next = card_play_next_viewer(play);
    /* Programs that play alone show the first one's cards. */
    int viewer = play_has_person(play) || play->remote.send || play->practice.on
                     ? play->viewer
                     : 0;
    sight->near_seat = viewer == SEAT_NONE ? play_first_person(play) : viewer;
    sight->hand_shown = viewer != SEAT_NONE && next == SEAT_NONE;
    struct game_view view = game_view(&play->table.cursor.state,
                                      sight->hand_shown ? viewer : SEAT_NONE);
    sight->game = batarde_of(&view.known);
    batarde_deal(&sight->game, &sight->deal);
}

bool card_play_is_automatic(const struct play *play)
{
    struct card_sight sight;
    card_play_look(play, &sight);
    return play->settings->cards.plays_last_trick &&
           sight.deal.phase == PHASE_PLAY && sight.deal.played &&
           sight.deal.tricks_left == 1;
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
    return (batarde_is_card(action) ? card_name
                                    : bid_name)(batarde_choice_of(action));
}

void card_play_choose(struct play *play, int seat, int choice)
{
    struct card_sight sight;
    struct game_state trial = play->table.cursor.state;
    struct error unused;
    card_play_look(play, &sight);
    struct action action =
        batarde_action(&sight.game, &sight.deal, seat, choice);
    if (action.kind == ACTION_MOVE && !play_may_move(play)) {
        return;
    }
    if (game_play(&trial, &action, &unused)) {
        play_act(play, &action);
    } else if (batarde_is_card(&action)) {
        play_refuse(play, duty_in_words(&sight.deal).text);
    }
}

static void announce_call(struct play *play, const struct action *call)
{
    const struct seat *seat = &play->seats[call->seat];
    bool is_choune = batarde_choice_of(call) == CHOICE_CHOUNE;
    remarks_show(
        play->remarks, REMARK_GAME,
        TR_WITH(is_choune
                    ? TO_TRANSLATE("{1}: Choune! Penalties count four times.")
                    : TO_TRANSLATE("{1}: Méchoune! No more overcalls, and "
                                   "penalties count double."),
                seat->name.text)
            .text);
    sounds_play(play->sounds, SOUND_NOTICE, 0);
}

void card_play_announce(struct play *play)
{
    const struct action *action =
        &play->table.record.nodes[play->table.cursor.node].action;
    struct card_sight sight;
    float pace = card_pace(play);
    float seconds = CARD_FLIGHT;
    card_play_look(play, &sight);
    if (action->kind == ACTION_DEAL) {
        card_play_cover(play);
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
    if (batarde_is_card(action) && sight.deal.in_trick == 0) {
        seconds += TRICK_LINGER + CARD_FLIGHT;
        sounds_play(play->sounds, SOUND_SWEEP,
                    pace * (CARD_FLIGHT + TRICK_LINGER));
    }
    play->still_at = play->moved_at + pace * seconds;
    if (play_is_over(play) && !play->practice.on) {
        struct game_result result = play_result(play);
        bool cheers = false;
        for (int seat = 0; seat < sight.game.seats; seat++) {
            cheers |=
                !*play->seats[seat].player &&
                share_of_lowest(result.points, sight.game.seats, seat) > 0;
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
    double due = play->still_at + BREATH * card_pace(play);
    table->call_seconds =
        table->record.start.game->call_seconds * card_pace(play);
    table_pause(table, !running);
    if (!running) {
        play_stop_thinking(play);
        return INFINITY;
    }
    if (table_hold_left(table) > 0) {
        return table_hold_left(table);
    }
    if (turn == SEAT_DEALER && !play->deal_wanted) {
        due = play_has_person(play)
                  ? INFINITY
                  : due + TIME_TO_READ_SCORES * card_pace(play);
    }
    if (turn == SEAT_DEALER || play->thought == THOUGHT_READY) {
        play->deal_wanted &= now < due;
        return now < due ? due - now : play_step(play);
    }
    if (caller == SEAT_NONE && !*play->seats[turn].player) {
        return !card_play_is_automatic(play) ? INFINITY
               : now < due                   ? due - now
                                             : play_last_card(play);
    }
    if (play->thought == THOUGHT_FAILED && now < play->retry_at) {
        return play->retry_at - now;
    }
    if (play->thought != THINKING_MOVE) {
        play_think(play,
                   play->seats[caller == SEAT_NONE ? turn : caller].player,
                   THINKING_MOVE);
    }
    return INFINITY;
}
