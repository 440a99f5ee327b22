/* Lines of play for a book to hold, whatever the engine thinks of them. */
#ifndef PARLOUR_TRAIN_BOOK_LINES_H
#define PARLOUR_TRAIN_BOOK_LINES_H

#include "game/book.h"
#include "game/record.h"

enum { BOOK_MOST_LINES = 1000000 };

struct book_line {
    char *start; /* a position's text, or NULL for the usual one */
    int count;
    uint8_t moves[BOOK_LONGEST_LINE]; /* places in game_actions() */
    int first_root; /* the book grows from each position from this ply on */
};

/* Starts as {0}. */
struct book_lines {
    struct book_line *at;
    int count;
    int capacity;
};

/* Adds the first `plies` of a game and of its variations. The book grows from
 * all their positions. */
bool book_lines_add_game(struct book_lines *lines, const struct record *record,
                         int plies, struct error *error);

/* Adds the way to a record's end. The book grows from there alone. */
bool book_lines_add_way(struct book_lines *lines, const struct record *record,
                        struct error *error);

void book_lines_free(struct book_lines *lines);

/* The move of a ply, in the state that the line has reached by then. */
struct action book_line_move(const struct book_line *line, int ply,
                             const struct game_state *state);

#endif
