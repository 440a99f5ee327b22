#include "cli/commands/commands.h"

#include "base/json.h"
#include "cli/console.h"
#include "cli/describe.h"
#include "cli/setup.h"
#include "game/family.h"

#include <inttypes.h>

struct solver {
    const struct call *call;
    const struct game *game;
    struct player *player;
    enum exit_status status;
    int seen;
    int solved;
    uint64_t nodes;
    double seconds;
    struct text out;
};

static int move_width(const struct game *game)
{
    return game->why_over ? 11 : 4;
}

static void print_row(struct solver *solver, const struct game_state *state,
                      const struct player_report *report, int line)
{
    struct text move = {0};
    if (report->acts) {
        game_write_action(state, &report->action, &move);
    }
    struct text score = {0};
    describe_score(state->game, report, &score);
    if (solver->solved == 1) {
        printf("line  %-*s  score           nodes   seconds\n",
               move_width(state->game), "move");
    }
    text_printf(&solver->out, "%4d  %-*s  %5s %15" PRIu64 " %9.3f", line,
                move_width(state->game),
                report->acts ? text_string(&move) : "-", text_string(&score),
                report->nodes, report->seconds);
    text_free(&move);
    text_free(&score);
}

static bool solve(struct solver *solver, struct table *table, int line,
                  struct error *error)
{
    const struct game_state *state = &table->cursor.state;
    struct player_request request = {.purpose = PLAYER_SOLVE};
    struct player_report report;
    table->on_report = show_search_progress;
    if (!table_ask(table, solver->player, request, &report, error)) {
        return false;
    }
    solver->solved++;
    solver->nodes += report.nodes;
    solver->seconds += report.seconds;
    progress_clear();
    if (solver->call->text[OPTION_JSON]) {
        json_begin_object(&solver->out, NULL);
        json_report(&solver->out, state, &report);
        json_position(&solver->out, state);
        json_integer(&solver->out, "line", line);
        json_end_object(&solver->out);
    } else {
        print_row(solver, state, &report, line);
    }
    print_line(&solver->out);
    return true;
}

static bool solve_end(struct solver *solver, const struct record *record,
                      int line, struct error *error)
{
    struct game_state end = record_last_position(record);
    struct table table = {0};
    bool ok = (end.game == solver->game ||
               FAIL(error, "this is a position of %s, not of %s",
                    end.game->name, solver->game->name)) &&
              table_open(&table, &end, error) &&
              solve(solver, &table, line, error);
    table_close(&table);
    error->line = line;
    return ok;
}

static bool take_game(void *context, struct record *record,
                      const struct error *fault)
{
    struct solver *solver = context;
    struct error error;
    solver->seen++;
    if (record &&
        solve_end(solver, record, record->line ? record->line : solver->seen,
                  &error)) {
        return true;
    }
    fault = record ? &error : fault;
    if (solver->call->text[OPTION_JSON]) {
        json_error(&solver->out, fault);
        print_line(&solver->out);
    }
    solver->status = complain_about(solver->call->operands[1], fault);
    return true;
}

static enum exit_status solve_file(struct solver *solver, const char *path)
{
    struct game_source source = {path, solver->game, take_game, solver};
    struct error error;
    setup_source(solver->call, &source);
    if (!game_file_read(&source, &error)) {
        take_game(solver, NULL, &error);
    } else if (solver->solved > 1 && !solver->call->text[OPTION_JSON]) {
        printf("total %*" PRIu64 " %9.3f\n", 23 + move_width(solver->game),
               solver->nodes, solver->seconds);
    }
    return solver->status;
}

static enum exit_status run(const struct call *call)
{
    const char *path = call->operands[1];
    if (path && (call->text[OPTION_POSITION] || call->text[OPTION_AFTER])) {
        return complain(EXIT_WRONG_CALL, "give a FILE or a position, not both");
    }
    struct call sized = *call;
    sized.solves = true;
    call_use_every_core(&sized);
    struct solver solver = {.call = call};
    struct table table;
    struct error error;
    enum exit_status status = setup_table(call, &table);
    if (status == EXIT_OK) {
        solver.game = table.record.start.game;
        status = setup_player(&sized, solver.game, STRONGEST_PLAYER, 0,
                              &solver.player);
    }
    if (status == EXIT_OK && path) {
        status = solve_file(&solver, path);
    } else if (status == EXIT_OK && !solve(&solver, &table, 1, &error)) {
        status = complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    player_destroy(solver.player);
    text_free(&solver.out);
    table_close(&table);
    return status;
}

const struct command solve_command = {
    "solve",
    "GAME [FILE]",
    1,
    2,
    WITH_START | WITH(ENCODING) | WITH_SEARCH | WITH(JSON),
    "Find the exact result of a position, or of each in a file",
    "Othello: the score is the mover's lead in discs, with empty squares to "
    "the\n"
    "winner. Each empty square multiplies the time by two or three.\n"
    "Draughts: a win, a draw or a loss for the mover, without the draw rules. "
    "It is\n"
    "sure of five pieces, and of more where a search or your database settles "
    "it.\n\n"
    "FILE may be in any format that `parlour replay` reads. Of a game, the "
    "last\n"
    "position is solved.\n\n"
    "Examples:\n"
    "  parlour solve othello4\n"
    "  parlour solve draughts --position W:WKa1,Kc1,Ke1:BKf8\n"
    "  parlour solve othello endings.obf --threads 4 --hash 1024\n",
    run,
    .option_help = {[OPTION_THREADS] = "how many threads (default all)"}};
