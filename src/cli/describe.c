#include "cli/describe.h"

#include "base/json.h"
#include "cli/console.h"
#include "table/time_out.h"

static const char *const endings[] = {"resigned", "ran out of time",
                                      "forfeited"};

static void describe_penalties(const struct game_state *state, struct text *out)
{
    struct game_result result = game_result(state);
    const char *const *names = state->game->seat_names;
    int winners = 0;
    if (!result.over || state->ending == ACTION_DRAW) {
        text_add(out, "Unfinished");
    } else if (state->ending != ACTION_MOVE) {
        text_printf(out, "%s %s", names[state->ended_by],
                    endings[state->ending - ACTION_RESIGN]);
    } else {
        for (int seat = 0; seat < state->seats; seat++) {
            if (share_of_lowest(result.points, state->seats, seat) > 0) {
                text_printf(out, "%s%s", winners++ ? " and " : "", names[seat]);
            }
        }
        text_add(out, winners > 1 ? " share the win" : " wins");
    }
    for (int seat = 0; seat < state->seats; seat++) {
        text_printf(out, "%s %d",
                    seat ? "," : ". Penalties:", result.points[seat]);
    }
    text_add_char(out, '.');
}

void describe_result(const struct game_state *state, struct text *out)
{
    if (state->game->counts_penalties) {
        describe_penalties(state, out);
        return;
    }
    const char *const *names = state->game->seat_names;
    struct game_result result = game_result(state);
    if (result.over && state->game->why_over &&
        (state->ending == ACTION_MOVE || state->ending == ACTION_DRAW)) {
        bool drawn = result.winner == SEAT_NONE;
        text_printf(out, "%s%s", drawn ? "A draw" : names[result.winner],
                    drawn ? "" : " wins");
        if (state->ending == ACTION_MOVE) {
            text_printf(out, ": %s", state->game->why_over(state));
        } else if (state->offers.agreed) {
            text_add(out, ": the players agreed");
        }
        text_add_char(out, '.');
        return;
    }
    if (!result.over) {
        text_add(out, "Unfinished at");
    } else if (result.winner != SEAT_NONE) {
        text_printf(out, "%s wins", names[result.winner]);
    } else {
        text_add(out, "A draw,");
    }
    if (time_out_was_won(state)) {
        text_add(out, " on discs, as its time ran out at");
    } else if (state->ending != ACTION_MOVE && state->ending != ACTION_DRAW) {
        text_printf(out, ": %s %s.", names[state->ended_by],
                    endings[state->ending - ACTION_RESIGN]);
        return;
    }
    int first = result.winner == SEAT_NONE ? 0 : result.winner;
    for (int i = 0; i < state->seats; i++) {
        text_printf(out, "%c%d", i ? '-' : ' ',
                    result.points[(first + i) % state->seats]);
    }
    text_add_char(out, '.');
}

/* Adds `value` as a JSON string, and frees it. */
static void json_text(struct text *out, const char *key, struct text *value)
{
    json_string(out, key, text_string(value));
    out->failed |= value->failed;
    text_free(value);
}

void json_result(struct text *out, const struct game_state *state)
{
    struct game_result result = game_result(state);
    struct text word = {0};
    if (state->game->counts_penalties) {
        json_begin_list(out, "result");
        for (int seat = 0; seat < state->seats; seat++) {
            json_integer(out, NULL, result.points[seat]);
        }
        json_end_list(out);
        json_bool(out, "over", result.over);
        return;
    }
    if (result.winner == SEAT_NONE) {
        text_add(&word, result.over ? "draw" : "unfinished");
    } else {
        for (const char *at = state->game->seat_names[result.winner]; *at;
             at++) {
            text_add_char(&word, char_lower(*at));
        }
    }
    json_text(out, "result", &word);
}

void json_action(struct text *out, const char *key,
                 const struct game_state *state, const struct action *action)
{
    struct text name = {0};
    game_write_action(state, action, &name);
    json_text(out, key, &name);
}

void json_position(struct text *out, const struct game_state *state)
{
    struct text position = {0};
    state->game->write_position(state, &position);
    json_text(out, "position", &position);
    if (state->game->add_json) {
        state->game->add_json(state, out);
    }
}

/* The action that the game as played has after a cursor, short of an ending. */
static const struct action *next_move(const struct record *record,
                                      const struct record_cursor *cursor)
{
    int next = record_next(record, cursor->node);
    return next == RECORD_NONE || action_ends_game(&record->nodes[next].action)
               ? NULL
               : &record->nodes[next].action;
}

void json_moves(struct text *out, const struct record *record)
{
    json_begin_list(out, "moves");
    for (struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
         next_move(record, &cursor); record_step(record, &cursor)) {
        json_action(out, NULL, &cursor.state, next_move(record, &cursor));
    }
    json_end_list(out);
}

void describe_moves(const struct record *record, int seat, struct text *out)
{
    enum { WIDTH = 66 };
    size_t line_start = out->length;
    for (struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
         next_move(record, &cursor); record_step(record, &cursor)) {
        if (out->length > line_start + WIDTH) {
            text_add_char(out, '\n');
            line_start = out->length;
        }
        text_add(out, out->length > line_start ? " " : "");
        struct action seen =
            seat == EVERY_SEAT
                ? *next_move(record, &cursor)
                : game_view_action(&cursor.state, next_move(record, &cursor),
                                   seat);
        game_write_action(&cursor.state, &seen, out);
    }
}

static const char *outcome_of(const struct player_report *report)
{
    return result_name(report->score);
}

void json_pv(struct text *out, const struct game_state *state,
             const struct player_line *line)
{
    struct game_state at = *state;
    json_begin_list(out, "pv");
    for (int i = 0; i < line->count; i++) {
        json_action(out, NULL, &at, &line->at[i]);
        game_apply(&at, &line->at[i]);
    }
    json_end_list(out);
}

void describe_line(const struct game_state *state,
                   const struct player_line *line, int indent, struct text *out)
{
    enum { WIDTH = 79 };
    struct game_state at = *state;
    struct text move = {0};
    int column = indent;
    for (int i = 0; i < line->count; i++) {
        text_clear(&move);
        game_write_action(&at, &line->at[i], &move);
        game_apply(&at, &line->at[i]);
        if (i > 0 && column + (int)move.length > WIDTH) {
            text_printf(out, "\n%*s", indent, "");
            column = indent;
        } else if (i > 0) {
            text_add_char(out, ' ');
        }
        text_add(out, text_string(&move));
        column += (int)move.length + 1;
    }
    out->failed |= move.failed;
    text_free(&move);
}

void json_scored_move(struct text *out, const struct game_state *state,
                      const struct player_report *report)
{
    if (report->acts) {
        json_action(out, "move", state, &report->action);
    } else {
        json_null(out, "move");
    }
    if (report->exact && state->game->why_over) {
        json_string(out, "result", outcome_of(report));
        if (report->plies > 0 || !report->acts) {
            json_integer(out, "plies", report->plies);
        }
    }
    json_real(out, "score", report->score);
    json_integer(out, "depth", report->depth);
    json_bool(out, "exact", report->exact);
}

void json_report(struct text *out, const struct game_state *state,
                 const struct player_report *report)
{
    json_scored_move(out, state, report);
    json_integer(out, "nodes", (int64_t)report->nodes);
    json_real(out, "seconds", report->seconds);
}

void describe_score(const struct game *game, const struct player_report *report,
                    struct text *out)
{
    if (report->exact && game->why_over) {
        text_add(out, outcome_of(report));
        if (report->plies > 0) {
            text_printf(out, " in %d", player_moves_to_end(report->plies));
        }
        return;
    }
    text_printf(out, "%+.*f", report->exact ? 0 : 2, report->score);
}

void describe_board(const struct record *record, const struct game_state *state,
                    int node, bool mark_moves, struct text *out)
{
    struct game_picture picture = {.mark_moves = mark_moves,
                                   .colour = console_has_colour(stdout)};
    /* A pass or a resignation leaves the last real move as the one to see. */
    for (; node != RECORD_ROOT && !picture.last;
         node = record->nodes[node].parent) {
        const struct record_node *last = &record->nodes[node];
        struct record_cursor before = record_cursor_at(record, last->parent);
        struct action implied;
        if (last->action.kind == ACTION_MOVE &&
            !game_implied(&before.state, &implied)) {
            picture.last = &last->action;
        }
    }
    state->game->draw(state, &picture, out);
}

void show_search_progress(void *unused, const struct player_report *report)
{
    (void)unused;
    if (report->seconds > 0.2) {
        progress_show("depth %d, %+.1f, %.0f million nodes, %.1f s",
                      report->depth, report->score, (double)report->nodes / 1e6,
                      report->seconds);
    }
}

void json_error(struct text *out, const struct error *error)
{
    json_begin_object(out, NULL);
    json_string(out, "error", error->message);
    json_integer(out, "line", error->line);
    json_end_object(out);
}

const char *result_name(double lead)
{
    if (lead == 0) {
        return "draw";
    }
    return lead > 0 ? "win" : "loss";
}
