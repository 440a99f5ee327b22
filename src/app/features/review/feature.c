/* The review's screen: where its parts go, its bars and its dialog. */
#include "app/features/review/reviewing.h"

#include "app/tables/controls.h"
#include "base/json.h"

static void export_formats(struct app *app, struct rect *area)
{
    const char *extension = choose_format(app, area, true);
    if (extension) {
        export_review(app, extension);
    }
}

static void moves(struct app *app, struct rect *area)
{
    move_table(app, &app->dialog.scroll, area, 44);
}

static const struct dialog_type moves_dialog = {"review moves",
                                                TO_TRANSLATE("Moves"), moves};
static const struct dialog_type export_dialog = {
    "review export", TO_TRANSLATE("Export with notes"), export_formats};

static void header(struct app *app, struct rect bar, bool has_list)
{
    struct review_state *reviewing = reviewing_of(app);
    struct ui *ui = &app->ui;
    bool is_done = reviewing_is_done(reviewing);
    struct rect export = cut_right(&bar, TOUCH, GAP);
    struct rect list = has_list ? cut_right(&bar, TOUCH, GAP) : export;
    if (reviewing->line != LINE_NONE && ui_take_key(ui, KEY_ESCAPE)) {
        select_move(app, reviewing->selected);
    }
    if (title_bar(ui, &bar, tr("Review"))) {
        reviewing->departure = GOES_BACK;
    }
    if (has_list &&
        BUTTON(ui, list, "moves", NULL, ICON_LIST, .name = tr("Moves"))) {

        reviewing->revealed = SUMMARY;
        open_dialog(app, &moves_dialog, "close");
    }
    if (BUTTON(ui, export, "export", NULL, ICON_EXPORT,
               is_done ? LOOK_PLAIN : LOOK_SPENT, tr("Export with notes")) &&
        is_done) {

        open_dialog(app, &export_dialog, app->play.scene->formats->extension);
    }
}

/* Through the line on show, or else round the game by way of the summary. */
static void step(struct app *app, int by)
{
    struct review_state *reviewing = reviewing_of(app);
    if (reviewing->line != LINE_NONE) {
        reviewing->line_runs = false;
        step_line(app, by);
    } else {
        select_move(app, reviewing->selected == SUMMARY && by < 0
                             ? reviewing->review.count - 1
                             : reviewing->selected + by);
    }
}

static void toolbar(struct app *app, struct rect bar)
{
    const struct review_state *reviewing = reviewing_of(app);
    struct ui *ui = &app->ui;
    int mistake = next_mistake(reviewing);
    bool at_summary = reviewing->selected == SUMMARY;
    bool goes_on = mistake != SUMMARY || at_summary;
    if ((goes_on &&
         BUTTON(ui, cut_left(&bar, TOUCH, GAP), "summary", NULL, ICON_GRAPH,
                at_summary ? LOOK_SPENT : LOOK_PLAIN, tr("Summary"))) ||
        ui_take_key(ui, 's')) {
        select_move(app, SUMMARY);
    }
    if (BUTTON(ui, cut_left(&bar, TOUCH, GAP), "previous", NULL,
               ICON_PREVIOUS) ||
        ui_take_key(ui, ',')) {
        step(app, -1);
    }
    if (BUTTON(ui, cut_left(&bar, TOUCH, GAP), "next", NULL, ICON_NEXT) ||
        ui_take_key(ui, '.')) {
        step(app, 1);
    }
    if (BUTTON(ui, bar, "mistake",
               !goes_on     ? tr("Summary")
               : at_summary ? tr("First mistake")
                            : tr("Next mistake"),
               .look = mistake == SUMMARY && at_summary ? LOOK_SPENT
                                                        : LOOK_ACCENT) ||
        ui_take_key(ui, 'n')) {
        select_move(app, mistake);
    }
    if (ui_take_key(ui, KEY_HOME)) {
        select_move(app, 0);
    } else if (ui_take_key(ui, KEY_END)) {
        select_move(app, reviewing->review.count - 1);
    }
}

static void table(struct app *app, struct rect area, float pitch)
{
    app->remark_room = area;
    app->play.scene->table->widget(app, area, pitch, NULL);
    mark_board(app);
}

static void moves_panel(struct app *app, struct rect rect)
{
    struct scroll *scroll = &reviewing_of(app)->moves;
    ui_panel(&app->ui, rect);
    struct rect area = scroll_begin(&app->ui, scroll, inset(rect, GAP, GAP));
    move_table(app, scroll, &area, 28);
    scroll_end(&app->ui, scroll, area);
}

static void lay_out_wide(struct app *app, struct rect page)
{
    const float panel = 256;
    bool low = page.h < 480;
    float gap = low ? GAP : 12;
    struct rect side = cut_right(&page, floorf(clamp(0.3F * page.w, 320, 380)),
                                 low ? GAP : 24);
    struct rect bar = cut_bottom(&side, TOUCH, gap);
    struct rect top = cut_top(low ? &side : &page, TOUCH, GAP);
    struct rect graph = cut_top(&side, low ? 56 : 116, gap);
    bool has_moves = side.h >= panel + 100;
    table(app, page, low ? 1.2F : 1.05F);
    header(app, top, !has_moves);
    score_graph(app, graph);
    review_panel(app, has_moves ? cut_top(&side, panel, gap) : side);
    if (has_moves) {
        moves_panel(app, side);
    }
    toolbar(app, bar);
}

static void lay_out_tall(struct app *app, struct rect page)
{
    float width = app->ui.canvas.width;
    bool fills = app->play.scene->table->fills_area;
    struct rect top = cut_top(&page, TOUCH, GAP);
    struct rect bar = cut_bottom(&page, TOUCH, GAP);
    float graph = page.h < 620 || fills ? 52 : 68;
    float height =
        fills ? page.h - graph - 190 : fminf(width - GAP, page.h - graph - 200);
    struct rect area = cut_top(&page, floorf(height), GAP);
    table(app, inset(area, (area.w - width + (fills ? 0 : GAP)) / 2, 0), 1.33F);
    header(app, top, true);
    score_graph(app, cut_top(&page, graph, GAP));
    review_panel(app, page);
    toolbar(app, bar);
}

static void run(struct app *app)
{
    struct rect page = page_of(&app->ui, INFINITY);
    app->ui.spare_focus = app->ui.inert ? NULL : "mistake";
    (page.w > 1.15F * page.h ? lay_out_wide : lay_out_tall)(app, page);
    /* Only now, as each of the parts needs the table as it was. */
    struct review_state *reviewing = reviewing_of(app);
    enum departure departure = reviewing->departure;
    reviewing->departure = STAYS;
    if (departure != STAYS) {
        (departure == TRIES_AGAIN ? try_again : go_back)(app);
    }
}

static double update(struct app *app)
{
    return is_showing(app, "review") ? run_line(app) : INFINITY;
}

static void probe(const struct app *app, struct text *json)
{
    const struct review_state *reviewing = reviewing_of(app);
    const struct judged_move *move = selected_move(reviewing);
    if (!is_showing(app, "review")) {
        return;
    }
    json_begin_object(json, "review");
    json_integer(json, "done", reviewing->review.done);
    json_integer(json, "count", reviewing->review.count);
    json_integer(json, "ply", move ? move->ply : 0);
    json_real(json, "loss", move ? move->loss : 0);
    json_integer(json, "step",
                 reviewing->line == LINE_NONE ? -1 : reviewing->line_step);
    json_end_object(json);
}

const struct screen review_screen = {.name = "review",
                                     .state_size = sizeof(struct review_state),
                                     .run = run,
                                     .open = reviewing_end,
                                     .close = reviewing_end,
                                     .holds_work = true,
                                     .enter = reviewing_enter,
                                     .leave = reviewing_leave,
                                     .resume = reviewing_resume,
                                     .update = update,
                                     .probe = probe};
