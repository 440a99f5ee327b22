/* The player's repertoires, each with what is due in it. */
#include "app/features/repertoire/repertoires.h"

#include "app/store/stored.h"

#include <stdlib.h>

static struct phrase detail_of(const struct repertoires *all, const char *name)
{
    struct record record = {0};
    struct repertoire repertoire = {0};
    struct error unused; /* opening it will tell */
    struct phrase detail = phrase_of(tr("It cannot be read."));
    if (repertoire_load(rewards_store(), name, &record, &unused) &&
        repertoire_open(&repertoire, &record, &unused)) {
        int seat = repertoire_usual_seat(&repertoire);
        struct drill_standing standing =
            repertoire_standing(&repertoire, seat, &all->rewards->ledger);
        detail = FILLED("{1} · {2}\n{3}", game_title(record.start.game).text,
                        seat_colour(&record, seat),
                        drill_standing_summary(standing).text);
    }
    repertoire_close(&repertoire);
    record_free(&record);
    return detail;
}

void repertoire_list_refresh(struct repertoires *all)
{
    text_clear(&all->listing);
    store_list(REPERTOIRE_FOLDER, &all->listing);
    const char *rest = text_string(&all->listing);
    free(all->listed);
    all->listed_count = 0;
    all->listed = calloc((size_t)string_line_at(rest, all->listing.length),
                         sizeof *all->listed);
    for (struct phrase name;
         all->listed && repertoire_next_name(&rest, &name);) {
        struct listed_repertoire *entry = &all->listed[all->listed_count++];
        string_copy(entry->name, sizeof entry->name, name.text);
        string_copy(entry->detail, sizeof entry->detail,
                    detail_of(all, name.text).text);
    }
}

static void deletion(void *context, struct rect *area)
{
    struct repertoires *all = context;
    struct error error;
    ui_text(all->ui, area, STYLE_BODY, all->to_delete.text, PAD);
    if (confirm_buttons(all->shell, area, tr("Delete"))) {
        if (!stored_delete(repertoire_path(all->to_delete.text).text, &error)) {
            show_trouble(all->shell, error.message);
        }
        close_dialog(all->shell);
        repertoire_list_refresh(all);
    }
}

static const struct dialog_type delete_dialog = {
    "delete repertoire", TO_TRANSLATE("Delete this repertoire?"), deletion};

static void ways_to_make(struct repertoires *all, struct rect *area)
{
    struct ui *ui = all->ui;
    bool abreast = area->w >= 520;
    ui_text(ui, area, STYLE_QUIET,
            tr("Play your lines on the analysis board, and save them as a "
               "repertoire from its menu. Or open any file with variations."),
            GUTTER);
    struct rect first = cut_top(area, TOUCH, GAP);
    struct rect second = abreast ? cut_right(&first, (first.w - GAP) / 2, GAP)
                                 : cut_top(area, TOUCH, GAP);
    if (BUTTON(ui, first, "board", tr("Analysis board"), ICON_PEN,
               all->listed_count ? LOOK_PLAIN : LOOK_ACCENT)) {
        open_screen(all->shell, "analysis");
    }
    if (BUTTON(ui, second, "file", tr("Choose a file"), ICON_FOLDER)) {
        browse_files(all->shell);
    }
}

void repertoire_list_page(struct repertoires *all)
{
    struct ui *ui = all->ui;
    struct rect page = page_of(ui, 720);
    bool back = title_bar(ui, &page, tr("Repertoires"));
    struct rect area = scroll_begin(ui, &all->scroll, page);
    const char *opened = NULL;
    for (int i = 0; i < all->listed_count; i++) {
        const struct listed_repertoire *entry = &all->listed[i];
        enum entry_press press = removable_row(ui, &area, i, entry->name,
                                               entry->detail, tr("Delete"));
        opened = press == ROW_OPENED ? entry->name : opened;
        if (press == ROW_REMOVED) {
            all->to_delete = phrase_of(entry->name);
            open_dialog(all->shell, &delete_dialog, "no", all);
        }
    }
    cut_top(&area, all->listed_count ? GAP : 0, 0);
    ways_to_make(all, &area);
    scroll_end(ui, &all->scroll, area);
    if (back) {
        go_back(all->shell);
    } else if (opened) {
        repertoires_show_one(all, opened);
    }
}
