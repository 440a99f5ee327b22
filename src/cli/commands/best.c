#include "cli/commands/commands.h"

#include "base/json.h"
#include "base/program.h"
#include "cli/console.h"
#include "cli/describe.h"
#include "cli/setup.h"
#include "game/family.h"
#include "game/offers.h"

#include <inttypes.h>

static void print_best(const struct game_state *state,
                       const struct player_report *report,
                       const struct player_line *pv,
                       const struct player_report *call, bool as_json)
{
    struct text line = {0};
    if (as_json) {
        json_begin_object(&line, NULL);
        json_report(&line, state, report);
        json_pv(&line, state, pv);
        if (call->acts) {
            json_action(&line, "call", state, &call->action);
        }
        json_end_object(&line);
        print_line(&line);
    } else if (!report->acts) {
        if (call->acts) {
            game_write_action(state, &call->action, &line);
        } else {
            text_add(&line, "no call");
        }
        print_line(&line);
    } else {
        game_write_action(state, &report->action, &line);
        print_line(&line);
        if (call->acts) {
            game_write_action(state, &call->action, &line);
            fprintf(stderr, "but first call %s\n", text_string(&line));
            text_clear(&line);
        }
        if (report->depth > 0) {
            describe_score(state->game, report, &line);
            fprintf(stderr, "score %s, depth %d, %" PRIu64 " nodes, %.2f s\n",
                    text_string(&line), report->depth, report->nodes,
                    report->seconds);
        }
        if (pv->count > 1) {
            text_clear(&line);
            describe_line(state, pv, sizeof "line", &line);
            fprintf(stderr, "line %s\n", text_string(&line));
        }
    }
    text_free(&line);
}

/* The first call that the player would make for a seen hand, from the seat on
 * turn. It is played, as it may change which moves are legal. */
static bool find_call(struct table *table, struct player *player,
                      struct player_report *call, struct error *error)
{
    const struct game_state *state = &table->cursor.state;
    for (int i = 0; state->game->forbid_calls && i < state->seats; i++) {
        int seat = (game_turn(state) + i) % state->seats;
        if (!game_check_seen(state, seat, error)) {
            continue;
        }
        return table_ask_call(table, player, seat, call, error) &&
               (!call->acts || table_set_up(table, &call->action, error));
    }
    return true;
}

/* With real cards, a call may be all that there is to advise. */
static bool has_call_to_weigh(const struct game_state *state)
{
    struct action calls[GAME_MAX_ACTIONS];
    struct error unused;
    for (int seat = 0; !game_has_offers(state->game) && seat < state->seats;
         seat++) {
        if (game_check_seen(state, seat, &unused)) {
            return game_actions(state, seat, ACTION_CALL, calls) > 0;
        }
    }
    return false;
}

static enum exit_status ask(const struct call *call, struct table *table,
                            struct player *player)
{
    /* The engine gives its best, without the variety that it has in a game. */
    const char *name = call->text[OPTION_PLAYER];
    bool strongest = !name || string_same(name, STRONGEST_PLAYER);
    struct player_line pv = {0};
    struct player_request request = {
        .purpose = strongest ? PLAYER_ANALYSE : PLAYER_PLAY, .line = &pv};
    const struct game_state *state = &table->cursor.state;
    struct player_report report = {0};
    struct player_report doubling = {0};
    struct error error;
    bool moves = game_check_seen(state, game_turn(state), &error);
    program_catch_interrupts();
    table->should_stop = console_interrupted;
    table->on_report = show_search_progress;
    bool ok = (moves || has_call_to_weigh(state)) &&
              find_call(table, player, &doubling, &error);
    struct game_state after = *state;
    if (!ok || (moves && !(table_ask(table, player, request, &report, &error) &&
                           game_play(&after, &report.action, &error)))) {
        return complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    progress_clear();
    if (report.acts && pv.count == 0) {
        pv.at[pv.count++] = report.action;
    }
    print_best(state, &report, &pv, &doubling, call->text[OPTION_JSON]);
    return EXIT_OK;
}

static enum exit_status run(const struct call *call)
{
    const char *name = call->text[OPTION_PLAYER];
    struct player *player = NULL;
    struct table table;
    enum exit_status status = setup_table(call, &table);
    if (status == EXIT_OK) {
        status = setup_player(call, table.record.start.game,
                              name ? name : STRONGEST_PLAYER, 0, &player);
    }
    if (status == EXIT_OK) {
        int turn = game_turn(&table.cursor.state);
        if (turn == SEAT_NONE) {
            status =
                complain(EXIT_BAD_INPUT, "the game is over: there is no move");
        } else if (turn == SEAT_DEALER) {
            status = complain(EXIT_BAD_INPUT,
                              "there is no move until the next deal");
        } else {
            status = ask(call, &table, player);
        }
    }
    player_destroy(player);
    table_close(&table);
    return status;
}

const struct command best_command = {
    "best",
    "GAME",
    1,
    1,
    WITH_START | WITH_ENGINE | WITH_LIMITS | WITH(PLAYER) | WITH(PATIENCE) |
        WITH(NO_DOUBLING) | WITH(JSON),
    "Show a player's move, and the line that it expects",
    "With no limit the engine takes a second. Ctrl-C gives its move so far.\n"
    "For a game with real cards, give your hand, ? for the others, and all "
    "that was\nbid and played.\n\n"
    "Examples:\n"
    "  parlour best othello --after \"f5 d6 c3\" --time 5\n"
    "  parlour best batarde --position \"?/Ks Fh Mh Cd Dc/?/?\" --after 2s\n"
    "  parlour best othello6 --player classic --json\n",
    run};
