#include "cli/commands/commands.h"

#include "base/json.h"
#include "cli/console.h"
#include "cli/describe.h"
#include "cli/setup.h"

static void print_moves(const struct game_state *state, bool as_json)
{
    struct action moves[GAME_MAX_ACTIONS];
    int count = game_actions(state, game_turn(state), ACTION_MOVE, moves);
    struct text line = {0};
    if (as_json) {
        json_begin_object(&line, NULL);
        json_begin_list(&line, "moves");
        for (int i = 0; i < count; i++) {
            json_action(&line, NULL, state, &moves[i]);
        }
        json_end_list(&line);
        json_position(&line, state);
        json_bool(&line, "over", game_turn(state) == SEAT_NONE);
        json_end_object(&line);
        print_line(&line);
    } else {
        for (int i = 0; i < count; i++) {
            game_write_action(state, &moves[i], &line);
            print_line(&line);
        }
    }
    text_free(&line);
}

static enum exit_status run(const struct call *call)
{
    struct table table;
    enum exit_status status = setup_table(call, &table);
    if (status == EXIT_OK) {
        print_moves(&table.cursor.state, call->text[OPTION_JSON]);
    }
    table_close(&table);
    return status;
}

const struct command moves_command = {
    "moves",
    "GAME",
    1,
    1,
    WITH_START | WITH(SEED) | WITH(NO_DOUBLING) | WITH(JSON),
    "List the legal moves",
    "Examples:\n"
    "  parlour moves othello --after \"f5 d6\"\n"
    "  parlour moves othello4 --position \"-----OX--XO----- O\" --json\n",
    run};
