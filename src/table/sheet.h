/* Spreadsheets of games of any family, a game to a row, as CSV or TSV. */
#ifndef PARLOUR_TABLE_SHEET_H
#define PARLOUR_TABLE_SHEET_H

#include "game/format.h"

extern const struct format sheet_format;

#endif
