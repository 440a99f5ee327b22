/* Lines from the analysis board or from a file, on their way to a repertoire.
 */
#include "app/features/repertoire/repertoires.h"

#include "base/file.h"
#include "coach/repertoire/merging.h"

#include <string.h>

static void save(struct repertoires *all, const char *name, bool replaces)
{
    struct repertoire_change change = {&all->incoming, replaces};
    struct error error;
    if (!repertoire_store(rewards_store(), name, &change, &error)) {
        all->objection = TR_WITH("That could not be done: {1}", error.message);
        return;
    }
    all->incoming_name = phrase_of(name);
    close_dialog(all->shell);
    repertoires_show_one(all, name);
    show_news(all->shell, TR_COUNT("{2} has {1} move.", "{2} has {1} moves.",
                                   change.moves_after, name)
                              .text);
}

static void saving(void *context, struct rect *area)
{
    struct repertoires *all = context;
    struct ui *ui = all->ui;
    struct text_field *field = dialog_field(all->shell);
    bool exists = false;
    bool saves =
        ui_text_field(ui, cut_top(area, TOUCH, GUTTER), field, tr("Its name"));
    struct phrase name =
        repertoire_name_in(text_string(&all->listing), field->text, &exists);
    if (*all->objection.text) {
        ui_objection(ui, area, all->objection.text);
    }
    saves |= confirm_buttons(all->shell, area,
                             exists ? tr("Add to it") : tr("Save"));
    cut_top(area, exists ? GAP : 0, 0);
    bool replaces = exists && BUTTON(ui, cut_top(area, TOUCH, 0), "replace",
                                     tr("Replace its lines"));
    if (saves || replaces) {
        save(all, name.text, replaces);
        return;
    }
    cut_top(area, !exists && all->listed_count ? GAP : 0, 0);
    for (int i = 0; !exists && i < all->listed_count; i++) {
        if (menu_row(ui, area, numbered_key("name.", i).text,
                     all->listed[i].name, ICON_BOOK)) {
            text_field_set(field, all->listed[i].name, STORED_NAME_SIZE);
        }
    }
}

static const struct dialog_type save_dialog = {
    "save repertoire", TO_TRANSLATE("Save as a repertoire"), saving,
    .has_field = true};

void repertoire_offer(struct repertoires *all, struct record *lines,
                      const char *name)
{
    record_free(&all->incoming);
    all->incoming = *lines;
    *lines = (struct record){0};
    all->incoming_name.text[0] = all->objection.text[0] = '\0';
    text_field_set(dialog_field(all->shell), name, REPERTOIRE_NAME_SIZE);
    open_dialog(all->shell, &save_dialog, "field", all);
}

static void offer_files(struct repertoires *all, const struct incoming *files,
                        int count)
{
    struct record lines = {0};
    struct error error;
    for (const struct incoming *file = files; file < files + count; file++) {
        if (!lines_merge_file(&lines, &file->bytes,
                              intake_source(all->shell, file->path.data),
                              &error)) {
            show_notice(all->shell, tr("Cannot open the repertoire"),
                        phrase_of_error(incoming_name(file).text, &error).text);
            record_free(&lines);
            return;
        }
    }
    struct phrase name = phrase_of(file_name(text_string(&files->path)));
    name.text[strcspn(name.text, ".")] = '\0';
    repertoire_offer(all, &lines, name.text);
}

/* At the list, files are a repertoire. For an open one, they are a database. */
bool repertoire_take_files(void *context, const struct incoming *files,
                           int count)
{
    struct repertoires *all = context;
    if (!is_showing(all->shell, "repertoire") ||
        all->page == REPERTOIRE_DRILL) {
        return false;
    }
    if (all->page == REPERTOIRE_LIST) {
        offer_files(all, files, count);
        return true;
    }
    if (!archive_take_files(all->archive, files, count)) {
        return false;
    }
    close_dialog(all->shell);
    archive_tell_of_cut(all->archive);
    all->tab = all->tab == WEAK_TAB ? GAPS_TAB : all->tab;
    return true;
}

bool repertoire_take_file(void *context, const struct event *event)
{
    struct incoming file = incoming_of_event(event);
    return repertoire_take_files(context, &file, 1);
}

/* If another tab's write came first, our lines are added to what it wrote. */
void repertoire_catch_up(void *context, const char *overtaken)
{
    struct repertoires *all = context;
    const char *name = all->incoming_name.text;
    struct error error;
    if (*name && strcmp(overtaken, repertoire_path(name).text) == 0 &&
        !repertoire_store(rewards_store(), name,
                          &(struct repertoire_change){&all->incoming},
                          &error)) {
        show_trouble(all->shell,
                     TR("That could not be done: {1}", error.message));
    }
    if (is_showing(all->shell, "repertoire") && all->page == REPERTOIRE_LIST) {
        repertoire_list_refresh(all);
    }
}
