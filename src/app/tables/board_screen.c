#include "app/access/access.h"

#include "app/tables/board.h"
#include "table/catalogue.h"

/* Radians above the table. An upright phone is short of width, not height. */
static const float WIDE_PITCH = 1.0F;
static const float LOW_PITCH = 1.2F;
static const float TALL_PITCH = 1.33F;

static const float REMARK_LANE = 52;

/* What is running out: the discs, or the moves until a draw. */
static struct phrase what_is_left(const struct play *play)
{
    return play->scene->carrying
               ? play_countdown(play)
               : TR_COUNT("{1} left", "{1} left",
                          play->scene->pieces_left(&play->shown.state));
}

static void header(struct app *app, struct rect bar, bool titled)
{
    struct ui *ui = &app->ui;
    const struct game_state *state = &app->play.shown.state;
    if (BUTTON(ui, cut_left(&bar, TOUCH, 12), "back", NULL, ICON_BACK) ||
        ui_take_key(ui, KEY_ESCAPE)) {
        leave_game(app);
    }
    if (!titled) {
        return;
    }

    struct phrase left = what_is_left(&app->play);
    const char *opening =
        catalogue_opening_name(&app->play.table.record, app->play.shown.node);
    struct phrase kind =
        opening ? phrase_of(opening) : game_board_name(state->game);
    two_line_title(ui, bar, game_name(state->game),
                   *left.text ? TR("{1} · {2}", kind.text, left.text)
                              : kind.text);
}

static void rules_button(struct app *app, struct rect rect)
{
    if (BUTTON(&app->ui, rect, "rules", NULL, ICON_BOOK, .name = tr("Rules"))) {
        open_screen(app, "rules",
                    &(struct screen_args){app->play.shown.state.game});
    }
}

static void main_button(struct app *app, struct rect rect)
{
    struct ui *ui = &app->ui;
    struct play *play = &app->play;
    if (!button_instead_of_hint(app, rect)) {
        int left = play_hints_left(play);
        struct phrase label = TR_WITH("Hint · {1}", DIGITS(left));
        if (BUTTON(ui, rect, "hint", label.text, ICON_HINT,
                   left ? LOOK_ACCENT : LOOK_PLAIN)) {
            play_ask_hint(play);
        }
    }
}

static void ask_to_resign(struct app *app)
{
    if (play_has_person(&app->play) && !play_is_over(&app->play)) {
        open_dialog(app, &resign_dialog, "yes");
    }
}

static void toolbar(struct app *app, struct rect bar)
{
    struct ui *ui = &app->ui;
    struct play *play = &app->play;
    const struct record *record = &play->table.record;
    bool has_flag =
        bar.w >= 330 && play_has_person(play) && !play_is_over(play);
    struct rect more = cut_right(&bar, TOUCH, GAP);
    struct rect flag = has_flag ? cut_right(&bar, TOUCH, GAP) : more;
    struct rect redo = cut_right(&bar, TOUCH, GAP);
    struct rect undo = cut_right(&bar, TOUCH, GAP);
    bool can_redo = record->nodes[record->end].first_child != RECORD_NONE;
    /* Online a move stands, so there is room to talk and to offer a draw. */
    bool talks = play_can(play, CAN_CHAT);
    bool undoes = play_can(play, CAN_UNDO);
    bar.w += !undoes && !talks ? 2 * (TOUCH + GAP) : 0;
    main_button(app, bar);
    if (talks && BUTTON(ui, undo, "talk", NULL, ICON_SPEECH)) {
        ask_for_remark(app);
    }
    if (talks && BUTTON(ui, redo, "offer", NULL, ICON_DRAW,
                        play_is_over(play) ? LOOK_SPENT : LOOK_PLAIN)) {
        play_request(play, WISH_OFFER_DRAW);
    }
    if (undoes && BUTTON(ui, undo, "undo", NULL, ICON_UNDO,
                         record->end ? LOOK_PLAIN : LOOK_SPENT)) {
        play_undo(play);
    }
    if (undoes && BUTTON(ui, redo, "redo", NULL, ICON_REDO,
                         can_redo ? LOOK_PLAIN : LOOK_SPENT)) {
        play_redo(play);
    }
    if (has_flag && BUTTON(ui, flag, "resign", NULL, ICON_FLAG)) {
        ask_to_resign(app);
    }
    if (BUTTON(ui, more, "more", NULL, ICON_MORE)) {
        remarks_clear(&app->remarks); /* they would cover its last row */
        open_dialog(app, &menu_dialog, "say");
    }
}

static void shortcuts(struct app *app)
{
    struct ui *ui = &app->ui;
    if (ui_take_key(ui, 'h')) {
        play_ask_hint(&app->play);
    } else if (ui_take_key(ui, 'u') || ui_take_key(ui, KEY_CONTROL | 'z')) {
        play_undo(&app->play);
    } else if (ui_take_key(ui, 'y') || ui_take_key(ui, KEY_CONTROL | 'y') ||
               ui_take_key(ui, KEY_CONTROL | KEY_SHIFT | 'z')) {
        play_redo(&app->play);
    } else if (ui_take_key(ui, 'r')) {
        ask_to_resign(app);
    } else if (ui_take_key(ui, 'd')) {
        play_request(&app->play, WISH_OFFER_DRAW);
    } else if (app->play.scene->carrying && ui_take_key(ui, 'f')) {
        app->viewing.swapped ^= true;
    } else if (app->play.carried.count > 0 && ui_take_key(ui, KEY_ESCAPE)) {
        play_put_back(&app->play);
    } else if (ui_take_key(ui, 'a')) {
        board_toggle_view(app);
    } else if (ui_take_key(ui, 't')) {
        ask_for_remark(app);
    } else if (ui_take_key(ui, KEY_CONTROL | 'c')) {
        copy_game(app);
    }
}

static void moves_panel(struct app *app, struct rect rect)
{
    struct ui *ui = &app->ui;
    if (rect.h < 44) {
        move_stepper(app, (struct rect){0});
        return;
    }
    ui_panel(ui, rect);
    if (rect.h < 170) {
        move_stepper(app, centred(inset(rect, GAP, 0), rect.w, 44));
        return;
    }
    struct rect inside = inset(rect, PAD, GAP);
    struct rect stepper = cut_bottom(&inside, 44, GAP);
    struct rect bar = cut_top(&inside, 36, GAP);
    ui_line(ui, bar, STYLE_STRONG, tr("Moves"));
    if (!play_is_live(&app->play)) {
        ui_label(ui, bar, ui_type(ui, STYLE_SMALL), ALIGN_RIGHT,
                 tr("An earlier position"));
    }
    struct rect area = scroll_begin(ui, &app->viewing.moves, inside);
    move_list(app, &app->viewing.moves, &area, 28);
    scroll_end(ui, &app->viewing.moves, area);
    move_stepper(app, stepper);
}

/* A phone on its side has room for the title only in a column. */
static void narrow_header(struct app *app, struct rect column)
{
    struct ui *ui = &app->ui;
    header(app, cut_top(&column, TOUCH, GAP), false);
    ui_paragraph(ui, &column, ui_type(ui, STYLE_SMALL), ALIGN_CENTRE,
                 app->play.scene->carrying ? "" : what_is_left(&app->play).text,
                 0);
}

static float result_height(const struct app *app, float width)
{
    return app->dialog_type == &game_over_dialog
               ? dialog_height(&app->dialog, width)
               : 0;
}

static void lay_out_wide(struct app *app, struct rect page)
{
    bool low = page.h < 480;
    float card = low ? 58 : 68;
    float gap = low ? GAP : 12;
    struct rect side = cut_right(&page, floorf(clamp(0.27F * page.w, 272, 340)),
                                 low ? GAP : 24);
    struct rect table = page;
    if (low) {
        struct rect column = cut_left(&table, TOUCH, GAP);
        board_widget(app, table, LOW_PITCH);
        narrow_header(app, column);
        microphone_button(app, cut_bottom(&column, TOUCH, GAP));
        rules_button(app, cut_bottom(&column, TOUCH, 0));
    } else {
        /* The title needs a strip above the board, unless there is room beside
         * it. */
        cut_top(&table, page.w > 1.12F * page.h + 200 ? 24 : TOUCH + PAD, 0);
        cut_bottom(&table, REMARK_LANE, 0);
        board_widget(app, table, WIDE_PITCH);
        header(app,
               (struct rect){page.x, page.y,
                             fminf(page.w - 2 * (TOUCH + GAP), 320), TOUCH},
               true);
        struct rect corner = {page.x, page.y, page.w, TOUCH};
        microphone_button(app, cut_right(&corner, TOUCH, GAP));
        rules_button(app, cut_right(&corner, TOUCH, 0));
    }
    float result = result_height(app, side.w);
    app->viewing.result_room = side;
    struct rect bar = cut_bottom(&side, TOUCH, gap);
    player_card(app, cut_top(&side, card, gap), !board_near_seat(app));
    player_card(app, cut_bottom(&side, card, gap), board_near_seat(app));
    toolbar(app, bar);
    if (result > 0 && result <= side.h) {
        app->viewing.result_room = cut_bottom(&side, result, gap);
    }
    moves_panel(app, low ? cut_top(&side, fminf(side.h, 52), 0) : side);
    app->remark_room = low ? side : page;
}

static void lay_out_tall(struct app *app, struct rect page)
{
    struct ui *ui = &app->ui;
    float card = page.h < 700 ? 56 : 64;
    struct rect whole = page;
    struct rect top = cut_top(&page, TOUCH, GAP);
    struct rect microphone = cut_right(&top, TOUCH, GAP);
    struct rect rules = cut_right(&top, TOUCH, GAP);
    struct rect bar = cut_bottom(&page, TOUCH, GAP);
    float group = fminf(ui->canvas.width - GAP + 2 * (card + GAP), page.h);
    struct rect stepper =
        cut_bottom(&page, page.h - group >= 44 + REMARK_LANE ? 44 : 0, 0);
    /* Remarks keep off the board: under it if there is room, else in the
     * title's place. */
    bool has_lane = page.h - group >= REMARK_LANE;
    app->remark_room = has_lane ? cut_bottom(&page, REMARK_LANE, 0)
                                : (struct rect){top.x + TOUCH + GAP, top.y,
                                                top.w - TOUCH - GAP, top.h};
    page = centred(page, page.w, group);
    struct rect far = cut_top(&page, card, GAP);
    struct rect near = cut_bottom(&page, card, GAP);
    board_widget(app, inset(page, (page.w - ui->canvas.width + GAP) / 2, 0),
                 TALL_PITCH);
    header(app, top, has_lane || app->remarks.list->until <= ui->now);
    rules_button(app, rules);
    microphone_button(app, microphone);
    player_card(app, far, !board_near_seat(app));
    player_card(app, near, board_near_seat(app));
    toolbar(app, bar);
    move_stepper(app, stepper);
    app->viewing.result_room =
        cut_bottom(&whole, result_height(app, whole.w), 0);
}

/* The result comes up once the last move has been seen. */
static void bring_up_result(struct app *app)
{
    double due = app->play.still_at + 0.4;
    app->viewing.result_seen &= play_is_over(&app->play);
    if (!play_is_over(&app->play) || app->viewing.result_seen ||
        app->dialog_type) {
        return;
    }
    if (app->ui.now < due || app->ui.paint) {
        ui_wake_in(&app->ui, due - app->ui.now);
        return;
    }
    app->viewing.result_seen = true;
    remarks_clear(&app->remarks);
    open_dialog(app, &game_over_dialog, "rematch");
}

static void bring_up_offer(struct app *app)
{
    int seat = play_answering_seat(&app->play);
    if (seat == SEAT_NONE || *app->play.seats[seat].player ||
        app->dialog_type) {
        return;
    }
    if (app->ui.paint) {
        ui_wake_in(&app->ui, 0);
    } else {
        open_dialog(app, &offer_dialog, "no");
    }
}

void board_screen(struct app *app)
{
    struct rect page = page_of(&app->ui, INFINITY);
    bool is_laid_out = false;
    shortcuts(app);
    EACH_SCREEN_WITH(app, screen, lay_out_game)
    {
        is_laid_out = is_laid_out || (*screen)->lay_out_game(app, page);
    }
    if (!is_laid_out) {
        (page.w > 1.15F * page.h ? lay_out_wide : lay_out_tall)(app, page);
    }
    if (is_showing(app, "game")) {
        bring_up_result(app);
        bring_up_offer(app);
    }
}
