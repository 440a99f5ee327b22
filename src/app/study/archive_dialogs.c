#include "app/study/archive.h"

#include "app/study/findings.h"

#include <stdio.h>
#include <string.h>

static void database_row(struct archive *archive, struct rect *area, int index)
{
    struct ui *ui = archive->ui;
    const struct remembered *entry = &archive->remembered.at[index];
    struct phrase detail = TR_COUNT("{1} game", "{1} games", entry->games);
    struct error error;
    if (entry->game) {
        detail =
            TR_WITH("{1} · {2}", game_title(entry->game).text, detail.text);
    }
    enum entry_press press =
        removable_row(ui, area, index, entry->name, detail.text, tr("Forget"));
    if (press == ROW_OPENED) {
        archive_reopen(archive, entry);
        close_dialog(archive->shell);
        remembered_put(&archive->remembered, &archive->awaited, &error);
        if (!is_showing(archive->shell, "repertoire")) {
            open_screen(archive->shell, "analysis/games");
        }
    } else if (press == ROW_REMOVED) {
        if (strcmp(entry->shelf.text, archive->entry.shelf.text) == 0) {
            collection_close(&archive->collection);
            text_free(&archive->entry.places);
            archive->entry = (struct remembered){0};
            archive->serial++;
        }
        if (!remembered_forget(&archive->remembered, entry->shelf, &error)) {
            show_trouble(archive->shell,
                         TR("That could not be done: {1}", error.message));
        }
    }
}

static void databases(void *context, struct rect *area)
{
    struct archive *archive = context;
    for (int i = 0; i < archive->remembered.count; i++) {
        database_row(archive, area, i);
    }
    ui_text(archive->ui, area, STYLE_QUIET,
            tr("Files of games that you open are listed here. To forget one "
               "does not delete your files."),
            GUTTER);
    if (BUTTON(archive->ui, cut_top(area, TOUCH, 0), "file",
               tr("Choose a file"), ICON_FOLDER)) {
        browse_files(archive->shell);
    }
}

void archive_ask_for_database(struct archive *archive)
{
    static const struct dialog_type dialog = {
        "game databases", TO_TRANSLATE("Your databases"), databases};
    remembered_load(&archive->remembered);
    open_dialog(archive->shell, &dialog, "entry.0", archive);
}

void archive_invitation(struct archive *archive, struct rect *area,
                        const char *words)
{
    struct ui *ui = archive->ui;
    bool has_some = archive->remembered.count > 0;
    ui_text(ui, area, STYLE_QUIET, words, GUTTER);
    if (!BUTTON(ui, cut_top(area, ROW, GAP), "file",
                has_some ? tr("Your databases") : tr("Choose a file"),
                ICON_FOLDER)) {
        return;
    }
    if (has_some) {
        archive_ask_for_database(archive);
    } else {
        browse_files(archive->shell);
    }
}

static const char *colour_words(int colour)
{
    const char *const words[] = {tr("Either"), tr("Black"), tr("White")};
    return words[colour];
}

static const char *result_words(const struct archive *archive, int result)
{
    const char *const words[2][4] = {
        {tr("Any"), tr("Black won"), tr("Drawn"), tr("White won")},
        {tr("Any"), tr("Won"), tr("Drawn"), tr("Lost")}};
    return words[archive_query(archive).player != NULL][result];
}

struct phrase archive_filter_words(const struct archive *archive)
{
    const struct archive_filters *filters = &archive->filters;
    enum colour_choice colour = archive_query(archive).colour;
    struct text text = {0};
    char years[32] = "";
    if (filters->years.first) {
        snprintf(years, sizeof years, "%d–%d", filters->years.first,
                 filters->years.last);
        years[filters->years.first == filters->years.last ? 4 : 31] = '\0';
    }
    const char *const parts[] = {
        colour ? colour_words(colour) : "",
        filters->result ? result_words(archive, filters->result) : "", years,
        string_skip_space(filters->event)};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        text_add(&text, text.length && *parts[i] ? " · " : "");
        text_add(&text, parts[i]);
    }
    struct phrase words = phrase_of(text_string(&text));
    text_free(&text);
    return words;
}

static bool choose_years(struct archive *archive, struct rect *area)
{
    struct years span = archive->span;
    struct years *chosen = &archive->filters.years;
    struct years years = chosen->first ? *chosen : span;
    if (span.first >= span.last) {
        return false;
    }
    struct phrase from = TR_WITH("From {1}", DIGITS(years.first));
    struct phrase to = TR_WITH("Up to {1}", DIGITS(years.last));
    bool first_moved =
        ui_slider(archive->ui, area,
                  (struct slider){"from", from.text, span.first, span.last, 1},
                  &years.first);
    bool last_moved = ui_slider(
        archive->ui, area,
        (struct slider){"to", to.text, span.first, span.last, 1}, &years.last);
    if (years.first > years.last) {
        years.first = years.last = first_moved ? years.first : years.last;
    }
    *chosen = years.first == span.first && years.last == span.last
                  ? (struct years){0}
                  : years;
    return first_moved || last_moved;
}

static void filtering(void *context, struct rect *area)
{
    struct archive *archive = context;
    struct archive_filters *filters = &archive->filters;
    struct ui *ui = archive->ui;
    struct text_field *event = dialog_field(archive->shell);
    bool closes =
        ui_text_field(ui, cut_top(area, TOUCH, GUTTER), event, tr("Event"));
    bool changed = strcmp(event->text, filters->event) != 0;
    string_copy(filters->event, sizeof filters->event, event->text);
    if (archive_query(archive).player) {
        ui_caption(ui, area, tr("The player's colour"));
        changed |= ui_choices(
            ui, area, "colour",
            (const char *[]){colour_words(0), colour_words(1), colour_words(2)},
            3, &filters->colour);
    }
    ui_caption(ui, area, tr("Result"));
    changed |= ui_choices(
        ui, area, "result",
        (const char *[]){result_words(archive, 0), result_words(archive, 1),
                         result_words(archive, 2), result_words(archive, 3)},
        4, &filters->result);
    changed |= choose_years(archive, area);
    struct rect row = cut_top(area, TOUCH, 0);
    if (BUTTON(ui, column_of(row, 0, 2, GAP), "clear", tr("Clear"))) {
        *filters = (struct archive_filters){0};
        changed = closes = true;
    }
    closes |= BUTTON(ui, column_of(row, 1, 2, GAP), "ok", tr("OK"),
                     .look = LOOK_ACCENT);
    dialog_frame(archive->shell)->dismissed |= closes;
    archive->serial += changed;
}

void archive_ask_for_filters(struct archive *archive)
{
    static const struct dialog_type dialog = {
        "game filters", TO_TRANSLATE("Filters"), filtering};
    text_field_set(dialog_field(archive->shell), archive->filters.event,
                   EVENT_SIZE);
    open_dialog(archive->shell, &dialog, "ok", archive);
}

static void choosing_person(void *context, struct rect *area)
{
    struct archive *archive = context;
    const struct people *people = &archive->subject->people;
    for (int i = 0; i < people->count && i < PEOPLE_LISTED; i++) {
        const char *name = name_table_name(
            &archive->collection.names[PLAYER_NAMES], people->listed[i].name);
        if (finding_row(
                archive->ui, area, numbered_key("person.", i).text, name,
                TR_COUNT("{1} game", "{1} games", people->listed[i].games)
                    .text)) {
            close_dialog(archive->shell);
            archive_set_player(archive, name);
            archive->is_picked = true;
            if (archive->prepares) {
                open_screen(archive->shell, "opponent");
            }
            return;
        }
    }
    if (people->count > PEOPLE_LISTED) {
        ui_text(archive->ui, area, STYLE_QUIET,
                tr("For others, type more of the name."), 0);
    }
}

static void ask_for_person(struct archive *archive,
                           const struct search_results *found, bool prepares)
{
    static const struct dialog_type dialog = {
        "which player", TO_TRANSLATE("Which player?"), choosing_person};
    archive->subject = found;
    archive->prepares = prepares;
    open_dialog(archive->shell, &dialog, "person.0", archive);
}

void archive_people_button(struct archive *archive, struct rect rect,
                           const struct search_results *found)
{
    if (BUTTON(archive->ui, rect, "people",
               TR_COUNT("{1} player has that name",
                        "{1} players have that name", found->people.count)
                   .text,
               ICON_PERSON)) {
        ask_for_person(archive, found, false);
    }
}

void archive_prepare(struct archive *archive,
                     const struct search_results *found)
{
    if (found->people.count > 1) {
        ask_for_person(archive, found, true);
    } else {
        open_screen(archive->shell, "opponent");
    }
}

static void export_as(struct archive *archive, const char *extension)
{
    struct text file = {0};
    struct losses losses = {0};
    struct error error;
    char name[32];
    snprintf(name, sizeof name, "games.%s", extension);
    close_dialog(archive->shell);
    if (collection_write_found(&archive->collection, archive->subject,
                               format_of_extension(extension), &file, &losses,
                               &error)) {
        export_file(archive->shell, name, &file,
                    losses.kinds & (HOLDS_COMMENTS | HOLDS_VARIATIONS)
                        ? TO_TRANSLATE("Exported as {1}. That format cannot "
                                       "hold all its notes and variations.")
                        : TO_TRANSLATE("Exported as {1}"),
                    tr("Cannot export"));
    } else {
        show_notice(archive->shell, tr("Cannot export"), error.message);
    }
    text_free(&file);
}

static void exporting(void *context, struct rect *area)
{
    struct archive *archive = context;
    const struct search_results *found = archive->subject;
    if (found->all.games == 0) {
        close_dialog(archive->shell);
        return;
    }
    const struct game *game =
        archive->collection.games[found->matches[0].index].game;
    ui_text(archive->ui, area, STYLE_QUIET,
            TR_COUNT("{1} game", "{1} games", found->all.games).text, GAP);
    for (const struct export_format *format = scene_of(game)->formats;
         format->extension; format++) {
        if (menu_row(archive->ui, area, format->extension, tr(format->words),
                     ICON_FILE)) {
            export_as(archive, format->extension);
        }
    }
}

void archive_ask_for_export(struct archive *archive,
                            const struct search_results *found)
{
    static const struct dialog_type dialog = {
        "games export", TO_TRANSLATE("Export"), exporting};
    archive->subject = found;
    open_dialog(archive->shell, &dialog, "parlour", archive);
}
