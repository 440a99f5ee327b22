/* The controls that every kind of table has. */
#ifndef PARLOUR_APP_TABLES_CONTROLS_H
#define PARLOUR_APP_TABLES_CONTROLS_H

#include "app/tables/tabletop.h"

void ask_for_remark(struct tabletop *tabletop);

/* Review and Analyse, where the table may be lent. */
void coach_menu_rows(struct tabletop *tabletop, struct rect *area);

/* To the clipboard; says how that went. */
void copy_record(struct shell *shell, const struct record *record,
                 const char *extension);
/* Cuts off a row for each format, or each that keeps notes, and returns the
 * extension of the one that is pressed, or NULL. */
const char *choose_format(struct tabletop *tabletop, struct rect *area,
                          bool needs_notes);
void export_record(struct shell *shell, const struct record *record,
                   const char *extension);
/* Cuts off a row for each kind of diagram that the game has, and exports the
 * one that is pressed, as it is at `node`. */
void diagram_rows(struct tabletop *tabletop, struct rect *area,
                  const struct record *record, int node);

/* A rematch, a pause or a plain word, where no hint can be had. Else false. */
bool button_instead_of_hint(struct tabletop *tabletop, struct rect rect);
/* Cuts them off the area. */
void after_game_buttons(struct tabletop *tabletop, struct rect *area);
struct phrase game_verdict(const void *context);
/* What a server says of the player's own seat, such as a rating; or empty. */
const char *own_note(const struct play *play);

#endif
