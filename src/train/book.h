/* Grows an opening book by the engine's own searches. */
#ifndef PARLOUR_TRAIN_BOOK_H
#define PARLOUR_TRAIN_BOOK_H

#include "game/book.h"

struct book_plan {
    const char *output; /* if it exists, it is the book to go on with */
    int moves;          /* that the book should have: one search each */
    int depth;          /* 0: that of the book so far, or the game's usual */
    uint64_t seed;
    /* Both may be NULL. A stopped run keeps all its whole searches. */
    bool (*should_stop)(void *context);
    void (*on_progress)(void *context, const struct book *book);
    void *context;
};

/* On one thread, the book depends on the plan and the judge's engine, and not
 * on where runs were stopped. Free `book` even after a failure. */
bool train_book(const struct game *game, struct player *judge,
                const struct book_plan *plan, struct book *book,
                struct error *error);

#endif
