#include "net/othello/nboard.h"

#include "base/clock.h"
#include "coach/lines/lines.h"
#include "game/family.h"
#include "game/movetext.h"
#include "games/othello/rules/game.h"
#include "games/othello/rules/notation.h"
#include "net/othello/learned_book.h"
#include "net/served_game.h"
#include "table/game_files.h"

#include <math.h>
#include <string.h>

/* For learning, where no depth is set. */
enum { USUAL_BOOK_DEPTH = 16 };

struct nboard_server {
    struct served_game served;
    int depth;
    double thinking_since;
    double last_look;
    bool interrupted;
    bool lacks_game;
    bool is_learning;      /* NBoard pings at each new game, which must wait */
    uint64_t hinted_nodes; /* as of the last lines that `hint` has sent */
    struct player_report given; /* by `go`, until the position changes */
    struct error error;
};

static bool should_stop(void *context)
{
    struct nboard_server *server = context;
    struct line_reader *input = server->served.service->input;
    double now = clock_now();
    if (!server->interrupted &&
        now - server->last_look > SECONDS_BETWEEN_LOOKS) {
        server->last_look = now;
        server->interrupted =
            (line_reader_holds(input, "ping") && !server->is_learning) ||
            (now - server->thinking_since > PARTING_SECONDS &&
             (input->ended || line_reader_holds(input, "quit")));
    }
    return server->interrupted;
}

static struct table *ready_table(struct nboard_server *server)
{
    struct table *table = &server->served.table;
    table->should_stop = should_stop;
    table->context = server;
    table->depth = server->depth;
    table->move_seconds = server->served.service->seconds;
    return table;
}

static bool think(struct nboard_server *server, struct player_request request,
                  struct player_report *report)
{
    return table_ask(ready_table(server), server->served.player, request,
                     report, &server->error);
}

/* GGF's clock is "START/INCREMENT/EXTENSION", and its moves have their times.
 */
static void read_clock(const struct table *table,
                       struct player_request *request)
{
    const struct record *record = &table->record;
    int seat = game_turn(&table->cursor.state);
    const char *text = record_tag(
        record, seat == OTHELLO_BLACK ? "GGSBlackClock" : "GGSWhiteClock");
    text = text ? text : record_tag(record, "GGSClock");
    double parts[3] = {0};
    for (int i = 0; text && i < COUNT_OF(parts); i++) {
        parts[i] = movetext_read_seconds(&text);
        text = strchr(text, '/') ? strchr(text, '/') + 1 : NULL;
    }
    double left = parts[0];
    for (int node = table->cursor.node; node != RECORD_ROOT;
         node = record->nodes[node].parent) {
        if (record->nodes[node].action.seat == seat) {
            left += parts[1] - record->nodes[node].seconds;
        }
    }
    if (parts[0] > 0) {
        request->clock_seconds = fmax(left > 0 ? left : left + parts[2], 1e-3);
        request->clock_increment = parts[1];
    }
}

/* Only the whole engine's scores are fit for a book. */
static bool has_learned_book(const struct nboard_server *server,
                             struct learned_book *book)
{
    const struct engine_service *service = server->served.service;
    const char *own = service->options.book;
    *book = (struct learned_book){service->learning_folder,
                                  server->depth > 0 ? server->depth
                                                    : USUAL_BOOK_DEPTH};
    return book->folder &&
           string_same(service->player_name, STRONGEST_PLAYER) &&
           !(own && string_same(own, PLAYER_NO_BOOK));
}

/* The table still has the game before, which nobody is asking about. */
static bool check_game(struct nboard_server *server)
{
    return !server->lacks_game ||
           FAIL(&server->error, "the last game was refused");
}

static void say_error(const struct nboard_server *server)
{
    served_say(&server->served, "status error: %s", server->error.message);
}

static struct othello_move_name name_of(const struct nboard_server *server,
                                        const struct player_report *report)
{
    const struct game *game = server->served.table.cursor.state.game;
    int move = report->acts ? othello_move_of(&report->action) : OTHELLO_PASS;
    return othello_move_capitals(othello_size_of(game), move, "PA");
}

static bool on_go(struct nboard_server *server)
{
    const struct table *table = &server->served.table;
    struct player_report report = {0};
    struct learned_book book;
    served_say(&server->served, "status thinking");
    if (has_learned_book(server, &book) &&
        !learned_book_choose(book, &table->cursor.state, &report,
                             &server->error)) {
        say_error(server);
    }
    /* A pass needs no thought, but its score does. */
    bool passes = game_implied(&table->cursor.state, &(struct action){0});
    struct player_request request = {.purpose =
                                         passes ? PLAYER_ANALYSE : PLAYER_PLAY};
    read_clock(table, &request);
    if (!report.acts && !think(server, request, &report)) {
        return false;
    }
    server->given = report;
    struct othello_move_name name = name_of(server, &report);
    served_say(&server->served, "nodestats %.0f %.3f", (double)report.nodes,
               report.seconds);
    served_say(&server->served, "=== %s/%.2f/%.3f", name.text, report.score,
               report.seconds);
    served_say(&server->served, "status");
    return true;
}

static void say_line(const struct nboard_server *server,
                     const struct player_report *report,
                     const struct action *moves, int count)
{
    struct text line = {0};
    for (int i = 0; i < count; i++) {
        struct player_report move = {true, moves[i]};
        text_add(&line, name_of(server, &move).text);
    }
    served_say(&server->served, "search %s %.2f 0 %d%s", text_string(&line),
               report->score, report->exact ? 100 : report->depth,
               report->exact ? "%" : "");
    text_free(&line);
}

static void say_lines(void *context, const struct lines *lines)
{
    struct nboard_server *server = context;
    for (int i = 0; i < lines->count; i++) {
        const struct scored_line *line = &lines->at[i];
        say_line(server, &line->report, line->pv.at, line->pv.count);
    }
    served_say(&server->served, "nodestats %.0f %.3f", (double)lines->nodes,
               lines->seconds);
    server->hinted_nodes = lines->nodes;
}

static bool hint_lines(struct nboard_server *server, int count)
{
    const struct served_game *served = &server->served;
    struct lines_request request = {served->player,
                                    count,
                                    server->depth,
                                    served->options.nodes,
                                    served->service->seconds,
                                    should_stop,
                                    say_lines,
                                    server};
    struct lines lines = {0};
    if (request.depth == 0 && request.nodes == 0 && request.seconds == 0) {
        request.seconds = PLAYER_DEFAULT_SECONDS;
    }
    bool ok = lines_find(&request, &served->table.cursor.state, &lines,
                         &server->error);
    if (lines.count > 0 && lines.nodes != server->hinted_nodes &&
        !server->interrupted) {
        say_lines(server, &lines);
    }
    lines_free(&lines);
    return ok;
}

/* The other players have no lines, and give their choices in turn. */
static bool hint_choices(struct nboard_server *server, int count)
{
    struct action given[OTHELLO_MAX_CELLS];
    struct player_request request = {.purpose = PLAYER_ANALYSE,
                                     .excluded = given};
    while (request.excluded_count < count && !server->interrupted) {
        struct player_report report;
        if (!think(server, request, &report)) {
            return false;
        }
        if (!report.acts) {
            break;
        }
        say_line(server, &report, &report.action, 1);
        given[request.excluded_count++] = report.action;
        if (othello_move_of(&report.action) == OTHELLO_PASS) {
            break;
        }
    }
    return true;
}

static bool on_hint(struct nboard_server *server, const char *count_text)
{
    int64_t count = 0;
    if (!string_to_integer(count_text, 1, INT32_MAX, &count)) {
        return FAIL(&server->error, "hint needs a number of moves");
    }
    served_say(&server->served, "status thinking");
    count = count < OTHELLO_MAX_CELLS ? count : OTHELLO_MAX_CELLS;
    bool has_lines =
        string_same(server->served.service->player_name, STRONGEST_PLAYER);
    if (!(has_lines ? hint_lines : hint_choices)(server, (int)count)) {
        return false;
    }
    served_say(&server->served, "status");
    return true;
}

/* Black's score at the cursor. It comes in as the score after `played`, which
 * is NULL at the end of the game. */
static bool score_position(struct nboard_server *server,
                           const struct action *played, double *score)
{
    const struct game_state *state = &server->served.table.cursor.state;
    struct othello_board board = othello_board_of(state);
    int sign = board.turn == OTHELLO_BLACK ? 1 : -1;
    struct player_report best;
    if (othello_is_over(&board)) {
        *score = sign * othello_final_score(&board);
        return true;
    }
    if (played && othello_count(othello_moves(&board)) <= 1) {
        return true;
    }
    if (!think(server, (struct player_request){.purpose = PLAYER_ANALYSE},
               &best)) {
        return false;
    }
    if (!played ||
        (!action_same(&best.action, played) && best.score > sign * *score)) {
        *score = sign * best.score;
    }
    return true;
}

/* Scores each position of the game from the last back. Passes count as moves.
 */
static bool on_analyze(struct nboard_server *server)
{
    struct table *table = &server->served.table;
    const struct record_node *nodes = table->record.nodes;
    const struct action *played = NULL;
    int end = table->cursor.node;
    int last = action_ends_game(&nodes[end].action) ? nodes[end].parent : end;
    int ply = 0;
    double score = 0;
    bool ok = true;
    for (int node = last; node != RECORD_ROOT; node = nodes[node].parent) {
        ply++;
    }
    for (int node = last; ok && ply >= 0 && !server->interrupted; ply--) {
        table_go_to(table, node);
        ok = score_position(server, played, &score);
        if (ok && !server->interrupted) {
            served_say(&server->served, "analysis %d %.2f", ply, score + 0.0);
        }
        played = &nodes[node].action;
        node = nodes[node].parent;
    }
    table_go_to(table, end);
    return ok;
}

/* The protocol wants "learned" whatever happens, and clears the status then. */
static bool on_learn(struct nboard_server *server)
{
    struct table *table = ready_table(server);
    struct learned_book book;
    table->move_seconds =
        table->move_seconds > 0 ? table->move_seconds : PLAYER_DEFAULT_SECONDS;
    server->is_learning = true;
    bool ok =
        check_game(server) &&
        (has_learned_book(server, &book)
             ? learned_book_add(book, table, server->served.player,
                                &server->error)
             : FAIL(&server->error,
                    "nothing is learned but by level 10, with its book on"));
    server->is_learning = false;
    served_say(&server->served, "learned");
    return ok;
}

/* "F5", or "F5/SCORE/SECONDS". */
static bool on_move(struct nboard_server *server, char *rest)
{
    struct table *table = &server->served.table;
    const char *score = strchr(rest, '/');
    const char *time = score ? strchr(score + 1, '/') : NULL;
    int before = table->cursor.node;
    rest[strcspn(rest, "/ ")] = '\0';
    bool ok = table_play_text(table, rest, &server->error);
    if (time && table->cursor.node != before) {
        time++;
        table->record.nodes[table->cursor.node].seconds =
            movetext_read_seconds(&time);
    }
    server->given.acts = false;
    return ok;
}

static bool on_set(struct nboard_server *server, char *rest)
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
        server->given.acts = false;
        server->lacks_game =
            !game_from_text(rest, &record, &server->error) ||
            !served_resume(&server->served, &record, &server->error);
        return !server->lacks_game;
    }
    return true;
}

/* Unknown lines are ignored, as the protocol asks. */
static bool obey(struct nboard_server *server, const char *command, char *rest)
{
    if (string_same(command, "nboard")) {
        served_say(&server->served, "set myname Parlour");
    } else if (string_same(command, "ping")) {
        served_say(&server->served, "pong %.*s",
                   (int)strspn(rest, "-0123456789"), rest);
    } else if (string_same(command, "learn")) {
        return on_learn(server);
    } else if (string_same(command, "set")) {
        return on_set(server, rest);
    } else if (string_same(command, "move")) {
        return check_game(server) && on_move(server, rest);
    } else if (string_same(command, "go")) {
        return check_game(server) && on_go(server);
    } else if (string_same(command, "hint")) {
        return check_game(server) && on_hint(server, rest);
    } else if (string_same(command, "analyze")) {
        return check_game(server) && on_analyze(server);
    }
    return true;
}

bool nboard_serve(const struct engine_service *service, struct error *error)
{
    struct nboard_server server = {.served.service = service,
                                   .depth = service->depth};
    bool ok = served_start(&server.served, service->game, error);
    for (char *line; ok && (line = served_next_line(&server.served));) {
        const char *command = string_next_word(&line);
        if (string_same(command, "quit")) {
            break;
        }
        server.interrupted = false;
        server.thinking_since = server.last_look = clock_now();
        if (!obey(&server, command, line)) {
            say_error(&server);
        }
        served_ponder(&server.served, service->input,
                      server.given.acts ? &server.given.action : NULL);
    }
    served_close(&server.served);
    return ok;
}
