/* One repertoire: its drill, and what the engine and the games say of it. */
#include "app/features/repertoire/repertoires.h"

static void drill_panel(struct repertoires *all, struct rect *area)
{
    struct ui *ui = all->ui;
    const struct game *game = all->repertoire.record.start.game;
    int colour = colour_of_seat(game, all->seat) == AS_WHITE;
    if (ui_choices(ui, area, "colour",
                   (const char *[]){tr("As Black"), tr("As White")}, 2,
                   &colour)) {
        repertoires_take_seat(
            all, seat_of_colour(game, colour ? AS_WHITE : AS_BLACK));
    }
    bool is_due = all->standing.due > 0;
    ui_text(ui, area, STYLE_BODY, drill_standing_summary(all->standing).text,
            GUTTER);
    if (all->standing.positions > 0 &&
        BUTTON(ui, cut_top(area, TOUCH, MARGIN), "drill",
               is_due ? tr("Drill") : tr("Drill it all"), ICON_PLAY,
               is_due ? LOOK_ACCENT : LOOK_PLAIN)) {
        repertoire_start_drill(all, !is_due);
    }
}

void repertoire_page(struct repertoires *all)
{
    static void (*const lists[])(struct repertoires *, struct rect *) = {
        weak_move_list, gap_list, own_game_list};
    struct ui *ui = all->ui;
    const struct record *record = &all->repertoire.record;
    struct rect page = page_of(ui, 720);
    struct rect bar = cut_top(&page, TOUCH, PAD);
    bool back = back_button(ui, &bar);
    bool edits = BUTTON(ui, cut_right(&bar, TOUCH, GAP), "edit", NULL, ICON_PEN,
                        .name = tr("Open it on the analysis board"));
    two_line_title(ui, bar, all->name.text,
                   TR("{1} · {2}", game_title(record->start.game).text,
                      TR_COUNT("{1} line", "{1} lines",
                               repertoire_count_lines(&all->repertoire))
                          .text));
    struct rect area = scroll_begin(ui, &all->scroll, page);
    drill_panel(all, &area);
    ui_choices(ui, &area, "tab",
               (const char *[]){tr("Weak moves"), tr("Gaps"), tr("Your games")},
               COUNT_OF(lists), &all->tab);
    lists[all->tab](all, &area);
    scroll_end(ui, &all->scroll, area);
    if (back) {
        repertoires_show_list(all);
    } else if (edits) {
        repertoires_open_line(all, RECORD_ROOT, NULL);
    }
}
