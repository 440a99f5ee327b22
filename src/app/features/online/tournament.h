/* The parts of a tournament's page. Each cuts its height off `area`. */
#ifndef PARLOUR_APP_FEATURES_ONLINE_TOURNAMENT_H
#define PARLOUR_APP_FEATURES_ONLINE_TOURNAMENT_H

#include "app/features/online/lobby.h"

static inline const struct value *tournament_of(const struct lobby *lobby)
{
    return lobby->online->standings.root;
}

/* tournament.c */

/* Whether players can come late, and sit a round out. */
bool has_free_rounds(const struct value *tournament);

/* standings.c */
void standings_rows(struct lobby *lobby, struct rect *area);

/* With the language's decimal sign, and no more digits than it needs. */
struct phrase points_phrase(double points);

/* The ways to the other pages of a list of `count`, if it has any. */
void page_buttons(struct lobby *lobby, struct rect *area, int64_t count);

/* boards.c */
void board_rows(struct lobby *lobby, struct rect *area);
struct phrase name_at_board(const struct value *player);

/* "North – South", or all at a table of cards. */
struct phrase board_names(const struct value *board);

/* hosting.c */
void open_player(struct lobby *lobby, const struct value *row);
void open_result(struct lobby *lobby, const struct value *shown);

#endif
