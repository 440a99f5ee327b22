#include "net/othello/nboard.h"

#include "base/clock.h"
#include "net/served_game.h"
#include "othello/rules/game.h"
#include "othello/rules/notation.h"
#include "table/game_files.h"

#include <string.h>

struct server {
    struct served_game served;
    int depth;
    double thinking_since;
    double last_look;
    bool interrupted;
    struct error error;
};

static bool should_stop(void *context)
{
    struct server *server = context;
    struct line_reader *input = server->served.service->input;
    double now = clock_now();
    if (!server->interrupted &&
        now - server->last_look > SECONDS_BETWEEN_LOOKS) {
        server->last_look = now;
        server->interrupted =
            line_reader_holds(input, "ping") ||
            (now - server->thinking_since > PARTING_SECONDS &&
             (input->ended || line_reader_holds(input, "quit")));
    }
    return server->interrupted;
}

static bool think(struct server *server, struct player_request request,
                  struct player_report *report)
{
    struct table *table = &server->served.table;
    table->should_stop = should_stop;
    table->context = server;
    table->depth = server->depth;
    table->move_seconds = server->served.service->seconds;
    return table_ask(table, server->served.player, request, report,
                     &server->error);
}

static struct othello_move_name name_of(const struct server *server,
                                        const struct player_report *report)
{
    const struct game *game = server->served.table.cursor.state.game;
    int move = report->acts ? othello_move_of(&report->action) : OTHELLO_PASS;
    return othello_move_capitals(othello_size_of(game), move, "PA");
}

static bool on_go(struct server *server)
{
    struct player_report report;
    served_say(&server->served, "status thinking");
    /* A pass needs no thought, but its score does. */
    struct action pass;
    bool passes = game_implied(&server->served.table.cursor.state, &pass);
    if (!think(server,
               (struct player_request){.purpose = passes ? PLAYER_ANALYSE
                                                         : PLAYER_PLAY},
               &report)) {
        return false;
    }
    struct othello_move_name name = name_of(server, &report);
    served_say(&server->served, "nodestats %.0f %.3f", (double)report.nodes,
               report.seconds);
    served_say(&server->served, "=== %s/%.2f/%.3f", name.text, report.score,
               report.seconds);
    served_say(&server->served, "status");
    return true;
}

static bool on_hint(struct server *server, const char *count_text)
{
    struct action given[OTHELLO_MAX_CELLS];
    struct player_request request = {.purpose = PLAYER_ANALYSE,
                                     .excluded = given};
    int64_t count = 0;
    if (!string_to_integer(count_text, 1, INT32_MAX, &count)) {
        return FAIL(&server->error, "hint needs a number of moves");
    }
    served_say(&server->served, "status thinking");
    count = count < COUNT_OF(given) ? count : COUNT_OF(given);
    while (request.excluded_count < count && !server->interrupted) {
        struct player_report report;
        if (!think(server, request, &report)) {
            return false;
        }
        if (!report.acts) {
            break;
        }
        struct othello_move_name name = name_of(server, &report);
        served_say(&server->served, "search %s %.2f 0 %d%s", name.text,
                   report.score, report.exact ? 100 : report.depth,
                   report.exact ? "%" : "");
        given[request.excluded_count++] = report.action;
        if (othello_move_of(&report.action) == OTHELLO_PASS) {
            break;
        }
    }
    served_say(&server->served, "status");
    return true;
}

/* Scores each position of the game from the last back, for the side to move. */
static bool on_analyze(struct server *server)
{
    struct table *table = &server->served.table;
    int end = table->cursor.node;
    int ply = 0;
    bool ok = true;
    for (int node = end; node != RECORD_ROOT;
         node = table->record.nodes[node].parent) {
        ply++;
    }
    for (; ok && ply >= 0 && !server->interrupted; ply--) {
        struct player_report report;
        ok = think(server, (struct player_request){.purpose = PLAYER_ANALYSE},
                   &report);
        if (ok && !server->interrupted) {
            served_say(&server->served, "analysis %d %.2f", ply, report.score);
        }
        table_undo(table);
    }
    table_go_to(table, end);
    return ok;
}

static bool on_set(struct server *server, char *rest)
{
    const char *what = string_next_word(&rest);
    int64_t depth = 0;
    if (string_same(what, "depth")) {
        if (!string_to_integer(rest, 1, OTHELLO_MAX_CELLS, &depth)) {
            return FAIL(&server->error, "'%.20s' is not a depth", rest);
        }
        /* A limit from our own command line wins. */
        const struct engine_service *service = server->served.service;
        server->depth = service->depth > 0 || service->seconds > 0
                            ? service->depth
                            : (int)depth;
    } else if (string_same(what, "game")) {
        struct record record = {0};
        return game_from_text(rest, &record, &server->error) &&
               served_resume(&server->served, &record, &server->error);
    }
    return true;
}

/* Unknown lines are ignored, as the protocol asks. */
static bool obey(struct server *server, const char *command, char *rest)
{
    if (string_same(command, "nboard")) {
        served_say(&server->served, "set myname Parlour");
    } else if (string_same(command, "ping")) {
        served_say(&server->served, "pong %.*s",
                   (int)strspn(rest, "-0123456789"), rest);
    } else if (string_same(command, "learn")) {
        served_say(&server->served, "learned");
    } else if (string_same(command, "set")) {
        return on_set(server, rest);
    } else if (string_same(command, "move")) {
        rest[strcspn(rest, "/ ")] = '\0';
        return table_play_text(&server->served.table, rest, &server->error);
    } else if (string_same(command, "go")) {
        return on_go(server);
    } else if (string_same(command, "hint")) {
        return on_hint(server, rest);
    } else if (string_same(command, "analyze")) {
        return on_analyze(server);
    }
    return true;
}

bool nboard_serve(const struct engine_service *service, struct error *error)
{
    struct server server = {.served.service = service, .depth = service->depth};
    bool ok = served_start(&server.served, service->game, error);
    for (char *line; ok && (line = served_next_line(&server.served));) {
        const char *command = string_next_word(&line);
        if (string_same(command, "quit")) {
            break;
        }
        server.interrupted = false;
        server.thinking_since = server.last_look = clock_now();
        if (!obey(&server, command, line)) {
            served_say(&server.served, "status error: %s",
                       server.error.message);
        }
    }
    served_close(&server.served);
    return ok;
}
