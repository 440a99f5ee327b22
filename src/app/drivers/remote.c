#include "app/drivers/remote.h"

#include "app/drivers/driver.h"
#include "base/clock.h"
#include "profile/outcome.h"

#include <stdlib.h>
#include <string.h>

/* Further behind than this, it stops waiting for the eye. */
enum { LONGEST_BACKLOG = 3 };

static const double PASS_BREATH = 0.6;
static const double TIME_TO_READ_SCORES = 4;

bool remote_add(struct remote *remote, const char *action, double seconds)
{
    struct remote_action *more =
        realloc(remote->actions, (size_t)(remote->count + 1) * sizeof *more);
    if (!more) {
        return false;
    }
    remote->actions = more;
    more[remote->count] = (struct remote_action){strdup(action), seconds};
    return more[remote->count].text && ++remote->count;
}

static void close_remote(struct play *play)
{
    struct remote *remote = &play->remote;
    while (remote->count > 0) {
        free(remote->actions[--remote->count].text);
    }
    free(remote->actions);
}

static bool remote_is_settled(const struct remote *remote)
{
    return remote->followed == remote->count && !remote->has_guess &&
           !remote->halted;
}

void remote_drop_guess(struct play *play)
{
    struct table *table = &play->table;
    if (play->remote.has_guess) {
        play->remote.has_guess = false;
        int guess = table->cursor.node;
        struct error unused; /* at worst it stays, as a move taken back */
        table_go_to(table, table->record.nodes[guess].parent);
        /* It never happened, so it is no variation. */
        record_remove(&table->record, guess, &unused);
        play->shown = table->cursor;
        play_show(play, table->cursor.node);
    }
}

static bool read_next(const struct remote *remote,
                      const struct game_state *state, struct action *action)
{
    const char *text = remote->actions[remote->followed].text;
    struct error unused;
    return game_read_action(state, &text, action, &unused);
}

/* A server may overrule the board, so a game's end waits for its result. */
static bool awaits_result(const struct play *play, const struct action *action)
{
    struct game_state after = play->table.cursor.state;
    struct error unused;
    return !play->remote.is_direct && !play->places[0] &&
           !play->remote.halted && game_play(&after, action, &unused) &&
           game_turn(&after) == SEAT_NONE;
}

static bool next_awaits_result(const struct play *play)
{
    struct action action;
    return read_next(&play->remote, &play->table.cursor.state, &action) &&
           awaits_result(play, &action);
}

static void settle_guess(struct play *play)
{
    struct remote *remote = &play->remote;
    struct record_node *guess =
        &play->table.record.nodes[play->table.cursor.node];
    struct record_cursor before =
        record_cursor_at(&play->table.record, guess->parent);
    struct action action;
    if (read_next(remote, &before.state, &action) &&
        action_same(&action, &guess->action)) {
        guess->seconds = remote->actions[remote->followed++].seconds;
        remote->has_guess = false;
        play_save(play);
    }
    remote_drop_guess(play);
}

static bool follow_next(struct play *play)
{
    struct remote *remote = &play->remote;
    struct action action;
    struct error unused;
    if (read_next(remote, &play->table.cursor.state, &action) &&
        table_follow(&play->table, &action,
                     remote->actions[remote->followed].seconds, &unused)) {
        remote->followed++;
        play->deal_wanted = false;
        return true;
    }
    remote->halted = true;
    remote->followed = remote->count;
    remarks_add(play->remarks, REMARK_TROUBLE,
                tr("The game cannot be followed any further."));
    return false;
}

void remote_catch_up(struct play *play)
{
    while (play->remote.followed < play->remote.count &&
           !next_awaits_result(play) && follow_next(play)) {
    }
    play->shown = play->table.cursor;
}

double remote_patience_left(const struct play *play)
{
    const struct remote *remote = &play->remote;
    return remote->patience > 0 && remote->stopped_at == 0 &&
                   remote_is_settled(remote)
               ? fmax(remote->turn_began + remote->patience - clock_now(), 0)
               : INFINITY;
}

static void act(struct play *play, const struct action *action)
{
    struct remote *remote = &play->remote;
    struct table *table = &play->table;
    struct text text = {0};
    struct error unused; /* the referee's word will come anyway */
    game_write_action(&table->cursor.state, action, &text);
    remote->send(remote->context, action, text_string(&text), remote->followed);
    text_free(&text);
    if (is_draw_call(table->cursor.state.game, action)) {
        remote->offers.stands[!action->seat] = false;
    } else if (awaits_result(play, action)) {
        play->retry_at = INFINITY; /* or the last card would be sent again */
    } else if (action->kind == ACTION_MOVE && remote_is_settled(remote) &&
               table_follow(table, action, table_turn_seconds(table),
                            &unused)) {
        remote->has_guess = true;
        play_note_action(play, true);
    }
}

/* When the next action of the list should be shown. */
static double due_at(const struct play *play)
{
    const struct remote *remote = &play->remote;
    const struct game_state *state = &play->table.cursor.state;
    struct action pass;
    if (next_awaits_result(play) || (remote->replaying && play->paused)) {
        return INFINITY;
    }
    if (remote->replaying) {
        bool has_scores = game_turn(state) == SEAT_DEALER && remote->followed;
        return play->still_at +
               (has_scores ? TIME_TO_READ_SCORES : 0.3) * play_pace(play);
    }
    double due =
        play->still_at + (game_implied(state, &pass) ? PASS_BREATH : 0);
    return remote->count - remote->followed > LONGEST_BACKLOG ? 0 : due;
}

/* A program of ours in the seat, or the last card. */
static void act_unasked(struct play *play)
{
    const struct game_state *state = &play->table.cursor.state;
    const char *player = play->seats[play->remote.seat].player;
    struct action moves[GAME_MAX_ACTIONS];
    if (clock_now() < play->retry_at) {
        return;
    }
    if (play->thinking == THINKING_DONE) {
        play_act(play, &play->choice);
    } else if (*player && play->thinking != THINKING_MOVE &&
               !game_implied(state, moves)) {
        play_think(play, player, THINKING_MOVE);
    } else if (play_awaits_person(play) && play_is_automatic(play) &&
               game_actions(state, play->remote.seat, ACTION_MOVE, moves) ==
                   1) {
        play_act(play, &moves[0]);
    }
}

static double update(struct play *play, bool attended)
{
    (void)attended; /* the others do not wait */
    struct remote *remote = &play->remote;
    struct table *table = &play->table;
    if (remote->has_guess && remote->followed < remote->count) {
        settle_guess(play);
    }
    while (remote->followed < remote->count && clock_now() >= due_at(play)) {
        bool was_live = play_is_live(play);
        if (follow_next(play)) {
            play_note_action(play, was_live);
        }
    }
    double now = clock_now();
    int turn = game_turn(&table->cursor.state);
    table_pause(table,
                remote->halted || remote->stopped_at > 0 || turn == SEAT_NONE);
    if (remote->followed < remote->count) {
        return due_at(play) - now;
    }
    if (turn == SEAT_NONE || turn == SEAT_DEALER ||
        !remote_is_settled(remote)) {
        return INFINITY;
    }
    table_set_turn_seconds(table,
                           (remote->stopped_at > 0 ? remote->stopped_at : now) -
                               remote->turn_began);
    if (turn == remote->seat && now < play->still_at) {
        return play->still_at - now;
    }
    if (turn == remote->seat && !remote->replaying) {
        act_unasked(play);
    }
    double left = table_time_left(table, turn);
    double tick = isfinite(left) && left > 0 && !table->paused
                      ? left - floor(left) + 0.005
                      : INFINITY;
    return table_hold_left(table) > 0 ? table_hold_left(table) : tick;
}

static unsigned abilities(const struct play *play)
{
    const struct remote *remote = &play->remote;
    bool is_over = play_is_over(play);
    bool is_seated = remote->seat != SEAT_NONE;
    bool chats = !remote->is_direct && play_people(play);
    bool may_draw =
        chats && !is_over && game_has_offers(play->table.record.start.game);
    bool is_free = is_over || !is_seated || remote->replaying || remote->halted;
    /* A server keeps its own games, and none can be continued here. */
    bool is_kept = remote->is_direct && is_over;
    return CAN_HINT * remote->allows_hints | CAN_OFFER_DRAW * may_draw |
           (CAN_PAUSE | CAN_REPLAY) * remote->replaying |
           CAN_CLAIM * remote->may_claim | CAN_TALK * is_seated |
           CAN_CHAT * chats | CAN_SEE_LOG * remote->is_direct |
           CAN_SAVE * is_kept | CAN_REMATCH * remote->offers_rematch |
           CAN_LEAVE * is_free | CAN_LEND * is_over |
           CAN_SCORE * !remote->has_guess;
}

static int own_seat(const struct play *play)
{
    return play->remote.seat;
}

static bool awaits_person(const struct play *play)
{
    return remote_is_settled(&play->remote) &&
           play->scene->table->awaits_person(play);
}

/* The clocks run on, so our own offer holds nothing up. */
static int answering_seat(const struct play *play)
{
    return offers_asked_seat(&play->remote.offers) == play->remote.seat
               ? play->remote.seat
               : SEAT_NONE;
}

static bool request(struct play *play, enum play_request request)
{
    if (request == PLAY_REPLAY) {
        struct record *record = &play->table.record;
        struct error
            unused; /* at worst it stays, as a line that was taken back */
        table_go_to(&play->table, RECORD_ROOT);
        if (record->node_count > 1) {
            record_remove(record, record->nodes[RECORD_ROOT].first_child,
                          &unused);
        }
        play->shown = play->table.cursor;
        play->remote.followed = 0;
    } else if (request == PLAY_SKIP) {
        remote_catch_up(play);
    } else if (request >= PLAY_TALK) {
        play->remote.request = request;
    } else {
        return false;
    }
    return true;
}

static bool find_outcome(const struct play *play, struct outcome *outcome)
{
    const struct remote *remote = &play->remote;
    struct remote_seat seat = {
        remote->table, remote->seat, play->table.hints_given,
        *remote->computer ? remote->computer : NULL, play->places};
    if (seat.computer && play->table.clocks->by_discs) {
        seat.computer = ""; /* any level is beaten by waiting */
    }
    return remote->seat != SEAT_NONE && play_people(play) &&
           outcome_of_remote_game(&play->table.record, seat, outcome);
}

static const struct play_driver remote_driver = {
    abilities, own_seat, awaits_person, answering_seat, act,
    request,   update,   find_outcome,  close_remote};

void play_open_remote(struct play *play, struct record *record,
                      const char *clock, struct remote remote)
{
    play_save_or_tell(play);
    play_sit_down(play, record, &remote_driver);
    play->remote = remote;
    play_cover(play);
    if (play->scene->table->open) {
        play->scene->table->open(play);
    }
    memset(play->table.players, 0, sizeof play->table.players);
    clocks_read(clock, play->table.record.start.seats, play->table.clocks);
}

bool remote_has_table(const struct play *play)
{
    return play->driver == &remote_driver;
}
