/* The opening books of Edax (book.dat) and of Egaroucid (.egbk, .egbk2 and
 * .egbk3), for struct book_traits. */
#ifndef PARLOUR_OTHELLO_FORMATS_FOREIGN_BOOKS_H
#define PARLOUR_OTHELLO_FORMATS_FOREIGN_BOOKS_H

#include "game/opening_book.h"

enum { FOREIGN_BOOK_MOST_POSITIONS = 40000000 };

bool foreign_book_recognises(const struct book_import *file);

/* After a failure the book is as it was, but for a lack of memory. */
bool foreign_book_import(const struct book_import *file, struct book *book,
                         struct error *error);

#endif
