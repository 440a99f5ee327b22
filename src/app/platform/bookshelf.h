/* Opening books, which are too large for the store: the user's own for each
 * game, and in a browser those that ship. The engine's thread sees them too. */
#ifndef PARLOUR_APP_PLATFORM_BOOKSHELF_H
#define PARLOUR_APP_PLATFORM_BOOKSHELF_H

#include "base/file.h"

struct game;

enum loan {
    LOAN_LACKING,
    LOAN_COMING, /* ask again at the next frame, which its coming brings */
    LOAN_MADE,
    LOAN_FAILED,
};

enum loan bookshelf_lend_own(const struct game *game, struct mapped_file *book,
                             struct error *error);

/* For a book that the program does not hold, by its name in the site. */
enum loan bookshelf_lend_shipped(const char *name, struct mapped_file *book,
                                 struct error *error);

/* Accepts {0}. */
void bookshelf_take_back(struct mapped_file *book);

/* Replaces the user's book of a game; NULL removes it. */
bool bookshelf_keep(const struct game *game, const struct text *book,
                    struct error *error);

/* Whether a book that was kept has since failed to reach the disk. It says so
 * once. */
bool bookshelf_has_dropped(void);

#endif
