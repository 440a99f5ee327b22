/* The score sheet, the last trick, the rules and the options. */
#include "app/cards/card_table.h"

#include "app/cards/card_widget.h"

static void sheet_names(struct app *app, struct rect row, int seats)
{
    struct ui *ui = &app->ui;
    for (int seat = 0; seat < seats; seat++) {
        ui_label(ui, column_of(row, seat, seats, 2),
                 (struct type){FACE_BOLD, 13, ui->theme->text}, ALIGN_CENTRE,
                 app->play.seats[seat].name.text);
    }
}

/* Each seat's penalty, beside the tricks that it won and bid. */
static void sheet_line(struct ui *ui, struct rect row, float margin,
                       const struct sheet_row *deal, int seats)
{
    struct rect left = inset(cut_left(&row, margin, 0), 4, 0);
    draw_mode(ui, deal->proposal, centre_of(cut_left(&left, 18, 2)), 14);
    ui_label(ui, left, (struct type){FACE_TEXT, 12, ui->theme->accent},
             ALIGN_LEFT,
             deal->multiplier == 1   ? ""
             : deal->multiplier == 2 ? "×2"
                                     : "×4");
    for (int seat = 0; seat < seats; seat++) {
        struct rect cell = column_of(row, seat, seats, 2);
        int penalty = sheet_penalty(deal, seat);
        struct phrase tricks =
            TR_WITH("{1}/{2}", phrase_of_number(deal->tricks[seat]).text,
                    phrase_of_number(deal->bids[seat]).text);
        struct rect under = cell.w < 60 ? cut_bottom(&cell, 15, 0)
                                        : cut_right(&cell, 0.55F * cell.w, 6);
        ui_label(ui, cell,
                 (struct type){FACE_BOLD, 15,
                               penalty ? ui->theme->mistake : ui->theme->text},
                 under.y > cell.y ? ALIGN_CENTRE : ALIGN_RIGHT,
                 phrase_of_number(penalty).text);
        ui_label(ui, under, (struct type){FACE_TEXT, 12, ui->theme->quiet},
                 under.y > cell.y ? ALIGN_CENTRE : ALIGN_LEFT, tricks.text);
    }
}

static void score_sheet(struct app *app, struct rect *area,
                        const struct batarde *game)
{
    struct ui *ui = &app->ui;
    const float margin = 44;
    int totals[MOST_SEATS] = {0};
    struct rect row = cut_top(area, 24, 2);
    cut_left(&row, margin, 0);
    sheet_names(app, row, game->seats);
    float height = column_of(row, 0, game->seats, 2).w < 60 ? 36 : 27;
    row = cut_top(area, 36, GAP);
    cut_left(&row, margin, 0);
    for (int seat = 0; seat < game->seats; seat++) {
        totals[seat] = game->totals[seat];
    }
    for (int seat = 0; seat < game->seats; seat++) {
        struct rect cell = column_of(row, seat, game->seats, 2);
        bool leads = share_of_lowest(totals, game->seats, seat) > 0;
        paint_outline(ui->paint, centred(cell, 48, 36), 18, 2,
                      faded(ui->theme->accent, leads));
        ui_label(ui, cell, (struct type){FACE_BOLD, 20, ui->theme->text},
                 ALIGN_CENTRE, phrase_of_number(totals[seat]).text);
    }
    for (int number = game->number, shown = 0; number-- > 0;) {
        if (game->sheet[number].multiplier) {
            row = cut_top(area, height, 0);
            paint_rect(ui->paint, row, 6,
                       faded(ui->theme->text, shown++ % 2 ? 0 : 0.06F));
            sheet_line(ui, row, margin, &game->sheet[number], game->seats);
        }
    }
    cut_top(area, GAP, 0);
    ui_paragraph(ui, area, ui_type(ui, STYLE_SMALL), ALIGN_LEFT,
                 tr("Penalties, with tricks won / bid; the latest deal is "
                    "first. The lowest total wins."),
                 0);
}

static void scores(struct app *app, struct rect *area,
                   const struct card_sight *sight)
{
    score_sheet(app, area, &sight->game);
}

/* Its buttons come first, so that a long sheet does not hide them. */
static void deal_over(struct app *app, struct rect *area,
                      const struct card_sight *sight)
{
    struct ui *ui = &app->ui;
    if (play_is_over(&app->play)) {
        after_game_buttons(app, cut_top(area, TOUCH, PAD));
        if (play_is_overruled(&app->play)) {
            ui_paragraph(ui, area, ui_type(ui, STYLE_QUIET), ALIGN_LEFT,
                         play_reason(&app->play).text, GAP);
        }
        if (app->play.remote.send && app->play.remote.seat != SEAT_NONE &&
            *app->play.seats[app->play.remote.seat].note.text) {
            ui_paragraph(ui, area, ui_type(ui, STYLE_QUIET), ALIGN_LEFT,
                         app->play.seats[app->play.remote.seat].note.text, GAP);
        }
    } else if (app->play.remote.send) {
        ui_paragraph(ui, area, ui_type(ui, STYLE_QUIET), ALIGN_LEFT,
                     tr("The next deal comes in a moment."), GAP);
    } else if (play_has_person(&app->play)) {
        app->dialog.dismissed |= ui_button(
            ui, cut_top(area, TOUCH, PAD),
            (struct button){"next", tr("Next deal"), ICON_PLAY, LOOK_ACCENT});
    }
    score_sheet(app, area, &sight->game);
    app->dialog.dismissed |=
        sight->game.turn != SEAT_DEALER && !play_is_over(&app->play);
}

static void last_trick(struct app *app, struct rect *area,
                       const struct card_sight *sight)
{
    struct ui *ui = &app->ui;
    struct past_trick trick;
    int seats = sight->game.seats;
    if (!batarde_last_trick(&sight->game, &trick)) {
        ui_paragraph(ui, area, ui_type(ui, STYLE_BODY), ALIGN_LEFT,
                     tr("No trick has been played in this deal yet."), 0);
        return;
    }
    int columns = seats == 3 || seats == 5 || seats == 6 ? 3 : 4;
    float width = fminf(column_of(*area, 0, columns, 12).w - 4, 92);
    struct rect row = {0};
    for (int i = 0; i < seats; i++) {
        int seat = (trick.leader + i) % seats;
        row =
            i % columns == 0 ? cut_top(area, width * CARD_SHAPE + 32, 0) : row;
        struct rect cell = column_of(row, i % columns, columns, 4);
        ui_label(ui, cut_bottom(&cell, 24, 0),
                 ui_type(ui, seat == trick.winner ? STYLE_STRONG : STYLE_QUIET),
                 ALIGN_CENTRE, app->play.seats[seat].name.text);
        draw_card(ui, trick.cards[seat], pose_at(centre_of(cell), width, 0),
                  faded(ui->theme->accent, seat == trick.winner ? 1 : 0));
    }
}

static void rank_row(struct ui *ui, struct rect *area, const char *caption,
                     int suit, bool as_trumps)
{
    const float width = 62;
    ui_caption(ui, area, caption);
    struct rect row = cut_top(area, width * CARD_SHAPE, 12);
    for (int i = 0; i < RANKS; i++) {
        struct point centre = {row.x + width / 2 +
                                   (row.w - width) * (float)i / (RANKS - 1),
                               centre_of(row).y};
        draw_card(ui,
                  card_at_strength(suit, SUIT_CARDS - 1 - 2 * i,
                                   (struct order){as_trumps}),
                  pose_at(centre, width, 0), shade(0));
    }
}

void card_rules(struct ui *ui, struct rect *area)
{
    const char *const paragraphs[] = {
        tr("Say exactly how many tricks you will take. Each trick more or "
           "fewer costs a point, and the lowest total wins."),
        tr("The first bid proposes a mode: a trump suit, no trumps (NT) or all "
           "trumps (AT). Accept it with a count of your own, or overcall "
           "in another mode with a larger count, or the same count in a mode "
           "further right. Then everyone bids again. The last to accept "
           "must not make the counts add up to the number of tricks."),
        tr("Follow suit. In trumps, beat the best card if you can. If you "
           "cannot follow, you must trump, and higher if you can. In all "
           "trumps, "
           "every suit ranks as trumps, but only the suit that was led can "
           "win."),
        tr("During the auction, anyone but the proposer may call méchoune: the "
           "mode is then fixed, and everyone's penalties are doubled. "
           "The proposer may answer choune, which doubles them again."),
        tr("Five or more play with two packs, one of them marked with a bar. A "
           "proposal says which of two twins is higher.")};
    for (int i = 0; i < COUNT_OF(paragraphs); i++) {
        ui_paragraph(ui, area, ui_type(ui, STYLE_BODY), ALIGN_LEFT,
                     paragraphs[i], 12);
    }
    ui_paragraph(ui, area, ui_type(ui, STYLE_SMALL), ALIGN_LEFT,
                 TR_WITH("{1} is a game by {2}. These cards and words are "
                         "Parlour's own, and he has not endorsed them.",
                         BATARDE_TITLE, BATARDE_AUTHOR)
                     .text,
                 0);
}

void card_ranks(struct ui *ui, struct rect *area, int trump)
{
    trump = trump == NO_SUIT ? HEARTS : trump;
    rank_row(ui, area, tr("Trumps, from the highest"), trump, true);
    rank_row(ui, area, tr("Other suits"), trump == SPADES ? HEARTS : SPADES,
             false);
}

static void rules(struct app *app, struct rect *area,
                  const struct card_sight *sight)
{
    card_ranks(&app->ui, area, deal_trump(&sight->deal));
    card_rules(&app->ui, area);
}

bool card_options(struct ui *ui, struct rect *area,
                  struct card_options *options)
{
    const char *const speeds[] = {tr("Slow"), tr("Normal"), tr("Quick")};
    bool changed = ui_switch(ui, area, "dim", tr("Dim unplayable cards"),
                             &options->dims_unplayable);
    changed |= ui_switch(ui, area, "sort", tr("Sort by trump"),
                         &options->sorts_by_trump);
    changed |=
        ui_switch(ui, area, "last-trick", tr("Play the last trick for me"),
                  &options->plays_last_trick);
    ui_caption(ui, area, tr("Speed"));
    return ui_choices(ui, area, "speed", speeds, COUNT_OF(speeds),
                      &options->speed) ||
           changed;
}

static void menu(struct app *app, struct rect *area,
                 const struct card_sight *sight)
{
    (void)sight;
    if (menu_row(app, area, "rules", tr("Rules"), ICON_BOOK)) {
        open_dialog(app, DIALOG_CARD_RULES, "close");
    }
    coach_menu_rows(app, area);
    voice_menu_rows(app, area);
    if (app->play.remote.send && play_has_person(&app->play)) {
        if (menu_row(app, area, "say", tr("Say something"), ICON_SPEECH)) {
            ask_for_remark(app);
        }
        if (!play_is_over(&app->play) &&
            menu_row(app, area, "leave", tr("Leave"), ICON_FLAG)) {
            ask_question(app, ASK_LEAVE);
        }
    }
    if (!app->play.remote.send &&
        app->play.seats[play_first_person(&app->play)].is_you &&
        menu_row(app, area, "undo", tr("Take my move back"), ICON_UNDO)) {
        close_dialog(app);
        play_undo(&app->play);
    }
    if (play_is_over(&app->play) &&
        menu_row(app, area, "parlour", tr("Export"), ICON_EXPORT)) {
        export_game(app, "parlour");
    }
    if (menu_row(app, area, "settings", tr("Settings"), ICON_SETTINGS)) {
        go_to(app, SCREEN_SETTINGS);
    }
    app->settings_changed |= card_options(&app->ui, area, &app->settings.cards);
}

void card_dialog(struct app *app)
{
    /* In the order of enum dialog_kind. */
    static const struct {
        const char *title;
        void (*contents)(struct app *app, struct rect *area,
                         const struct card_sight *sight);
    } dialogs[] = {{TO_TRANSLATE("This game"), menu},
                   {TO_TRANSLATE("Scores"), scores},
                   {TO_TRANSLATE("Scores"), deal_over},
                   {TO_TRANSLATE("Last trick"), last_trick},
                   {TO_TRANSLATE("Rules"), rules}};
    enum dialog_kind kind = app->dialog_kind;
    struct card_sight sight;
    card_play_look(&app->play, &sight);
    remarks_clear(&app->remarks);
    struct phrase title =
        kind == DIALOG_DEAL_OVER && play_is_over(&app->play)
            ? verdict_of(&app->play.table.cursor.state, app->play.seats,
                         app->play.remote.places)
            : phrase_of(tr(dialogs[kind - DIALOG_CARD_MENU].title));
    struct rect area = dialog_begin(&app->ui, &app->dialog, title.text,
                                    dialog_room(app, false), true);
    dialogs[kind - DIALOG_CARD_MENU].contents(app, &area, &sight);
    dialog_end(&app->ui, &app->dialog, area);
    app->play.deal_wanted |= kind == DIALOG_DEAL_OVER &&
                             app->dialog.dismissed &&
                             sight.game.turn == SEAT_DEALER;
}
