#include "cli/study/database.h"

#include "base/clock.h"
#include "base/json.h"
#include "cli/console.h"
#include "cli/setup.h"
#include "table/game_folders.h"

#include <stdlib.h>
#include <string.h>

/* Names the damaged games, which leave the others to be searched. */
static bool add_file(struct game_database *database, const char *path)
{
    struct game_collection *collection = &database->collection;
    struct text bytes = {0};
    struct error error;
    int named = collection->damaged;
    bool has_company = database->path_count > 1;
    database->source.path = path;
    database->file_paths[collection->file_count] = path;
    bool ok =
        (has_company && game_path_holds_names(path)) ||
        (file_read_lines(path, &bytes, &error) &&
         collection_add_file(collection, &bytes, database->source, &error)) ||
        (has_company && game_path_is_stray(path, &error));
    for (; named < collection->damaged && named < COLLECTION_FAULTS_KEPT;
         named++) {
        complain_about(path, &collection->faults[named]);
    }
    if (named < collection->damaged) {
        complain(
            EXIT_BAD_INPUT,
            "%s: %d more games are damaged; 'parlour replay' names them all",
            path, collection->damaged - named);
    }
    if (!ok) {
        complain_about(path, &error);
    }
    text_free(&bytes);
    return ok;
}

enum exit_status database_open(struct game_database *database,
                               const struct call *call, char *const *paths,
                               int count)
{
    struct error error;
    const char *path = NULL;
    double began = clock_cpu();
    if (setup_source(call, &database->source) != EXIT_OK) {
        return EXIT_WRONG_CALL;
    }
    database->collection.cache = &index_files;
    database->is_whole = true;
    for (int i = 0; i < count; i++) {
        if (!game_paths_add(&database->paths, paths[i], &error)) {
            complain_about(paths[i], &error);
            database->is_whole = false;
        }
    }
    while ((path = game_paths_next(&database->paths, path))) {
        database->path_count++;
    }
    database->file_paths =
        calloc((size_t)database->path_count + 1, sizeof(const char *));
    if (!database->file_paths) {
        return complain(EXIT_BAD_INPUT, NO_MEMORY_WORDS);
    }
    while ((path = game_paths_next(&database->paths, path))) {
        database->is_whole &= add_file(database, path);
    }
    database->is_whole &= database->collection.damaged == 0;
    database->open_seconds = clock_cpu() - began;
    return database->collection.count > 0 ? EXIT_OK : EXIT_BAD_INPUT;
}

void database_close(struct game_database *database)
{
    free((void *)database->file_paths);
    text_free(&database->paths);
    collection_close(&database->collection);
}

struct choice_word {
    const char *word;
    int choice;
};

/* 0 without the option, and -1 for an unknown word. */
static int choice_of(const char *word, const struct choice_word *words)
{
    for (; word && words->word; words++) {
        if (string_same(word, words->word)) {
            return words->choice;
        }
    }
    return word ? -1 : 0;
}

enum exit_status read_filters(const struct call *call,
                              struct search_query *query)
{
    static const struct choice_word colours[] = {
        {"black", AS_BLACK}, {"white", AS_WHITE}, {0}};
    static const struct choice_word results[] = {
        {"win", PLAYER_WON},  {"won", PLAYER_WON},   {"draw", DRAWN},
        {"drawn", DRAWN},     {"loss", PLAYER_LOST}, {"lost", PLAYER_LOST},
        {"black", BLACK_WON}, {"white", WHITE_WON},  {0}};
    int colour = choice_of(call->text[OPTION_SIDE], colours);
    int result = choice_of(call->text[OPTION_OUTCOME], results);
    const char *player = call->text[OPTION_PLAYER];
    struct error error;
    if (colour < 0) {
        return complain(EXIT_WRONG_CALL, "--colour is black or white, not '%s'",
                        call->text[OPTION_SIDE]);
    }
    if (result < 0) {
        return complain(EXIT_WRONG_CALL,
                        "--result is win, draw or loss for the player, or the "
                        "winner's colour; not '%s'",
                        call->text[OPTION_OUTCOME]);
    }
    *query = (struct search_query){
        player && *string_skip_space(player) ? player : NULL,
        .event = call->text[OPTION_EVENT], .colour = colour, .result = result};
    if (!query->player && (result == PLAYER_WON || result == PLAYER_LOST)) {
        return complain(EXIT_WRONG_CALL,
                        "--result %s needs --player; for any player's games "
                        "give the winner's colour",
                        call->text[OPTION_OUTCOME]);
    }
    if (call->text[OPTION_YEARS] &&
        !years_read(call->text[OPTION_YEARS], &query->years, &error)) {
        return complain(EXIT_WRONG_CALL, "--years: %s", error.message);
    }
    return EXIT_OK;
}

const char *colour_name(const struct game *game, int seat)
{
    return seat == seat_of_colour(game, AS_BLACK) ? "black" : "white";
}

void json_outcomes(struct text *out, const struct game *game,
                   const struct result_counts *outcomes)
{
    int black = seat_of_colour(game, AS_BLACK);
    json_integer(out, "games", outcomes->games);
    json_integer(out, "black_wins", outcomes->wins[black]);
    json_integer(out, "draws", outcomes->draws);
    json_integer(out, "white_wins", outcomes->wins[!black]);
}

static const char *result_of(const struct collected_game *game)
{
    if (!game->outline.over) {
        return "unfinished";
    }
    return game->outline.winner == SEAT_NONE
               ? "draw"
               : colour_name(game->game, game->outline.winner);
}

void json_collected_game(struct text *out, const struct game_database *database,
                         int index)
{
    const struct game_collection *collection = &database->collection;
    const struct collected_game *game = &collection->games[index];
    struct text score = {0};
    int black = seat_of_colour(game->game, AS_BLACK);
    collection_write_result(game, &score);
    json_string(out, "file", database->file_paths[game->file]);
    json_integer(out, "number", game->number);
    json_string(out, "game", game->game->name);
    json_string(out, "black", collection_field(collection, index, black));
    json_string(out, "white", collection_field(collection, index, !black));
    json_string(out, "event", collection_field(collection, index, GAME_EVENT));
    json_string(out, "date", collection_field(collection, index, GAME_DATE));
    json_string(out, "result", result_of(game));
    json_string(out, "score", text_string(&score));
    text_free(&score);
}

void describe_collected_game(const struct game_database *database, int index,
                             struct text *out)
{
    static const char *const before[GAME_FIELDS] = {"  ", " - ", ", ", ", "};
    const struct collected_game *game = &database->collection.games[index];
    struct text score = {0};
    collection_write_result(game, &score);
    if (database->path_count > 1) {
        add_printable(out, database->file_paths[game->file]);
        text_add(out, ": ");
    }
    text_printf(out, "%5d  %-7s", game->number, text_string(&score));
    for (int field = 0; field < GAME_FIELDS; field++) {
        const char *value =
            collection_field(&database->collection, index, field);
        if (*value || field < GAME_EVENT) {
            text_add(out, before[field]);
            add_printable(out, *value ? value : "?");
        }
    }
    text_free(&score);
}
