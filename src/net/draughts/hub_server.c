#include "net/draughts/hub.h"

#include "base/clock.h"
#include "base/thread_pool.h"
#include "games/draughts/engine/engine.h"
#include "games/draughts/rules/game.h"
#include "net/draughts/wire.h"
#include "net/served_game.h"
#include "table/catalogue.h"

#include <math.h>
#include <string.h>

enum { USUAL_MOVES_LEFT = 30 };

/* tt-size is the logarithm of a count of Scan's entries, of 16 bytes each. */
enum { MEGABYTE_TT_SIZE = 16, USUAL_TT_SIZE = 20, MOST_TT_SIZE = 30 };

enum { DEPTH, NODES, MOVE_TIME, TIME, INCREMENT, MOVES, LEVEL_PARTS };

struct hub_level {
    double parts[LEVEL_PARTS];
};

struct hub_server {
    struct served_game served;
    struct player_request limits;
    struct hub_level level; /* what `level` has said since the last search */
    bool has_variant;
    bool has_position;
    bool endless;    /* the search under way ends only when it is told to */
    bool holds_line; /* one that came too early, and waits for the search */
    bool stopped;
    double last_look;
    double deadline;
    struct player_line line;
    struct text move;
    struct error error;
};

/* The move that was pondered on has been played. */
static void start_clock(struct hub_server *server, double now)
{
    const struct game_state *state = &server->served.table.cursor.state;
    struct action moves[GAME_MAX_ACTIONS];
    struct time_budget budget = player_budget(&server->limits, USUAL_MOVES_LEFT,
                                              PLAYER_DEFAULT_SECONDS);
    double seconds = budget.enough > 0 ? budget.enough : budget.limit;
    server->deadline = seconds > 0 ? now + seconds : INFINITY;
    server->endless = server->limits.depth == ENDLESS_DEPTH;
    server->stopped =
        game_actions(state, game_turn(state), ACTION_MOVE, moves) == 1;
}

static bool should_stop(void *context)
{
    struct hub_server *server = context;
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
        start_clock(server, now);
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

/* In Scan's range. A win in sight is 100, less a hundredth for each ply; one by
 * the database is 90, less the same; and an estimate is at most 80. */
static double score_for_hub(const struct player_report *report)
{
    double size = fabs(report->score) * DRAUGHTS_MAN;
    double men = fmin(size / DRAUGHTS_MAN, 80);
    if (size > SCORE_KNOWN_WIN + 0.5) {
        men = 100 - (SCORE_WIN - size) / 100;
    } else if (size > SCORE_HIGHEST_GUESS) {
        men = 90 - (SCORE_KNOWN_WIN - size) / 100;
    }
    return report->score < 0 ? -men : men;
}

static void on_report(void *context, const struct player_report *report)
{
    struct hub_server *server = context;
    struct draughts_board board =
        draughts_board_of(&server->served.table.cursor.state);
    const struct player_line *line = &server->line;
    struct text pv = {0};
    text_clear(&server->move);
    hub_write_move(&board, draughts_move_of(&report->action), &server->move);
    text_add(&pv, text_string(&server->move));
    for (int i = 1; i < line->count; i++) {
        board = draughts_after(&board, draughts_move_of(&line->at[i - 1]));
        text_add_char(&pv, ' ');
        hub_write_move(&board, draughts_move_of(&line->at[i]), &pv);
    }
    served_say(
        &server->served,
        "info depth=%d score=%.2f nodes=%.0f time=%.3f nps=%.1f pv=\"%s\"",
        report->depth, score_for_hub(report), (double)report->nodes,
        report->seconds,
        (double)report->nodes / 1e6 / fmax(report->seconds, 1e-4),
        text_string(&pv));
    text_free(&pv);
}

/* The line's second move, or else what a glance finds. */
static void add_expected_reply(struct hub_server *server,
                               const struct action *move)
{
    enum { GLANCE_DEPTH = 3 };
    struct table *table = &server->served.table;
    int here = table->cursor.node;
    struct player_report reply = {server->line.count > 1, server->line.at[1]};
    table->should_stop = NULL;
    table->on_report = NULL;
    if (table_set_up(table, move, &server->error) &&
        (reply.acts || table_ask(table, server->served.player,
                                 (struct player_request){.depth = GLANCE_DEPTH},
                                 &reply, &server->error)) &&
        reply.acts) {
        struct draughts_board board = draughts_board_of(&table->cursor.state);
        text_add(&server->move, " ponder=");
        hub_write_move(&board, draughts_move_of(&reply.action), &server->move);
    }
    table_go_to(table, here);
}

/* No clock runs in a ponder, but a depth or a count of nodes still ends it. */
static bool search(struct hub_server *server, const char *mode)
{
    struct table *table = &server->served.table;
    struct player_request request = server->limits;
    bool ponders = string_starts(mode, "ponder");
    struct player_report report;
    if (ponders) {
        request = (struct player_request){
            .depth = request.depth > 0 ? request.depth : ENDLESS_DEPTH,
            .nodes = request.nodes};
    }
    request.purpose =
        string_starts(mode, "analyze") ? PLAYER_ANALYSE : PLAYER_PLAY;
    request.line = &server->line;
    request.line_is_free = request.purpose == PLAYER_PLAY;
    server->line.count = 0;
    server->endless = ponders || request.depth == ENDLESS_DEPTH;
    server->stopped = false;
    server->deadline = INFINITY;
    server->last_look = clock_now();
    table->should_stop = should_stop;
    table->on_report = on_report;
    table->context = server;
    if (!server->has_variant || !server->has_position) {
        return FAIL(&server->error, "the last %s was refused",
                    server->has_variant ? "position" : "variant");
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
    return true;
}

static void say_error(struct hub_server *server)
{
    for (char *quote = server->error.message; (quote = strchr(quote, '"'));) {
        *quote = '\'';
    }
    served_say(&server->served, "error message=\"%s\"", server->error.message);
}

/* The other side waits for "done", even if there can be no move. */
static void on_go(struct hub_server *server, const char *mode)
{
    server->level = (struct hub_level){0};
    if (search(server, mode)) {
        served_say(&server->served, "done move=%s", text_string(&server->move));
    } else {
        say_error(server);
        served_say(&server->served, "done");
    }
}

static bool on_position(struct hub_server *server, char *rest)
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

/* The lines before one search add up. */
static bool on_level(struct hub_server *server, char *rest)
{
    static const char *const names[] = {"depth", "nodes", "move-time",
                                        "time",  "inc",   "moves"};
    struct hub_level level = server->level;
    double *numbers = level.parts;
    for (const char *name, *value; hub_next_argument(&rest, &name, &value);) {
        if (string_same(name, "infinite")) {
            level = (struct hub_level){{[DEPTH] = ENDLESS_DEPTH}};
        }
        for (int i = 0; i < LEVEL_PARTS; i++) {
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
    double share = until_control ? time / (numbers[MOVES] + 1) : 0;
    bool is_limited = time > 0 || numbers[MOVE_TIME] > 0 || numbers[NODES] > 0;
    if (is_limited && numbers[DEPTH] == ENDLESS_DEPTH) {
        numbers[DEPTH] = 0;
    }
    server->level = level;
    server->limits = (struct player_request){
        .depth = numbers[NODES] > 0 && numbers[DEPTH] == 0
                     ? ENDLESS_DEPTH - 1
                     : (int)fmin(numbers[DEPTH], ENDLESS_DEPTH),
        .nodes = (uint64_t)numbers[NODES],
        .seconds = share > 0 && numbers[MOVE_TIME] > 0
                       ? fmin(share, numbers[MOVE_TIME])
                       : fmax(share, numbers[MOVE_TIME]),
        .clock_seconds = until_control ? 0 : time,
        .clock_increment = numbers[INCREMENT]};
    return true;
}

static bool set_variant(struct hub_server *server, const char *name)
{
    const struct game *game = catalogue_find_game(
        string_same(name, "normal") ? "international" : name);
    server->has_variant = server->has_position =
        game && draughts_plays(game)
            ? served_start(&server->served, game, &server->error)
            : FAIL(&server->error, "Parlour does not play the variant '%.20s'",
                   name);
    return server->has_variant;
}

static bool has_book(const struct player_options *options)
{
    return !options->book || !string_same(options->book, PLAYER_NO_BOOK);
}

static bool set_book(struct hub_server *server, const char *setting)
{
    const struct player_options *first = &server->served.service->options;
    struct player_options options = server->served.options;
    bool is_on = string_same(setting, "true");
    const char *book = has_book(first) ? first->book : NULL;
    options.book = is_on ? book : PLAYER_NO_BOOK;
    return is_on || string_same(setting, "false")
               ? served_set_options(&server->served, options, &server->error)
               : FAIL(&server->error, "book is true or false, not '%.20s'",
                      setting);
}

static bool set_size(struct hub_server *server, const char *parameter,
                     const char *setting)
{
    struct player_options options = server->served.options;
    bool is_table = string_same(parameter, "tt-size");
    int least = is_table ? MEGABYTE_TT_SIZE : 1;
    int most = is_table ? MOST_TT_SIZE : MAX_THREADS;
    int64_t number = 0;
    if (!string_to_integer(setting, least, most, &number)) {
        return FAIL(&server->error, "%s is from %d to %d, not '%.20s'",
                    parameter, least, most, setting);
    }
    if (is_table) {
        options.table_megabytes = 1 << (number - MEGABYTE_TT_SIZE);
    } else {
        options.threads = (int)number;
    }
    return served_set_options(&server->served, options, &server->error);
}

static bool on_parameter(struct hub_server *server, char *rest)
{
    const char *parameter = "";
    const char *setting = "";
    for (const char *name, *value; hub_next_argument(&rest, &name, &value);) {
        parameter = string_same(name, "name") ? value : parameter;
        setting = string_same(name, "value") ? value : setting;
    }
    if (string_same(parameter, "threads") ||
        string_same(parameter, "tt-size")) {
        return set_size(server, parameter, setting);
    }
    if (string_same(parameter, "book")) {
        return set_book(server, setting);
    }
    return !string_same(parameter, "variant") || set_variant(server, setting);
}

static void introduce(const struct served_game *served)
{
    const struct game *game = served->players_game;
    const struct player_options *options = &served->options;
    served_say(served, "id name=Parlour version=" PARLOUR_VERSION);
    served_say(served,
               "param name=variant value=%s type=enum values=\"normal "
               "brazilian russian english\"",
               draughts_rules_of(game) == RULES_INTERNATIONAL ? "normal"
                                                              : game->name);
    served_say(served, "param name=book value=%s type=bool",
               has_book(options) ? "true" : "false");
    served_say(served, "param name=threads value=%d type=int min=1 max=%d",
               options->threads > 0 ? options->threads : 1, MAX_THREADS);
    served_say(served, "param name=tt-size value=%d type=int min=%d max=%d",
               options->table_megabytes > 0
                   ? MEGABYTE_TT_SIZE + ilogb(options->table_megabytes)
                   : USUAL_TT_SIZE,
               MEGABYTE_TT_SIZE, MOST_TT_SIZE);
    served_say(served, "wait");
}

/* Unknown lines are ignored, as the protocol asks. */
static bool obey(struct hub_server *server, const char *command, char *rest)
{
    struct served_game *served = &server->served;
    if (string_same(command, "hub")) {
        introduce(served);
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
        on_go(server, rest);
    }
    return true;
}

bool hub_serve(const struct engine_service *service, struct error *error)
{
    struct hub_server server = {
        .served.service = service,
        .limits = {.depth = service->depth, .seconds = service->seconds},
        .has_variant = true,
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
            say_error(&server);
        }
    }
    served_close(&server.served);
    text_free(&server.move);
    return ok;
}
