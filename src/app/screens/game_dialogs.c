#include "app/screens/screens.h"

#include "app/model/helped.h"
#include "app/platform/platform.h"
#include "app/review/review.h"
#include "app/sight/sight.h"
#include "app/study/study.h"
#include "game/losses.h"
#include "table/game_files.h"

#include <stdio.h>

enum { REMARK_SIZE = 160 };

void ask_for_remark(struct app *app)
{
    if (app->play.remote.send) {
        open_dialog(
            app, app->play.remote.is_direct ? DIALOG_EXCHANGE : DIALOG_PHRASES,
            online_phrases[0]);
        return;
    }
    text_field_set(&app->field, "", REMARK_SIZE);
    open_dialog(app, DIALOG_SAY, "field");
}

/* In the form that other programs for the game take. */
void copy_game(struct app *app)
{
    struct text text = {0};
    struct error error;
    bool ok = format_of_extension(app->play.scene->copy_format)
                  ->write(&app->play.table.record, &text, &error);
    if (ok) {
        platform_copy(string_trim(text.data));
    }
    remarks_add(&app->remarks, ok ? REMARK_GAME : REMARK_TROUBLE,
                ok ? tr("The moves are copied.") : error.message);
    text_free(&text);
}

void export_game(struct app *app, const char *extension)
{
    export_record(app, &app->play.table.record, extension);
}

void export_record(struct app *app, const struct record *record,
                   const char *extension)
{
    struct text contents = {0};
    struct text place = {0};
    struct error error;
    char name[STORED_NAME_SIZE];
    snprintf(name, sizeof name, "%s.%s", record->start.game->name, extension);
    if (format_of_extension(extension)->write(record, &contents, &error) &&
        platform_export(name, &contents, &place, &error)) {
        struct losses losses = {0};
        losses_count(&losses, format_of_extension(extension), record);
        bool drops_notes = losses.kinds & (HOLDS_COMMENTS | HOLDS_LAST_COMMENT |
                                           HOLDS_VARIATIONS | HOLDS_SGF);
        close_dialog(app);
        remarks_add(
            &app->remarks, REMARK_SAID,
            TR_WITH(drops_notes
                        ? TO_TRANSLATE("Exported as {1}. That format cannot "
                                       "hold all its notes and variations.")
                        : TO_TRANSLATE("Exported as {1}"),
                    text_string(&place))
                .text);
    } else {
        show_notice(app, tr("The game was not exported"), error.message);
    }
    text_free(&contents);
    text_free(&place);
}

/* A game that goes on must be on the shelf to come back to, and the engine's
 * help counts as a hint. */
static bool may_put_aside(struct app *app)
{
    struct play *play = &app->play;
    if (play_is_over(play)) {
        return true;
    }
    if (!*play->name) {
        shelf_new_name(play->table.record.start.game, play->name);
    }
    play->table.hints_given += play->table.hints_given == 0;
    app->dialog.dismissed = !play_save_or_tell(play);
    /* It may be a pasted copy of another. */
    struct games_in_play games = {0};
    mark_as_helped(&games, &play->table.record, play->table.record.end,
                   &app->remarks);
    games_in_play_free(&games);
    return !play->save_failed;
}

void coach_menu_rows(struct app *app, struct rect *area)
{
    const struct play *play = &app->play;
    /* Others at the table would be left waiting, or cheated. */
    if (play->remote.send && !play_is_over(play)) {
        return;
    }
    /* Another program's file may stop short, and names no seats. */
    if ((play_is_over(play) || !record_tag(&play->table.record, "Seats")) &&
        menu_row(app, area, "review", tr("Review"), ICON_GRAPH) &&
        may_put_aside(app)) {
        review_game(app);
    } else if (!play->scene->has_cards &&
               menu_row(app, area, "analyse", tr("Analyse"), ICON_SEARCH) &&
               may_put_aside(app)) {
        analyse_game(app, &play->table.record, play->shown.node);
    }
}

static void menu(struct app *app, struct rect *area)
{
    if ((!app->play.remote.send || app->play.remote.seat != SEAT_NONE) &&
        menu_row(app, area, "say",
                 app->play.remote.is_direct ? tr("The exchange")
                                            : tr("Say something"),
                 ICON_SPEECH)) {
        ask_for_remark(app);
    }
    voice_menu_rows(app, area);
    sight_menu_row(app, area);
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
        open_dialog(app, DIALOG_MOVES, "previous");
    }
    coach_menu_rows(app, area);
    if (menu_row(app, area, "copy", tr("Copy the moves"), ICON_COPY)) {
        copy_game(app);
        close_dialog(app);
    }
    if (menu_row(app, area, "export", tr("Export"), ICON_EXPORT)) {
        open_dialog(app, DIALOG_EXPORT, app->play.scene->formats->extension);
    }
    if (play_can_offer_draw(&app->play) &&
        menu_row(app, area, "draw", tr("Offer a draw"), ICON_DRAW)) {
        close_dialog(app);
        play_offer_draw(&app->play);
    }
    if (play_has_person(&app->play) && !play_is_over(&app->play) &&
        menu_row(app, area, "resign", tr("Resign"), ICON_FLAG)) {
        open_dialog(app, DIALOG_RESIGN, "yes");
    }
    if (menu_row(app, area, "settings", tr("Settings"), ICON_SETTINGS)) {
        go_to(app, SCREEN_SETTINGS);
    }
}

static void moves(struct app *app, struct rect *area)
{
    move_list(app, &app->dialog.scroll, area, 44);
    move_stepper(app, cut_top(area, TOUCH, 0));
}

static void resignation(struct app *app, struct rect *area)
{
    struct play *play = &app->play;
    const struct seat *winner = &play->seats[!play_persons_seat(play)];
    ui_paragraph(&app->ui, area, ui_type(&app->ui, STYLE_BODY), ALIGN_LEFT,
                 TR_WITH("{1} will win the game.", winner->name.text).text,
                 PAD);
    if (confirm_buttons(app, area, tr("Resign"))) {
        play_resign(play);
        app->dialog.dismissed = true;
    }
    app->dialog.dismissed |= play_is_over(play);
}

static void remark(struct app *app, struct rect *area)
{
    bool entered = ui_text_field(&app->ui, cut_top(area, TOUCH, PAD),
                                 &app->field, tr("Well played!"));
    if (confirm_buttons(app, area, tr("Say it")) || entered) {
        play_say(&app->play, string_trim(app->field.text));
        close_dialog(app);
    }
}

static void export_formats(struct app *app, struct rect *area)
{
    for (const struct export_format *format = app->play.scene->formats;
         format->extension; format++) {
        if (menu_row(app, area, format->extension, tr(format->words),
                     ICON_FILE)) {
            export_game(app, format->extension);
        }
    }
}

static void offer(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    struct play *play = &app->play;
    ui_paragraph(ui, area, ui_type(ui, STYLE_BODY), ALIGN_LEFT,
                 TR_WITH("{1} offers a draw.",
                         play->seats[play_answering_seat(play) == 0].name.text)
                     .text,
                 PAD);
    struct rect buttons = cut_top(area, TOUCH, 0);
    app->dialog.dismissed |= ui_button(ui, column_of(buttons, 0, 2, GAP),
                                       (struct button){"no", tr("Play on")});
    if (ui_button(ui, column_of(buttons, 1, 2, GAP),
                  (struct button){"yes", tr("Accept"), .look = LOOK_ACCENT})) {
        play_answer_offer(play, true);
        close_dialog(app);
    }
    app->dialog.dismissed |= play_answering_seat(play) == SEAT_NONE;
}

bool button_instead_of_hint(struct app *app, struct rect rect)
{
    struct ui *ui = &app->ui;
    struct play *play = &app->play;
    if (play_is_over(play)) {
        if (ui_button(
                ui, rect,
                rematch_button(app, ui->inert ? LOOK_PLAIN : LOOK_ACCENT))) {
            start_rematch(app);
        }
    } else if (play->remote.may_claim) {
        if (ui_button(ui, rect,
                      (struct button){"claim", tr("Claim win"),
                                      .look = LOOK_ACCENT})) {
            ONLINE_ASK(&app->online, "claim", "table", app->online.table.text);
        }
    } else if (play_has_person(play) && play_can_hint(play)) {
        return false;
    } else if (!play->remote.send || play->remote.replaying) {
        play->paused ^=
            ui_button(ui, rect,
                      (struct button){
                          "pause", play->paused ? tr("Go on") : tr("Pause"),
                          play->paused ? ICON_PLAY : ICON_PAUSE, LOOK_ACCENT});
    } else if (rect.w > TOUCH) {
        paint_rect(ui->paint, rect, RADIUS, ui->theme->panel);
        ui_label(ui, inset(rect, GAP, 0), ui_type(ui, STYLE_QUIET),
                 ALIGN_CENTRE,
                 play_has_person(play) ? tr("Rated") : tr("Watching"));
    }
    return true;
}

void after_game_buttons(struct app *app, struct rect buttons)
{
    struct ui *ui = &app->ui;
    struct rect home = cut_right(&buttons, TOUCH, GAP);
    struct rect set_up =
        app->play.remote.send ? home : cut_right(&buttons, TOUCH, GAP);
    struct rect review = cut_right(&buttons, TOUCH, GAP);
    if (ui_button(ui, buttons, rematch_button(app, LOOK_ACCENT))) {
        start_rematch(app);
    }
    if (ui_button(ui, review,
                  (struct button){"review", NULL, ICON_GRAPH,
                                  .name = tr("Review")})) {
        review_game(app);
    }
    if (!app->play.remote.send &&
        ui_button(ui, set_up,
                  (struct button){"setup", NULL, ICON_SETTINGS,
                                  .name = tr("Set up")})) {
        go_to(app, SCREEN_SETUP);
    }
    if (ui_button(ui, home, (struct button){"home", NULL, ICON_HOME})) {
        leave_game(app);
    }
}

static void result(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    struct game_result result = play_result(&app->play);
    const struct play *play = &app->play;
    const char *rating = play->remote.send && play->remote.seat != SEAT_NONE
                             ? play->seats[play->remote.seat].note.text
                             : "";
    ui_paragraph(ui, area, ui_type(ui, STYLE_QUIET), ALIGN_LEFT,
                 *rating
                     ? TR_WITH("{1} {2}", play_reason(play).text, rating).text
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

void game_dialog(struct app *app)
{
    /* In the order of enum dialog_kind. */
    static const struct {
        const char *title;
        void (*contents)(struct app *app, struct rect *area);
    } dialogs[] = {{TO_TRANSLATE("This game"), menu},
                   {TO_TRANSLATE("Moves"), moves},
                   {TO_TRANSLATE("Resign?"), resignation},
                   {TO_TRANSLATE("Say something"), remark},
                   {TO_TRANSLATE("Export"), export_formats},
                   {TO_TRANSLATE("A draw?"), offer},
                   {"", result}};
    enum dialog_kind kind = app->dialog_kind;
    /* The result leaves the last position in sight. */
    bool is_result = kind == DIALOG_GAME_OVER;
    struct phrase title =
        is_result ? verdict_of(&app->play.table.cursor.state, app->play.seats,
                               app->play.remote.places)
                  : phrase_of(tr(dialogs[kind - DIALOG_MENU].title));
    struct rect room = is_result ? app->viewing.result_room
                                 : dialog_room(app, kind == DIALOG_SAY);
    struct rect area =
        dialog_begin(&app->ui, &app->dialog, title.text, room, !is_result);
    dialogs[kind - DIALOG_MENU].contents(app, &area);
    dialog_end(&app->ui, &app->dialog, area);
    if (kind == DIALOG_OFFER && app->dialog.dismissed) {
        play_answer_offer(&app->play, false);
    }
}
