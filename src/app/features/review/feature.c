/* The review's screen: where its parts go, its bars and its dialog. */
#include "app/features/review/reviewing.h"

#include "app/tables/controls.h"
#include "base/json.h"

static void export_formats(void *context, struct rect *area)
{
    struct review_page *screen = context;
    if (menu_row(screen->ui, area, "html", tr("A page to send or print (HTML)"),
                 ICON_GRAPH)) {
        export_page(screen);
    }
    const char *extension = choose_format(screen->tabletop, area, true);
    if (extension) {
        export_review(screen, extension);
    }
    diagram_rows(screen->tabletop, area, &screen->play->table.record,
                 screen->play->shown.node);
}

static void moves(void *context, struct rect *area)
{
    struct review_page *screen = context;
    move_table(screen, &dialog_frame(screen->shell)->scroll, area, 44);
}

static const struct dialog_type moves_dialog = {"review moves",
                                                TO_TRANSLATE("Moves"), moves};
static const struct dialog_type export_dialog = {
    "review export", TO_TRANSLATE("Export with notes"), export_formats};

static void header(struct review_page *screen, struct rect bar, bool has_list)
{
    struct ui *ui = screen->ui;
    bool is_done = reviewing_is_done(screen);
    struct rect export = cut_right(&bar, TOUCH, GAP);
    struct rect list = has_list ? cut_right(&bar, TOUCH, GAP) : export;
    if (screen->line != LINE_NONE && ui_take_key(ui, KEY_ESCAPE)) {
        select_move(screen, screen->selected);
    }
    if (title_bar(ui, &bar, tr("Review"))) {
        screen->departure = GOES_BACK;
    }
    if (has_list &&
        BUTTON(ui, list, "moves", NULL, ICON_LIST, .name = tr("Moves"))) {

        screen->revealed = SUMMARY;
        open_dialog(screen->shell, &moves_dialog, "close", screen);
    }
    if (BUTTON(ui, export, "export", NULL, ICON_EXPORT,
               is_done ? LOOK_PLAIN : LOOK_SPENT, tr("Export with notes")) &&
        is_done) {

        open_dialog(screen->shell, &export_dialog,
                    screen->play->scene->formats->extension, screen);
    }
}

/* Through the line on show, or else round the game by way of the summary. */
static void step(struct review_page *screen, int by)
{
    if (screen->line != LINE_NONE) {
        screen->line_runs = false;
        step_line(screen, by);
    } else {
        select_move(screen, screen->selected == SUMMARY && by < 0
                                ? screen->review.count - 1
                                : screen->selected + by);
    }
}

static void toolbar(struct review_page *screen, struct rect bar)
{
    struct ui *ui = screen->ui;
    int mistake = next_mistake(screen);
    bool at_summary = screen->selected == SUMMARY;
    bool goes_on = mistake != SUMMARY || at_summary;
    if ((goes_on &&
         BUTTON(ui, cut_left(&bar, TOUCH, GAP), "summary", NULL, ICON_GRAPH,
                at_summary ? LOOK_SPENT : LOOK_PLAIN, tr("Summary"))) ||
        ui_take_key(ui, 's')) {
        select_move(screen, SUMMARY);
    }
    if (BUTTON(ui, cut_left(&bar, TOUCH, GAP), "previous", NULL,
               ICON_PREVIOUS) ||
        ui_take_key(ui, ',')) {
        step(screen, -1);
    }
    if (BUTTON(ui, cut_left(&bar, TOUCH, GAP), "next", NULL, ICON_NEXT) ||
        ui_take_key(ui, '.')) {
        step(screen, 1);
    }
    const char *onward = at_summary ? tr("First mistake") : tr("Next mistake");
    if (BUTTON(ui, bar, "mistake", goes_on ? onward : tr("Summary"),
               .look = mistake == SUMMARY && at_summary ? LOOK_SPENT
                                                        : LOOK_ACCENT) ||
        ui_take_key(ui, 'n')) {
        select_move(screen, mistake);
    }
    if (ui_take_key(ui, KEY_HOME)) {
        select_move(screen, 0);
    } else if (ui_take_key(ui, KEY_END)) {
        select_move(screen, screen->review.count - 1);
    }
}

static void table(struct review_page *screen, struct rect area, float pitch)
{
    screen->play->scene->table->widget(screen->tabletop, area, pitch, NULL);
    mark_board(screen);
}

static void moves_panel(struct review_page *screen, struct rect rect)
{
    struct scroll *scroll = &screen->moves;
    ui_panel(screen->ui, rect);
    struct rect area = scroll_begin(screen->ui, scroll, inset(rect, GAP, GAP));
    move_table(screen, scroll, &area, ROW);
    scroll_end(screen->ui, scroll, area);
}

static void lay_out_wide(struct review_page *screen, struct rect page)
{
    const float panel = 256;
    bool low = is_low(page);
    float gap = gutter_of(page);
    struct rect side = cut_side(&page, 0.3F, 320, 380);
    struct rect bar = cut_bottom(&side, TOUCH, gap);
    struct rect top = cut_top(low ? &side : &page, TOUCH, GAP);
    struct rect graph = cut_top(
        &side, low ? clamp(0.4F * side.h, fminf(68, side.h - 56), 100) : 132,
        gap);
    bool has_moves = side.h >= panel + 100;
    table(screen, page, low ? 1.2F : 1.05F);
    header(screen, top, !has_moves);
    score_graph(screen, graph);
    review_panel(screen, has_moves ? cut_top(&side, panel, gap) : side);
    if (has_moves) {
        moves_panel(screen, side);
    }
    toolbar(screen, bar);
}

static void lay_out_tall(struct review_page *screen, struct rect page)
{
    float width = screen->ui->canvas.width;
    bool fills = screen->play->scene->table->fills_area;
    struct rect top = cut_top(&page, TOUCH, GAP);
    struct rect bar = cut_bottom(&page, TOUCH, GAP);
    float graph = page.h < 620 || fills ? 76 : 104;
    float height = fminf(fills ? INFINITY : width - GAP,
                         page.h - graph - clamp(0.3F * page.h, 110, 200));
    struct rect area = cut_top(&page, floorf(height), GAP);
    table(screen, inset(area, (area.w - width + (fills ? 0 : GAP)) / 2, 0),
          1.33F);
    header(screen, top, true);
    score_graph(screen, cut_top(&page, graph, GAP));
    review_panel(screen, page);
    toolbar(screen, bar);
}

static void run(void *context)
{
    struct review_page *screen = context;
    struct rect page = page_of(screen->ui, INFINITY);
    screen->ui->spare_focus = screen->ui->inert ? NULL : "mistake";
    (is_wide(page) ? lay_out_wide : lay_out_tall)(screen, page);
    /* Only now, as each of the parts needs the table as it was. */
    enum departure departure = screen->departure;
    screen->departure = STAYS;
    if (departure == TRIES_AGAIN) {
        try_again(screen);
    } else if (departure == GOES_BACK) {
        go_back(screen->shell);
    }
}

static double update(void *context)
{
    struct review_page *screen = context;
    return is_showing(screen->shell, "review") ? run_line(screen) : INFINITY;
}

static void probe(const void *context, struct text *json)
{
    const struct review_page *screen = context;
    if (!is_showing(screen->shell, "review")) {
        return;
    }
    const struct judged_move *move = selected_move(screen);
    json_begin_object(json, "review");
    json_integer(json, "done", screen->review.done);
    json_integer(json, "count", screen->review.count);
    json_integer(json, "ply", move ? move->ply : 0);
    json_real(json, "loss", move ? move->loss : 0);
    json_integer(json, "step",
                 screen->line == LINE_NONE ? -1 : screen->line_step);
    json_end_object(json);
}

static struct screen_address address(const void *context)
{
    const struct review_page *screen = context;
    return address_of("review", screen->name);
}

static void open_review(void *context, const struct services *services)
{
    *(struct review_page *)context = (struct review_page){
        services->shell,   services->ui,       services->settings,
        services->remarks, services->engine,   services->play,
        services->viewing, services->tabletop, services->rewards};
}

static int depth(const void *context)
{
    const struct review_page *screen = context;
    return screen->line != LINE_NONE;
}

const struct screen review_screen = {"review",
                                     sizeof(struct review_page),
                                     open_review,
                                     run,
                                     .close = reviewing_end,
                                     .holds_work = true,
                                     .enter = reviewing_enter,
                                     .address = address,
                                     .leave = reviewing_leave,
                                     .resume = reviewing_resume,
                                     .update = update,
                                     .probe = probe,
                                     .depth = depth};
