/* Where each of a player's games left their repertoire. */
#include "cli/study/repertoire.h"

#include "base/folders.h"
#include "base/json.h"
#include "cli/console.h"
#include "coach/preparation/opponent.h"
#include "coach/preparation/wording.h"
#include "coach/repertoire/departure.h"
#include "play/seats.h"

static const char *const kind_names[] = {[NEVER_IN_IT] = "never",
                                         [LEFT_BY_PLAYER] = "player",
                                         [LEFT_BY_OPPONENT] = "opponent",
                                         [RAN_OUT] = "line_ended",
                                         [STAYED_IN] = "game_ended"};

struct comparing {
    struct repertoire_call *work;
    struct game_database database;
    struct search_results found;
    int games;
    int counts[COUNT_OF(kind_names)];
    struct text out;
};

static void json_departure(struct text *out,
                           const struct repertoire *repertoire,
                           const struct record *game,
                           struct game_departure departure)
{
    struct record_cursor at = record_cursor_at(game, departure.node);
    int next = departure_next_move(game, at.node);
    struct text moves = {0};
    json_string(out, "left_by", kind_names[departure.kind]);
    if (departure.kind != NEVER_IN_IT) {
        json_integer(out, "ply", departure.plies);
    }
    if (departure.kind != NEVER_IN_IT && next != RECORD_NONE) {
        repertoire_write_moves(repertoire, &at.state, &moves);
        json_string(out, "move",
                    move_words(game, at.node, &game->nodes[next].action).text);
        json_string(out, "repertoire", text_string(&moves));
    }
    text_free(&moves);
}

static void print_game(struct comparing *comparing, int index,
                       const struct record *game)
{
    const struct repertoire_call *work = comparing->work;
    struct game_departure departure =
        departure_of(&work->repertoire, game, work->seat);
    struct text *out = &comparing->out;
    comparing->games++;
    comparing->counts[departure.kind]++;
    if (work->call->text[OPTION_JSON]) {
        json_begin_object(out, NULL);
        json_collected_game(out, &comparing->database, index);
        json_departure(out, &work->repertoire, game, departure);
        json_end_object(out);
    } else {
        describe_collected_game(&comparing->database, index, out);
        text_printf(out, "\n       %s",
                    departure_words(&work->repertoire, game, departure).text);
    }
    print_line(out);
}

static void print_summary(struct comparing *comparing)
{
    const struct repertoire_call *work = comparing->work;
    const struct game *game = work->repertoire.record.start.game;
    struct text *out = &comparing->out;
    if (work->call->text[OPTION_JSON]) {
        json_begin_object(out, NULL);
        json_string(out, "colour", colour_name(game, work->seat));
        json_integer(out, "games", comparing->games);
        for (int kind = 0; kind < COUNT_OF(kind_names); kind++) {
            json_integer(out, kind_names[kind], comparing->counts[kind]);
        }
        json_end_object(out);
    } else {
        text_printf(
            out,
            "%d game%s as %s. You left the repertoire in %d, your "
            "opponent in %d, and it ran out in %d.",
            comparing->games, comparing->games == 1 ? "" : "s",
            game->seat_names[work->seat], comparing->counts[LEFT_BY_PLAYER],
            comparing->counts[LEFT_BY_OPPONENT], comparing->counts[RAN_OUT]);
    }
    print_line(out);
}

static bool compare(struct comparing *comparing, struct error *error)
{
    const struct repertoire_call *work = comparing->work;
    const struct game_collection *collection = &comparing->database.collection;
    const struct game *rules = work->repertoire.record.start.game;
    struct search_results *found = &comparing->found;
    struct search_query query = work->query;
    query.colour = colour_of_seat(rules, work->seat);
    query.means_one_player = true;
    bool ok = collection_search(collection, query, found, error) &&
              (!query.player ||
               check_one_person(collection, query.player, found, error)) &&
              search_results_sort_newest_first(collection, found, error);
    for (int i = 0; ok && i < found->all.games; i++) {
        int index = found->matches[i].index;
        struct record game = {0};
        char computer[PLAYER_NAME_SIZE];
        if (collection->games[index].game == rules &&
            (ok = collection_record(collection, index, 0, &game, error))) {
            seat_player(&game, work->seat, computer);
            if (query.player || !*computer) {
                print_game(comparing, index, &game);
            }
        }
        record_free(&game);
    }
    return ok;
}

enum exit_status compare_with_games(struct repertoire_call *work)
{
    struct comparing comparing = {work};
    struct text saved = {0};
    struct error error;
    if (work->path_count == 0 && !add_user_folder(&saved, USER_DATA, &error)) {
        return complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    text_add(&saved, "/games");
    comparing.database.source.game = work->repertoire.record.start.game;
    comparing.database.source.game_if_it_fits = true;
    enum exit_status status =
        work->path_count > 0 ? database_open(&comparing.database, work->call,
                                             work->paths, work->path_count)
        : file_exists(text_string(&saved))
            ? database_open(&comparing.database, work->call, &saved.data, 1)
            : complain(EXIT_BAD_INPUT,
                       "you have no saved games; name files of your games");
    if (status == EXIT_OK && !compare(&comparing, &error)) {
        status = complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    if (status == EXIT_OK) {
        print_summary(&comparing);
        status = comparing.database.is_whole ? EXIT_OK : EXIT_BAD_INPUT;
    }
    search_results_free(&comparing.found);
    database_close(&comparing.database);
    text_free(&comparing.out);
    text_free(&saved);
    return status;
}
