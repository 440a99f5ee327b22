#include "cli/commands/commands.h"

#include "base/json.h"
#include "base/program.h"
#include "cli/console.h"
#include "cli/describe.h"
#include "cli/positions.h"
#include "coach/lines/book_lines.h"
#include "table/books.h"

#include <inttypes.h>

enum { USUAL_LINES = 3, PROGRESS_PLIES = 8 };

static const double USUAL_SECONDS = 4;
/* The depths that come sooner than this go unmentioned. */
static const double QUIET_SECONDS = 0.05;

struct analyser {
    const struct call *call;
    const struct game_state *state;
    struct lines lines;
    struct opening_book book;
    struct lines book_lines;
    int printed;
    struct text out;
};

static void show_depth(void *context, const struct lines *lines)
{
    struct analyser *analyser = context;
    struct player_line start = lines->at[0].pv;
    struct text *out = &analyser->out;
    if (lines->seconds < QUIET_SECONDS) {
        return;
    }
    start.count = start.count < PROGRESS_PLIES ? start.count : PROGRESS_PLIES;
    text_printf(out, "depth %2d %7.2f s  ", lines->depth, lines->seconds);
    describe_score(analyser->state->game, &lines->at[0].report, out);
    text_add(out, "  ");
    line_write(analyser->state, &start, out);
    fprintf(stderr, "%s\n", text_string(out));
    text_clear(out);
}

static void json_lines(struct analyser *analyser, const char *key,
                       const struct lines *lines)
{
    struct text *out = &analyser->out;
    json_begin_list(out, key);
    for (int i = 0; i < lines->count; i++) {
        json_begin_object(out, NULL);
        json_scored_move(out, analyser->state, &lines->at[i].report);
        json_pv(out, analyser->state, &lines->at[i].pv);
        json_end_object(out);
    }
    json_end_list(out);
}

static void write_json(struct analyser *analyser, int line)
{
    const struct lines *lines = &analyser->lines;
    struct text *out = &analyser->out;
    json_begin_object(out, NULL);
    json_position(out, analyser->state);
    json_integer(out, "depth", lines->depth);
    json_integer(out, "nodes", (int64_t)lines->nodes);
    json_real(out, "seconds", lines->seconds);
    json_lines(analyser, "lines", lines);
    json_lines(analyser, "book", &analyser->book_lines);
    json_integer(out, "line", line);
    json_end_object(out);
}

static void write_lines(struct analyser *analyser, const struct lines *lines,
                        const char *heading)
{
    const struct game_state *state = analyser->state;
    int width = state->game->why_over ? 11 : 6;
    struct text *out = &analyser->out;
    struct text score = {0};
    text_printf(out, "%*s  depth  %s to move", width, heading,
                state->game->seat_names[game_turn(state)]);
    for (int i = 0; i < lines->count; i++) {
        const struct player_report *report = &lines->at[i].report;
        text_clear(&score);
        describe_score(state->game, report, &score);
        text_printf(out, "\n%*s  ", width, text_string(&score));
        if (report->exact) {
            text_add(out, "exact  ");
        } else {
            text_printf(out, "%5d  ", report->depth);
        }
        describe_line(state, &lines->at[i].pv, width + 9, out);
    }
    text_free(&score);
}

static void write_table(struct analyser *analyser, int line)
{
    const struct game_state *state = analyser->state;
    const struct lines *lines = &analyser->lines;
    struct text *out = &analyser->out;
    if (analyser->call->operands[1]) {
        text_printf(out, "%sline %d: ", analyser->printed ? "\n" : "", line);
        state->game->write_position(state, out);
        text_add_char(out, '\n');
    }
    if (lines->count == 0) {
        describe_result(state, out);
        return;
    }
    if (analyser->book_lines.count > 0) {
        write_lines(analyser, &analyser->book_lines, "book");
        text_add(out, "\n\n");
    }
    write_lines(analyser, lines, "score");
    text_printf(out, "\n%" PRIu64 " nodes, %.2f s", lines->nodes,
                lines->seconds);
}

static bool analyse(void *context, struct player *engine,
                    const struct game_state *state, int line,
                    struct error *error)
{
    struct analyser *analyser = context;
    const struct call *call = analyser->call;
    struct lines_request request = {
        engine,
        call_integer(call, OPTION_LINES, USUAL_LINES),
        call_integer(call, OPTION_DEPTH, 0),
        (uint64_t)call->number[OPTION_NODES],
        call->number[OPTION_TIME],
        console_interrupted,
        show_depth,
        analyser};
    if (request.depth == 0 && request.nodes == 0 && request.seconds == 0) {
        request.seconds = USUAL_SECONDS;
    }
    analyser->state = state;
    program_catch_interrupts();
    opening_book_close(&analyser->book);
    if (!books_open(&analyser->book, state->game, call->text[OPTION_BOOK],
                    error) ||
        !lines_of_book(&analyser->book, state, &analyser->book_lines, error) ||
        !lines_find(&request, state, &analyser->lines, error)) {
        return false;
    }
    (call->text[OPTION_JSON] ? write_json : write_table)(analyser, line);
    analyser->printed++;
    print_line(&analyser->out);
    return true;
}

static enum exit_status run(const struct call *call)
{
    struct analyser analyser = {call};
    struct call engine = *call;
    /* The nodes are for all the lines together. */
    engine.number[OPTION_NODES] = 0;
    engine.solves = true;
    if (!call->text[OPTION_NODES]) {
        call_use_every_core(&engine);
    }
    enum exit_status status = positions_work_through(
        &(struct position_work){&engine, analyse, &analyser, lines_exist_in});
    lines_free(&analyser.lines);
    lines_free(&analyser.book_lines);
    opening_book_close(&analyser.book);
    text_free(&analyser.out);
    return status;
}

const struct command analyse_command = {
    "analyse",
    "GAME [FILE]",
    1,
    2,
    WITH(POSITION) | WITH(AFTER) | WITH(ENCODING) | WITH_ENGINE | WITH_LIMITS |
        WITH(LINES) | WITH(JSON),
    "Show the best moves of a position, with their scores and lines",
    "Scores are for the side to move, in discs or men. With no limit it "
    "solves\n"
    "what it can in four seconds. An exact line runs to the end of the game.\n"
    "Ctrl-C gives the lines so far. The opening book's moves come first.\n\n"
    "FILE may be in any format that `parlour replay` reads. Of a game, the "
    "last\n"
    "position is analysed.\n\n"
    "Examples:\n"
    "  parlour analyse othello --after \"f5 d6 c3\" --lines all --depth 16\n"
    "  parlour analyse international --after 32-28 --time 30\n"
    "  parlour analyse othello endings.obf --lines 2 --json\n",
    run,
    .option_help = {[OPTION_TIME] = "the most time for each position",
                    [OPTION_NODES] = "the most positions to search for each",
                    [OPTION_THREADS] =
                        "how many threads (default all; with --nodes one)"}};
