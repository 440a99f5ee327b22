/* Reads back all that the app has stored. */
#include "monkey/world.h"

#include "app/platform/platform.h"
#include "base/scanner.h"
#include "profile/ledger.h"
#include "table/game_files.h"

static void must_read(bool ok, const char *name, const struct error *error)
{
    if (!ok) {
        fprintf(stderr, "%s\n", phrase_of_error(name, error).text);
    }
    MUST(ok);
}

static int moves_in(const char *name, const struct text *bytes)
{
    struct record record = {0};
    struct error error;
    must_read(game_from_bytes(bytes, "-", &record, NULL, &error), name, &error);
    int moves = record.node_count - 1;
    record_free(&record);
    return moves;
}

static void count_file(const char *name, struct census *census)
{
    struct text bytes = {0};
    struct error error;
    struct profile_entries entries = {0};
    struct theme theme = {0};
    enum stored stored = store_read(name, &bytes);
    MUST(stored != STORED_UNREADABLE);
    if (stored == STORED_ABSENT) {
        return;
    }
    if (string_starts(name, "games/")) {
        census->games++;
        census->moves += moves_in(name, &bytes);
    } else if (string_starts(name, "themes/")) {
        census->themes++;
        must_read(fields_read(&theme_format, &bytes, &theme, &error), name,
                  &error);
    } else if (string_starts(name, PROFILE_FILE)) {
        must_read(entries_read(&entries, &bytes, &error) == ENTRIES_WHOLE, name,
                  &error);
        census->entries =
            entries.count > census->entries ? entries.count : census->entries;
    } else if (string_same(name, "settings")) {
        must_read(
            fields_read(&settings_format, &bytes, &census->settings, &error),
            name, &error);
    } else {
        census->analysed_moves = moves_in(name, &bytes);
    }
    entries_free(&entries);
    text_free(&bytes);
}

static void count_folder(const char *folder, struct census *census)
{
    struct text names = {0};
    struct text name = {0};
    store_list(folder, &names);
    for (struct scanner scanner = {text_string(&names), 1};
         scanner_line(&scanner, &name);) {
        count_file(TR_WITH("{1}/{2}", folder, text_string(&name)).text, census);
    }
    text_free(&names);
    text_free(&name);
}

struct census take_census(void)
{
    static const char *const names[] = {"settings", "analysis", PROFILE_FILE,
                                        PROFILE_SPARE};
    struct census census = {.settings = usual_settings};
    for (int i = 0; i < COUNT_OF(names); i++) {
        count_file(names[i], &census);
    }
    count_folder("games", &census);
    count_folder("themes", &census);
    return census;
}
