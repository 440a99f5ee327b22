#include "table/time_out.h"

bool time_out_can_go_by_discs(const struct game *game)
{
    return game->max_seats == 2 && !game->why_over && !game->counts_penalties;
}

bool time_out_check(const struct time_control *clock, const struct game *game,
                    struct error *error)
{
    return !clock->by_discs || time_out_can_go_by_discs(game) ||
           FAIL(error, "%s is not won by discs, so its clock cannot end in %s",
                game->name, CLOCK_BY_DISCS);
}

struct action time_out_action(const struct time_control *clock,
                              const struct game_state *state)
{
    struct action action = {(uint8_t)game_turn(state), ACTION_FLAG};
    if (clock->by_discs && time_out_can_go_by_discs(state->game)) {
        struct game_result standing = game_result(state);
        if (standing.points[0] == standing.points[1]) {
            action.kind = ACTION_DRAW;
        } else {
            action.seat = standing.points[1] < standing.points[0];
        }
    }
    return action;
}

bool time_out_was_won(const struct game_state *end)
{
    if (end->ending != ACTION_FLAG || !time_out_can_go_by_discs(end->game)) {
        return false;
    }
    struct game_result result = game_result(end);
    return end->game->turn(end) == result.winner &&
           result.points[result.winner] > result.points[end->ended_by];
}

bool time_out_went_by_discs(const struct table *table)
{
    const double rounding = 0.05; /* of all the times in a saved game */
    const struct game_state *end = &table->cursor.state;
    if (!table->clocks->by_discs || end->ending != ACTION_DRAW) {
        return table->clocks->by_discs && end->ending == ACTION_FLAG;
    }
    /* A server writes an agreed draw in the same way. */
    const struct record_node *last = &table->record.nodes[table->record.end];
    struct table before = *table;
    before.record.end = last->parent;
    before.cursor = record_cursor_at(&table->record, last->parent);
    before.paused = true;
    table_set_turn_seconds(&before, last->seconds);
    return !end->offers.agreed &&
           table_time_left(&before, last->turn) <= rounding;
}
