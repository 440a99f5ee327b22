#include "net/draughts/hub.h"

#include "base/clock.h"
#include "draughts/rules/game.h"
#include "net/draughts/wire.h"
#include "net/served_game.h"
#include "table/catalogue.h"

#include <math.h>
#include <string.h>

enum { ENDLESS_DEPTH = 1000, USUAL_MOVES_LEFT = 30 };

struct server {
    struct served_game served;
    struct player_request limits;
    bool has_position;
    bool endless;    /* the search under way ends only when it is told to */
    bool holds_line; /* one that came too early, and waits for the search */
    bool stopped;
    double last_look;
    double deadline;
    struct text move;
    struct error error;
};

static bool should_stop(void *context)
{
    struct server *server = context;
    struct line_reader *input = server->served.service->input;
    double now = clock_now();
    if (server->stopped || now - server->last_look < SECONDS_BETWEEN_LOOKS) {
        return server->stopped;
    }
    server->last_look = now;
    enum line_status status =
        server->holds_line ? LINE_NOT_YET
                           : line_reader_next(input, 0, &server->served.line);
    const char *line = string_skip_space(text_string(&server->served.line));
    if (status == LINE_READ && string_starts(line, "ping")) {
        served_say(&server->served, "pong");
    } else if (status == LINE_READ && string_starts(line, "ponder-hit")) {
        struct time_budget budget = player_budget(
            &server->limits, USUAL_MOVES_LEFT, PLAYER_DEFAULT_SECONDS);
        server->deadline =
            now + (budget.enough > 0 ? budget.enough : budget.limit);
        server->endless = false;
    } else if (status == LINE_READ && *line) {
        server->stopped = string_starts(line, "stop");
        server->holds_line = !server->stopped;
    }
    if (input->ended || (server->holds_line && string_starts(line, "quit"))) {
        server->deadline = fmin(server->deadline, now + PARTING_SECONDS);
    }
    server->stopped |=
        now > server->deadline ||
        (server->endless && (server->holds_line || status == LINE_END)) ||
        (server->holds_line && line_reader_holds(input, "stop"));
    return server->stopped;
}

static void on_report(void *context, const struct player_report *report)
{
    struct server *server = context;
    struct draughts_board board =
        draughts_board_of(&server->served.table.cursor.state);
    text_clear(&server->move);
    hub_write_move(&board, draughts_move_of(&report->action), &server->move);
    served_say(
        &server->served,
        "info depth=%d score=%.2f nodes=%.0f time=%.3f nps=%.1f pv=\"%s\"",
        report->depth, report->score, (double)report->nodes, report->seconds,
        (double)report->nodes / 1e6 / fmax(report->seconds, 1e-4),
        text_string(&server->move));
}

/* The transposition table still holds it, so a glance finds it. */
static void add_expected_reply(struct server *server, const struct action *move)
{
    enum { GLANCE_DEPTH = 3 };
    struct table *table = &server->served.table;
    int here = table->cursor.node;
    struct player_report reply;
    table->should_stop = NULL;
    table->on_report = NULL;
    if (table_set_up(table, move, &server->error) &&
        table_ask(table, server->served.player,
                  (struct player_request){.depth = GLANCE_DEPTH}, &reply,
                  &server->error) &&
        reply.acts) {
        struct draughts_board board = draughts_board_of(&table->cursor.state);
        text_add(&server->move, " ponder=");
        hub_write_move(&board, draughts_move_of(&reply.action), &server->move);
    }
    table_go_to(table, here);
}

static bool on_go(struct server *server, const char *mode)
{
    struct table *table = &server->served.table;
    struct player_request request =
        string_starts(mode, "ponder")
            ? (struct player_request){.depth = ENDLESS_DEPTH}
            : server->limits;
    struct player_report report;
    request.purpose =
        string_starts(mode, "analyze") ? PLAYER_ANALYSE : PLAYER_PLAY;
    server->endless = request.depth == ENDLESS_DEPTH;
    server->stopped = false;
    server->deadline = INFINITY;
    server->last_look = clock_now();
    table->should_stop = should_stop;
    table->on_report = on_report;
    table->context = server;
    if (!server->has_position) {
        return FAIL(&server->error, "the last position was refused");
    }
    if (!table_ask(table, server->served.player, request, &report,
                   &server->error)) {
        return false;
    }
    if (!report.acts) {
        return FAIL(&server->error, "there is no move");
    }
    on_report(server, &report);
    add_expected_reply(server, &report.action);
    served_say(&server->served, "done move=%s", text_string(&server->move));
    return true;
}

static bool on_position(struct server *server, char *rest)
{
    struct served_game *served = &server->served;
    struct draughts_board board =
        draughts_start(draughts_rules_of(served->players_game));
    const char *moves = "";
    bool ok = true;
    for (const char *name, *value;
         ok && hub_next_argument(&rest, &name, &value);) {
        moves = string_same(name, "moves") ? value : moves;
        ok = !string_same(name, "pos") ||
             wire_read_board(board.rules, value, "bB", &board, &server->error);
    }
    struct game_state start = draughts_state_of(&board);
    ok = ok && served_start_at(served, &start, &server->error);
    while (ok && *(moves = string_skip_space(moves))) {
        draughts_move move = 0;
        board = draughts_board_of(&served->table.cursor.state);
        ok = hub_read_move(&board, &moves, &move, &server->error);
        struct action action = draughts_action(&board, move);
        ok = ok && table_set_up(&served->table, &action, &server->error);
    }
    server->has_position = ok;
    return ok;
}

static bool on_level(struct server *server, char *rest)
{
    static const char *const names[] = {"depth", "nodes", "move-time",
                                        "time",  "inc",   "moves"};
    enum { DEPTH, NODES, MOVE_TIME, TIME, INCREMENT, MOVES, COUNT };
    double numbers[COUNT] = {0};
    for (const char *name, *value; hub_next_argument(&rest, &name, &value);) {
        numbers[DEPTH] =
            string_same(name, "infinite") ? ENDLESS_DEPTH : numbers[DEPTH];
        for (int i = 0; i < COUNT; i++) {
            if (string_same(name, names[i]) &&
                !string_to_real(value, -1e15, 1e15, &numbers[i])) {
                return FAIL(&server->error, "%s needs a number, not '%.20s'",
                            names[i], value);
            }
            /* No time at all is very little, not no limit. */
            numbers[i] =
                string_same(name, names[i])
                    ? fmax(numbers[i], i == TIME || i == MOVE_TIME ? 1e-3 : 0)
                    : numbers[i];
        }
    }
    double time = numbers[TIME] + numbers[INCREMENT];
    bool until_control = time > 0 && numbers[MOVES] > 0;
    server->limits = (struct player_request){
        .depth = numbers[NODES] > 0 && numbers[DEPTH] == 0
                     ? ENDLESS_DEPTH - 1
                     : (int)fmin(numbers[DEPTH], ENDLESS_DEPTH),
        .nodes = (uint64_t)numbers[NODES],
        .seconds =
            until_control ? time / (numbers[MOVES] + 1) : numbers[MOVE_TIME],
        .clock_seconds = until_control ? 0 : time,
        .clock_increment = numbers[INCREMENT]};
    return true;
}

static bool on_parameter(struct server *server, char *rest)
{
    const char *parameter = "";
    const char *setting = "";
    for (const char *name, *value; hub_next_argument(&rest, &name, &value);) {
        parameter = string_same(name, "name") ? value : parameter;
        setting = string_same(name, "value") ? value : setting;
    }
    if (!string_same(parameter, "variant")) {
        return true;
    }
    const struct game *game = catalogue_find_game(
        string_same(setting, "normal") ? "international" : setting);
    return game && draughts_plays(game)
               ? served_start(&server->served, game, &server->error)
               : FAIL(&server->error,
                      "Parlour does not play the variant '%.20s'", setting);
}

/* Unknown lines are ignored, as the protocol asks. */
static bool obey(struct server *server, const char *command, char *rest)
{
    struct served_game *served = &server->served;
    if (string_same(command, "hub")) {
        const struct game *game = served->players_game;
        served_say(served, "id name=Parlour version=" PARLOUR_VERSION);
        served_say(served,
                   "param name=variant value=%s type=enum values=\"normal "
                   "brazilian russian english\"",
                   draughts_rules_of(game) == RULES_INTERNATIONAL ? "normal"
                                                                  : game->name);
        served_say(served, "wait");
    } else if (string_same(command, "init")) {
        served_say(served, "ready");
    } else if (string_same(command, "ping")) {
        served_say(served, "pong");
    } else if (string_same(command, "new-game") && served->player->reset) {
        served->player->reset(served->player);
    } else if (string_same(command, "set-param")) {
        return on_parameter(server, rest);
    } else if (string_same(command, "pos")) {
        return on_position(server, rest);
    } else if (string_same(command, "level")) {
        return on_level(server, rest);
    } else if (string_same(command, "go")) {
        return on_go(server, rest);
    }
    return true;
}

bool hub_serve(const struct engine_service *service, struct error *error)
{
    struct server server = {
        .served.service = service,
        .limits = {.depth = service->depth, .seconds = service->seconds},
        .has_position = true};
    bool ok = served_start(&server.served, service->game, error);
    for (char *line;
         ok && (line = server.holds_line ? text_editable(&server.served.line)
                                         : served_next_line(&server.served));) {
        const char *command = string_next_word(&line);
        server.holds_line = false;
        if (string_same(command, "quit")) {
            break;
        }
        if (!obey(&server, command, line)) {
            for (char *quote = server.error.message;
                 (quote = strchr(quote, '"'));) {
                *quote = '\'';
            }
            served_say(&server.served, "error message=\"%s\"",
                       server.error.message);
        }
    }
    served_close(&server.served);
    text_free(&server.move);
    return ok;
}
