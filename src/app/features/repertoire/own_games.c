/* Where the player's games left a repertoire: the saved ones, or those under a
 * name in the database. */
#include "app/features/repertoire/repertoires.h"

#include "app/drivers/saved_games.h"

#include <stdlib.h>

static struct own_game *add_game(struct repertoires *all,
                                 const struct record *record, const char *title,
                                 const char *occasion)
{
    struct own_game *game = &all->own_games[all->own_game_count++];
    *game = (struct own_game){
        .departure = departure_of(&all->repertoire, record, all->seat)};
    string_copy(game->title, sizeof game->title, title);
    string_copy(
        game->detail, sizeof game->detail,
        FILLED(*occasion ? "{1}\n{2}" : "{1}",
               departure_words(&all->repertoire, record, game->departure).text,
               occasion)
            .text);
    return game;
}

static void add_saved_games(struct repertoires *all)
{
    struct saved_games saved = {0};
    saved_games_refresh(&saved);
    for (int i = 0; i < saved.count && all->own_game_count < MOST_OWN_GAMES;
         i++) {
        struct record record = {0};
        struct seat seats[GAME_MAX_SEATS];
        struct error unused; /* the list of saved games tells of that */
        const char *name = saved.entries[i].name;
        if (saved_game_load(name, &record, &unused) && record.node_count > 1 &&
            record.start.game == all->repertoire.record.start.game) {
            const char *date = record_tag(&record, "Date");
            seats_of_record(&record, seats);
            if (!*seats[all->seat].player && !seats[all->seat].is_elsewhere) {
                struct own_game *game = add_game(
                    all, &record,
                    TR("{1} – {2}", seats[0].name.text, seats[1].name.text),
                    date ? date : "");
                string_copy(game->saved_as, sizeof game->saved_as, name);
            }
        }
        record_free(&record);
    }
    saved_games_free(&saved);
}

static bool add_named_games(struct repertoires *all, struct error *error)
{
    struct archive *archive = all->archive;
    const struct game_collection *collection = &archive->collection;
    const struct game *rules = all->repertoire.record.start.game;
    struct search_results *found = &all->named;
    struct search_query query = {archive->player.text,
                                 .colour = colour_of_seat(rules, all->seat),
                                 .means_one_player = true};
    bool ok = collection_search(collection, query, found, error) &&
              search_results_sort_newest_first(collection, found, error);
    for (int i = 0; ok && found->people.count == 1 && i < found->all.games &&
                    all->own_game_count < MOST_OWN_GAMES;
         i++) {
        int index = found->matches[i].index;
        struct record record = {0};
        if (collection->games[index].game == rules &&
            (ok = collection_record(collection, index, 0, &record, error))) {
            add_game(all, &record, archive_players(archive, index).text,
                     archive_occasion(archive, index).text)
                ->index = index;
        }
        record_free(&record);
    }
    return ok;
}

static void refresh(struct repertoires *all, bool is_named)
{
    struct error error;
    all->games_serial = all->archive->serial;
    all->own_game_count = 0;
    search_results_free(&all->named);
    if (!all->own_games) {
        all->own_games = calloc(MOST_OWN_GAMES, sizeof *all->own_games);
    }
    if (all->own_games && !is_named) {
        add_saved_games(all);
    } else if (all->own_games && !add_named_games(all, &error)) {
        show_trouble(all->shell,
                     TR("That could not be done: {1}", error.message));
    }
}

static void open_game(struct repertoires *all, const struct own_game *game)
{
    struct record record = {0};
    struct error error;
    if (!*game->saved_as) {
        archive_open_game(
            all->archive,
            (struct search_match){game->index, game->departure.plies});
    } else if (saved_game_load(game->saved_as, &record, &error)) {
        int node = game->departure.node;
        open_screen_with(all->shell, "analysis",
                         (struct screen_args){.record = &record,
                                              .node = node < record.node_count
                                                          ? node
                                                          : RECORD_ROOT});
    } else {
        show_trouble(all->shell,
                     TR("That could not be done: {1}", error.message));
    }
    record_free(&record);
}

void own_game_list(struct repertoires *all, struct rect *area)
{
    struct ui *ui = all->ui;
    struct archive *archive = all->archive;
    const struct game *rules = all->repertoire.record.start.game;
    const struct own_game *pressed = NULL;
    bool has_database =
        archive_want(archive, rules) && archive_has_games_of(archive, rules);
    if (has_database) {
        archive_player_field(archive, cut_top(area, TOUCH, GUTTER),
                             tr("Or your name in the database"));
    }
    if (all->games_serial != archive->serial) {
        refresh(all, has_database && archive_query(archive).player);
    }
    for (int i = 0; i < all->own_game_count; i++) {
        const struct own_game *game = &all->own_games[i];
        if (finding_row(ui, area, numbered_key("game.", i).text, game->title,
                        game->detail)) {
            pressed = game;
        }
    }
    if (all->named.people.count > 1) {
        archive_people_button(archive, cut_top(area, ROW, 0), &all->named);
    } else if (all->own_game_count == 0) {
        ui_text(ui, area, STYLE_QUIET,
                tr("Your games with this colour are listed here, each with the "
                   "move at which it left the repertoire."),
                0);
    }
    if (pressed) {
        open_game(all, pressed);
    }
}
