/* The screens for playing with others. Each page fills an area that scrolls. */
#ifndef PARLOUR_APP_LOBBY_LOBBY_H
#define PARLOUR_APP_LOBBY_LOBBY_H

#include "app/screens/screens.h"

/* ways.c */
void ways_page(struct app *app, struct rect *area);
void direct_page(struct app *app, struct rect *area);
void direct_wait_page(struct app *app, struct rect *area);

/* lobby.c */
void lobby_page(struct app *app, struct rect *area);
void history_page(struct app *app, struct rect *area);
void leaders_page(struct app *app, struct rect *area);
void tournament_page(struct app *app, struct rect *area);

/* table.c */
void new_table_page(struct app *app, struct rect *area);
void waiting_page(struct app *app, struct rect *area);

/* Adds the terms that have been chosen to a request. */
void add_chosen_terms(const struct app *app, struct text *request);

/* account.c */
void account_page(struct app *app, struct rect *area);

/* screen.c: what the pages share. Each cuts its height off `area`. */
bool wide_button(struct app *app, struct rect *area, struct button button);

/* Returns the one that is pressed, or -1. */
int button_pair(struct app *app, struct rect *area, struct button first,
                struct button second);
void quiet_words(struct app *app, struct rect *area, const char *words);

struct tile {
    const char *key; /* with the index after it; NULL if it cannot be pressed */
    int index;
    const char *title;
    const char *detail; /* may be NULL */
    const char *aside;
    bool stands_out;
};

bool tile_row(struct app *app, struct rect *area, struct tile tile);
void draw_exchange(struct app *app, struct rect *area, int last_lines);

#endif
