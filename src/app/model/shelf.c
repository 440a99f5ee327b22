#include "app/model/shelf.h"

#include "app/model/stored.h"
#include "app/platform/platform.h"
#include "app/scenes/scene.h"
#include "base/clock.h"
#include "base/file.h"
#include "base/scanner.h"
#include "batarde/rules/state.h"
#include "table/game_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct phrase stored_name(const char *name)
{
    struct phrase path;
    snprintf(path.text, sizeof path.text, "games/%s", name);
    return path;
}

/* Names are GAME-DATE-TIME. */
static int newest_first(const void *a, const void *b)
{
    const char *first = ((const struct shelf_entry *)a)->name;
    const char *second = ((const struct shelf_entry *)b)->name;
    return strcmp(second + strcspn(second, "-"), first + strcspn(first, "-"));
}

void shelf_free(struct shelf *shelf)
{
    free(shelf->entries);
    *shelf = (struct shelf){0};
}

void shelf_refresh(struct shelf *shelf)
{
    struct text names = {0};
    struct text name = {0};
    size_t lines = 1;
    shelf_free(shelf);
    store_list("games", &names);
    for (size_t i = 0; i < names.length; i++) {
        lines += names.data[i] == '\n';
    }
    shelf->entries = calloc(lines, sizeof *shelf->entries);
    for (struct scanner scanner = {text_string(&names), 1};
         shelf->entries && scanner_line(&scanner, &name);) {
        if (name.length < STORED_NAME_SIZE &&
            string_same(file_extension(text_string(&name)), "parlour")) {
            string_copy(shelf->entries[shelf->count++].name, STORED_NAME_SIZE,
                        text_string(&name));
        }
    }
    if (shelf->entries) {
        qsort(shelf->entries, (size_t)shelf->count, sizeof *shelf->entries,
              newest_first);
    }
    text_free(&names);
    text_free(&name);
}

struct phrase verdict_of(const struct game_state *state,
                         const struct seat *seats, const int *places)
{
    struct game_result result = game_ruling(state, places);
    int winner = result.winner;
    for (int seat = 0; state->seats > 2 && winner == SEAT_NONE &&
                       state->ending == ACTION_MOVE && seat < state->seats;
         seat++) {
        if (seats[seat].is_you &&
            share_of_lowest(result.points, state->seats, seat) > 0) {
            return phrase_of(tr("You share the win!"));
        }
    }
    if (winner == SEAT_NONE) {
        return phrase_of(state->seats == 2 ? tr("A draw")
                         : state->ending == ACTION_MOVE
                             ? tr("A shared win")
                             : tr("The game was given up"));
    }
    return seats[winner].is_you ? phrase_of(tr("You win!"))
                                : TR_WITH("{1} wins", seats[winner].name.text);
}

static struct phrase standing_of(const struct record *record,
                                 const struct game_state *state,
                                 const struct seat seats[2])
{
    int turn = game_turn(state);
    int moves = 1;
    if (turn == SEAT_NONE) {
        return verdict_of(state, seats, NULL);
    }
    for (int node = RECORD_ROOT;
         (node = record_next(record, node)) != RECORD_NONE;) {
        moves += record->nodes[node].action.kind == ACTION_MOVE;
    }
    struct phrase number = phrase_of_number(
        scene_of(state->game)->counts_pairs ? (moves + 1) / 2 : moves);
    return seats[turn].is_you ? TR_WITH("Move {1}, your turn", number.text)
                              : TR_WITH("Move {1}, {2} to play", number.text,
                                        seats[turn].name.text);
}

static void describe_cards(struct shelf_entry *entry,
                           const struct record *record,
                           const struct game_state *state,
                           const struct seat *seats)
{
    struct batarde game = batarde_of(state);
    const char *date = record_tag(record, "Date");
    struct phrase standing =
        entry->over
            ? verdict_of(state, seats, NULL)
            : TR_WITH("Deal {1} of {2}", phrase_of_number(game.number).text,
                      phrase_of_number(game.number +
                                       batarde_deals_after_this(&game))
                          .text);
    entry->light = true;
    entry->points = game.number;
    entry->title = TR_WITH("{1} for {2}", game_name(state->game),
                           phrase_of_number(state->seats).text);
    entry->detail = date ? TR_WITH("{1} · {2}", standing.text, date) : standing;
}

void shelf_describe_record(struct shelf_entry *entry,
                           const struct record *record)
{
    struct seat seats[GAME_MAX_SEATS];
    struct record_cursor end = record_cursor_at(record, record->end);
    struct game_result result = game_result(&end.state);
    const struct game *game = record->start.game;
    const char *date = record_tag(record, "Date");
    seats_of_record(record, seats);
    entry->readable = true;
    entry->over = result.over;
    if (scene_of(game)->has_cards) {
        describe_cards(entry, record, &end.state, seats);
        return;
    }
    int leader = (result.over ? result.winner : game_turn(&end.state)) == 1;
    entry->light = seat_is_light(game, leader);
    entry->points = result.points[leader];
    entry->title = seats[0].is_you || seats[1].is_you
                       ? TR_WITH("{1} against {2}", game_name(game),
                                 seats[seats[0].is_you].name.text)
                       : TR_WITH("{1}: {2} and {3}", game_name(game),
                                 seats[0].name.text, seats[1].name.text);
    struct phrase standing = standing_of(record, &end.state, seats);
    struct phrase board = game_board_name(game);
    entry->detail =
        date ? TR_WITH("{1} · {2} · {3}", standing.text, board.text, date)
             : TR_WITH("{1} · {2}", standing.text, board.text);
}

void shelf_describe(struct shelf_entry *entry)
{
    struct record record = {0};
    struct error error;
    if (shelf_load(entry->name, &record, &error)) {
        shelf_describe_record(entry, &record);
    } else {
        entry->readable = false;
        entry->title = phrase_of(entry->name);
        entry->detail = TR_WITH("It cannot be read: {1}", error.message);
    }
    record_free(&record);
}

void shelf_new_name(const struct game *game, char name[STORED_NAME_SIZE])
{
    struct text existing = {0};
    int seconds_on = 0;
    do {
        struct stamp stamp = clock_stamp(STAMP_FOR_NAME, seconds_on++);
        snprintf(name, STORED_NAME_SIZE, "%s-%s.parlour", game->name,
                 stamp.text);
    } while (store_read(stored_name(name).text, &existing) != STORED_ABSENT);
    text_free(&existing);
}

bool shelf_load(const char *name, struct record *record, struct error *error)
{
    struct text text = {0};
    bool ok = !strchr(name, '/') &&
                      store_read(stored_name(name).text, &text) == STORED_READ
                  ? game_from_bytes(&text, "-", record, NULL, error)
                  : FAIL(error, "it is not there");
    text_free(&text);
    return ok;
}

bool shelf_add(const struct record *record, struct error *error)
{
    char name[STORED_NAME_SIZE];
    int lock = store_lock();
    shelf_new_name(record->start.game, name);
    bool ok = stored_write_game(stored_name(name).text, record,
                                &(struct revision){0}, error);
    store_unlock(lock);
    return ok;
}

enum drift shelf_compare(const char *name, const struct revision *revision,
                         struct record *record, struct stored_game *stored)
{
    return stored_compare_game(stored_name(name).text, revision, record,
                               stored);
}

enum shelved shelf_save(char name[STORED_NAME_SIZE], struct revision *revision,
                        struct record *record, struct error *error)
{
    struct stored_game stored = {0};
    char place[STORED_NAME_SIZE];
    int lock = store_lock();
    enum drift drift = shelf_compare(name, revision, record, &stored);
    string_copy(place, sizeof place, name);
    if (drift == DRIFT_APART) {
        shelf_new_name(record->start.game, place);
    }
    bool ok =
        (drift != DRIFT_AHEAD && drift != DRIFT_APART) ||
        stored_write_game(stored_name(place).text, record, revision, error);
    store_unlock(lock);
    stored_game_free(&stored);
    if (!ok) {
        return NOT_SHELVED;
    }
    string_copy(name, STORED_NAME_SIZE, place);
    return drift == DRIFT_APART ? SHELVED_APART : SHELVED;
}

bool shelf_remove(const char *name, struct error *error)
{
    return stored_delete(stored_name(name).text, error);
}
