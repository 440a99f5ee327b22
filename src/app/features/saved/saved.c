#include "app/shell/shell.h"

#include <string.h>

extern const struct screen saved_screen;

static struct saved_games *saved_games_of(const struct app *app)
{
    return screen_state(app, &saved_screen);
}

static void refresh(struct app *app)
{
    saved_games_refresh(saved_games_of(app));
}

static void deletion(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    const struct saved_game *entry = app->dialog_context;
    ui_text(ui, area, STYLE_BODY, entry->title.text, 0);
    ui_text(ui, area, STYLE_QUIET, entry->detail.text, PAD);
    if (confirm_buttons(app, area, tr("Delete"))) {
        struct error error;
        if (!saved_game_remove(entry->name, &error)) {
            show_trouble(app, error.message);
        } else if (strcmp(app->play.name, entry->name) == 0) {
            app->play.save_failed = false;
            play_close(&app->play);
        }
        refresh(app);
        close_dialog(app);
    }
}

static const struct dialog_type delete_dialog = {
    "delete game", TO_TRANSLATE("Delete this game?"), deletion};

static void saved_row(struct app *app, struct rect rect, int index)
{
    struct ui *ui = &app->ui;
    struct saved_game *entry = &saved_games_of(app)->entries[index];

    if (!*entry->title.text) {
        saved_game_describe(entry);
    }
    struct rect bin = centred(cut_right(&rect, TOUCH, 4), TOUCH, TOUCH);
    bool opened =
        BUTTON(ui, rect, numbered_key("game.", index).text, .look = LOOK_TILE);
    rect = inset(rect, 12, 12);
    if (entry->readable) {
        draw_score_disc(ui, centre_of(cut_left(&rect, 40, 12)), 20,
                        entry->light, entry->points);
    }
    ui_line(ui, cut_top(&rect, 24, 0), STYLE_STRONG, entry->title.text);
    ui_line(ui, rect, STYLE_SMALL, entry->detail.text);
    if (BUTTON(ui, bin, numbered_key("delete.", index).text, NULL, ICON_BIN,
               LOOK_BARE)) {
        open_dialog_on(app, &delete_dialog, "no", entry);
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
    if (BUTTON(ui, cut_top(&page, TOUCH, 0), "play", tr("Play"), ICON_PLAY,
               LOOK_ACCENT)) {
        start_game(app, &app->settings.setup);
    }
}

static void run(struct app *app)
{
    struct ui *ui = &app->ui;
    struct rect page = page_of(ui, 720);
    if (title_bar(ui, &page, tr("Saved games"))) {
        open_screen(app, "home", NULL);
    }
    if (saved_games_of(app)->count == 0) {
        invite_to_play(app, page);
        return;
    }
    struct rect area = scroll_begin(ui, &app->scroll, page);
    for (int i = 0; i < saved_games_of(app)->count; i++) {
        struct rect row = cut_top(&area, 68, GAP);
        if (row_is_near(ui, row)) {
            saved_row(app, row, i);
        }
    }
    scroll_end(ui, &app->scroll, area);
}

static void close_screen(struct app *app)
{
    saved_games_free(saved_games_of(app));
}

const struct screen saved_screen = {"saved", sizeof(struct saved_games), run,
                                    .close = close_screen, .refresh = refresh};
