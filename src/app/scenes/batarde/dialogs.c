/* The score sheet, the last trick, the rules and the options. */
#include "app/scenes/batarde/card_table.h"

#include "app/ui/portrait.h"

static void sheet_names(struct tabletop *tabletop, struct rect row, int seats)
{
    struct ui *ui = tabletop->ui;
    for (int seat = 0; seat < seats; seat++) {
        struct rect cell = column_of(row, seat, seats, HAIR);
        draw_portrait(ui, cut_top(&cell, 32, 0),
                      play_portrait(tabletop->play, seat),
                      tabletop->play->seats[seat].tint);
        ui_label(ui, cell, (struct type){FACE_BOLD, 13, ui->theme->text},
                 ALIGN_CENTRE, tabletop->play->seats[seat].name.text);
    }
}

/* Each seat's penalty, beside the tricks that it won and bid. */
static void sheet_line(struct ui *ui, struct rect row, float margin,
                       const struct sheet_row *deal, int seats)
{
    struct rect left = inset(cut_left(&row, margin, 0), THIN, 0);
    draw_mode(ui, deal->proposal, centre_of(cut_left(&left, 18, HAIR)), 14);
    ui_label(ui, left, (struct type){FACE_TEXT, 12, ui->theme->accent},
             ALIGN_LEFT,
             (const char *[]){"", "×2", "×4"}[deal->multiplier / 2]);
    for (int seat = 0; seat < seats; seat++) {
        struct rect cell = column_of(row, seat, seats, HAIR);
        int penalty = sheet_penalty(deal, seat);
        struct phrase tricks = TR_WITH("{1}/{2}", DIGITS(deal->tricks[seat]),
                                       DIGITS(deal->bids[seat]));
        struct rect under = cell.w < 60
                                ? cut_bottom(&cell, 15, 0)
                                : cut_right(&cell, 0.55F * cell.w, SNUG);
        ui_label(ui, cell,
                 (struct type){FACE_BOLD, 15,
                               penalty ? ui->theme->mistake : ui->theme->text},
                 under.y > cell.y ? ALIGN_CENTRE : ALIGN_RIGHT,
                 DIGITS(penalty));
        ui_label(ui, under, (struct type){FACE_TEXT, 12, ui->theme->quiet},
                 under.y > cell.y ? ALIGN_CENTRE : ALIGN_LEFT, tricks.text);
    }
}

static void score_sheet(struct tabletop *tabletop, struct rect *area,
                        const struct batarde *game)
{
    struct ui *ui = tabletop->ui;
    const float margin = 44;
    int totals[MOST_SEATS] = {0};
    struct rect row = cut_top(area, 32 + 24, HAIR);
    cut_left(&row, margin, 0);
    sheet_names(tabletop, row, game->seats);
    row = cut_top(area, 36, GAP);
    cut_left(&row, margin, 0);
    for (int seat = 0; seat < game->seats; seat++) {
        totals[seat] = game->totals[seat];
    }
    for (int seat = 0; seat < game->seats; seat++) {
        struct rect cell = column_of(row, seat, game->seats, HAIR);
        bool leads = share_of_lowest(totals, game->seats, seat) > 0;
        paint_outline(ui->paint, centred(cell, 48, 36), 18, 2,
                      faded(ui->theme->accent, leads));
        ui_label(ui, cell, (struct type){FACE_BOLD, 20, ui->theme->text},
                 ALIGN_CENTRE, DIGITS(totals[seat]));
    }
    int pressed = 0;
    for (int number = game->number; number-- > 0;) {
        if (game->sheet[number].multiplier) {
            row = cut_top(area, ROW, HAIR);
            if (BUTTON(ui, row, numbered_key("deal.", number + 1).text,
                       .name =
                           TR("Step through deal {1}", DIGITS(number + 1)))) {
                pressed = number + 1;
            }
            sheet_line(ui, inset(row, 0, THIN), margin, &game->sheet[number],
                       game->seats);
        }
    }
    cut_top(area, GAP, 0);
    ui_text(ui, area, STYLE_SMALL,
            tr("Penalties, with tricks won / bid; the latest deal is "
               "first. The lowest total wins."),
            0);
    ui_text(ui, area, STYLE_SMALL, tr("Press a deal to step through it."), 0);
    if (pressed) {
        show_past_deal(tabletop, pressed);
    }
}

/* A dialog has no room for remarks. */
static struct seat_view look(struct tabletop *tabletop)
{
    struct seat_view seen;
    card_play_look(tabletop->play, &seen);
    remarks_clear(tabletop->remarks);
    return seen;
}

static void scores(void *tabletop, struct rect *area)
{
    struct seat_view seen = look(tabletop);
    score_sheet(tabletop, area, &seen.game);
}

/* Its buttons come first, so that a long sheet does not hide them. */
static void deal_over(void *context, struct rect *area)
{
    struct tabletop *tabletop = context;
    struct seat_view seen = look(tabletop);
    struct ui *ui = tabletop->ui;
    if (play_is_over(tabletop->play)) {
        after_game_buttons(tabletop, area);
        cut_top(area, GAP, 0);
        if (play_can(tabletop->play, CAN_REPLAY) &&
            BUTTON(ui, cut_top(area, TOUCH, PAD), "replay",
                   tr("Watch it again"), ICON_AGAIN)) {
            play_request(tabletop->play, PLAY_REPLAY);
            close_dialog(tabletop->shell);
        }
        if (play_is_overruled(tabletop->play) ||
            tabletop->play->shown.state.ending != ACTION_MOVE) {
            ui_text(ui, area, STYLE_QUIET, play_reason(tabletop->play).text,
                    GAP);
        }
        if (*own_note(tabletop->play)) {
            ui_text(ui, area, STYLE_QUIET, own_note(tabletop->play), GAP);
        }
    } else if (play_can(tabletop->play, CAN_REPLAY)) {
        if (BUTTON(ui, cut_top(area, TOUCH, PAD), "skip",
                   tr("Skip to the result"), ICON_LAST)) {
            play_request(tabletop->play, PLAY_SKIP);
        }
    } else if (!play_can(tabletop->play, CAN_SET_PACE)) {
        ui_text(ui, area, STYLE_QUIET, tr("The next deal comes in a moment."),
                GAP);
    } else if (play_people(tabletop->play)) {
        dialog_frame(tabletop->shell)->dismissed |=
            BUTTON(ui, cut_top(area, TOUCH, PAD), "next", tr("Next deal"),
                   ICON_PLAY, LOOK_ACCENT);
    }
    score_sheet(tabletop, area, &seen.game);
    dialog_frame(tabletop->shell)->dismissed |=
        seen.game.turn != SEAT_DEALER && !play_is_over(tabletop->play);
}

static void last_trick(void *context, struct rect *area)
{
    struct tabletop *tabletop = context;
    struct seat_view seen = look(tabletop);
    struct ui *ui = tabletop->ui;
    struct past_trick trick;
    int seats = seen.game.seats;
    if (!batarde_last_trick(&seen.game, &trick)) {
        ui_text(ui, area, STYLE_BODY,
                tr("No trick has been played in this deal yet."), 0);
        return;
    }
    int columns = seats == 3 || seats == 5 || seats == 6 ? 3 : 4;
    float width = fminf(column_of(*area, 0, columns, GUTTER).w - 4, 92);
    struct rect row = {0};
    for (int i = 0; i < seats; i++) {
        int seat = (trick.leader + i) % seats;
        row =
            i % columns == 0 ? cut_top(area, width * CARD_SHAPE + 32, 0) : row;
        struct rect cell = column_of(row, i % columns, columns, THIN);
        ui_label(ui, cut_bottom(&cell, 24, 0),
                 ui_type(ui, seat == trick.winner ? STYLE_STRONG : STYLE_QUIET),
                 ALIGN_CENTRE, tabletop->play->seats[seat].name.text);
        draw_card(ui, trick.cards[seat], pose_at(centre_of(cell), width, 0),
                  faded(ui->theme->accent, seat == trick.winner ? 1 : 0));
    }
}

static void rank_row(struct ui *ui, struct rect *area, const char *caption,
                     int suit, bool as_trumps)
{
    const float width = 62;
    ui_caption(ui, area, caption);
    struct rect row = cut_top(area, width * CARD_SHAPE, GUTTER);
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

void card_credit(struct ui *ui, struct rect *area)
{
    ui_text(ui, area, STYLE_SMALL,
            TR("{1} is a game by {2}. These cards and words are "
               "Parlour's own, and he has not endorsed them.",
               BATARDE_TITLE, BATARDE_AUTHOR),
            0);
}

void card_ranks(struct ui *ui, struct rect *area, int trump)
{
    trump = trump == NO_SUIT ? HEARTS : trump;
    rank_row(ui, area, tr("Trumps, from the highest"), trump, true);
    rank_row(ui, area, tr("Other suits"), trump == SPADES ? HEARTS : SPADES,
             false);
}

static void rules(void *context, struct rect *area)
{
    struct tabletop *tabletop = context;
    struct seat_view seen = look(tabletop);
    card_ranks(tabletop->ui, area, deal_trump(&seen.deal));
    rules_paragraphs(tabletop->ui, area, tabletop->play->shown.state.game);
}

void card_options(struct ui *ui, struct rect *area,
                  struct card_options *options)
{
    const char *const speeds[] = {tr("Slow"), tr("Normal"), tr("Quick")};
    ui_switch(ui, area, "dim", tr("Dim unplayable cards"),
              &options->dims_unplayable);
    ui_switch(ui, area, "sort", tr("Sort by trump"), &options->sorts_by_trump);
    ui_switch(ui, area, "last-trick", tr("Play the last trick for me"),
              &options->plays_last_trick);
    ui_caption(ui, area, tr("Speed"));
    ui_choices(ui, area, "speed", speeds, COUNT_OF(speeds), &options->speed);
}

static void menu(void *context, struct rect *area)
{
    struct tabletop *tabletop = context;
    struct ui *ui = tabletop->ui;
    remarks_clear(tabletop->remarks);
    if (menu_row(ui, area, "rules", tr("Rules"), ICON_BOOK)) {
        open_dialog(tabletop->shell, &card_rules_dialog, "close", tabletop);
    }
    if (play_can(tabletop->play, CAN_REPLAY) && !play_is_over(tabletop->play) &&
        menu_row(tabletop->ui, area, "skip", tr("Skip to the result"),
                 ICON_LAST)) {
        close_dialog(tabletop->shell);
        play_request(tabletop->play, PLAY_SKIP);
    }
    coach_menu_rows(tabletop, area);
    voice_menu_rows(tabletop->access, area);
    if (play_can(tabletop->play, CAN_CHAT)) {
        if (menu_row(ui, area, "say", tr("Say something"), ICON_SPEECH)) {
            ask_for_remark(tabletop);
        }
        if (!play_is_over(tabletop->play) &&
            menu_row(ui, area, "leave", tr("Leave"), ICON_FLAG)) {
            play_request(tabletop->play, PLAY_GIVE_UP_SEAT);
        }
    }
    if (play_can(tabletop->play, CAN_UNDO) &&
        tabletop->play->seats[first_person(play_people(tabletop->play))]
            .is_you &&
        menu_row(ui, area, "undo", tr("Take my move back"), ICON_UNDO)) {
        close_dialog(tabletop->shell);
        play_undo(tabletop->play);
    }
    if (play_is_over(tabletop->play) &&
        menu_row(ui, area, "parlour", tr("Export"), ICON_EXPORT)) {
        export_record(tabletop->shell, &tabletop->play->table.record,
                      "parlour");
    }
    if (menu_row(ui, area, "settings", tr("Settings"), ICON_SETTINGS)) {
        open_screen(tabletop->shell, "settings");
    }
    card_options(ui, area, &tabletop->settings->cards);
}

static struct phrase deal_over_heading(const void *context)
{
    const struct tabletop *tabletop = context;
    return play_is_over(tabletop->play) ? game_verdict(tabletop)
                                        : phrase_of(tr("Scores"));
}

static void want_next_deal(void *context)
{
    struct tabletop *tabletop = context;
    tabletop->play->deal_wanted |=
        game_turn(&tabletop->play->table.cursor.state) == SEAT_DEALER;
}

const struct dialog_type card_menu_dialog = {"card menu",
                                             TO_TRANSLATE("This game"), menu};
const struct dialog_type scores_dialog = {"scores", TO_TRANSLATE("Scores"),
                                          scores};
const struct dialog_type deal_over_dialog = {"deal over",
                                             NULL,
                                             deal_over,
                                             .heading = deal_over_heading,
                                             .dismissed = want_next_deal,
                                             .takes_words = true,
                                             .is_result = true};
const struct dialog_type last_trick_dialog = {
    "last trick", TO_TRANSLATE("Last trick"), last_trick};
const struct dialog_type card_rules_dialog = {"card rules",
                                              TO_TRANSLATE("Rules"), rules};
