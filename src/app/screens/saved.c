#include "app/screens/screens.h"

#include <stdio.h>

static void saved_row(struct app *app, struct rect rect, int index)
{
    struct ui *ui = &app->ui;
    struct shelf_entry *entry = &app->shelf.entries[index];
    char keys[2][KEY_SIZE];
    snprintf(keys[0], KEY_SIZE, "game.%d", index);
    snprintf(keys[1], KEY_SIZE, "delete.%d", index);
    if (!*entry->title.text) {
        shelf_describe(entry);
    }
    struct rect bin = centred(cut_right(&rect, TOUCH, 4), TOUCH, TOUCH);
    bool opened =
        ui_button(ui, rect, (struct button){keys[0], .look = LOOK_TILE});
    rect = inset(rect, 12, 12);
    if (entry->readable) {
        draw_score_disc(ui, centre_of(cut_left(&rect, 40, 12)), 20,
                        entry->light, entry->points);
    }
    ui_label(ui, cut_top(&rect, 24, 0), ui_type(ui, STYLE_STRONG), ALIGN_LEFT,
             entry->title.text);
    ui_label(ui, rect, ui_type(ui, STYLE_SMALL), ALIGN_LEFT,
             entry->detail.text);
    if (ui_button(ui, bin,
                  (struct button){keys[1], NULL, ICON_BIN, LOOK_BARE})) {
        app->subject = index;
        open_dialog(app, DIALOG_DELETE, "no");
    }
    if (opened) {
        continue_game(app, entry->name);
    }
}

static void invite_to_play(struct app *app, struct rect page)
{
    struct ui *ui = &app->ui;
    page = centred(page, 320, 200);
    ui_label(ui, cut_top(&page, 40, 0), ui_type(ui, STYLE_HEADING),
             ALIGN_CENTRE, tr("No games yet"));
    ui_paragraph(ui, &page, ui_type(ui, STYLE_QUIET), ALIGN_CENTRE,
                 tr("Every game is kept here, move by move, as you play it."),
                 PAD);
    if (ui_button(
            ui, cut_top(&page, TOUCH, 0),
            (struct button){"play", tr("Play"), ICON_PLAY, LOOK_ACCENT})) {
        start_game(app, &app->settings.setup);
    }
}

void saved_screen(struct app *app)
{
    struct ui *ui = &app->ui;
    struct rect page = page_of(ui, 720);
    if (title_bar(ui, &page, tr("Saved games"))) {
        go_to(app, SCREEN_HOME);
    }
    if (app->shelf.count == 0) {
        invite_to_play(app, page);
        return;
    }
    struct rect area = scroll_begin(ui, &app->scroll, page);
    for (int i = 0; i < app->shelf.count; i++) {
        struct rect row = cut_top(&area, 68, GAP);
        /* Rows just out of sight are there too, for the focus to move to. */
        if (overlap(inset(row, 0, -160), page).h > 0) {
            saved_row(app, row, i);
        }
    }
    scroll_end(ui, &app->scroll, area);
}
