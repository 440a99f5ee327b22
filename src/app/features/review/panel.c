/* The panel beside the table: the summary, a move's verdict, or a line. */
#include "app/features/review/reviewing.h"

static void say(struct ui *ui, struct rect *area, enum text_style style,
                const char *words)
{
    struct type type = ui_type(ui, style);
    type.size = fminf(type.size, 15);
    if (*words) {
        ui_paragraph(ui, area, type, ALIGN_LEFT, words, GAP);
    }
}

bool show_working(struct ui *ui, struct rect *area,
                  const struct engine_client *engine, const char *fault,
                  const char *words, float share)
{
    if (*fault) {
        say(ui, area, STYLE_BODY,
            TR("The computer could not think: {1}", fault));
        return BUTTON(ui, cut_top(area, ROW, GAP), "resume", tr("Go on"),
                      ICON_PLAY);
    }
    bool loads = engine->loading > 0;
    say(ui, area, STYLE_STRONG,
        loads ? engine_loading_words(engine).text : words);
    ui_meter(ui, cut_top(area, 6, GUTTER), loads ? engine->loading : share);
    return false;
}

static void progress(struct review_page *screen, struct rect *area)
{
    float share = (float)screen->review.done / (float)screen->review.count;
    if (show_working(
            screen->ui, area, screen->engine, screen->fault.text,
            TR("Going through the game: {1}%", DIGITS((int)(100 * share))),
            share)) {
        reviewing_ask(screen);
    }
}

void accuracy_columns(struct ui *ui, struct rect *row, const char *name,
                      double accuracy, const int counts[3])
{
    struct phrase percent = TR_WITH("{1}%", DIGITS((int)lround(accuracy)));
    ui_note(ui, *row, TR("{1}: accuracy {2}.", name, percent.text));
    ui_note(ui, *row,
            TR("Inaccuracies: {1}. Mistakes: {2}. Blunders: {3}.",
               DIGITS(counts[0]), DIGITS(counts[1]), DIGITS(counts[2])));
    for (int i = 3; i-- > 0;) {
        ui_lettering(ui, cut_right(row, 30, 0),
                     ui_type(ui, counts[i] ? STYLE_BODY : STYLE_QUIET),
                     ALIGN_CENTRE, DIGITS(counts[i]));
    }
    cut_right(row, 12, 0);
    struct type big = {FACE_BOLD, 19, ui->theme->accent};
    ui_lettering(ui, cut_right(row, 62, GAP), big, ALIGN_RIGHT, percent.text);
}

void accuracy_heads(struct ui *ui, struct rect head)
{
    for (int grade = GRADE_BLUNDER; grade >= GRADE_INACCURACY; grade--) {
        draw_grade(ui, grade, centre_of(cut_right(&head, 30, 0)), 9.5F);
    }
    cut_right(&head, 12, 0);
    ui_lettering(ui, head, ui_type(ui, STYLE_SMALL), ALIGN_RIGHT,
                 tr("Accuracy"));
}

static void accuracies(struct review_page *screen, struct rect *area)
{
    struct ui *ui = screen->ui;
    accuracy_heads(ui, cut_top(area, 22, HAIR));
    for (int seat = 0; seat < screen->record.start.seats; seat++) {
        const char *name = screen->seats[seat].name.text;
        double accuracy = review_accuracy(&screen->review, seat);
        int counts[3];
        for (int i = 0; i < COUNT_OF(counts); i++) {
            counts[i] =
                review_count(&screen->review, seat, GRADE_INACCURACY + i);
        }
        if (!isnan(accuracy)) {
            struct rect row = cut_top(area, 28, 0);
            accuracy_columns(ui, &row, name, accuracy, counts);
            ui_lettering(ui, row, ui_type(ui, STYLE_STRONG), ALIGN_LEFT, name);
        }
    }
    cut_top(area, GAP, 0);
}

static void turning_point(struct review_page *screen, struct rect row,
                          int index, int number)
{
    const struct judged_move *move = &screen->review.moves[index];
    struct ui *ui = screen->ui;
    struct phrase label = TR_WITH("{1} · {2}", numbered_name(move).text,
                                  screen->seats[move->action.seat].name.text);
    if (BUTTON(ui, inset(row, -GAP, 0), numbered_key("turn.", number).text,
               .look = LOOK_ROW, .name = label.text)) {
        select_move(screen, index);
        ui_focus(ui, "better");
    }
    draw_grade(ui, move->grade, centre_of(cut_left(&row, 24, 10)), 11);
    icon_draw(ui->paint, ICON_NEXT, centre_of(cut_right(&row, 20, THIN)), 20,
              ui->theme->quiet);
    ui_lettering(ui, row, ui_type(ui, STYLE_BODY), ALIGN_LEFT, label.text);
}

static void summary(struct review_page *screen, struct rect *area)
{
    const struct review *review = &screen->review;
    struct ui *ui = screen->ui;
    int turns = 0;
    if (review->count == 0) {
        say(ui, area, STYLE_QUIET, tr("There are no moves to review."));
        return;
    }
    accuracies(screen, area);
    for (int i = 0; i < review->count; i++) {
        if (!review->moves[i].is_turning_point) {
            continue;
        }
        if (turns == 0) {
            ui_line(ui, cut_top(area, 20, 0), STYLE_SMALL,
                    tr("Turning points"));
        }
        turning_point(screen, cut_top(area, ROW, 0), i, turns++);
    }
    if (turns == 0) {
        say(ui, area, STYLE_QUIET, tr("No single move turned this game."));
    }
    if (review->adapter->has_hidden_cards) {
        say(ui, area, STYLE_SMALL,
            tr("Each choice is judged on what its player could know at the "
               "time."));
    }
}

static void verdict_heading(struct review_page *screen, struct rect row,
                            const struct judged_move *move)
{
    struct ui *ui = screen->ui;
    struct type strong = ui_type(ui, STYLE_STRONG);
    const char *title = tr(grade_title(move->grade));
    draw_grade(ui, move->grade, centre_of(cut_left(&row, 34, 10)), 16);
    struct rect top = cut_top(&row, 22, 0);
    struct phrase whole = TR_WITH("{1} · {2}", title, tr("Turning point"));
    bool has_room = 0.75F * ui_width(ui, strong, whole.text) <= top.w;
    ui_label(ui, top, strong, ALIGN_LEFT,
             move->is_turning_point && has_room ? whole.text : title);
    ui_line(ui, row, STYLE_SMALL,
            TR("{1} · {2}", numbered_name(move).text,
               screen->seats[move->action.seat].name.text));
}

static void verdict_buttons(struct review_page *screen, struct rect *area,
                            const struct judged_move *move)
{
    struct ui *ui = screen->ui;
    const struct comparison *both = &move->comparison;
    bool has_better = move->loss > 0 && both->best.length > 0;
    bool has_continuation =
        move->grade >= GRADE_INACCURACY && both->played.length > 1;
    /* The card table leaves room for one row. */
    bool shares_row =
        screen->play->scene->table->fills_area && can_try_again(move);
    int columns = has_better + has_continuation + shares_row;
    struct rect row = columns > 0 ? cut_top(area, ROW, GAP) : *area;
    if (has_better &&
        BUTTON(ui, column_of(row, 0, columns, GAP), "better",
               both->best.length > 1 ? tr("Better line") : tr("Better move"),
               ICON_PLAY)) {
        start_line(screen, LINE_BETTER);
        ui_focus(ui, "return");
    }
    if (has_continuation &&
        BUTTON(ui, column_of(row, columns - 1, columns, GAP), "why",
               tr("Show why"), ICON_HINT)) {
        start_line(screen, LINE_PLAYED);
        ui_focus(ui, "return");
    }
    if (can_try_again(move) &&
        BUTTON(ui,
               shares_row ? column_of(row, columns - 1, columns, GAP)
                          : cut_top(area, ROW, 0),
               "retry",
               shares_row ? tr("Try again") : tr("Try again from here"),
               ICON_AGAIN)) {
        screen->departure = TRIES_AGAIN;
    }
}

static void verdict(struct review_page *screen, struct rect *area,
                    const struct judged_move *move)
{
    const struct review *review = &screen->review;
    const struct appraisal *best = &move->comparison.best;
    struct text words = {0};
    verdict_heading(screen, cut_top(area, 40, GAP), move);
    write_reason(review, move, &words);

    if (move->loss > 0) {
        write_loss(review, move, &words);
        text_add(&words, words.length > 0 ? " " : "");
        text_add(&words,
                 best->length > 0
                     ? TR("Better was {1}.",
                          play_move_name(&move->before, best->line).text)
                     : tr("It was better not to call."));
    }
    struct phrase lead = lead_words(review, move);
    if (*lead.text) {
        text_printf(&words, "%s%s", words.length > 0 ? " " : "", lead.text);
    }
    say(screen->ui, area, STYLE_BODY, text_string(&words));
    text_free(&words);
    verdict_buttons(screen, area, move);
}

/* A line's moves as words that wrap, with the one on the board picked out. */
static void line_moves(struct ui *ui, struct rect *area,
                       const struct review_page *screen)
{
    const struct appraisal *line = line_on_show(screen);
    struct game_state state = selected_move(screen)->before;
    struct error unused; /* the line is legal */
    struct rect row = {0};
    for (int i = 0; i < line->length; i++) {
        struct phrase name = play_move_name(&state, &line->line[i]);
        struct type type = {FACE_TEXT, 15,
                            i < screen->line_step ? ui->theme->text
                                                  : ui->theme->quiet};
        float width = fminf(ui_width(ui, type, name.text) + 10, area->w);
        row = row.w < width ? cut_top(area, 26, 0) : row;
        struct rect place = cut_left(&row, width, 0);
        if (i + 1 == screen->line_step) {
            type.colour = ui->theme->accent;
            paint_rect(ui->paint, place, 8, faded(type.colour, 0.15F));
        }
        ui_label(ui, place, type, ALIGN_CENTRE, name.text);
        game_play(&state, &line->line[i], &unused);
    }
    cut_top(area, GAP, 0);
}

static void line_panel(struct review_page *screen, struct rect *area,
                       const struct judged_move *move)
{
    struct ui *ui = screen->ui;
    struct phrase name = numbered_name(move);
    say(ui, area, STYLE_STRONG,
        screen->line == LINE_BETTER ? TR("In place of {1}", name.text)
                                    : TR("Best play after {1}", name.text));
    line_moves(ui, area, screen);
    if (BUTTON(ui, cut_top(area, ROW, 0), "return", tr("Back to the review"),
               ICON_UNDO)) {
        select_move(screen, screen->selected);
        ui_focus(ui, "mistake");
    }
}

void review_panel(struct review_page *screen, struct rect rect)
{
    const struct judged_move *move = selected_move(screen);
    bool is_done = reviewing_is_done(screen);
    ui_panel(screen->ui, rect);
    struct rect area =
        scroll_begin(screen->ui, &screen->panel, inset(rect, SNUG, THIN));
    area = inset(area, GAP, 0);
    cut_top(&area, GAP, 0);
    if (!is_done &&
        (!move || move->grade == GRADE_UNJUDGED || *screen->fault.text)) {
        progress(screen, &area);
    } else if (!move) {
        summary(screen, &area);
    } else {
        (screen->line == LINE_NONE ? verdict : line_panel)(screen, &area, move);
    }
    cut_top(&area, GAP, 0);
    scroll_end(screen->ui, &screen->panel, area);
}
