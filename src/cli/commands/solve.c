#include "cli/commands/commands.h"

#include "base/json.h"
#include "cli/console.h"
#include "cli/describe.h"
#include "cli/positions.h"
#include "table/table.h"

#include <inttypes.h>

struct solver {
    const struct call *call;
    const struct game *game;
    int solved;
    uint64_t nodes;
    double seconds;
    struct text out;
};

static int move_width(const struct game *game)
{
    return game->why_over ? 11 : 4;
}

static int score_width(const struct game *game)
{
    return game->why_over ? 12 : 5;
}

/* For a report that is not exact. */
static const char *proved_so_far(const struct player_report *report)
{
    if (report->cannot_lose) {
        return "win or draw";
    }
    return report->cannot_win ? "draw or loss" : "nothing";
}

static void print_row(struct solver *solver, const struct game_state *state,
                      const struct player_report *report, int line)
{
    const struct game *game = state->game;
    struct text move = {0};
    if (report->acts) {
        game_write_action(state, &report->action, &move);
    }
    struct text score = {0};
    if (report->exact && solver->call->text[OPTION_RESULT_ONLY]) {
        text_add(&score, result_name(report->score));
    } else {
        describe_score(game, report, &score);
    }
    if (solver->solved == 1) {
        printf("line  %-*s  %*s           nodes   seconds\n", move_width(game),
               "move", score_width(game), "score");
    }
    text_printf(&solver->out, "%4d  %-*s  %*s %15" PRIu64 " %9.3f", line,
                move_width(game), report->acts ? text_string(&move) : "-",
                score_width(game), text_string(&score), report->nodes,
                report->seconds);
    if (!report->exact) {
        text_printf(&solver->out, "  proved so far: %s", proved_so_far(report));
    }
    text_free(&move);
    text_free(&score);
}

static void print_json(struct solver *solver, const struct game_state *state,
                       const struct player_report *report,
                       const struct player_line *best, int line)
{
    struct text *out = &solver->out;
    json_begin_object(out, NULL);
    json_report(out, state, report);
    if (!report->exact) {
        json_string(out, "proved", proved_so_far(report));
    } else if (!state->game->why_over) {
        json_string(out, "result", result_name(report->score));
    }
    json_pv(out, state, best);
    json_position(out, state);
    json_integer(out, "line", line);
    json_end_object(out);
}

static bool solve(void *context, struct player *engine,
                  const struct game_state *state, int line, struct error *error)
{
    enum { INDENT = 6 };
    struct solver *solver = context;
    const struct call *call = solver->call;
    bool shows_line = call->text[OPTION_JSON] || !call->operands[1];
    struct player_line best = {0};
    struct player_request request = {.purpose = PLAYER_SOLVE,
                                     .seconds = call->number[OPTION_TIME],
                                     .line = shows_line ? &best : NULL,
                                     .result_only =
                                         call->text[OPTION_RESULT_ONLY]};
    struct player_report report;
    struct table table = {0};
    bool ok = table_open(&table, state, error);
    table.on_report = show_search_progress;
    ok = ok && table_ask(&table, engine, request, &report, error);
    table_close(&table);
    if (!ok) {
        return false;
    }
    progress_clear();
    if (!report.exact && !call->text[OPTION_TIME]) {
        return FAIL(error,
                    "the result is not settled (proved so far: %s); give it "
                    "longer with --time, or see 'parlour endgames --help'",
                    proved_so_far(&report));
    }
    solver->game = state->game;
    solver->solved++;
    solver->nodes += report.nodes;
    solver->seconds += report.seconds;
    if (call->text[OPTION_JSON]) {
        print_json(solver, state, &report, &best, line);
    } else {
        print_row(solver, state, &report, line);
        if (best.count > 1) {
            text_printf(&solver->out, "\n%*s", INDENT, "");
            describe_line(state, &best, INDENT, &solver->out);
        }
    }
    print_line(&solver->out);
    return true;
}

static enum exit_status run(const struct call *call)
{
    struct call sized = *call;
    sized.solves = true;
    call_use_every_core(&sized);
    struct solver solver = {.call = call};
    enum exit_status status =
        positions_work_through(&(struct position_work){&sized, solve, &solver});
    if (solver.solved > 1 && !call->text[OPTION_JSON]) {
        printf("total %*" PRIu64 " %9.3f\n",
               18 + move_width(solver.game) + score_width(solver.game),
               solver.nodes, solver.seconds);
    }
    text_free(&solver.out);
    return status;
}

const struct command solve_command = {
    "solve",
    "GAME [FILE]",
    1,
    2,
    WITH_START | WITH(ENCODING) | WITH_SEARCH | WITH(TIME) | WITH(RESULT_ONLY) |
        WITH(JSON),
    "Find the exact result of a position, or of each in a file",
    "Othello: the score is the mover's lead in discs, with empty squares to "
    "the\n"
    "winner. Each empty square multiplies the time by two or three.\n"
    "Draughts: a win, a draw or a loss for the mover, without the draw rules.\n"
    "It is sure of six pieces (five on 10x10), and of more where a search or\n"
    "your database settles it.\n"
    "The best line runs to the end of the game.\n"
    "With --time it works up to that long on each position, and then says\n"
    "what it has proved so far.\n\n"
    "FILE may be in any format that `parlour replay` reads. Of a game, the "
    "last\n"
    "position is solved.\n\n"
    "Examples:\n"
    "  parlour solve othello4\n"
    "  parlour solve othello4 --result\n"
    "  parlour solve draughts --position W:WKa1,Kc1,Ke1:BKf8\n"
    "  parlour solve othello endings.obf --threads 4 --hash 1024\n",
    run,
    .option_help = {[OPTION_THREADS] = "how many threads (default all)",
                    [OPTION_TIME] = "the most time for each position"}};
