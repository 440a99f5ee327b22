/* What other screens ask of the analysis board. */
#ifndef PARLOUR_APP_STUDY_STUDY_H
#define PARLOUR_APP_STUDY_STUDY_H

#include "app/screens/screens.h"

#define STORED_ANALYSIS "analysis"

/* Works on a copy of the record, which may be the table's own. */
void analyse_game(struct app *app, const struct record *record, int node);

/* Opens the position editor on a board game's state, which need not be a
 * possible one. `doubtful` is by cell, marks the squares to be checked, and may
 * be NULL. From there the position is played or analysed, and the way back is
 * to the room that called. */
void edit_position(struct app *app, const struct game_state *state,
                   const bool doubtful[MAX_CELLS]);

/* Opens as one list the games of those files that are named like games. False
 * if they hold none, or if one file holds only one. */
bool study_take_files(struct app *app, const struct incoming *files, int count);

/* The game on the board, or NULL if the study is not on show. */
const struct game *study_game_on_show(const struct app *app);

#endif
