/* `parlour host` and `parlour join`. */
#include "cli/commands/commands.h"

#include "base/clock.h"
#include "base/json.h"
#include "base/line_reader.h"
#include "base/program.h"
#include "cli/console.h"
#include "cli/describe.h"
#include "cli/setup.h"
#include "games/othello/rules/game.h"
#include "net/othello/h2o.h"
#include "net/tcp.h"
#include "table/game_files.h"

#include <math.h>
#include <string.h>

static const double GLANCE = 0.02;
static const double SECONDS_TO_CONNECT = 10;

struct h2o_session {
    const struct call *call;
    struct h2o h2o;
    struct table table;
    struct player *player; /* NULL for a person */
    struct line_reader input;
    struct text line;
    int shown_node;
};

static void log_message(void *unused, bool sent, const char *text)
{
    (void)unused;
    fprintf(stderr, "%s %s %s\n", clock_stamp(STAMP_FOR_LOG, 0).text,
            sent ? "sent    " : "received", text);
}

static void follow_action(void *context, const struct action *action)
{
    struct table *table = &((struct h2o_session *)context)->table;
    struct error unused; /* it has been checked */
    table_follow(table, action, table_turn_seconds(table), &unused);
}

static void show_board(struct h2o_session *session, FILE *stream)
{
    const struct table *table = &session->table;

    text_clear(&session->line);
    describe_board(&table->record, &table->cursor.state, table->cursor.node,
                   true, &session->line);
    fputs(text_string(&session->line), stream);
}

static void let_person_move(struct h2o_session *session)
{
    struct h2o *h2o = &session->h2o;
    struct action action = {(uint8_t)h2o->seat, ACTION_RESIGN};
    struct error error;
    FILE *stream = session->call->text[OPTION_JSON] ? stderr : stdout;
    if (session->shown_node != session->table.cursor.node) {
        session->shown_node = session->table.cursor.node;
        show_board(session, stream);
        fprintf(stream, "You are %s, with %.0f s. Type a move, or resign.\n",
                othello_game.seat_names[h2o->seat], h2o_time_left(h2o));
        fflush(stream);
    }
    enum line_status status =
        line_reader_next(&session->input, GLANCE, &session->line);
    const char *text = status == LINE_READ && text_editable(&session->line)
                           ? string_trim(session->line.data)
                           : "";
    if (status == LINE_END || string_same(text, "resign") ||
        string_same(text, "quit")) {
        h2o_play(h2o, &action, &error);
    } else if (*text && !(othello_game.read_action(&h2o->state, &text, &action,
                                                   &error) &&
                          (!*text || FAIL(&error, "type one move")) &&
                          h2o_play(h2o, &action, &error))) {
        complain(EXIT_OK, "%s", error.message);
    }
}

static void let_computer_move(struct h2o_session *session)
{
    struct h2o *h2o = &session->h2o;
    double asked = session->call->number[OPTION_TIME];
    struct player_request request = {
        .seconds =
            fmax(0.01, fmin(asked > 0 ? asked : 3 * PLAYER_DEFAULT_SECONDS,
                            0.8 * h2o_time_left(h2o)))};
    struct player_report report;
    struct error error;
    if (!table_ask(&session->table, session->player, request, &report,
                   &error) ||
        !h2o_play(h2o, &report.action, &error)) {
        complain(EXIT_OK, "%s", error.message);
        h2o_play(h2o, &(struct action){(uint8_t)h2o->seat, ACTION_FORFEIT},
                 &error);
    }
}

static void play(struct h2o_session *session)
{
    struct h2o *h2o = &session->h2o;
    struct error unused;
    program_catch_interrupts();
    while (h2o->stage != H2O_DONE) {
        if (console_interrupted(NULL) && h2o->stage != H2O_PARTING &&
            !h2o_play(h2o, &(struct action){(uint8_t)h2o->seat, ACTION_RESIGN},
                      &unused)) {
            error_format(&h2o->trouble, "nobody joined");
            return;
        }
        if (h2o_awaits_move(h2o)) {
            (session->player ? let_computer_move : let_person_move)(session);
        }
        h2o_attend(h2o, h2o_awaits_move(h2o) ? 0 : GLANCE);
    }
}

static enum exit_status report(struct h2o_session *session)
{
    const struct record *record = &session->table.record;
    const char *path = session->call->text[OPTION_SAVE];
    struct error error;
    if (session->call->text[OPTION_JSON]) {
        text_clear(&session->line);
        json_begin_object(&session->line, NULL);
        json_moves(&session->line, record);
        json_position(&session->line, &session->table.cursor.state);
        json_result(&session->line, &session->table.cursor.state);
        json_end_object(&session->line);
    } else {
        show_board(session, stdout);
        text_clear(&session->line);
        describe_result(&session->table.cursor.state, &session->line);
    }
    print_line(&session->line);
    if (path && !game_file_save(path, record, &error)) {
        return complain_about(path, &error);
    }
    return *session->h2o.trouble.message
               ? complain(EXIT_BAD_INPUT, "%s", session->h2o.trouble.message)
               : EXIT_OK;
}

static bool meet(struct h2o_session *session, struct error *error)
{
    const struct call *call = session->call;
    const char *bind = call->text[OPTION_BIND];
    int port = call_integer(call, OPTION_PORT, H2O_PORT);
    char address[256];
    if (call->operands[0]) {
        tcp_split_address(call->operands[0], address, sizeof address, &port);
        return h2o_join(&session->h2o, address, port, SECONDS_TO_CONNECT,
                        error);
    }
    if (!h2o_host(&session->h2o, bind ? bind : LOOPBACK, &port, error)) {
        return false;
    }
    fprintf(stderr, "Waiting on %s port %d%s\n", bind ? bind : LOOPBACK, port,
            bind ? "" : "; for another machine to join, give --bind 0.0.0.0");
    return true;
}

static enum exit_status run(const struct call *call)
{
    struct h2o_session session = {
        call,
        {H2O_MOVE_SECONDS, log_message, follow_action, &session},
        .input = {STANDARD_INPUT},
        .shown_node = RECORD_NONE};
    struct time_control clocks[GAME_MAX_SEATS] = {
        {H2O_MOVE_SECONDS, .each_move = true}};
    const char *name = call->text[OPTION_PLAYER];
    struct game_state start;
    struct error error;
    enum exit_status status = setup_clocks(call, &othello_game, 1, clocks);
    if (status == EXIT_OK && (!clocks->each_move || clocks->by_discs)) {
        status = complain(EXIT_WRONG_CALL,
                          "--clock must be for each move here, like 60/move");
    }
    if (status == EXIT_OK && name && !string_same(name, "human")) {
        status = setup_player(call, &othello_game, name, 0, &session.player);
    }
    if (status != EXIT_OK) {
        return status;
    }
    session.h2o.move_seconds = clocks->initial;
    if (meet(&session, &error) &&
        game_start(&start, &othello_game, 0, NULL, &error) &&
        table_open(&session.table, &start, &error)) {
        session.table.depth = call_integer(call, OPTION_DEPTH, 0);
        play(&session);
        status = report(&session);
    } else {
        status = complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    h2o_close(&session.h2o);
    table_close(&session.table);
    player_destroy(session.player);
    line_reader_free(&session.input);
    text_free(&session.line);
    return status;
}

#define WITH_SEAT                                                              \
    (WITH(PORT) | WITH(PLAYER) | WITH(CLOCK) | WITH(SAVE) | WITH(JSON) |       \
     WITH_LIMITS | WITH_ENGINE)

const struct command host_command = {
    "host",
    "",
    0,
    0,
    WITH_SEAT | WITH(BIND),
    "Play Black against whoever joins, by H2Othello's protocol",
    "Each side has 60 seconds a move. The exchange is logged on standard "
    "error.\n\n"
    "Examples:\n"
    "  parlour host --bind 0.0.0.0\n"
    "  parlour host --player 10 --time 5 --save game.pgn\n",
    run,
    .option_help = {[OPTION_PLAYER] = "the player (default human)"}};

const struct command join_command = {
    "join",
    "ADDRESS",
    1,
    1,
    WITH_SEAT,
    "Play White against a host, by H2Othello's protocol",
    "Each side has 60 seconds a move. The exchange is logged on standard "
    "error.\n\n"
    "Examples:\n"
    "  parlour join 192.168.1.20\n"
    "  parlour join localhost:5000 --player deep-sea\n",
    run,
    .option_help = {[OPTION_PLAYER] = "the player (default human)"}};
