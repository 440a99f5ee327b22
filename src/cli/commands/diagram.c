#include "cli/commands/commands.h"

#include "base/file.h"
#include "cli/backup.h"
#include "cli/console.h"
#include "cli/setup.h"
#include "coach/diagram/diagram.h"
#include "table/catalogue.h"

#include <assert.h>
#include <string.h>

/* A pass is not counted, as it has no number in a grid. */
static enum exit_status go_to_move(struct table *table, int wanted)
{
    const struct record *record = &table->record;
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    int moves = 0;
    assert(record->nodes);
    while (moves < wanted) {
        bool is_pass = game_implied(&cursor.state, &(struct action){0});
        if (!record_step(record, &cursor)) {
            return complain(EXIT_BAD_INPUT,
                            "there is no move %d: the game has %d", wanted,
                            moves);
        }
        moves +=
            !is_pass && record->nodes[cursor.node].action.kind == ACTION_MOVE;
    }
    table_go_to(table, cursor.node);
    return EXIT_OK;
}

static enum exit_status set_up(const struct call *call, struct table *table)
{
    const char *first = call->operands[0];
    const char *path = call->operands[1];
    struct game_lookup finding = {catalogue_find_game(first)};
    if (!path && setup_names_file(first)) {
        path = first;
    } else if (!path || !finding.game) {
        return call->text[OPTION_NUMBER]
                   ? complain(EXIT_WRONG_CALL, "--number is for a FILE")
                   : setup_table(call, table);
    }
    if (call->text[OPTION_POSITION] || call->text[OPTION_AFTER]) {
        return complain(EXIT_WRONG_CALL, "give a FILE or a position, not both");
    }
    enum exit_status status = setup_lookup(call, path, &finding);
    if (status == EXIT_OK) {
        table_resume(table, &finding.record);
    }
    return status;
}

static enum exit_status put_out(const struct call *call,
                                const struct table *table)
{
    const char *output = call->text[OPTION_OUTPUT];
    enum exit_status status = EXIT_OK;
    struct text picture = {0};
    struct error error;
    if (!diagram_of_record(&table->record, table->cursor.node,
                           call->text[OPTION_GRID], &picture, &error)) {
        status = complain(EXIT_WRONG_CALL, "%s", error.message);
    } else if (!output || strcmp(output, "-") == 0) {
        fputs(text_string(&picture), stdout);
    } else if (!string_same(file_extension(output), "svg")) {
        status = complain(EXIT_WRONG_CALL,
                          "%s: a diagram is SVG, so the name must end in .svg",
                          output);
    } else if (!replace_with_backup(output, &picture, &error)) {
        status = complain_about(output, &error);
    }
    text_free(&picture);
    return status;
}

static enum exit_status run(const struct call *call)
{
    struct table table = {0};
    enum exit_status status = set_up(call, &table);
    if (status == EXIT_OK && call->text[OPTION_MOVE]) {
        status = go_to_move(&table, call_integer(call, OPTION_MOVE, 0));
    }
    if (status == EXIT_OK) {
        status = put_out(call, &table);
    }
    table_close(&table);
    return status;
}

const struct command diagram_command = {
    "diagram",
    "GAME [FILE] | FILE",
    1,
    2,
    WITH(POSITION) | WITH(AFTER) | WITH_SOURCE | WITH(NUMBER) | WITH(MOVE) |
        WITH(GRID) | WITH(OUTPUT),
    "Draw a position, or Othello's numbered grid, as SVG",
    "Draws the position of --position and --after, or the end of a file's "
    "game.\n\n"
    "Examples:\n"
    "  parlour diagram othello --after \"f5 d6 c3\" --output tiger.svg\n"
    "  parlour diagram WTH_2024.wtb --number 17 --grid >game.svg\n"
    "  parlour diagram final.pdn --move 40 --output crisis.svg\n",
    run,
    .option_help = {[OPTION_OUTPUT] =
                        "where to write it (default standard output)"},
    .can_print_output = true};
