/* The card table's screen, in parts. Each lays out, draws and reacts. */
#ifndef PARLOUR_APP_SCENES_BATARDE_CARD_TABLE_H
#define PARLOUR_APP_SCENES_BATARDE_CARD_TABLE_H

#include "app/scenes/batarde/card_view.h"
#include "app/scenes/batarde/play.h"
#include "app/scenes/batarde/words.h"
#include "app/tables/controls.h"
#include "app/tables/tabletop.h"

/* All that one pass needs. Places count clockwise from the near seat. */
struct card_table {
    struct tabletop *tabletop;
    struct seat_view seen;
    bool roomy;  /* the seats are round the table, rather than along its top */
    bool low;    /* a phone on its side */
    bool in_row; /* the trick, for lack of height */
    bool bare;   /* it is for practice, inside another screen */
    bool tucked; /* the hand is cut off at the foot of its place */
    struct rect felt;
    struct rect bar;
    struct rect order; /* this and `rules` are empty if there is no room */
    struct rect plates[MOST_SEATS];
    struct rect middle;
    struct rect trick; /* the middle, less the lane */
    struct rect lane;  /* for messages */
    struct rect hand;
    struct rect hint;
    struct rect call;
    struct rect rules;
    float hand_card; /* widths */
    float trick_card;
};

static inline struct card_view *card_view_of(const struct tabletop *tabletop)
{
    return tabletop->viewing->table_state;
}

static inline int seat_at(const struct card_table *table, int place)
{
    return deal_seat_after(&table->seen.deal, table->seen.near_seat, place);
}

static inline int place_of(const struct card_table *table, int seat)
{
    return deal_places(&table->seen.deal, table->seen.near_seat, seat);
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
/* Strongest first in each suit under a bid, and its trumps first of all. */
int sort_cards(card_set hand, int bid, int cards[MOST_TRICKS]);
void draw_rivals_cards(struct card_table *table);
void draw_trick(struct card_table *table);
void hand_widget(struct card_table *table);

/* plates.c */
void ring_marked(struct ui *ui, struct rect rect);
void seat_plates(struct card_table *table);
void call_button(struct card_table *table, struct rect rect, int seat);

/* bid_panel.c */
float bid_panel_height(const struct card_table *table);
struct rect bid_panel_place(const struct card_table *table);
void bid_panel(struct card_table *table);

/* screen.c */
void card_screen(struct tabletop *tabletop);
/* The felt, seats, trick, hand and bids, as the practice's near seat sees the
 * table's cursor. A finished trick stays until the next card. */
void card_table_widget(struct tabletop *tabletop, struct rect area);

/* dialogs.c */
extern const struct dialog_type card_menu_dialog, scores_dialog,
    deal_over_dialog, last_trick_dialog, card_rules_dialog;
/* The order of the ranks as two rows of cards. */
void card_ranks(struct ui *ui, struct rect *area, int trump);
void card_credit(struct ui *ui, struct rect *area);
void card_options(struct ui *ui, struct rect *area,
                  struct card_options *options);

/* past_deal.c: in place of the sheet that is open, with its deal from 1. */
void show_past_deal(struct tabletop *tabletop, int number);

/* setup.c */
struct phrase card_opponents(const struct card_setup *setup);

/* See struct table_type. */
void choose_card_table(struct tabletop *tabletop, struct rect *area);
bool record_of_card_setup(const struct setup *choices, struct record *record,
                          struct error *error);
void draw_sample_hand(struct ui *ui, const char *game, int plies, float yaw,
                      struct rect area, struct showcase *showcase);

#endif
