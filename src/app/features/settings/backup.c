#include "app/features/settings/backup.h"

#include "app/rewards/rewards.h"
#include "app/store/backup_file.h"
#include "app/store/stored.h"
#include "app/theme/own_themes.h"
#include "base/file.h"
#include "base/unicode.h"
#include "coach/analysis/notebook.h"
#include "table/game_files.h"

#include <stdio.h>
#include <string.h>

/* Not "sessions": whoever had the file could use the player's accounts. */
static const char *const folders[] = {"games", "themes", "lessons", "drafts",
                                      "repertoires"};

struct exporting {
    struct text file;
    struct phrase left_out; /* the last name that was */
};

static void export_text(void *context, const char *name,
                        const struct text *bytes)
{
    struct exporting *exporting = context;
    const char *extension = file_extension(name);
    if (strchr(extension, '~') || string_same(extension, "damaged")) {
        return;
    }
    if (!bytes || !backup_add(&exporting->file, name, bytes)) {
        exporting->left_out = phrase_of(name);
    }
}

/* From memory, which has it even when the store has failed. */
static void export_unstored(struct settings_page *screen,
                            struct exporting *exporting)
{
    struct text text = {0};
    struct error unused; /* it shows in the text */
    fields_write(&settings_format, screen->settings, &text);
    export_text(exporting, "settings", &text);
    text_clear(&text);
    entries_write(&screen->rewards->ledger.entries, &text);
    export_text(exporting, PROFILE_FILE, &text);
    text_clear(&text);
    if (screen->play->save_failed) {
        saved_game_format.write(&screen->play->table.record, &text, &unused);
        struct phrase name;
        snprintf(name.text, sizeof name.text, "games/%s", screen->play->name);
        export_text(exporting, name.text, &text);
    }
    exporting->file.failed |= text.failed;
    text_free(&text);
}

static void export_all(struct settings_page *screen)
{
    struct exporting exporting = {0};
    struct text analysis = {0};
    struct text place = {0};
    struct error error;
    play_save(screen->play);
    catch_up(screen->shell);
    backup_begin(&exporting.file);
    for (int i = 0; i < COUNT_OF(folders); i++) {
        stored_each(folders[i], export_text, &exporting);
    }
    enum stored stored = store_read(STORED_ANALYSIS, &analysis);
    if (stored != STORED_ABSENT) {
        export_text(&exporting, STORED_ANALYSIS,
                    stored == STORED_READ ? &analysis : NULL);
    }
    export_unstored(screen, &exporting);
    backup_end(&exporting.file);
    if (!platform_export("parlour." BACKUP_EXTENSION, &exporting.file, &place,
                         &error)) {
        show_notice(screen->shell, tr("Cannot export"), error.message);
    } else if (*exporting.left_out.text) {
        show_notice(screen->shell, tr("Not everything is exported"),
                    TR("{1} cannot be read. The rest is in {2}",
                       exporting.left_out.text, text_string(&place)));
    } else {
        show_news(screen->shell, TR("Exported as {1}", text_string(&place)));
    }
    text_free(&exporting.file);
    text_free(&analysis);
    text_free(&place);
}

void backup_buttons(struct settings_page *screen, struct rect *area)
{
    ui_caption(screen->ui, area, tr("Backup"));
    if (transfer_buttons(
            screen->shell, area,
            tr("One file has your games, analysis, profile, themes, lessons "
               "and settings. An import adds to what is here."))) {
        export_all(screen);
    }
}

struct importing {
    struct settings_page *screen;
    int added;
    struct phrase fault; /* the first */
};

enum import_match { DIFFERENT, HAS_IT_ALL, IS_EARLIER };

static bool is_within(const struct record *part, const struct record *whole)
{
    return notebook_is_within(&(struct notebook){*part}, whole);
}

/* What a stored text is to an imported one, which may be a game. */
static enum import_match compare(const struct text *stored,
                                 const struct text *text,
                                 const struct record *game)
{
    struct text decoded = {0};
    struct record own = {0};
    struct error unused; /* then they differ, and both are kept */
    enum import_match likeness = DIFFERENT;
    if (game->nodes && game_from_bytes(stored, "-", &own, NULL, &unused)) {
        likeness = is_within(&own, game) ? IS_EARLIER : DIFFERENT;
        likeness = is_within(game, &own) ? HAS_IT_ALL : likeness;
    } else if (unicode_decode_stored(text_string(stored), stored->length,
                                     &decoded, &unused)) {
        if (decoded.length > 0 && decoded.data[decoded.length - 1] != '\n') {
            text_add_char(&decoded, '\n');
        }
        if (strcmp(text_string(&decoded), text_string(text)) == 0) {
            likeness = HAS_IT_ALL;
        }
    }
    text_free(&decoded);
    record_free(&own);
    return likeness;
}

/* True if that name is the text's place, whether or not it could be written. */
static bool try_place(struct importing *importing, const char *name,
                      const struct text *text, const struct record *game)
{
    struct text stored = {0};
    struct error error;
    int lock = store_lock();
    enum import_match likeness = store_read(name, &stored) == STORED_ABSENT
                                     ? IS_EARLIER
                                     : compare(&stored, text, game);
    if (likeness == IS_EARLIER && store_write(name, text, &error)) {
        importing->added++;
    } else if (likeness == IS_EARLIER && !*importing->fault.text) {
        importing->fault = phrase_of_error(name, &error);
    }
    store_unlock(lock);
    text_free(&stored);
    return likeness != DIFFERENT;
}

static void import_file(struct importing *importing, const char *name,
                        const struct text *text)
{
    struct record game = {0};
    struct error unused; /* a damaged game is kept as it is */
    bool is_analysis = string_same(name, STORED_ANALYSIS);
    if (is_analysis || string_starts(name, "games/")) {
        game_from_bytes(text, "-", &game, NULL, &unused);
    }
    struct phrase place = phrase_of(name);
    name = is_analysis ? "games/" STORED_ANALYSIS ".parlour" : name;
    const char *dot = strrchr(name, '.');
    dot = dot ? dot : strchr(name, '\0');
    for (int copy = 2; !try_place(importing, place.text, text, &game); copy++) {
        snprintf(place.text, sizeof place.text, "%.*s-%d%s", (int)(dot - name),
                 name, copy, dot);
    }
    record_free(&game);
}

static bool import_settings(struct app_settings *settings,
                            const struct text *text, struct error *error)
{
    struct app_settings theirs = usual_settings;
    if (!fields_read(&settings_format, text, &theirs, error)) {
        return false;
    }
    /* A device, and consent to listen, belong to the place where they were set.
     */
    theirs.microphone[0] = theirs.camera.device[0] = '\0';
    theirs.window = usual_settings.window;
    theirs.hands_free = theirs.allows_recogniser = false;
    fields_apply_changes(&settings_format, &usual_settings, &theirs, settings);
    return true;
}

static bool is_in_a_folder(const char *name)
{
    size_t length = strcspn(name, "/");
    for (int i = 0; i < COUNT_OF(folders); i++) {
        if (name[length] && length == strlen(folders[i]) &&
            strncmp(name, folders[i], length) == 0) {
            return true;
        }
    }
    return false;
}

static void import_text(void *context, const char *name,
                        const struct text *text)
{
    struct importing *importing = context;
    struct settings_page *screen = importing->screen;
    struct earnings earnings = {0};
    struct theme theme;
    struct error error;
    int themes = screen->themes->count;
    bool ok = true;
    if (strcmp(name, "settings") == 0) {
        ok = import_settings(screen->settings, text, &error);
    } else if (strcmp(name, PROFILE_FILE) == 0) {
        ok = ledger_import(&screen->rewards->ledger, text, &earnings, &error) ==
             ENTRIES_WHOLE;
    } else if (string_starts(name, "themes/") &&
               string_same(file_extension(name), "theme")) {
        ok = own_theme_receive(screen->themes, text, &theme, &error);
    } else if (is_in_a_folder(name) || strcmp(name, STORED_ANALYSIS) == 0) {
        import_file(importing, name, text);
    } else {
        ok = FAIL(&error, "Parlour keeps no such file");
    }
    importing->added += earnings.entries + screen->themes->count - themes;
    if (!ok && !*importing->fault.text) {
        importing->fault = phrase_of_error(name, &error);
    }
}

bool backup_take(void *context, const struct event *event)
{
    struct settings_page *screen = context;
    struct text bytes = event_bytes(event);
    struct importing importing = {screen};
    struct error error;
    if (!is_backup_file(&bytes)) {
        return false;
    }
    play_save(screen->play);
    catch_up(screen->shell);
    if (!backup_read(&bytes, import_text, &importing, &error)) {
        importing.fault = phrase_of_error(event->path ? file_name(event->path)
                                                      : tr("The pasted text"),
                                          &error);
    }
    close_dialog(screen->shell);
    save_settings(screen->shell);
    catch_up(screen->shell);
    struct phrase news =
        importing.added ? TR_COUNT("{1} new entry has been added to yours.",
                                   "{1} new entries have been added to yours.",
                                   importing.added)
                        : phrase_of(tr("You already had everything in it."));
    if (!*importing.fault.text) {
        show_notice(screen->shell, tr("Backup imported"), news.text);
    } else if (importing.added) {
        show_notice(screen->shell, tr("Not everything is imported"),
                    TR("All that could be read has been added to yours. ({1})",
                       importing.fault.text));
    } else {
        show_notice(screen->shell, tr("Cannot import"), importing.fault.text);
    }
    return true;
}
