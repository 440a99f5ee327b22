#include "app/access/access.h"

#include "app/tables/board.h"
#include "app/ui/portrait.h"

static void moves(void *context, struct rect *area)
{
    struct tabletop *tabletop = context;
    float rows = clamp(floorf(0.22F * tabletop->ui->canvas.height / ROW), 2, 4);
    move_list(tabletop, cut_top(area, rows * ROW, GAP));
    move_stepper(tabletop, cut_top(area, ROW, 0));
}

static void export_formats(void *context, struct rect *area)
{
    struct tabletop *tabletop = context;
    const char *extension = choose_format(tabletop, area, false);
    if (extension) {
        export_record(tabletop->shell, &tabletop->play->table.record,
                      extension);
    }
    diagram_rows(tabletop, area, &tabletop->play->table.record,
                 tabletop->play->shown.node);
}

static const struct dialog_type moves_dialog = {"moves", TO_TRANSLATE("Moves"),
                                                moves, .is_beside_table = true};
static const struct dialog_type export_dialog = {
    "export", TO_TRANSLATE("Export"), export_formats};

static void menu(void *context, struct rect *area)
{
    struct tabletop *tabletop = context;
    struct ui *ui = tabletop->ui;
    if (play_can(tabletop->play, CAN_TALK) &&
        menu_row(ui, area, "say",
                 play_can(tabletop->play, CAN_SEE_LOG) ? tr("The exchange")
                                                       : tr("Say something"),
                 ICON_SPEECH)) {
        ask_for_remark(tabletop);
    }
    voice_menu_rows(tabletop->access, area);
    if (tabletop->play->scene->setting_up &&
        menu_row(ui, area, "camera", tr("Camera"), ICON_CAMERA)) {
        open_screen(tabletop->shell, "camera");
    }
    if (menu_row(ui, area, "view",
                 tabletop->settings->from_above ? tr("View from your chair")
                                                : tr("View from above"),
                 ICON_ABOVE)) {
        board_toggle_view(tabletop);
        close_dialog(tabletop->shell);
    }
    if (tabletop->play->scene->carrying &&
        menu_row(ui, area, "flip", tr("Turn the board round"), ICON_AGAIN)) {
        tabletop->viewing->swapped ^= true;
        close_dialog(tabletop->shell);
    }
    if (menu_row(ui, area, "moves", tr("Moves"), ICON_LIST)) {
        tabletop->viewing->revealed_node = RECORD_ROOT;
        open_dialog(tabletop->shell, &moves_dialog, "previous", tabletop);
    }
    coach_menu_rows(tabletop, area);
    if (menu_row(ui, area, "copy", tr("Copy the moves"), ICON_COPY)) {
        copy_record(tabletop->shell, &tabletop->play->table.record,
                    tabletop->play->scene->copy_format);
        close_dialog(tabletop->shell);
    }
    if (menu_row(ui, area, "export", tr("Export"), ICON_EXPORT)) {
        open_dialog(tabletop->shell, &export_dialog,
                    tabletop->play->scene->formats->extension, tabletop);
    }
    if (play_can(tabletop->play, CAN_OFFER_DRAW) &&
        menu_row(ui, area, "draw", tr("Offer a draw"), ICON_DRAW)) {
        close_dialog(tabletop->shell);
        play_call_draw(tabletop->play, DRAW_OFFER);
    }
    if (play_people(tabletop->play) && !play_is_over(tabletop->play) &&
        menu_row(ui, area, "resign", tr("Resign"), ICON_FLAG)) {
        open_dialog(tabletop->shell, &resign_dialog, "yes", tabletop);
    }
    if (menu_row(ui, area, "settings", tr("Settings"), ICON_SETTINGS)) {
        open_screen(tabletop->shell, "settings");
    }
}

static void resignation(void *context, struct rect *area)
{
    struct tabletop *tabletop = context;
    struct play *play = tabletop->play;
    const struct seat *winner = &play->seats[!acting_person(
        &play->table.cursor.state, play_people(play))];
    ui_text(tabletop->ui, area, STYLE_BODY,
            TR("{1} will win the game.", winner->name.text), PAD);
    if (confirm_buttons(tabletop->shell, area, tr("Resign"))) {
        play_resign(play);
        dialog_frame(tabletop->shell)->dismissed = true;
    }
    dialog_frame(tabletop->shell)->dismissed |= play_is_over(play);
}

static void offer(void *context, struct rect *area)
{
    struct tabletop *tabletop = context;
    struct ui *ui = tabletop->ui;
    struct play *play = tabletop->play;
    ui_text(ui, area, STYLE_BODY,
            TR("{1} offers a draw.",
               play->seats[play_answering_seat(play) == 0].name.text),
            PAD);
    struct rect buttons = cut_top(area, TOUCH, 0);
    dialog_frame(tabletop->shell)->dismissed |=
        BUTTON(ui, column_of(buttons, 0, 2, GAP), "no", tr("Play on"));
    if (BUTTON(ui, column_of(buttons, 1, 2, GAP), "yes", tr("Accept"),
               .look = LOOK_ACCENT)) {
        play_call_draw(play, DRAW_ACCEPT);
        close_dialog(tabletop->shell);
    }
    dialog_frame(tabletop->shell)->dismissed |=
        play_answering_seat(play) == SEAT_NONE;
}

static void result(void *context, struct rect *area)
{
    struct tabletop *tabletop = context;
    struct ui *ui = tabletop->ui;
    struct game_result result = play_result(tabletop->play);
    const struct play *play = tabletop->play;
    const char *rating = own_note(play);
    ui_text(ui, area, STYLE_QUIET,
            *rating ? TR("{1} {2}", play_reason(play).text, rating)
                    : play_reason(play).text,
            GAP);
    struct rect scores = cut_top(area, ROW, GUTTER);
    for (int seat = 0; seat < 2; seat++) {
        struct rect half = column_of(scores, seat, 2, GAP);
        struct point centre = centre_of(cut_left(&half, ROW, -14));
        draw_portrait(ui, square_round(centre, 18), play_portrait(play, seat),
                      play->seats[seat].tint);
        if (result.winner == seat) {
            paint_outline(ui->paint, square_round(centre, 22), 22, 2,
                          ui->theme->accent);
        }
        centre = centre_of(cut_left(&half, 28, THIN));
        draw_score_disc(ui, (struct point){centre.x, centre.y + GAP}, 14,
                        seat_is_light(play->shown.state.game, seat),
                        result.points[seat]);
        ui_label(ui, half,
                 ui_type(ui, result.winner == seat ? STYLE_STRONG : STYLE_BODY),
                 ALIGN_LEFT, play->seats[seat].name.text);
    }
    after_game_buttons(tabletop, area);
}

static void decline(void *context)
{
    struct tabletop *tabletop = context;
    play_call_draw(tabletop->play, DRAW_DECLINE);
}

const struct dialog_type menu_dialog = {"menu", TO_TRANSLATE("This game"),
                                        menu};
const struct dialog_type resign_dialog = {"resign", TO_TRANSLATE("Resign?"),
                                          resignation};
const struct dialog_type offer_dialog = {"offer",
                                         TO_TRANSLATE("A draw?"),
                                         offer,
                                         .takes_words = true,
                                         .is_beside_table = true,
                                         .dismissed = decline};
const struct dialog_type game_over_dialog = {"game over",
                                             NULL,
                                             result,
                                             .takes_words = true,
                                             .is_result = true,
                                             .is_beside_table = true,
                                             .heading = game_verdict};
