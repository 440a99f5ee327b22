/* The cards in the hands and on the table, and how they move between them. */
#include "app/scenes/batarde/card_table.h"

#include <stdio.h>

/* A pointer that rests on a card this long is a mouse, and raises it. */
static const double HOVER_SECONDS = 0.12;

static const struct colour NO_RING = {0};

static struct pose sprite_pose(struct ui *ui, const struct sprite *sprite,
                               float seconds)
{
    return pose_blend(sprite->from, sprite->to,
                      ui_progress(ui, sprite->began, seconds));
}

/* Eases a card towards `to`. One that has not been seen starts at `origin`,
 * after `delay` seconds. */
static struct pose glide(struct card_table *table, int card, struct pose origin,
                         float delay, struct pose to)
{
    struct ui *ui = table->tabletop->ui;
    struct sprite *sprite = &card_view_of(table->tabletop)->sprites[card];
    float seconds = CARD_FLIGHT * fminf(play_pace(table->tabletop->play), 1.2F);
    if (sprite->deal != table->seen.game.number) {
        *sprite = (struct sprite){origin, to, ui->now + delay,
                                  table->seen.game.number};
    } else if (fabsf(to.centre.x - sprite->to.centre.x) +
                   fabsf(to.centre.y - sprite->to.centre.y) +
                   fabsf(to.width - sprite->to.width) +
                   fabsf(to.dimness - sprite->to.dimness) +
                   fabsf(to.opacity - sprite->to.opacity) >
               0.01F) {
        /* A small move is quick. */
        bool nudged = fabsf(to.centre.y - sprite->to.centre.y) < to.width / 2 &&
                      to.centre.x == sprite->to.centre.x;
        *sprite = (struct sprite){
            sprite_pose(ui, sprite, seconds), to,
            fmax(ui->now - (nudged ? seconds / 3 : 0), sprite->began),
            sprite->deal};
    }
    return sprite_pose(ui, sprite, seconds);
}

static struct pose stock_pose(const struct card_table *table)
{
    struct pose pose =
        pose_at(centre_of(table->middle), 0.7F * table->hand_card, 0);
    pose.face = -1;
    return pose;
}

/* Seconds from now until a card leaves the dealer; long ago unless it is
 * dealing. */
static float dealt_in(const struct card_table *table, int seat, int index)
{
    const struct deal *deal = &table->seen.deal;
    const struct play *play = table->tabletop->play;
    float share =
        (float)(index * deal->seats + deal_places(deal, deal->eldest, seat)) /
        (float)(deal->seats * deal->size);
    return table->seen.game.choice_count > 0
               ? -60
               : (float)(play->moved_at - table->tabletop->ui->now) +
                     share * DEAL_SECONDS * play_pace(play);
}

void draw_rivals_cards(struct card_table *table)
{
    struct ui *ui = table->tabletop->ui;
    const struct deal *deal = &table->seen.deal;
    bool stock_drawn = false;
    for (int place = table->seen.hand_shown; place < deal->seats; place++) {
        int count = deal_held(deal, seat_at(table, place));
        for (int i = 0; i < count; i++) {
            float flown = ui_progress(
                ui, ui->now + dealt_in(table, seat_at(table, place), i),
                CARD_FLIGHT);
            struct pose pose = place ? rival_pose(table, place, i, count)
                                     : hand_pose(table, i, count);
            pose.face = -1;
            if (flown > 0 || !stock_drawn) {
                draw_card(ui, 0, pose_blend(stock_pose(table), pose, flown),
                          NO_RING);
            }
            stock_drawn |= flown == 0;
        }
    }
}

static struct rect place_of_card(struct pose pose)
{
    return inset((struct rect){pose.centre.x, pose.centre.y}, -pose.width / 2,
                 -pose.width * CARD_SHAPE / 2);
}

static bool is_marked(const struct card_table *table, int card)
{
    return card_view_of(table->tabletop)->marks.cards & card_bit(card);
}

static void draw_played(struct card_table *table, int seat, int card,
                        int winner, bool gathered)
{
    struct ui *ui = table->tabletop->ui;
    int place = place_of(table, seat);
    struct pose pose = trick_pose(table, place);
    struct pose origin =
        place ? rival_pose(table, place, 0, 1) : hand_pose(table, 0, 1);
    if (gathered) {
        pose = origin = pose_at(
            centre_of(table->plates[place_of(table, winner)]), 24, 0.5F);
        pose.opacity = origin.opacity = 0;
    } else if (table->in_row ||
               (!table->roomy && table->seen.deal.seats > 4 && place)) {
        float pitch = fabsf(trick_pose(table, 2).centre.x -
                            trick_pose(table, 1).centre.x);
        struct rect label = {pose.centre.x - pitch / 2,
                             pose.centre.y + pose.width * CARD_SHAPE / 2 + 3,
                             pitch, 16};
        paint_rect(ui->paint, inset(label, 0.5F, 0), 8, ui->theme->panel);
        ui_label(ui, inset(label, 1, 0),
                 (struct type){FACE_TEXT, 12, ui->theme->text}, ALIGN_CENTRE,
                 table->tabletop->play->seats[seat].name.text);
    }
    if (!gathered) {
        ui_report(ui, LAID_PIECES, place_of_card(pose), "the trick");
    }
    draw_card(ui, card, glide(table, card, origin, 0, pose),
              (card_view_of(table->tabletop)->marks.cards
                   ? is_marked(table, card)
                   : seat == winner)
                  ? ui->theme->accent
                  : NO_RING);
}

/* From the far side to the near, so that no card covers another's corner. */
static int farthest_seat(const struct card_table *table, int index)
{
    int seats = table->seen.deal.seats;
    int distance = (seats - index) / 2;
    return seat_at(table, (seats - index) % 2 && distance ? seats - distance
                                                          : distance);
}

void draw_trick(struct card_table *table)
{
    struct ui *ui = table->tabletop->ui;
    const struct play *play = table->tabletop->play;
    const struct deal *deal = &table->seen.deal;
    struct past_trick last;
    if (batarde_last_trick(&table->seen.game, &last)) {
        double gathers_at = play->still_at - CARD_FLIGHT * play_pace(play);
        bool gathered =
            deal->in_trick > 0 || (ui->now >= gathers_at && !table->bare);
        ui_wake_in(ui, ui->now >= gathers_at || gathered
                           ? INFINITY
                           : gathers_at - ui->now);
        for (int i = 0; i < deal->seats; i++) {
            int seat = farthest_seat(table, i);
            draw_played(table, seat, last.cards[seat], last.winner, gathered);
        }
    }
    for (int i = 0; i < deal->seats; i++) {
        int seat = farthest_seat(table, i);
        if (deal_has_played(deal, seat)) {
            draw_played(table, seat, deal->trick[seat], deal->winner, false);
        }
    }
}

int sort_cards(card_set hand, int bid, int cards[MOST_TRICKS])
{
    static const int suits[SUITS] = {SPADES, HEARTS, CLUBS, DIAMONDS};
    int first = 0;
    int count = 0;
    for (int i = 0; i < SUITS; i++) {
        first = suits[i] == mode_trump(bid_mode(bid)) ? i : first;
    }
    for (int i = 0; i < SUITS; i++) {
        int suit = suits[(first + i) % SUITS];
        for (int strength = SUIT_CARDS - 1; strength >= 0; strength--) {
            int card = card_at_strength(suit, strength, bid_order(bid, suit));
            if (hand & card_bit(card)) {
                cards[count++] = card;
            }
        }
    }
    return count;
}

static int sort_hand(const struct card_table *table, int cards[MOST_TRICKS])
{
    const struct tabletop *tabletop = table->tabletop;
    const struct deal *deal = &table->seen.deal;
    bool bidding =
        deal->phase == PHASE_AUCTION && play_awaits_person(tabletop->play);
    int bid = bidding ? card_view_of(tabletop)->bid : deal->proposal;
    bid = tabletop->settings->cards.sorts_by_trump || table->bare ? bid : 0;
    return sort_cards(deal->hands[table->seen.near_seat], bid, cards);
}

static void card_key(int card, char key[KEY_SIZE])
{
    snprintf(key, KEY_SIZE, "card.%c%c%s", rank_letter(card_rank(card)),
             suit_letter(card_suit(card)), card_is_marked(card) ? "*" : "");
}

/* The first press raises a card and the second plays it. Returns whether it is
 * up. */
static bool handle_card(struct card_table *table, int card, struct rect strip,
                        bool playable)
{
    struct tabletop *tabletop = table->tabletop;
    struct card_view *view = card_view_of(tabletop);
    struct ui *ui = tabletop->ui;
    char key[KEY_SIZE];
    card_key(card, key);
    struct touch touch = ui_control(ui, key, strip);
    ui_describe(ui, key,
                (struct part){ROLE_BUTTON,
                              playable ? TR("Play {1}", card_name(card).text)
                                       : card_name(card).text});
    bool is_open = !table->bare || play_awaits_person(tabletop->play);
    if (playable && is_open && !tabletop->viewing->focused && !ui->inert) {
        tabletop->viewing->focused = true;
        ui_focus(ui, key);
    }
    if (touch.hovered && view->hovered != card && !ui->down) {
        view->hovered = card;
        view->hovered_at = ui->now;
    } else if (!touch.hovered && view->hovered == card) {
        view->hovered = NO_CARD;
    }
    /* A long press is no hover. */
    view->hovered_at = touch.held && ui->event.kind == EVENT_POINTER_DOWN &&
                               ui->now < view->hovered_at + HOVER_SECONDS
                           ? INFINITY
                           : view->hovered_at;
    bool rests =
        view->hovered == card && ui->now >= view->hovered_at + HOVER_SECONDS;
    bool raised = view->raised == card || (rests && playable) ||
                  (touch.focused && ui->focus_shown);
    ui_wake_in(ui, view->hovered == card && !rests
                       ? view->hovered_at + HOVER_SECONDS - ui->now
                       : INFINITY);
    if (touch.clicked && is_open && table->seen.deal.phase == PHASE_PLAY &&
        (raised || (!playable && play_awaits_person(tabletop->play)))) {
        card_play_choose(tabletop->play, table->seen.near_seat, card);
    } else if (touch.clicked) {
        view->raised = view->raised == card ? NO_CARD : card;
        sounds_play(tabletop->sounds, SOUND_CARD, 0);
    }
    return raised;
}

void hand_widget(struct card_table *table)
{
    struct tabletop *tabletop = table->tabletop;
    struct ui *ui = tabletop->ui;
    const struct deal *deal = &table->seen.deal;
    int cards[MOST_TRICKS];
    int count = sort_hand(table, cards);
    int seat = table->seen.near_seat;
    bool on_turn = deal->phase == PHASE_PLAY && deal->turn == seat &&
                   play_people(tabletop->play);
    card_set playable = on_turn ? deal_playable(deal, deal->hands[seat]) : 0;
    struct rect clip = ui->clip;
    if (table->tucked) {
        clip.h = table->hand.y + table->hand.h - clip.y;
    }
    paint_clip(ui->paint, &clip);
    for (int i = 0; i < count; i++) {
        struct pose pose = hand_pose(table, i, count);
        float lift = (table->low ? 0.22F : 0.3F) * pose.width;
        float left = pose.centre.x - pose.width / 2;
        float width = i + 1 < count ? hand_pose(table, i + 1, count).centre.x -
                                          pose.centre.x
                                    : pose.width;
        struct rect strip = {left, table->hand.y, width, table->hand.h};
        ui_report(ui, LAID_PIECES,
                  table->tucked ? overlap(place_of_card(pose), clip)
                                : place_of_card(pose),
                  "the hand");
        bool may = playable & card_bit(cards[i]);
        bool hinted = tabletop->play->has_hint &&
                      batarde_is_card(&tabletop->play->hint) &&
                      batarde_choice_of(&tabletop->play->hint) == cards[i];
        if (card_view_of(tabletop)->raised == cards[i]) {
            cut_top(&strip, -lift, 0);
        }
        bool raised = play_people(tabletop->play) &&
                      handle_card(table, cards[i], strip, may);
        hinted |= is_marked(table, cards[i]);
        float peep = is_marked(table, cards[i]) ? lift / 2 : 0;
        bool is_dim =
            on_turn && !may && tabletop->settings->cards.dims_unplayable;
        bool is_aside =
            !hinted && card_view_of(tabletop)->marks.cards & deal->hands[seat];
        pose.centre.y -= raised ? lift : peep;
        pose.dimness = is_dim ? 1 : 0.6F * (float)is_aside;
        float delay = dealt_in(table, seat, i);
        pose = glide(table, cards[i], stock_pose(table), delay, pose);
        if (delay <= 0 || ui->reduces_motion) {
            struct colour ring =
                raised && ui->focus_shown ? ui->theme->text : NO_RING;
            draw_card(ui, cards[i], pose, hinted ? ui->theme->accent : ring);
        }
    }
    paint_clip(ui->paint, &ui->clip);
}
