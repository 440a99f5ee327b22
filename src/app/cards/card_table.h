/* The card table's screen, in parts. Each lays out, draws and reacts. */
#ifndef PARLOUR_APP_CARDS_CARD_TABLE_H
#define PARLOUR_APP_CARDS_CARD_TABLE_H

#include "app/cards/words.h"
#include "app/model/card_play.h"
#include "app/screens/screens.h"

/* All that one pass needs. Places count clockwise from the near seat. */
struct card_table {
    struct app *app;
    struct card_sight sight;
    bool roomy;  /* the seats are round the table, rather than along its top */
    bool low;    /* a phone on its side */
    bool in_row; /* the trick, for lack of height */
    bool bare;   /* it is for practice, inside another screen */
    bool tucked; /* the hand is cut off at the foot of its place */
    struct rect felt;
    struct rect bar;
    struct rect order;
    struct rect plates[MOST_SEATS];
    struct rect middle;
    struct rect hand;
    struct rect hint;
    struct rect call;
    struct rect rules;
    float hand_card; /* widths */
    float trick_card;
};

static inline int seat_at(const struct card_table *table, int place)
{
    return deal_seat_after(&table->sight.deal, table->sight.near_seat, place);
}

static inline int place_of(const struct card_table *table, int seat)
{
    return deal_places(&table->sight.deal, table->sight.near_seat, seat);
}

/* layout.c */
void card_table_lay_out(struct card_table *table);

/* In a part of the screen, with no bar, hint or rules. */
void card_table_lay_out_in(struct card_table *table, struct rect area);

struct pose trick_pose(const struct card_table *table, int place);
struct pose hand_pose(const struct card_table *table, int index, int count);
struct pose rival_pose(const struct card_table *table, int place, int index,
                       int count);

/* in_play.c */
void draw_rivals_cards(struct card_table *table);
void draw_trick(struct card_table *table);
void hand_widget(struct card_table *table);

/* plates.c */
void ring_marked(struct ui *ui, struct rect rect);
void seat_plates(struct card_table *table);
void call_button(struct card_table *table, struct rect rect, int seat);

/* bid_panel.c */
float bid_panel_height(const struct card_table *table);
void bid_panel(struct card_table *table);

#endif
