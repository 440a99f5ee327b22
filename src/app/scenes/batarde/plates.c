/* Each seat's name, bid, tricks and penalties. */
#include "app/scenes/batarde/card_table.h"

#include "app/ui/portrait.h"

#include <stdio.h>

void ring_marked(struct ui *ui, struct rect rect)
{
    paint_outline(ui->paint, inset(rect, -5, -5), RADIUS + 5, 4,
                  ui->theme->accent);
}

static const char *sign_of(int call)
{
    return call == CHOICE_CHOUNE ? "×4" : "×2";
}

static void call_control(struct card_table *table, struct rect rect, int seat,
                         bool has_words)
{
    struct tabletop *tabletop = table->tabletop;
    struct ui *ui = tabletop->ui;
    const struct table *game = &tabletop->play->table;
    int call = deal_call_of(&table->seen.deal, seat);
    char key[KEY_SIZE];
    snprintf(key, sizeof key, "call.%d", seat + 1);
    /* A press is for the proposal that stood when it began. */
    if (ui->event.kind != EVENT_POINTER_DOWN &&
        card_view_of(tabletop)->pressed_proposal != table->seen.deal.proposal &&
        string_same(ui->pressed, key)) {
        ui->pressed[0] = '\0';
    }
    card_view_of(tabletop)->pressed_proposal =
        ui->down && ui->event.kind != EVENT_POINTER_DOWN
            ? card_view_of(tabletop)->pressed_proposal
            : table->seen.deal.proposal;
    const char *name =
        call == CHOICE_CHOUNE ? tr("Choune ×4") : tr("Méchoune ×2");
    if (BUTTON(ui, rect, key, has_words ? name : NULL, .name = name) ||
        (seat == table->seen.near_seat && ui_take_key(ui, 'm'))) {
        card_play_choose(tabletop->play, seat, call);
    }
    float left = game->call_seconds > 0
                     ? (float)(table_hold_left(game) / game->call_seconds)
                     : 0;
    paint_outline(ui->paint, rect, RADIUS, 1.5F, ui->theme->accent);
    if (tabletop->play->has_hint && tabletop->play->hint.kind == ACTION_CALL) {
        ring_marked(ui, rect);
    }
    if (left > 0 && !ui->reduces_motion && !game->paused) {
        paint_rect(ui->paint,
                   (struct rect){rect.x + RADIUS, rect.y + rect.h - 9,
                                 left * (rect.w - 2 * RADIUS), 3},
                   2, ui->theme->accent);
        ui_wake_in(ui, 1.0 / 20);
    }
}

void call_button(struct card_table *table, struct rect rect, int seat)
{
    call_control(table, rect, seat, true);
}

/* A ring for each trick bid, filled once it is won; a cross for each too many.
 */
static void draw_tricks(struct ui *ui, struct rect row, int bid, int won)
{
    int count = bid > won ? bid : won;
    float pitch = fminf(14, row.w / (float)(count ? count : 1));
    for (int i = 0; i < count; i++) {
        struct point at = {row.x + pitch * ((float)i + 0.4F), centre_of(row).y};
        float radius = 0.38F * pitch;
        if (i >= bid) {
            icon_draw(ui->paint, ICON_CLOSE, at, 1.3F * pitch,
                      ui->theme->mistake);
        } else if (i < won) {
            paint_circle(ui->paint, at, radius, ui->theme->accent);
        } else {
            paint_outline(ui->paint, square_round(at, radius), radius, 1.5F,
                          ui->theme->accent);
        }
    }
}

static void draw_standing(struct card_table *table, struct rect row, int seat)
{
    struct ui *ui = table->tabletop->ui;
    const struct play *play = table->tabletop->play;
    const struct deal *deal = &table->seen.deal;
    struct type type = {FACE_BOLD, table->roomy ? 19 : 15, ui->theme->text};
    if (deal->bids[seat] == NO_BID) {
        ui_line(ui, row, STYLE_SMALL,
                seat == deal->turn && table->seen.game.size ? tr("To bid")
                                                            : "");
    } else if (deal->phase == PHASE_AUCTION) {
        struct phrase count = phrase_of_number(deal->bids[seat]);
        ui_note(ui, row,
                bid_name(bid_of(deal->bids[seat], bid_mode(deal->proposal),
                                bid_favours_marked(deal->proposal)))
                    .text);
        ui_lettering(ui, cut_left(&row, ui_width(ui, type, count.text) + 1, 3),
                     type, ALIGN_LEFT, count.text);
        draw_mode(ui, deal->proposal,
                  centre_of(cut_left(&row, type.size + 4, THIN)),
                  type.size - 2);
        const char *verb =
            seat == deal->proposer ? tr("proposes") : tr("accepts");
        ui_label(ui, row, ui_type(ui, STYLE_SMALL), ALIGN_RIGHT,
                 row.w < 64 ? "" : verb);
    } else {
        /* A trick counts once it has been gathered. */
        bool on_table =
            deal->played && deal->in_trick == 0 && seat == deal->winner &&
            ui->now < play->still_at - CARD_FLIGHT * play_pace(play);
        int won = deal->tricks[seat] - on_table;
        struct phrase words =
            TR_WITH("{1} of {2}", DIGITS(won), DIGITS(deal->bids[seat]));
        ui_label(ui, cut_left(&row, ui_width(ui, type, words.text) + 1, GAP),
                 type, ALIGN_LEFT, words.text);
        draw_tricks(ui, row, deal->bids[seat], won);
    }
}

/* Shown in place of a seat's points, while it is true. */
static struct phrase warning_for(const struct card_table *table, int seat)
{
    enum { COUNTED_SECONDS = 30 };
    const struct play *play = table->tabletop->play;
    if (play->seats[seat].is_absent) {
        return phrase_of(tr("Away"));
    }
    double left =
        seat == table->seen.game.turn ? remote_patience_left(play) : INFINITY;
    if (left > 0 && isfinite(left)) {
        ui_wake_in(table->tabletop->ui,
                   left - fmin(ceil(left) - 1, COUNTED_SECONDS));
    }
    return left <= COUNTED_SECONDS ? TR_WITH("{1} s", DIGITS((int)ceil(left)))
                                   : phrase_of("");
}

/* A picture with no width shares the name's line, if both fit. */
static void draw_sitter(struct card_table *table, int seat, struct rect picture,
                        struct rect line)
{
    struct ui *ui = table->tabletop->ui;
    const struct play *play = table->tabletop->play;
    const struct seat *sitter = &play->seats[seat];
    struct type name = {FACE_BOLD, table->roomy ? 15 : 13, ui->theme->text};
    float opacity = paint_opacity(ui->paint, sitter->is_absent ? 0.45F : 1);
    if (picture.w == 0 &&
        line.w - line.h - 3 >= 0.85F * ui_width(ui, name, sitter->name.text)) {
        picture = cut_left(&line, line.h, 3);
    }
    draw_portrait(ui, picture, play_portrait(play, seat), sitter->tint);
    ui_lettering(ui, line, name, ALIGN_LEFT, sitter->name.text);
    paint_opacity(ui->paint, opacity);
}

static void draw_plate(struct card_table *table, int place)
{
    struct ui *ui = table->tabletop->ui;
    const struct deal *deal = &table->seen.deal;
    int seat = seat_at(table, place);
    struct rect rect = table->plates[place];
    paint_rect(ui->paint, rect, RADIUS, panel_colour(ui, 1));
    bool on_turn = seat == table->seen.game.turn;
    paint_outline(ui->paint, rect, RADIUS, on_turn ? 2 : 1,
                  on_turn ? ui->theme->accent : faded(ui->theme->text, 0.14F));
    if (card_view_of(table->tabletop)->marks.seats >> seat & 1) {
        ring_marked(ui, rect);
    }
    /* Another person at this screen can call at any time too, by their plate.
     */
    int call = place > 0 && !table->bare &&
                       !*table->tabletop->play->seats[seat].player &&
                       table->seen.game.turn != SEAT_NONE
                   ? deal_call_of(deal, seat)
                   : 0;
    if (call) {
        call_control(table, rect, seat, false);
    }
    struct rect inside =
        inset(rect, table->roomy ? 14 : fminf(GAP, 0.06F * rect.w),
              table->roomy ? GAP : 3);
    bool is_long = rect.w >= 190;
    struct rect picture =
        cut_left(&inside, is_long ? inside.h - SNUG : 0, is_long ? GAP : 0);
    struct rect top = cut_top(&inside, floorf(0.46F * inside.h), 0);
    /* The sheet is the first to tell of a deal's penalties. */
    const struct batarde *game = &table->seen.game;
    int total = game->totals[seat] -
                (game->size && !table->bare &&
                         card_view_of(table->tabletop)->sheet_node !=
                             table->tabletop->play->table.cursor.node
                     ? sheet_penalty(&game->sheet[game->number - 1], seat)
                     : 0);
    struct phrase score = TR_COUNT("{1} pt", "{1} pts", total);
    struct phrase points = rect.w < 150 ? phrase_of_number(total) : score;
    struct type small = ui_type(ui, STYLE_SMALL);
    struct phrase warning = warning_for(table, seat);
    if (call) {
        ui_lettering(ui, cut_right(&inside, 20, HAIR),
                     (struct type){FACE_BOLD, 14, ui->theme->accent},
                     ALIGN_RIGHT, sign_of(call));
    }
    if (*warning.text) {
        points = warning;
        small = (struct type){FACE_BOLD, small.size, ui->theme->mistake};
        ui_note(ui, top, warning.text);
    }
    ui_lettering(ui,
                 cut_right(&top, ui_width(ui, small, points.text) + 1, THIN),
                 small, ALIGN_RIGHT, points.text);
    draw_sitter(table, seat, picture, top);
    ui_note(ui, inside,
            TR("{1}: {2}", table->tabletop->play->seats[seat].name.text,
               score.text));
    draw_standing(table, inside, seat);
}

void seat_plates(struct card_table *table)
{
    for (int place = table->plates[0].w == 0; place < table->seen.deal.seats;
         place++) {
        draw_plate(table, place);
    }
}
