/* What a spreadsheet's cells hold. */
#ifndef PARLOUR_TABLE_SHEET_COLUMNS_H
#define PARLOUR_TABLE_SHEET_COLUMNS_H

#include "base/text.h"

/* These stand for a column's tag where it holds something else. */
#define COLUMN_MOVES "Moves"
#define COLUMN_POSITION "FEN"
#define COLUMN_WINNER "Winner"

/* The tag for a heading that Parlour knows, or NULL. */
const char *column_tag(const char *heading);

/* How many moves a cell has, if it has nothing else but their numbers, marks
 * and a result; else 0. */
int cell_count_moves(const char *at);

bool cell_starts_moves(const char *cell);
bool cell_is_position(const char *cell);
bool cell_is_date(const char *cell);

#endif
