#include "cli/commands/commands.h"

#include "base/json.h"
#include "cli/console.h"
#include "cli/describe.h"
#include "cli/setup.h"
#include "game/family.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_PLIES = 4, MOST_PLIES = 8, USUAL_DEPTH = 16, GLANCE_DEPTH = 6 };

/* In the game's points: less than half a man, or half a disc. */
static const double FAIR_MARGIN = 0.3;

struct opening_survey {
    struct table table;
    struct player *judge;
    bool as_json;
    struct text seen; /* the positions so far, between line breaks */
    struct text line;
    struct error error;
};

static bool is_new(struct opening_survey *survey)
{
    const struct game_state *state = &survey->table.cursor.state;
    text_clear(&survey->line);
    text_add_char(&survey->line, '\n');
    state->game->write_position(state, &survey->line);
    text_add_char(&survey->line, '\n');
    bool fresh =
        !strstr(text_string(&survey->seen), text_string(&survey->line));
    text_add(&survey->seen, fresh ? text_string(&survey->line) : "");
    text_clear(&survey->line);
    return fresh;
}

static bool judge(struct opening_survey *survey)
{
    struct table *table = &survey->table;
    struct player_report report;
    if (!table_ask(table, survey->judge,
                   (struct player_request){.purpose = PLAYER_ANALYSE,
                                           .depth = GLANCE_DEPTH},
                   &report, &survey->error) ||
        (fabs(report.score) <= 2 * FAIR_MARGIN &&
         !table_ask(table, survey->judge,
                    (struct player_request){.purpose = PLAYER_ANALYSE}, &report,
                    &survey->error))) {
        return false;
    }
    if (fabs(report.score) > FAIR_MARGIN) {
        return true;
    }
    if (survey->as_json) {
        json_begin_object(&survey->line, NULL);
        json_moves(&survey->line, &table->record);
        json_real(&survey->line, "score", report.score);
        json_end_object(&survey->line);
    } else {
        describe_moves(&table->record, EVERY_SEAT, &survey->line);
    }
    print_line(&survey->line);
    return true;
}

static bool explore(struct opening_survey *survey, int plies)
{
    struct table *table = &survey->table;
    struct action moves[GAME_MAX_ACTIONS];
    int here = table->cursor.node;
    int count =
        game_actions(&table->cursor.state, game_turn(&table->cursor.state),
                     ACTION_MOVE, moves);
    if (plies == 0) {
        return count == 0 || !is_new(survey) || judge(survey);
    }
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        ok = table_set_up(table, &moves[i], &survey->error) &&
             explore(survey, plies - 1);
        table_go_to(table, here);
    }
    return ok;
}

static enum exit_status run(const struct call *call)
{
    struct opening_survey survey = {.as_json = call->text[OPTION_JSON]};
    enum exit_status status = setup_table(call, &survey.table);
    survey.table.depth = call_integer(call, OPTION_DEPTH, USUAL_DEPTH);
    if (status == EXIT_OK && survey.table.record.start.game->deal) {
        status = complain(EXIT_WRONG_CALL, "a card game has no openings");
    }
    if (status == EXIT_OK && call->number[OPTION_PLIES] > MOST_PLIES) {
        status = complain(EXIT_WRONG_CALL,
                          "--plies needs a whole number from 1 to %d here",
                          MOST_PLIES);
    }
    if (status == EXIT_OK) {
        status = setup_player(call, survey.table.record.start.game,
                              STRONGEST_PLAYER, 0, &survey.judge);
    }
    if (status == EXIT_OK &&
        !explore(&survey, call_integer(call, OPTION_PLIES, USUAL_PLIES))) {
        status = complain(EXIT_BAD_INPUT, "%s", survey.error.message);
    }
    player_destroy(survey.judge);
    table_close(&survey.table);
    text_free(&survey.seen);
    text_free(&survey.line);
    return status;
}

const struct command openings_command = {
    "openings",
    "GAME",
    1,
    1,
    WITH_SEARCH | WITH(PLIES) | WITH(AFTER) | WITH(DEPTH) | WITH(JSON),
    "List the openings that favour neither side",
    "Tries every way to start, and prints one line of moves for each position "
    "that\n"
    "the engine scores within 0.3 of level, at --depth (default 16).\n\n"
    "Example:\n"
    "  parlour openings international --plies 3\n",
    run};
