/* The opening book beside the analysis board. */
#ifndef PARLOUR_APP_FEATURES_ANALYSIS_BOOK_H
#define PARLOUR_APP_FEATURES_ANALYSIS_BOOK_H

#include "app/i18n/translate.h"
#include "app/platform/bookshelf.h"
#include "app/platform/event.h"
#include "coach/lines/book_lines.h"

struct analysis_board;

/* Starts as {0}. */
struct board_book {
    const struct game *game; /* NULL until one is open, or has failed to */
    struct mapped_file lent;
    struct opening_book book;
    bool is_own;
    struct phrase fault;
    bool has_lines; /* for the position on the board */
    struct lines lines;

    /* A file that is read once a frame has said so. */
    struct text incoming;
    struct text incoming_path;
    int frames_to_wait;
};

/* book.c */

/* The book's moves for the position on the board. Only this opens the book. */
const struct lines *book_lines(struct analysis_board *board);
void book_list(struct analysis_board *board, struct rect *area,
               float row_height);
void book_put_away(struct board_book *book);

/* book_taking.c */

/* False if the file is no book. */
bool book_take(struct analysis_board *board, const struct event *event);

/* Before each frame. Returns whether it needs another. */
bool book_update(struct analysis_board *board);
void book_close(struct board_book *book);

#endif
