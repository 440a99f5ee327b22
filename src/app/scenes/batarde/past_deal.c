/* A deal of the score sheet, to step through with every hand open. */
#include "app/scenes/batarde/card_table.h"

#include "app/ui/portrait.h"

static const float CARD_WIDTH = 42;

static bool is_call(int choice)
{
    return choice >= CHOICE_MECHOUNE;
}

/* Every card that was dealt has been played, so even a game that showed one
 * hand tells them all. */
static void deal_out(const struct batarde *game, struct deal *dealt)
{
    batarde_dealt(game, dealt);
    struct deal deal = *dealt;
    for (int i = 0; i < game->choice_count; i++) {
        if (deal.phase == PHASE_PLAY && !is_call(game->choices[i])) {
            dealt->hands[deal.turn] |= card_bit(game->choices[i]);
        }
        deal_apply(&deal, game->choices[i]);
    }
}

/* The deal once so many tricks are over. */
static struct deal deal_after(const struct batarde *game, int tricks)
{
    struct deal deal;
    deal_out(game, &deal);
    for (int i = 0; i < game->choice_count &&
                    (deal.phase == PHASE_AUCTION || is_call(game->choices[i]) ||
                     deal.size - deal.tricks_left < tricks);
         i++) {
        deal_apply(&deal, game->choices[i]);
    }
    return deal;
}

static void tell_auction(struct tabletop *tabletop, struct rect *area,
                         const struct batarde *game)
{
    struct deal deal;
    batarde_dealt(game, &deal);
    for (int i = 0; i < game->choice_count &&
                    (deal.phase == PHASE_AUCTION || is_call(game->choices[i]));
         i++) {
        int choice = game->choices[i];
        int seat = is_call(choice) ? choice - CHOICE_MECHOUNE : deal.turn;
        seat = choice == CHOICE_CHOUNE ? deal.proposer : seat;
        struct action action = batarde_action(game, &deal, seat, choice);
        ui_text(tabletop->ui, area, STYLE_BODY,
                TR("{1}: {2}", tabletop->play->seats[seat].name.text,
                   card_play_move_name(&action).text),
                0);
        deal_apply(&deal, choice);
    }
}

static void draw_hand(struct ui *ui, struct rect row, const struct deal *deal,
                      int seat, float dimness)
{
    int cards[MOST_TRICKS];
    int count = sort_cards(deal->hands[seat], deal->proposal, cards);
    float pitch = fminf(CARD_WIDTH + HAIR,
                        (row.w - CARD_WIDTH) / fmaxf((float)count - 1, 1));
    struct text names = {0};
    for (int i = 0; i < count; i++) {
        struct pose pose =
            pose_at((struct point){row.x + CARD_WIDTH / 2 + pitch * (float)i,
                                   centre_of(row).y},
                    CARD_WIDTH, 0);
        pose.dimness = dimness;
        draw_card(ui, cards[i], pose, shade(0));
        text_printf(&names, "%s%s", i ? ", " : "", card_name(cards[i]).text);
    }
    ui_note(ui, row, text_string(&names));
    text_free(&names);
}

/* The card that a seat gave to the trick, and what it has left. */
static void seat_row(struct tabletop *tabletop, struct rect *area,
                     const struct deal *deal, int seat)
{
    struct ui *ui = tabletop->ui;
    const struct seat *sitter = &tabletop->play->seats[seat];
    bool takes = deal->played && seat == deal->winner;
    struct rect line = cut_top(area, 24, THIN);
    struct rect row = cut_top(area, CARD_WIDTH * CARD_SHAPE, GAP);
    struct phrase tricks = TR_WITH("{1} of {2}", DIGITS(deal->tricks[seat]),
                                   DIGITS(deal->bids[seat]));
    struct type type = ui_type_at(ui, takes ? STYLE_STRONG : STYLE_QUIET, 14);
    type.colour = takes ? ui->theme->accent : type.colour;
    tricks = takes ? TR_WITH("{1} · {2}", tr("Takes it"), tricks.text) : tricks;
    draw_portrait(ui, cut_left(&line, 24, GAP),
                  play_portrait(tabletop->play, seat), sitter->tint);
    struct rect aside =
        cut_right(&line, ui_width(ui, type, tricks.text) + 1, GAP);
    ui_label(ui, line, ui_type_at(ui, STYLE_STRONG, 14), ALIGN_LEFT,
             sitter->name.text);
    ui_label(ui, aside, type, ALIGN_RIGHT, tricks.text);
    if (deal->played) {
        struct rect place = cut_left(&row, CARD_WIDTH + SNUG, PAD);
        ui_note(ui, place, card_name(deal->trick[seat]).text);
        draw_card(ui, deal->trick[seat],
                  pose_at(centre_of(place), CARD_WIDTH, 0),
                  faded(ui->theme->accent, takes));
    }
    draw_hand(ui, row, deal, seat, deal->played ? 0.55F : 0);
}

static void stepper(struct ui *ui, struct rect row, struct past_deal *past)
{
    int size = past->game.size;
    if ((BUTTON(ui, cut_left(&row, TOUCH, THIN), "previous", NULL,
                ICON_PREVIOUS, past->step > 0 ? LOOK_PLAIN : LOOK_SPENT) ||
         ui_take_key(ui, ',')) &&
        past->step > 0) {
        past->step--;
    }
    if ((BUTTON(ui, cut_right(&row, TOUCH, THIN), "later", NULL, ICON_NEXT,
                past->step < size ? LOOK_PLAIN : LOOK_SPENT) ||
         ui_take_key(ui, '.')) &&
        past->step < size) {
        past->step++;
    }
    ui_label(ui, row, ui_type(ui, STYLE_STRONG), ALIGN_CENTRE,
             past->step
                 ? TR("Trick {1} of {2}", DIGITS(past->step), DIGITS(size))
                 : tr("The auction"));
}

static void past_deal(void *context, struct rect *area)
{
    struct tabletop *tabletop = context;
    struct past_deal *past = &card_view_of(tabletop)->past;
    remarks_clear(tabletop->remarks);
    stepper(tabletop->ui, cut_top(area, ROW, GAP), past);
    struct deal deal = deal_after(&past->game, past->step);
    int leader = past->step ? deal_after(&past->game, past->step - 1).leader
                            : past->game.eldest;
    for (int place = 0; place < deal.seats; place++) {
        seat_row(tabletop, area, &deal, deal_seat_after(&deal, leader, place));
    }
    /* At every step, so that the dialog and its buttons stay where they are. */
    ui_caption(tabletop->ui, area, tr("The auction"));
    tell_auction(tabletop, area, &past->game);
}

static struct phrase heading(const void *tabletop)
{
    const struct batarde *game = &card_view_of(tabletop)->past.game;
    return TR_WITH("Deal {1}: {2}", DIGITS(game->number),
                   mode_name(bid_mode(game->sheet[game->number - 1].proposal)));
}

static void back_to_sheet(void *context)
{
    struct tabletop *tabletop = context;
    const struct past_deal *past = &card_view_of(tabletop)->past;
    open_dialog(tabletop->shell, past->sheet,
                numbered_key("deal.", past->game.number).text, tabletop);
}

static const struct dialog_type past_deal_dialog = {
    "past deal", NULL, past_deal, .heading = heading,
    .dismissed = back_to_sheet};

void show_past_deal(struct tabletop *tabletop, int number)
{
    const struct record *record = &tabletop->play->table.record;
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    do {
        struct batarde game = batarde_of(&cursor.state);
        if (game.number == number && game.sheet[number - 1].multiplier) {
            card_view_of(tabletop)->past =
                (struct past_deal){game, dialog_on_show(tabletop->shell)};
            open_dialog(tabletop->shell, &past_deal_dialog, "later", tabletop);
            return;
        }
    } while (record_step(record, &cursor));
}
