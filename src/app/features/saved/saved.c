#include "app/shell/shell.h"

#include <string.h>

struct saved_page {
    struct shell *shell;
    struct ui *ui;
    struct app_settings *settings;
    struct play *play;

    struct saved_games games;
    const struct saved_game *to_delete;
};

static void refresh(void *context)
{
    struct saved_page *saved = context;
    saved_games_refresh(&saved->games);
}

static void deletion(void *context, struct rect *area)
{
    struct saved_page *saved = context;
    struct ui *ui = saved->ui;
    const struct saved_game *entry = saved->to_delete;
    ui_text(ui, area, STYLE_BODY, entry->title.text, 0);
    ui_text(ui, area, STYLE_QUIET, entry->detail.text, PAD);
    if (confirm_buttons(saved->shell, area, tr("Delete"))) {
        struct error error;
        if (!saved_game_remove(entry->name, &error)) {
            show_trouble(saved->shell, error.message);
        } else if (strcmp(saved->play->name, entry->name) == 0) {
            saved->play->save_failed = false;
            play_close(saved->play);
        }
        refresh(saved);
        close_dialog(saved->shell);
    }
}

static const struct dialog_type delete_dialog = {
    "delete game", TO_TRANSLATE("Delete this game?"), deletion};

static void saved_row(struct saved_page *saved, struct rect *area, int index)
{
    const float disc = 36;
    struct ui *ui = saved->ui;
    struct saved_game *entry = &saved->games.entries[index];
    struct rect rect = {area->x, area->y, area->w, 68};
    if (!*entry->title.text && row_is_near(ui, rect)) {
        saved_game_describe(entry);
    }
    float words = rect.w - ROW - THIN - disc - 3 * GUTTER;
    rect = cut_top(area,
                   fmaxf(rect.h, ui_entry_height(ui, words, entry->title.text,
                                                 entry->detail.text) +
                                     2 * GUTTER),
                   GAP);
    if (!row_is_near(ui, rect)) {
        return;
    }
    struct rect bin = centred(cut_right(&rect, ROW, THIN), ROW, TOUCH);
    bool opened =
        BUTTON(ui, rect, numbered_key("game.", index).text, .look = LOOK_TILE);
    rect = inset(rect, GUTTER, 0);
    struct point centre = centre_of(cut_left(&rect, disc, GUTTER));
    if (entry->readable) {
        draw_score_disc(ui, centre, disc / 2, entry->light, entry->points);
    }
    ui_entry(ui, rect, entry->title.text, entry->detail.text);
    if (BUTTON(ui, bin, numbered_key("delete.", index).text, NULL, ICON_BIN,
               LOOK_BARE)) {
        saved->to_delete = entry;
        open_dialog(saved->shell, &delete_dialog, "no", saved);
    }
    if (opened) {
        continue_game(saved->shell, entry->name);
    }
}

static void invite_to_play(struct saved_page *saved, struct rect page)
{
    struct ui *ui = saved->ui;
    page = centred(page, 320, 200);
    ui_label(ui, cut_top(&page, 40, 0), ui_type(ui, STYLE_HEADING),
             ALIGN_CENTRE, tr("No games yet"));
    ui_paragraph(ui, &page, ui_type(ui, STYLE_QUIET), ALIGN_CENTRE,
                 tr("Every game is kept here, move by move, as you play it."),
                 PAD);
    if (BUTTON(ui, cut_top(&page, TOUCH, 0), "play", tr("Play"), ICON_PLAY,
               LOOK_ACCENT)) {
        start_game(saved->shell, &saved->settings->setup);
    }
}

static bool load_game(void *context, int index, struct record *record,
                      struct error *error)
{
    const struct saved_page *saved = context;
    return saved_game_load(saved->games.entries[index].name, record, error);
}

static void run(void *context)
{
    struct saved_page *saved = context;
    struct ui *ui = saved->ui;
    struct rect page = page_of(ui, 720);
    struct game_supply games = {saved->games.count, load_game, saved};
    struct rect bar = cut_top(&page, TOUCH, PAD);
    review_all_button(saved->shell, &bar, &games);
    if (title_bar(ui, &bar, tr("Saved games"))) {
        open_screen(saved->shell, "home");
    }
    if (saved->games.count == 0) {
        invite_to_play(saved, page);
        return;
    }
    struct rect area = page_begin(saved->shell, page);
    for (int i = 0; i < saved->games.count; i++) {
        saved_row(saved, &area, i);
    }
    page_end(saved->shell, area);
}

static void close_screen(void *context)
{
    struct saved_page *saved = context;
    saved_games_free(&saved->games);
}

static void open_saved(void *context, const struct services *services)
{
    *(struct saved_page *)context = (struct saved_page){
        services->shell, services->ui, services->settings, services->play};
}

const struct screen saved_screen = {
    "saved", sizeof(struct saved_page), open_saved,
    run,     .close = close_screen,     .refresh = refresh};
