#include "play/narration.h"

#include <assert.h>

void narrate_arrival(struct narrator *narrator, const struct game_state *state,
                     int seat)
{
    int turn = game_turn(state);
    if (state->game->hide_state && seat != SEAT_NONE && turn != SEAT_DEALER &&
        turn != SEAT_NONE) {
        struct game_view view = game_view(state, seat);
        narrate_hand(narrator, &view);
    }
    narrate_result(narrator, state);
}

static bool leads_to_end(const struct record *record, int node)
{
    int at = record->end;
    while (at != node && at != RECORD_ROOT) {
        at = record->nodes[at].parent;
    }
    return at == node;
}

void narrate_since(struct narrator *narrator, const struct record *record,
                   int node, int seat)
{
    if (!leads_to_end(record, node)) {
        narrate_undo(narrator);
        return;
    }
    struct record_cursor cursor = record_cursor_at(record, node);
    for (int next; (next = record_next(record, cursor.node)) != RECORD_NONE;
         record_enter(record, &cursor, next)) {
        narrate_action(narrator, &cursor.state, &record->nodes[next].action,
                       seat);
    }
}

void narrate_clocks(struct narrator *narrator, const struct table *table)
{
    const struct game_state *state = &table->cursor.state;
    int seats = table_has_clocks(table) ? state->seats : 1;
    for (int seat = 0; seat < seats; seat++) {
        narrate_clock(narrator, state, seat, table_time_left(table, seat));
    }
}

void narrate_low_clock(struct narrator *narrator, const struct table *table,
                       struct clock_watch *watch)
{
    int seat = game_turn(&table->cursor.state);
    assert(seat != SEAT_NONE && seat != SEAT_DEALER);
    double left = table_time_left(table, seat);
    /* A full clock that starts on a mark is not news. */
    if (watch->node == table->cursor.node &&
        watch->seconds_left < table->clocks[seat].initial - 1 &&
        clock_turned_low(watch->seconds_left, left)) {
        narrate_clock(narrator, &table->cursor.state, seat, left);
    }
    *watch = (struct clock_watch){table->cursor.node, left};
}
