/* The searches of one round of a book's growth. */
#ifndef PARLOUR_TRAIN_BOOK_TASKS_H
#define PARLOUR_TRAIN_BOOK_TASKS_H

#include "train/book/grow.h"

enum { MOST_TASKS = 2048, NO_MOVE = -1 };

/* The position after `ply` moves of one of the plan's lines. */
struct book_place {
    uint64_t key;
    int line;
    int ply;
    bool is_root; /* the book grows from it */
};

/* A way to a position: from a root, by moves of the book. */
struct book_way {
    double cost;
    int root;
    int plies;
    int move; /* the last, or NO_MOVE at the root itself */
};

struct book_task {
    struct book_way way;
    /* It adds the next move of the root's line; else the best that is missing.
     */
    bool follows_line;
};

struct book_round {
    const struct book *book; /* as the round began */
    const struct book_plan *plan;
    struct book_place *places; /* every position of the lines, in order */
    int place_count;
    int places_held; /* the book has the moves of so many, at least */
    struct book_way
        *ways; /* the cheapest to each position, at its first move */
    struct book_task *tasks;
    bool holds_lines;
    int task_count; /* 0: the book can grow no more */
};

/* Free the round even after a failure. */
bool book_round_begin(struct book_round *round, const struct book *book,
                      const struct book_plan *plan, struct error *error);
void book_round_free(struct book_round *round);

/* Chooses the tasks for the book as it now stands. */
bool book_round_plan(struct book_round *round, struct error *error);

/* The position that a task searches, and the line's move if it follows one. */
bool book_task_state(const struct book_round *round,
                     const struct book_task *task, struct game_state *state,
                     struct action *given, struct error *error);

#endif
