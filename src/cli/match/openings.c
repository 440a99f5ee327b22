#include "cli/match/openings.h"

#include "base/file.h"
#include "cli/console.h"
#include "cli/setup.h"
#include "table/balanced.h"
#include "table/game_files.h"

#include <stdlib.h>

struct loading {
    struct openings *openings;
    const struct game *game;
    int capacity;
    bool failed;
    struct error error;
};

static bool add_record(struct loading *loading, struct record *record)
{
    struct openings *openings = loading->openings;
    if (record->start.game != loading->game) {
        return FAIL(&loading->error, "opening %d is for %s, not %s",
                    openings->count + 1, record->start.game->name,
                    loading->game->name);
    }
    if (openings->count > 0 &&
        record->start.seats != openings->records[0].start.seats) {
        return FAIL(&loading->error,
                    "opening %d has another number of seats than the first",
                    openings->count + 1);
    }
    if (openings->count == loading->capacity) {
        loading->capacity = 2 * loading->capacity + 1;
        struct record *records = realloc(
            openings->records, (size_t)loading->capacity * sizeof *records);
        if (!records) {
            return FAIL_NO_MEMORY(&loading->error);
        }
        openings->records = records;
    }
    struct record_cursor end = record_cursor_at(record, record->end);
    if (game_turn(&end.state) == SEAT_NONE) {
        return FAIL(&loading->error, "opening %d is a finished game",
                    openings->count + 1);
    }
    if (!game_check_all_seen(&end.state, &loading->error)) {
        return false;
    }
    openings->records[openings->count++] = *record;
    *record = (struct record){0};
    return true;
}

static bool on_game(void *context, struct record *record,
                    const struct error *error)
{
    struct loading *loading = context;
    if (!record) {
        loading->error = *error;
    }
    loading->failed = !record || !add_record(loading, record);
    return !loading->failed;
}

static bool add_balanced(struct loading *loading,
                         const struct game_state *start)
{
    int count = balanced_count(loading->game);
    bool ok = count > 0 ||
              FAIL(&loading->error, "%s has no list of balanced openings",
                   loading->game->name);
    for (int i = 0; ok && i < count; i++) {
        struct table table;
        ok = table_open(&table, start, &loading->error) &&
             balanced_play(&table, i, &loading->error) &&
             add_record(loading, &table.record);
        table_close(&table);
    }
    return ok;
}

static void shuffle(struct openings *openings)
{
    struct rng rng = rng_stream(openings->seed, UINT64_MAX);
    for (int i = openings->count - 1; i > 0; i--) {
        int j = rng_below(&rng, i + 1);
        struct record swapped = openings->records[j];
        openings->records[j] = openings->records[i];
        openings->records[i] = swapped;
    }
}

static bool read_range(const char *text, struct openings *openings)
{
    char *end = NULL;
    int64_t least = strtol(text, &end, 10);
    int64_t most = least;
    bool ok = end != text && least >= 0 && least <= 1000 &&
              (!*end ||
               (*end == '-' && string_to_integer(end + 1, least, 1000, &most)));
    openings->least_random = ok ? (int)least : 0;
    openings->most_random = ok ? (int)most : 0;
    return ok;
}

enum exit_status openings_load(const struct call *call,
                               struct openings *openings)
{
    const char *path = call->text[OPTION_OPENINGS];
    const char *range = call->text[OPTION_RANDOM_MOVES];
    *openings =
        (struct openings){.seed = rng_stream(call->seed, UINT64_MAX).state};
    if (range && !read_range(range, openings)) {
        return complain(EXIT_WRONG_CALL,
                        "--random-moves is like 6 or 4-6, not '%s'", range);
    }
    if (path && call->text[OPTION_NO_DOUBLING]) {
        return complain(EXIT_WRONG_CALL,
                        "the games of --openings say themselves whether they "
                        "have doubling");
    }
    if (path && (call->text[OPTION_POSITION] || call->text[OPTION_AFTER])) {
        return complain(EXIT_WRONG_CALL,
                        "give --openings or a position, not both");
    }
    struct table table;
    enum exit_status status = setup_undealt_table(call, &table);
    struct loading loading = {.openings = openings,
                              .game = table.record.start.game};
    struct game_source source = {path, loading.game, on_game, &loading,
                                 call->text[OPTION_ENCODING]};
    bool balanced = path && string_same(path, "balanced") && !file_exists(path);
    if (status == EXIT_OK &&
        (balanced ? !add_balanced(&loading, &table.record.start)
                  : !path && !add_record(&loading, &table.record))) {
        status = complain(EXIT_BAD_INPUT, "%s", loading.error.message);
    } else if (status == EXIT_OK && path && !balanced &&
               (!game_file_read(&source, &loading.error) || loading.failed)) {
        status = complain_about(path, &loading.error);
    }
    table_close(&table);
    shuffle(openings);
    return status;
}

void openings_free(struct openings *openings)
{
    for (int i = 0; i < openings->count; i++) {
        record_free(&openings->records[i]);
    }
    free(openings->records);
}

bool openings_set_up(const struct openings *openings, int pair,
                     struct table *table, struct error *error)
{
    const struct record *record = &openings->records[pair % openings->count];
    struct rng rng = rng_stream(openings->seed, (uint64_t)pair);
    int spread = openings->most_random - openings->least_random + 1;
    bool ok = table_open(table, &record->start, error);
    for (int node = RECORD_ROOT;
         ok && (node = record_next(record, node)) != RECORD_NONE;) {
        ok = table_set_up(table, &record->nodes[node].action, error);
    }
    table->dealer = rng_stream(rng_next(&rng), 0);
    return ok && table_play_random(
                     table, openings->least_random + rng_below(&rng, spread),
                     &rng, error);
}
