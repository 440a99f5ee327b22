/* The rules of one game, on a page. */

#include "app/access/access.h"

struct rules_page {
    const struct game *game;
    bool offers_lesson;
    bool is_read_out;
};

extern const struct screen rules_screen;

static void run(struct app *app)
{
    const struct rules_page *page = screen_state(app, &rules_screen);
    const struct game *game = page->game;
    struct ui *ui = &app->ui;
    bool offers_lesson = page->offers_lesson;
    bool back = false;
    struct rect rect = form_page(app, tr("Rules"), game->name, 12,
                                 offers_lesson ? TOUCH + 12 : 0, &back);
    struct rect foot = offers_lesson ? cut_bottom(&rect, TOUCH, 12) : rect;
    app->scroll.offset +=
        TOUCH * (float)(ui_take_key(ui, KEY_DOWN) - ui_take_key(ui, KEY_UP));
    struct rect area = scroll_begin(ui, &app->scroll, rect);
    ui_line(ui, cut_top(&area, 36, 0), STYLE_HEADING, game_title(game).text);
    if (scene_of(game)->draw_rules_lead) {
        scene_of(game)->draw_rules_lead(ui, &area);
    }
    rules_paragraphs(ui, &area, game);
    scroll_end(ui, &app->scroll, area);
    if (offers_lesson &&
        BUTTON(ui, foot, "learn", tr("Take a lesson"), ICON_BOOK)) {
        open_screen(app, "lessons", &(struct screen_args){game});
    } else if (back) {
        go_back(app);
    }
}

/* The whole page is read out, once its heading has been. */
static double update(struct app *app)
{
    struct rules_page *page = screen_state(app, &rules_screen);
    const struct readout *readout = &app->ui.readout;
    if (!is_showing(app, "rules") || page->is_read_out ||
        !app->settings.speaks) {
        return INFINITY;
    }
    page->is_read_out = app->access->narration.page == app->screens.turns;
    for (int i = 0; page->is_read_out && i < readout->count; i++) {
        if (readout->parts[i].role == ROLE_TEXT) {
            remarks_tell(&app->remarks, readout->parts[i].name);
        }
    }
    return 0;
}

static void enter(struct app *app, const struct screen_args *args)
{
    struct rules_page *page = screen_state(app, &rules_screen);
    /* A lesson takes the table, which others may be sitting at. */
    *page = (struct rules_page){args->game, is_showing(app, "game") &&
                                                play_can(&app->play, CAN_LEND)};
    show_screen(app, &rules_screen);
}

const struct screen rules_screen = {
    "rules",        sizeof(struct rules_page), run, .holds_work = true,
    .enter = enter, .update = update};
