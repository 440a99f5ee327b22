#include "app/access/access.h"

#include "app/tables/board.h"

static void moves(struct app *app, struct rect *area)
{
    move_list(app, &app->dialog.scroll, area, 44);
    move_stepper(app, cut_top(area, TOUCH, 0));
}

static void export_formats(struct app *app, struct rect *area)
{
    const char *extension = choose_format(app, area, false);
    if (extension) {
        export_record(app, &app->play.table.record, extension);
    }
}

static const struct dialog_type moves_dialog = {"moves", TO_TRANSLATE("Moves"),
                                                moves};
static const struct dialog_type export_dialog = {
    "export", TO_TRANSLATE("Export"), export_formats};

static void menu(struct app *app, struct rect *area)
{
    if (play_can(&app->play, CAN_TALK) &&
        menu_row(app, area, "say",
                 play_can(&app->play, CAN_SEE_LOG) ? tr("The exchange")
                                                   : tr("Say something"),
                 ICON_SPEECH)) {
        ask_for_remark(app);
    }
    voice_menu_rows(app, area);
    if (app->play.scene->setting_up &&
        menu_row(app, area, "camera", tr("Camera"), ICON_CAMERA)) {
        open_screen(app, "camera", NULL);
    }
    if (menu_row(app, area, "view",
                 app->settings.from_above ? tr("View from your chair")
                                          : tr("View from above"),
                 ICON_ABOVE)) {
        board_toggle_view(app);
        close_dialog(app);
    }
    if (app->play.scene->carrying &&
        menu_row(app, area, "flip", tr("Turn the board round"), ICON_AGAIN)) {
        app->viewing.swapped ^= true;
        close_dialog(app);
    }
    if (menu_row(app, area, "moves", tr("Moves"), ICON_LIST)) {
        app->viewing.revealed_node = RECORD_ROOT;
        open_dialog(app, &moves_dialog, "previous");
    }
    coach_menu_rows(app, area);
    if (menu_row(app, area, "copy", tr("Copy the moves"), ICON_COPY)) {
        copy_game(app);
        close_dialog(app);
    }
    if (menu_row(app, area, "export", tr("Export"), ICON_EXPORT)) {
        open_dialog(app, &export_dialog, app->play.scene->formats->extension);
    }
    if (play_can(&app->play, CAN_OFFER_DRAW) &&
        menu_row(app, area, "draw", tr("Offer a draw"), ICON_DRAW)) {
        close_dialog(app);
        play_request(&app->play, WISH_OFFER_DRAW);
    }
    if (play_has_person(&app->play) && !play_is_over(&app->play) &&
        menu_row(app, area, "resign", tr("Resign"), ICON_FLAG)) {
        open_dialog(app, &resign_dialog, "yes");
    }
    if (menu_row(app, area, "settings", tr("Settings"), ICON_SETTINGS)) {
        open_screen(app, "settings", NULL);
    }
}

static void resignation(struct app *app, struct rect *area)
{
    struct play *play = &app->play;
    const struct seat *winner = &play->seats[!play_persons_seat(play)];
    ui_text(&app->ui, area, STYLE_BODY,
            TR("{1} will win the game.", winner->name.text), PAD);
    if (confirm_buttons(app, area, tr("Resign"))) {
        play_resign(play);
        app->dialog.dismissed = true;
    }
    app->dialog.dismissed |= play_is_over(play);
}

static void offer(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    struct play *play = &app->play;
    ui_text(ui, area, STYLE_BODY,
            TR("{1} offers a draw.",
               play->seats[play_answering_seat(play) == 0].name.text),
            PAD);
    struct rect buttons = cut_top(area, TOUCH, 0);
    app->dialog.dismissed |=
        BUTTON(ui, column_of(buttons, 0, 2, GAP), "no", tr("Play on"));
    if (BUTTON(ui, column_of(buttons, 1, 2, GAP), "yes", tr("Accept"),
               .look = LOOK_ACCENT)) {
        play_request(play, WISH_ACCEPT_DRAW);
        close_dialog(app);
    }
    app->dialog.dismissed |= play_answering_seat(play) == SEAT_NONE;
}

static void result(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    struct game_result result = play_result(&app->play);
    const struct play *play = &app->play;
    const char *rating = own_note(play);
    ui_text(ui, area, STYLE_QUIET,
            *rating ? TR("{1} {2}", play_reason(play).text, rating)
                    : play_reason(play).text,
            12);
    struct rect scores = cut_top(area, 56, PAD);
    for (int seat = 0; seat < 2; seat++) {
        struct rect half = column_of(scores, seat, 2, GAP);
        struct point centre = centre_of(cut_left(&half, 56, GAP));
        draw_score_disc(ui, centre, 24,
                        seat_is_light(app->play.shown.state.game, seat),
                        result.points[seat]);
        if (result.winner == seat) {
            paint_outline(ui->paint, square_round(centre, 28), 28, 2,
                          ui->theme->accent);
        }
        ui_label(ui, half,
                 ui_type(ui, result.winner == seat ? STYLE_STRONG : STYLE_BODY),
                 ALIGN_LEFT, app->play.seats[seat].name.text);
    }
    after_game_buttons(app, cut_top(area, TOUCH, 0));
}

static void decline(struct app *app)
{
    play_request(&app->play, WISH_DECLINE_DRAW);
}

const struct dialog_type menu_dialog = {"menu", TO_TRANSLATE("This game"),
                                        menu};
const struct dialog_type resign_dialog = {"resign", TO_TRANSLATE("Resign?"),
                                          resignation};
const struct dialog_type offer_dialog = {"offer", TO_TRANSLATE("A draw?"),
                                         offer, .takes_words = true,
                                         .dismissed = decline};
const struct dialog_type game_over_dialog = {"game over",
                                             NULL,
                                             result,
                                             .takes_words = true,
                                             .is_result = true,
                                             .is_beside_table = true,
                                             .heading = game_verdict};
