/* Many games and variations as one tree of moves. */
#ifndef PARLOUR_COACH_REPERTOIRE_MERGING_H
#define PARLOUR_COACH_REPERTOIRE_MERGING_H

#include "table/game_files.h"

/* Adds a record's moves and notes to a tree, which may be zeroed. One that
 * starts from another position joins the tree where that has it. */
bool lines_merge(struct record *tree, const struct record *record,
                 struct error *error);

/* The same for every game of a file. It fails at the first that is damaged. The
 * source needs no on_game(). */
bool lines_merge_file(struct record *tree, const struct text *bytes,
                      struct game_source source, struct error *error);

/* Moves a cursor to node_after(). False after the last. */
bool lines_step(const struct record *record, struct record_cursor *cursor);

#endif
