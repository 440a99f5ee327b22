/* Grows an opening book by the engine's own searches. */
#ifndef PARLOUR_TRAIN_BOOK_GROW_H
#define PARLOUR_TRAIN_BOOK_GROW_H

#include "game/player.h"
#include "train/book/lines.h"

struct book_plan {
    const char *output;
    int moves;            /* that the book should have: one search each */
    int moves_past_lines; /* if not 0, the most to add once it holds the lines
                           */
    /* Without any, it grows from the start. */
    const struct book_line *lines;
    int line_count;
    struct player *const *judges; /* one for each thread */
    int judge_count;
    /* Both may be NULL, and are called on any of the threads. A stopped run
     * keeps what is finished. */
    bool (*should_stop)(void *context);
    void (*on_progress)(void *context, int moves, int wanted);
    void *context;
};

/* Reads the book at `path` into an empty one, if there is one. A depth of 0 or
 * a NULL seed stays as it is. Free `book` even after a failure. */
bool book_begin(const char *path, int depth, const uint64_t *seed,
                struct book *book, struct error *error);

/* The result depends on the book, the plan and the judges' engine, and not on
 * how many judges there are or where runs were stopped. */
bool book_grow(struct book *book, const struct book_plan *plan,
               struct error *error);

#endif
