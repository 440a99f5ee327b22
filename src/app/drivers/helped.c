#include "app/drivers/helped.h"

#include "app/drivers/saved_games.h"
#include "app/store/stored.h"
#include "base/file.h"
#include "profile/outcome.h"
#include "table/game_files.h"

#include <stdlib.h>
#include <string.h>

/* Before this, many games pass through one position. */
enum { OPENING_PLIES = 8 };

struct game_in_play {
    char name[STORED_NAME_SIZE];
    struct digest id;
    struct digest position;
    int plies;
    struct game_in_play *next;
};

static struct digest digest_of_position(const struct game_state *state)
{
    struct text text = {0};
    text_add(&text, state->game->name);
    state->game->write_position(state, &text);
    struct digest digest = digest_of(text_string(&text));
    text_free(&text);
    return digest;
}

static int count_plies(const struct record *record, int node)
{
    int plies = 0;
    for (; node != RECORD_ROOT; node = record->nodes[node].parent) {
        plies++;
    }
    return plies;
}

static void add_game(struct games_in_play *games, const char *name,
                     const struct record *record)
{
    struct game_state end = record_cursor_at(record, record->end).state;
    struct digest id = outcome_id(record);
    if (!*id.text || record->end == RECORD_ROOT ||
        game_turn(&end) == SEAT_NONE || outcome_hints(record) > 0) {
        return;
    }
    struct game_in_play *game = malloc(sizeof *game);
    if (game) {
        *game = (struct game_in_play){"", id, digest_of_position(&end),
                                      count_plies(record, record->end),
                                      games->first};
        string_copy(game->name, sizeof game->name, name);
        games->first = game;
    }
}

static void consider(void *games, const char *name, const struct text *bytes)
{
    struct record record = {0};
    struct error unused; /* it cannot be played on either */
    if (bytes && string_same(file_extension(name), "parlour") &&
        game_from_bytes(bytes, "-", &record, NULL, &unused)) {
        add_game(games, file_name(name), &record);
    }
    record_free(&record);
}

void games_in_play_free(struct games_in_play *games)
{
    while (games->first) {
        struct game_in_play *game = games->first;
        games->first = game->next;
        free(game);
    }
    games->is_read = false;
}

static bool is_shown(const struct game_in_play *game,
                     const struct record *record, int node)
{
    int beyond = count_plies(record, node) - game->plies;
    for (; game->plies >= OPENING_PLIES && beyond > 0; beyond--) {
        node = record->nodes[node].parent;
    }
    struct game_state state = record_cursor_at(record, node).state;
    return strcmp(outcome_id(record).text, game->id.text) == 0 ||
           strcmp(digest_of_position(&state).text, game->position.text) == 0;
}

static bool give_hint(char name[STORED_NAME_SIZE], struct error *error)
{
    struct record record = {0};
    bool ok = saved_game_load(name, &record, error);
    if (ok) {
        struct revision revision = revision_of(&record, NULL);
        ok =
            outcome_raise_hints(&record, 1, error) &&
            saved_game_store(name, &revision, &record, error) != GAME_NOT_SAVED;
    }
    record_free(&record);
    return ok;
}

void mark_as_helped(struct games_in_play *games, const struct record *record,
                    int node, struct remarks *remarks)
{
    struct error unused; /* it is tried again at the next position */
    if (!games->is_read) {
        stored_each("games", consider, games);
        games->is_read = true;
    }
    for (struct game_in_play **link = &games->first; *link;) {
        struct game_in_play *game = *link;
        if (is_shown(game, record, node) && give_hint(game->name, &unused)) {
            remarks_add(remarks, REMARK_SAID,
                        tr("One of your unfinished games stands here, so this "
                           "counts as a hint in it."));
            *link = game->next;
            free(game);
        } else {
            link = &game->next;
        }
    }
}
