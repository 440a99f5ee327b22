#include "table/table.h"

#include "base/clock.h"
#include "game/movetext.h"
#include "game/offers.h"
#include "table/time_out.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

double table_turn_seconds(const struct table *table)
{
    return (table->paused ? table->paused_at : table->now()) -
           table->turn_began;
}

void table_set_turn_seconds(struct table *table, double seconds)
{
    table->paused_at = table->now();
    table->turn_began = table->paused_at - seconds;
}

void table_pause(struct table *table, bool paused)
{
    if (paused != table->paused) {
        table_set_turn_seconds(table, table_turn_seconds(table));
        table->paused = paused;
    }
}

static void begin_turn(struct table *table)
{
    table_set_turn_seconds(table, 0);
    table->declined = 0;
    table->released = false;
}

void table_go_to(struct table *table, int node)
{
    record_set_end(&table->record, node);
    table->cursor = record_cursor_at(&table->record, node);
    begin_turn(table);
}

void table_resume(struct table *table, struct record *record)
{
    *table =
        (struct table){.now = clock_now, .cpu = clock_cpu, .record = *record};
    *record = (struct record){0};
    table_go_to(table, table->record.end);
}

bool table_open(struct table *table, const struct game_state *start,
                struct error *error)
{
    *table = (struct table){.now = clock_now, .cpu = clock_cpu};
    begin_turn(table);
    return record_begin(&table->record, start, &table->cursor, error);
}

void table_close(struct table *table)
{
    record_free(&table->record);
}

/* A node's time is charged to the seat that was on turn before it, which is not
 * the seat that acted if that was a call out of turn. */
double table_time_left(const struct table *table, int seat)
{
    if (!table_has_clocks(table) || seat < 0 || seat >= GAME_MAX_SEATS) {
        return INFINITY;
    }
    const struct time_control *clock = &table->clocks[seat];
    const struct record_node *nodes = table->record.nodes;
    double left = clock->initial;
    for (const struct record_node *node = &nodes[table->record.end];
         node != nodes; node = &nodes[node->parent]) {
        /* Anything but a call in a seat's own turn gives it a fresh clock. */
        if (clock->each_move &&
            (node->action.kind != ACTION_CALL || node->turn != seat)) {
            break;
        }
        if (node->turn == seat && node->seconds > 0) {
            left -= node->seconds;
            left += node->action.kind == ACTION_MOVE ? clock->increment : 0;
        }
    }
    bool on_turn = game_turn(&table->cursor.state) == seat;
    return fmax(0, on_turn ? left - table_turn_seconds(table) : left);
}

static bool commit(struct table *table, const struct action *action, bool timed,
                   struct error *error)
{
    assert(table->cursor.node == table->record.end);
    if (!record_play(&table->record, &table->cursor, action, error)) {
        return false;
    }
    /* Never nothing, which would mean that the action earns no increment. */
    table->record.nodes[table->cursor.node].seconds =
        timed ? fmax(table_turn_seconds(table), 0.001) : 0;
    record_set_end(&table->record, table->cursor.node);
    begin_turn(table);
    return true;
}

bool table_set_up(struct table *table, const struct action *action,
                  struct error *error)
{
    return commit(table, action, false, error);
}

bool table_follow(struct table *table, const struct action *action,
                  double seconds, struct error *error)
{
    if (!table_set_up(table, action, error)) {
        return false;
    }
    table->record.nodes[table->cursor.node].seconds = seconds;
    return true;
}

static bool flag_is_due(const struct table *table)
{
    int seat = game_turn(&table->cursor.state);
    return seat != SEAT_NONE && seat != SEAT_DEALER &&
           table_time_left(table, seat) <= 0;
}

static bool end_game(struct table *table, int seat, enum action_kind kind,
                     struct error *error)
{
    assert(seat >= 0 && seat < table->cursor.state.seats);
    struct action action = {.seat = (uint8_t)seat, .kind = (uint8_t)kind};
    return commit(table, &action, true, error);
}

static bool drop_flag(struct table *table, struct error *error)
{
    struct action action = time_out_action(table->clocks, &table->cursor.state);
    return commit(table, &action, true, error);
}

double table_hold_left(const struct table *table)
{
    const struct game_state *state = &table->cursor.state;
    double left = table->call_seconds - table_turn_seconds(table);
    int turn = game_turn(state);
    for (int seat = 0; left > 0 && !table->released && seat < state->seats;
         seat++) {
        struct action calls[GAME_MAX_ACTIONS];
        if (!table->players[seat] && seat != turn &&
            game_actions(state, seat, ACTION_CALL, calls) > 0) {
            return left;
        }
    }
    return 0;
}

void table_release(struct table *table)
{
    table->released = true;
    table_set_turn_seconds(table, 0);
}

bool table_deal(struct table *table, struct error *error)
{
    const struct game_state *state = &table->cursor.state;
    struct action action = {.seat = SEAT_DEALER, .kind = ACTION_DEAL};
    if (game_turn(state) != SEAT_DEALER) {
        return true;
    }
    state->game->deal(state, (struct random_source){&table->dealer}, &action);
    return table_set_up(table, &action, error);
}

static bool is_a_seats_own(const struct action *action)
{
    return action->kind == ACTION_MOVE || action->kind == ACTION_CALL ||
           action->kind == ACTION_RESIGN;
}

bool table_act(struct table *table, const struct action *action,
               struct error *error)
{
    if (!is_a_seats_own(action)) {
        return FAIL(error, "only the table can do that");
    }
    if (game_turn(&table->cursor.state) == SEAT_NONE) {
        return FAIL(error, "the game is over");
    }
    if (flag_is_due(table)) {
        return drop_flag(table, error) && FAIL(error, "the time has run out");
    }
    if (action->kind == ACTION_MOVE && table_hold_left(table) > 0) {
        return FAIL(error, "the others have a moment to call first");
    }
    return commit(table, action, true, error);
}

bool table_play_text(struct table *table, const char *moves,
                     struct error *error)
{
    bool ok = true;
    for (int number = 1; ok; number++) {
        moves = movetext_next_move(moves);
        if (!*moves) {
            break;
        }
        ok =
            ((string_starts(moves, DEAL_PREFIX) || table_deal(table, error)) &&
             record_play_text(&table->record, &table->cursor, &moves, error)) ||
            FAIL(error, "move %d: %s", number, error->message);
    }
    table_go_to(table, table->cursor.node);
    return ok;
}

bool table_play_random(struct table *table, int count, struct rng *rng,
                       struct error *error)
{
    const struct game_state *state = &table->cursor.state;
    for (; count > 0; count--) {
        struct action moves[GAME_MAX_ACTIONS];
        if (!table_deal(table, error)) {
            return false;
        }
        int choices = game_actions(state, game_turn(state), ACTION_MOVE, moves);
        if (choices > 0 &&
            !table_set_up(table, &moves[rng_below(rng, choices)], error)) {
            return false;
        }
    }
    return true;
}

/* The game so far as a seat saw it, without offers of a draw; NULL if memory
 * runs out. */
static struct action *history_for(const struct table *table, int seat,
                                  int *count)
{
    const struct record *record = &table->record;
    struct action *history =
        malloc((size_t)record->node_count * sizeof *history);
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    *count = 0;
    for (int next;
         history && (next = record_next(record, cursor.node)) != RECORD_NONE;
         record_enter(record, &cursor, next)) {
        const struct action *action = &record->nodes[next].action;
        if (!is_draw_call(cursor.state.game, action)) {
            history[(*count)++] = game_view_action(&cursor.state, action, seat);
        }
    }
    return history;
}

enum answer { ANSWERED, PLAYER_BROKE, NO_MEMORY };

static enum answer consult(struct table *table, struct player *player, int seat,
                           bool for_call, struct player_request request,
                           struct player_report *report, struct error *error)
{
    if (for_call &&
        !player->call) { /* it has no view on a draw, so it plays on */
        *report = (struct player_report){
            .acts = offers_asked_seat(&table->cursor.state.offers) == seat,
            .action = draw_action(seat, DRAW_DECLINE)};
        return ANSWERED;
    }
    struct game_view view = game_view(&table->cursor.state, seat);
    struct game_view start = game_view(&table->record.start, seat);
    bool remembers = !view.known.game->state_tells_all || player->reads_history;
    struct action *history =
        remembers ? history_for(table, seat, &request.history_count) : NULL;
    if (remembers && !history) {
        (void)FAIL_NO_MEMORY(error);
        return NO_MEMORY;
    }
    request.view = &view;
    request.start = &start;
    request.history = history;
    request.depth = request.depth ? request.depth : table->depth;
    request.seconds =
        request.seconds > 0 ? request.seconds : table->move_seconds;
    request.should_stop = table->should_stop;
    request.on_report = table->on_report;
    request.context = table->context;
    const struct time_control *clock = &table->clocks[seat];
    if (clock->each_move) {
        /* Time that is left over is lost, so only a margin is kept back. */
        double usable = fmax(0.9 * table_time_left(table, seat), 1e-3);
        request.seconds =
            request.seconds > 0 ? fmin(request.seconds, usable) : usable;
    } else if (clock->initial > 0) {
        request.clock_seconds = fmax(table_time_left(table, seat), 1e-3);
        request.clock_increment = clock->increment;
    }
    double before = table->cpu();
    bool ok = (for_call ? player->call : player->move)(player, &request, report,
                                                       error);
    table->cpu_seconds[seat] += table->cpu() - before;
    free(history);
    return ok ? ANSWERED : PLAYER_BROKE;
}

bool table_ask(struct table *table, struct player *player,
               struct player_request request, struct player_report *report,
               struct error *error)
{
    int seat = game_turn(&table->cursor.state);
    return consult(table, player, seat == SEAT_NONE ? 0 : seat, false, request,
                   report, error) == ANSWERED;
}

bool table_ask_call(struct table *table, struct player *player, int seat,
                    struct player_report *report, struct error *error)
{
    *report = (struct player_report){0};
    return consult(table, player, seat, true, (struct player_request){0},
                   report, error) == ANSWERED;
}

bool table_hint(struct table *table, struct player *adviser,
                struct player_report *report, struct error *error)
{
    struct player_request request = {.purpose = PLAYER_ANALYSE,
                                     .seconds = PLAYER_DEFAULT_SECONDS / 2};
    if (game_turn(&table->cursor.state) == SEAT_NONE) {
        return FAIL(error, "the game is over");
    }
    table->hints_given++;
    return table_ask(table, adviser, request, report, error);
}

/* Whether what a computer chose can be played; if not, `fault` says why. */
static bool check_choice(const struct table *table, int seat, bool for_call,
                         const struct player_report *report,
                         struct error *fault)
{
    struct game_state trial = table->cursor.state;
    const struct action *action = &report->action;
    if (!report->acts) {
        return for_call || FAIL(fault, "it gave no move");
    }
    if (action->seat != seat || !is_a_seats_own(action)) {
        return FAIL(fault, "it acted for another seat");
    }
    return game_play(&trial, action, fault);
}

/* TABLE_WAITING means that it made no call. */
static enum table_step let_computer_act(struct table *table, int seat,
                                        bool for_call,
                                        struct player_report *report,
                                        struct error *error)
{
    struct error fault;
    enum answer answer = consult(table, table->players[seat], seat, for_call,
                                 (struct player_request){0}, report, &fault);
    bool ok = true;
    if (table->should_stop && table->should_stop(table->context)) {
        *report = (struct player_report){0};
        return TABLE_STOPPED;
    }
    if (answer == NO_MEMORY) {
        ok = FAIL_NO_MEMORY(error);
    } else if (flag_is_due(table)) {
        *report = (struct player_report){0};
        ok = drop_flag(table, error);
    } else if (answer == PLAYER_BROKE ||
               !check_choice(table, seat, for_call, report, &fault)) {
        *report = (struct player_report){0};
        ok = end_game(table, seat, ACTION_FORFEIT, error) &&
             record_comment(&table->record, table->cursor.node, fault.message,
                            error);
    } else if (report->acts) {
        ok = commit(table, &report->action, true, error);
    } else {
        return TABLE_WAITING;
    }
    return ok ? TABLE_ACTED : TABLE_FAILED;
}

int table_next_caller(const struct table *table)
{
    const struct game_state *state = &table->cursor.state;
    struct action calls[GAME_MAX_ACTIONS];
    int turn = game_turn(state);
    for (int i = 0; turn != SEAT_NONE && i < state->seats; i++) {
        int seat = (turn + i) % state->seats;
        const struct player *player = table->players[seat];
        bool is_asked = offers_asked_seat(&state->offers) == seat;
        if (player && (player->call || is_asked) &&
            !(table->declined >> seat & 1) &&
            game_actions(state, seat, ACTION_CALL, calls) > 0) {
            return seat;
        }
    }
    return SEAT_NONE;
}

void table_decline(struct table *table, int seat)
{
    table->declined |= 1U << seat;
}

static enum table_step offer_calls(struct table *table,
                                   struct player_report *report,
                                   struct error *error)
{
    for (int seat; (seat = table_next_caller(table)) != SEAT_NONE;) {
        enum table_step step =
            let_computer_act(table, seat, true, report, error);
        if (step != TABLE_WAITING) {
            return step;
        }
        table_decline(table, seat);
    }
    return TABLE_WAITING;
}

enum table_step table_step(struct table *table, struct player_report *report,
                           struct error *error)
{
    const struct game_state *state = &table->cursor.state;
    int seat = game_turn(state);
    struct action action;
    *report = (struct player_report){0};
    if (seat == SEAT_NONE) {
        return TABLE_OVER;
    }
    if (flag_is_due(table)) {
        return drop_flag(table, error) ? TABLE_ACTED : TABLE_FAILED;
    }
    if (table_hold_left(table) > 0) {
        return TABLE_HELD;
    }
    enum table_step step = offer_calls(table, report, error);
    if (step != TABLE_WAITING) {
        return step;
    }
    if (seat == SEAT_DEALER) {
        return table_deal(table, error) ? TABLE_ACTED : TABLE_FAILED;
    }
    if (!game_implied(state, &action)) {
        return table->players[seat]
                   ? let_computer_act(table, seat, false, report, error)
                   : TABLE_WAITING;
    }
    return table_set_up(table, &action, error) ? TABLE_ACTED : TABLE_FAILED;
}

/* Whether undo and redo may stop here. A seat's call goes with its answer. */
static bool awaits_choice(const struct table *table,
                          const struct record_cursor *cursor)
{
    const struct game_state *state = &cursor->state;
    const struct action *last = &table->record.nodes[cursor->node].action;
    int seat = game_turn(state);
    struct action implied;
    bool any_person = false;
    for (int i = 0; i < state->seats; i++) {
        any_person |= !table->players[i];
    }
    return !any_person ||
           (seat != SEAT_NONE && seat != SEAT_DEALER && !table->players[seat] &&
            !game_implied(state, &implied) &&
            !(last->kind == ACTION_CALL && last->seat == seat));
}

bool table_undo(struct table *table)
{
    const struct record *record = &table->record;
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    int last_choice = RECORD_NONE;
    for (; cursor.node != record->end; record_step(record, &cursor)) {
        if (game_turn(&cursor.state) == SEAT_DEALER) {
            last_choice = RECORD_NONE;
        } else if (awaits_choice(table, &cursor)) {
            last_choice = cursor.node;
        }
    }
    if (last_choice != RECORD_NONE) {
        table_go_to(table, last_choice);
    }
    return last_choice != RECORD_NONE;
}

bool table_redo(struct table *table)
{
    const struct record *record = &table->record;
    struct record_cursor cursor = table->cursor;
    for (int next;
         (next = record->nodes[cursor.node].first_child) != RECORD_NONE;) {
        record_enter(record, &cursor, next);
        if (awaits_choice(table, &cursor)) {
            break;
        }
    }
    if (cursor.node == record->end) {
        return false;
    }
    table_go_to(table, cursor.node);
    return true;
}
