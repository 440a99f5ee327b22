#include "app/tables/controls.h"

#include "app/drivers/helped.h"
#include "coach/diagram/diagram.h"
#include "coach/review/commentary.h"
#include "game/losses.h"
#include "table/game_files.h"

#include <stdio.h>

enum { REMARK_SIZE = 160 };

static void remark(void *context, struct rect *area)
{
    struct tabletop *tabletop = context;
    struct shell *shell = tabletop->shell;
    bool entered = ui_text_field(tabletop->ui, cut_top(area, TOUCH, PAD),
                                 dialog_field(shell), tr("Well played!"));
    if (confirm_buttons(shell, area, tr("Say it")) || entered) {
        play_say(tabletop->play, string_trim(dialog_field(shell)->text));
        close_dialog(shell);
    }
}

static const struct dialog_type say_dialog = {
    "say", TO_TRANSLATE("Say something"), remark, .has_field = true};

void ask_for_remark(struct tabletop *tabletop)
{
    if (play_request(tabletop->play, PLAY_TALK)) {
        return;
    }
    text_field_set(dialog_field(tabletop->shell), "", REMARK_SIZE);
    open_dialog(tabletop->shell, &say_dialog, "field", tabletop);
}

void copy_record(struct shell *shell, const struct record *record,
                 const char *extension)
{
    struct text text = {0};
    struct error error;
    if (format_of_extension(extension)->write(record, &text, &error)) {
        platform_copy(string_trim(text.data));
        show_prompt(shell, tr("The moves are copied."));
    } else {
        show_trouble(shell, error.message);
    }
    text_free(&text);
}

const char *choose_format(struct tabletop *tabletop, struct rect *area,
                          bool needs_notes)
{
    const char *chosen = NULL;
    for (const struct export_format *format = tabletop->play->scene->formats;
         format->extension; format++) {
        if ((!needs_notes || format_keeps_notes(format->extension)) &&
            menu_row(tabletop->ui, area, format->extension, tr(format->words),
                     ICON_FILE)) {
            chosen = format->extension;
        }
    }
    return chosen;
}

void export_record(struct shell *shell, const struct record *record,
                   const char *extension)
{
    const struct format *format = format_of_extension(extension);
    const char *failure = tr("The game was not exported");
    struct text contents = {0};
    struct losses losses = {0};
    struct error error;
    char name[STORED_NAME_SIZE];
    snprintf(name, sizeof name, "%s.%s", record->start.game->name, extension);
    losses_count(&losses, format, record);
    bool drops_notes = losses.kinds & (HOLDS_COMMENTS | HOLDS_LAST_COMMENT |
                                       HOLDS_VARIATIONS | HOLDS_SGF);
    close_dialog(shell);
    if (format->write(record, &contents, &error)) {
        export_file(shell, name, &contents,
                    drops_notes
                        ? TO_TRANSLATE("Exported as {1}. That format cannot "
                                       "hold all its notes and variations.")
                        : TO_TRANSLATE("Exported as {1}"),
                    failure);
    } else {
        show_notice(shell, failure, error.message);
        text_free(&contents);
    }
}

static void export_diagram(struct tabletop *tabletop,
                           const struct record *record, int node, bool as_grid)
{
    const char *failure = tr("The game was not exported");
    struct record named = {0};
    struct text picture = {0};
    struct error error;
    char name[STORED_NAME_SIZE];
    snprintf(name, sizeof name, "%s%s.svg", record->start.game->name,
             as_grid ? "-grid" : "");
    close_dialog(tabletop->shell);
    if (record_copy(&named, record, &error) &&
        name_seats_as_shown(&named, &error) &&
        diagram_of_record(&named, node, as_grid, &picture, &error)) {
        export_file(tabletop->shell, name, &picture,
                    TO_TRANSLATE("Exported as {1}"), failure);
    } else {
        show_notice(tabletop->shell, failure, error.message);
        text_free(&picture);
    }
    record_free(&named);
}

void diagram_rows(struct tabletop *tabletop, struct rect *area,
                  const struct record *record, int node)
{
    const struct game *game = record->start.game;
    if (game_has_diagrams(game) &&
        menu_row(tabletop->ui, area, "svg",
                 tr("This position, as a picture (SVG)"), ICON_ABOVE)) {
        export_diagram(tabletop, record, node, false);
    }
    if (game_has_grids(game) &&
        menu_row(tabletop->ui, area, "grid", tr("The numbered grid (SVG)"),
                 ICON_ABOVE)) {
        export_diagram(tabletop, record, node, true);
    }
}

/* A game that goes on must be among the saved games to come back to, and the
 * engine's help counts as a hint. */
static bool may_put_aside(struct tabletop *tabletop)
{
    struct play *play = tabletop->play;
    if (play_is_over(play)) {
        return true;
    }
    if (!*play->name) {
        saved_game_new_name(play->table.record.start.game, play->name);
    }
    play->table.hints_given += play->table.hints_given == 0;
    dialog_frame(tabletop->shell)->dismissed = !play_save_or_tell(play);
    /* It may be a pasted copy of another. */
    struct games_in_play games = {0};
    mark_as_helped(&games, &play->table.record, play->table.record.end,
                   tabletop->remarks);
    games_in_play_free(&games);
    return !play->save_failed;
}

void coach_menu_rows(struct tabletop *tabletop, struct rect *area)
{
    const struct play *play = tabletop->play;
    /* Others at the table would be left waiting, or cheated. */
    if (!play_can(play, CAN_LEND)) {
        return;
    }
    /* Another program's file may stop short, and names no seats. */
    if ((play_is_over(play) || !record_tag(&play->table.record, "Seats")) &&
        menu_row(tabletop->ui, area, "review", tr("Review"), ICON_GRAPH) &&
        may_put_aside(tabletop)) {
        open_screen(tabletop->shell, "review");
    } else if (play->scene->setting_up &&
               menu_row(tabletop->ui, area, "analyse", tr("Analyse"),
                        ICON_SEARCH) &&
               may_put_aside(tabletop)) {
        open_screen_with(tabletop->shell, "analysis",
                         (struct screen_args){.record = &play->table.record,
                                              .node = play->shown.node});
    }
}

bool button_instead_of_hint(struct tabletop *tabletop, struct rect rect)
{
    struct ui *ui = tabletop->ui;
    struct play *play = tabletop->play;
    if (play_is_over(play)) {
        if (ui_button(ui, rect,
                      rematch_button(tabletop->shell,
                                     ui->inert ? LOOK_PLAIN : LOOK_ACCENT))) {
            start_rematch(tabletop->shell);
        }
    } else if (play_can(play, CAN_CLAIM)) {
        if (BUTTON(ui, rect, "claim", tr("Claim win"), .look = LOOK_ACCENT)) {
            play_request(play, PLAY_CLAIM);
        }
    } else if (play_people(play) && play_can(play, CAN_HINT)) {
        return false;
    } else if (play_can(play, CAN_PAUSE)) {
        play->paused ^=
            BUTTON(ui, rect, "pause", play->paused ? tr("Go on") : tr("Pause"),
                   play->paused ? ICON_PLAY : ICON_PAUSE, LOOK_ACCENT);
    } else if (rect.w > TOUCH) {
        paint_rect(ui->paint, rect, RADIUS, ui->theme->panel);
        ui_label(ui, inset(rect, GAP, 0), ui_type(ui, STYLE_QUIET),
                 ALIGN_CENTRE,
                 play_people(play) ? tr("No hints") : tr("Watching"));
    }
    return true;
}

void after_game_buttons(struct tabletop *tabletop, struct rect *area)
{
    struct ui *ui = tabletop->ui;
    struct shell *shell = tabletop->shell;
    struct rect first = cut_top(area, ROW, GAP);
    struct rect second = cut_top(area, ROW, 0);
    int restarts = play_can(tabletop->play, CAN_RESTART);
    if (ui_button(ui, column_of(first, 0, 2, GAP),
                  rematch_button(shell, LOOK_ACCENT))) {
        start_rematch(shell);
    }
    if (BUTTON(ui, column_of(first, 1, 2, GAP), "review", tr("Review"),
               ICON_GRAPH)) {
        open_screen(shell, "review");
    }
    if (restarts && BUTTON(ui, column_of(second, 0, 2, GAP), "setup",
                           tr("Set up"), ICON_SETTINGS)) {
        open_screen(
            shell,
            address_of("setup", tabletop->play->shown.state.game->name).text);
    }
    if (BUTTON(ui, column_of(second, restarts, 1 + restarts, GAP), "home",
               tr("Leave"), ICON_HOME)) {
        leave_game(shell);
    }
}

struct phrase game_verdict(const void *context)
{
    const struct tabletop *tabletop = context;
    return verdict_of(&tabletop->play->table.cursor.state,
                      tabletop->play->seats, tabletop->play->places);
}

const char *own_note(const struct play *play)
{
    int seat = play_own_seat(play);
    return seat == SEAT_NONE ? "" : play->seats[seat].note.text;
}
