#include "cli/commands/commands.h"

#include "base/clock.h"
#include "base/json.h"
#include "cli/backup.h"
#include "cli/console.h"
#include "cli/describe.h"
#include "cli/game_output.h"
#include "cli/setup.h"
#include "cli/study/preparing.h"

#include <math.h>

/* Bytes of a long list to print at once. */
enum { BATCH = 64 << 10 };

struct game_listing {
    const struct call *call;
    const struct format *format; /* of --output */
    struct game_database database;
    struct table table; /* at the position that is looked for, if any */
    struct search_query query;
    struct search_results found;
    double search_seconds;
    struct text out;
};

static void print_list(struct game_listing *listing)
{
    struct text line = {0};
    for (int i = 0; i < listing->found.all.games; i++) {
        struct search_match match = listing->found.matches[i];
        text_clear(&line);
        if (listing->call->text[OPTION_JSON]) {
            json_begin_object(&line, NULL);
            json_collected_game(&line, &listing->database, match.index);
            if (listing->query.position) {
                json_integer(&line, "ply", match.ply);
            }
            json_end_object(&line);
        } else {
            describe_collected_game(&listing->database, match.index, &line);
        }
        text_add(&listing->out, listing->out.length ? "\n" : "");
        text_add_bytes(&listing->out, text_string(&line), line.length);
        if (listing->out.length >= BATCH || i + 1 == listing->found.all.games) {
            print_line(&listing->out);
        }
    }
    text_free(&line);
}

static void json_played(struct game_listing *listing,
                        const struct played_moves *moves, const char *by)
{
    const struct game_state *state = listing->query.position;
    struct text *out = &listing->out;
    for (int i = 0; i < moves->count; i++) {
        json_begin_object(out, NULL);
        json_action(out, "move", state, &moves->at[i].move);
        json_outcomes(out, state->game, &moves->at[i].outcomes);
        if (listing->query.player) {
            json_string(out, "by", by);
        }
        json_end_object(out);
    }
}

static void json_people(struct game_listing *listing)
{
    const struct people *people = &listing->found.people;
    struct text *out = &listing->out;
    json_integer(out, "people", people->count);
    json_begin_list(out, "players");
    for (int i = 0; i < people->count && i < PEOPLE_LISTED; i++) {
        json_begin_object(out, NULL);
        json_string(
            out, "name",
            name_table_name(&listing->database.collection.names[PLAYER_NAMES],
                            people->listed[i].name));
        json_integer(out, "games", people->listed[i].games);
        json_end_object(out);
    }
    json_end_list(out);
}

/* With one colour the moves are all one side's, and need only one list. */
static void json_summary(struct game_listing *listing)
{
    const struct search_results *found = &listing->found;
    struct text *out = &listing->out;
    json_begin_object(out, NULL);
    json_integer(out, "read", listing->database.collection.count);
    json_integer(out, "damaged", listing->database.collection.damaged);
    json_integer(out, "found", found->all.games);
    if (listing->query.player) {
        json_people(listing);
    }
    json_begin_list(out, "played");
    json_played(listing, &found->played, "player");
    if (listing->query.player && listing->query.colour == EITHER_COLOUR) {
        json_end_list(out);
        json_begin_list(out, "faced");
    }
    json_played(listing, &found->faced, "opponent");
    json_end_list(out);
    json_real(out, "open_seconds", listing->database.open_seconds);
    json_real(out, "search_seconds", listing->search_seconds);
    json_end_object(out);
}

static void describe_played(struct game_listing *listing,
                            const struct played_moves *moves, bool is_faced)
{
    const struct game_state *state = listing->query.position;
    struct text *out = &listing->out;
    struct text name = {0};
    if (moves->count == 0) {
        return;
    }
    int seat = game_turn(state) ^ is_faced;
    text_add(out, "\n\n");
    if (listing->query.player) {
        text_printf(out, "As %s, %s:\n", state->game->seat_names[seat],
                    is_faced ? "their opponents played" : "they played");
    }
    text_printf(out, "%-12s %6s %6s %6s %6s  Score for %s", "Move", "Games",
                "Won", "Drawn", "Lost", state->game->seat_names[seat]);
    for (int i = 0; i < moves->count; i++) {
        const struct result_counts *outcomes = &moves->at[i].outcomes;
        text_clear(&name);
        game_write_action(state, &moves->at[i].move, &name);
        text_printf(out, "\n%-12s %6d %6d %6d %6d", text_string(&name),
                    outcomes->games, outcomes->wins[seat], outcomes->draws,
                    outcomes->wins[!seat]);
        if (!isnan(result_counts_score(outcomes, seat))) {
            text_printf(out, "  %3.0f%%",
                        100 * result_counts_score(outcomes, seat));
        }
    }
    text_free(&name);
}

static void describe_summary(struct game_listing *listing)
{
    const struct game_collection *collection = &listing->database.collection;
    const struct search_results *found = &listing->found;
    struct text *out = &listing->out;
    struct text names = {0};
    text_printf(out, "%d of %d game%s", found->all.games, collection->count,
                collection->count == 1 ? "" : "s");
    if (collection->damaged > 0) {
        text_printf(out, ", and %d damaged", collection->damaged);
    }
    if (found->people.count > 1) {
        text_printf(out,
                    "\nThe name fits %d players, who are counted together: ",
                    found->people.count);
    } else if (found->people.count == 1) {
        text_add(out, "\nPlayer: ");
    }
    people_write(collection, &found->people, &names);
    add_printable(out, text_string(&names));
    describe_played(listing, &found->played, false);
    describe_played(listing, &found->faced, true);
    text_free(&names);
}

static enum exit_status write_found(struct game_listing *listing)
{
    const char *path = listing->call->text[OPTION_OUTPUT];
    struct text file = {0};
    struct losses losses = {0};
    struct error error;
    if (listing->found.all.games == 0) {
        return complain(EXIT_BAD_INPUT, "no game fits, so %s is not written",
                        path);
    }
    bool ok =
        collection_write_found(&listing->database.collection, &listing->found,
                               listing->format, &file, &losses, &error) &&
        replace_with_backup(path, &file, &error);
    if (ok) {
        report_losses(path, listing->format, &losses);
    }
    text_free(&file);
    return ok ? EXIT_OK : complain_about(path, &error);
}

/* The position is one of --game, or else of the first game read. */
static enum exit_status search(struct game_listing *listing)
{
    const struct game_collection *collection = &listing->database.collection;
    const struct game *game = listing->database.source.game;
    struct call call = *listing->call;
    struct error error;
    if (call.text[OPTION_AFTER] || call.text[OPTION_POSITION] ||
        (game && listing->query.means_one_player)) {
        call.operands[0] = (game ? game : collection->games[0].game)->name;
        enum exit_status status = setup_undealt_table(&call, &listing->table);
        if (status != EXIT_OK) {
            return status;
        }
        listing->query.position = &listing->table.cursor.state;
    }
    double began = clock_cpu();
    if (!collection_search(collection, listing->query, &listing->found,
                           &error)) {
        return complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    listing->search_seconds = clock_cpu() - began;
    return EXIT_OK;
}

static int plies_of(const struct table *table)
{
    int plies = 0;
    for (int node = table->cursor.node; node != RECORD_ROOT;
         node = table->record.nodes[node].parent) {
        plies++;
    }
    return plies;
}

static enum exit_status print_findings(struct game_listing *listing)
{
    const struct call *call = listing->call;
    const struct game_collection *collection = &listing->database.collection;
    enum exit_status status = EXIT_OK;
    if (call->text[OPTION_TREE]) {
        status = print_trees(call, collection, listing->query, &listing->found,
                             plies_of(&listing->table));
    }
    if (call->text[OPTION_REPORT] && status == EXIT_OK) {
        status = print_report(call, collection, listing->query);
    }
    if (!listing->query.means_one_player) {
        print_list(listing);
    } else if (!call->text[OPTION_JSON]) {
        listing->found.played.count = listing->found.faced.count = 0;
    }
    if (status == EXIT_OK) {
        (call->text[OPTION_JSON] ? json_summary : describe_summary)(listing);
        print_line(&listing->out);
    }
    return status;
}

static enum exit_status read_call(struct game_listing *listing)
{
    const struct call *call = listing->call;
    const char *output = call->text[OPTION_OUTPUT];
    struct error error;
    if (read_filters(call, &listing->query) != EXIT_OK ||
        (output && !(listing->format = format_for_output(output)))) {
        return EXIT_WRONG_CALL;
    }
    if (!listing->query.player &&
        (call->text[OPTION_REPORT] || call->text[OPTION_SIDE])) {
        return complain(EXIT_WRONG_CALL, "%s needs --player",
                        call->text[OPTION_REPORT] ? "--report" : "--colour");
    }
    if (call->number[OPTION_SIZE] > TREE_MOST_MOVES) {
        return complain(EXIT_WRONG_CALL, "a tree's --size is %d moves at most",
                        TREE_MOST_MOVES);
    }
    listing->query.means_one_player =
        call->text[OPTION_TREE] || call->text[OPTION_REPORT];
    return !output || check_destination(output, &error)
               ? EXIT_OK
               : complain_about(output, &error);
}

static enum exit_status run(const struct call *call)
{
    struct game_listing listing = {.call = call};
    enum exit_status status = read_call(&listing);
    if (status == EXIT_OK) {
        status = database_open(&listing.database, call, call->all_operands,
                               call->operand_count);
    }
    status = status == EXIT_OK ? search(&listing) : status;
    status = status == EXIT_OK ? print_findings(&listing) : status;
    if (status == EXIT_OK && listing.format) {
        status = write_found(&listing);
    }
    search_results_free(&listing.found);
    table_close(&listing.table);
    database_close(&listing.database);
    text_free(&listing.out);
    return status == EXIT_OK && !listing.database.is_whole ? EXIT_BAD_INPUT
                                                           : status;
}

const struct command games_command = {
    "games",
    "FILE...",
    1,
    INT32_MAX,
    WITH_SOURCE | WITH_FILTERS | WITH(AFTER) | WITH(POSITION) | WITH(OUTPUT) |
        WITH(TREE) | WITH(REPORT) | WITH(SIZE) | WITH(LONGEST) | WITH_LIMITS |
        WITH(THREADS) | WITH(JSON),
    "Search files of games, and prepare for an opponent",
    "Lists the games that fit, and for a position what was played next. Here\n"
    "--player is any part of a name, whatever its case and accents. A position "
    "is\n"
    "found after any order of moves, and in Othello turned or mirrored too.\n\n"
    "Examples:\n"
    "  parlour games WTH_2001.wtb --player tastet\n"
    "  parlour games wthor/ --player \"marc tastet\" --colour white --after "
    "f5\n"
    "  parlour games wthor/ --player \"marc tastet\" --years 2015- --report\n"
    "  parlour games wthor/ --after \"f5 d6 c3\" --tree\n"
    "  parlour games match.pdn --result draw --output draws.pdn\n",
    run,
    .option_help = {
        [OPTION_PLAYER] = "a player's name, or a part of it",
        [OPTION_OUTPUT] = "write the games found, in the format of its name",
        [OPTION_SIZE] = "moves in a tree (default 40; 120 for a report)",
        [OPTION_TIME] = "the engine's time for each move of a tree",
        [OPTION_NODES] = "how many positions it searches for each",
        [OPTION_POSITION] = "find the games that reach this position",
        [OPTION_AFTER] = "find the position after these moves"}};
