/* A lesson: the table, and beside or under it what the tutor says. */
#include "app/features/lessons/state.h"

#include "app/access/access.h"

/* Radians above the table. */
static const float WIDE_PITCH = 1.1F;
static const float TALL_PITCH = 1.33F;

static const float STATUS_HEIGHT = 32;

struct phrase marks_in_words(const struct app *app)
{
    const struct lesson_marks *marks = &lessons_of(app)->marks;
    struct text names = {0};
    app->play.scene->table->name_marks(marks, &names);
    struct phrase words = names.length
                              ? TR_WITH("Look at: {1}.", text_string(&names))
                              : phrase_of("");
    text_free(&names);
    return words;
}

static void marked_table(struct app *app, struct rect area, float pitch)
{
    app->play.scene->table->widget(app, area, pitch, &lessons_of(app)->marks);
    if (*marks_in_words(app).text) {
        ui_note(&app->ui, area, marks_in_words(app).text);
    }
}

static void header(struct app *app, struct rect bar)
{
    struct ui *ui = &app->ui;
    const struct game *game = app->play.shown.state.game;
    bool back = BUTTON(ui, cut_left(&bar, TOUCH, 12), "back", NULL, ICON_BACK);
    bool rules = BUTTON(ui, cut_right(&bar, TOUCH, GAP), "rules", NULL,
                        ICON_BOOK, .name = tr("Rules"));
    two_line_title(ui, bar, tr(lessons_of(app)->entry->lesson.title),
                   game_title(game).text);
    if (app->play.carried.count > 0 && ui_take_key(ui, KEY_ESCAPE)) {
        play_put_back(&app->play);
    } else if (back || ui_take_key(ui, KEY_ESCAPE)) {
        show_lesson_list(app);
    } else if (rules) {
        open_screen(app, "rules", &(struct screen_args){game});
    }
}

static void progress_bar(struct app *app, struct rect rect)
{
    const struct lessons_state *lessons = lessons_of(app);
    float share = fmaxf((float)lesson_progress(&lessons->run), 0.02F);
    ui_meter(&app->ui, rect, lessons->stage == STAGE_FINISHED ? 1 : share);
}

static void status_row(struct app *app, struct rect row)
{
    const struct lessons_state *lessons = lessons_of(app);
    const struct game_state *state = &app->play.shown.state;
    struct ui *ui = &app->ui;
    struct type type = ui_type(ui, STYLE_STRONG);
    struct button status = {.label = tr("Lesson"), .icon = ICON_BOOK};
    for (int seat = 1; seat >= 0 && state->seats == 2; seat--) {
        draw_score_disc(ui, centre_of(cut_right(&row, row.h, 6)), row.h / 2,
                        seat_is_light(state->game, seat),
                        game_result(state).points[seat]);
    }
    type.colour = ui->theme->accent;
    if (lessons->stage == STAGE_FINISHED) {
        status = (struct button){0, tr("Lesson finished"), ICON_STAR};
    } else if (lessons->stage == STAGE_ASKING) {
        status = (struct button){0, tr("Your move"), ICON_PLAY};
    } else if (lessons->verdict == ANSWER_RIGHT) {
        status = (struct button){0, tr("That's it!"), ICON_TICK};
    } else if (lessons->verdict == ANSWER_WRONG) {
        status = (struct button){0, tr("Not quite"), ICON_AGAIN};
        type.colour = ui->theme->mistake;
    } else {
        type.colour = ui->theme->quiet;
    }
    icon_draw(ui->paint, status.icon, centre_of(cut_left(&row, 22, GAP)), 22,
              type.colour);
    ui_label(ui, row, type, ALIGN_LEFT, status.label);
}

static void words_panel(struct app *app, struct rect rect, float size)
{
    const struct lessons_state *lessons = lessons_of(app);
    struct ui *ui = &app->ui;
    struct type type = ui_type(ui, STYLE_BODY);
    type.size = size;
    type.colour =
        lessons->stage == STAGE_ACTING ? ui->theme->quiet : type.colour;
    ui_panel(ui, rect);
    rect = inset(rect, PAD, size > 17 ? PAD : 10);
    status_row(app, cut_top(&rect, STATUS_HEIGHT, size > 17 ? 12 : 4));
    struct rect area = scroll_begin(ui, &app->scroll, rect);
    ui_paragraph(ui, &area, type, ALIGN_LEFT,
                 *lessons->words ? tr(lessons->words) : "", 0);
    scroll_end(ui, &app->scroll, area);
}

static void onward_button(struct app *app, struct rect rect)
{
    const struct game *game = lesson_game(&lessons_of(app)->entry->lesson);
    const struct syllabus_entry *next = next_lesson(app, game);
    struct setup setup = app->settings.setup;
    if (!BUTTON(&app->ui, rect, "next",
                next ? tr("Next lesson") : tr("Play a game"), ICON_PLAY,
                LOOK_ACCENT)) {
        return;
    }
    if (next) {
        tutor_start(app, next);
    } else {
        string_copy(setup.game, sizeof setup.game, game->name);
        start_game(app, &setup);
    }
}

static void toolbar(struct app *app, struct rect bar)
{
    const struct lessons_state *lessons = lessons_of(app);
    struct ui *ui = &app->ui;
    if (BUTTON(ui, cut_left(&bar, TOUCH, GAP), "again", NULL, ICON_UNDO,
               .name = tr("One step back")) ||
        ui_take_key(ui, 'u')) {
        play_undo(&app->play);
    }
    microphone_button(app, cut_left(&bar, TOUCH, GAP));
    if (lessons->stage == STAGE_FINISHED) {
        onward_button(app, bar);
    } else if (lessons->stage == STAGE_SAYING) {
        if (ui_button(ui, bar,
                      lessons->offers_retry
                          ? (struct button){"next", tr("Try again"), ICON_AGAIN,
                                            LOOK_ACCENT}
                          : (struct button){"next", tr("Go on"), ICON_PLAY,
                                            LOOK_ACCENT})) {
            tutor_go_on(app);
        }
    } else if (BUTTON(ui, bar, "hint", tr("Hint"), ICON_HINT,
                      lessons->stage == STAGE_ASKING ? LOOK_PLAIN
                                                     : LOOK_SPENT) ||
               ui_take_key(ui, 'h')) {
        play_ask_hint(&app->play);
    }
}

/* The bars come last, as a press on one may take the table away. */
static void bars(struct app *app, struct rect top, struct rect foot)
{
    int page = app->screens.turns;
    toolbar(app, foot);
    if (page == app->screens.turns) {
        header(app, top);
    }
}

static void lay_out_wide(struct app *app, struct rect page)
{
    bool low = page.h < 480;
    struct rect side = cut_right(&page, floorf(clamp(0.28F * page.w, 264, 360)),
                                 low ? GAP : 24);
    side = centred(side, side.w, 480);
    app->remark_room = page;
    if (!low && !app->play.scene->table->fills_area) {
        cut_bottom(&page, 40, 0); /* for remarks */
    }
    marked_table(app, page, WIDE_PITCH);
    struct rect top = cut_top(&side, TOUCH, low ? GAP : 12);
    progress_bar(app, cut_top(&side, 6, low ? GAP : 12));
    struct rect foot = cut_bottom(&side, TOUCH, low ? GAP : 12);
    words_panel(app, side, low ? 16 : 19);
    bars(app, top, foot);
}

static void lay_out_tall(struct app *app, struct rect page)
{
    float margin = (app->ui.canvas.width - page.w - GAP) / 2;
    bool roomy = page.h >= 740;
    struct rect top = cut_top(&page, TOUCH, GAP);
    progress_bar(app, cut_top(&page, 6, GAP));
    struct rect foot = cut_bottom(&page, TOUCH, GAP);
    struct rect panel = cut_bottom(&page, roomy ? 176 : 140, GAP);
    app->remark_room = page;
    marked_table(app, inset(page, -margin, 0), TALL_PITCH);
    words_panel(app, panel, roomy ? 16 : 15);
    bars(app, top, foot);
}

void lesson_screen(struct app *app)
{
    struct rect page = page_of(&app->ui, INFINITY);
    /* Once a card is played, a second Enter must not leave the lesson. */
    app->ui.spare_focus = app->ui.inert ? NULL : "hint";
    (page.w > 1.15F * page.h ? lay_out_wide : lay_out_tall)(app, page);
}
