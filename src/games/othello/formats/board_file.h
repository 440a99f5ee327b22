/* The board file of the `reversi` program: the side to move, then the rows. */
#ifndef PARLOUR_OTHELLO_FORMATS_BOARD_FILE_H
#define PARLOUR_OTHELLO_FORMATS_BOARD_FILE_H

#include "base/text.h"
#include "games/othello/rules/board.h"

/* An error has its line, and leaves the board as it was. */
bool board_file_read(const char *text, struct othello_board *board,
                     struct error *error);
void board_file_write(const struct othello_board *board, struct text *out);

#endif
