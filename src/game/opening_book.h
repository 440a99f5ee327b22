/* The book that a player opens from and an analysis shows: the user's own, or
 * else the one that ships. */
#ifndef PARLOUR_GAME_OPENING_BOOK_H
#define PARLOUR_GAME_OPENING_BOOK_H

#include "game/book_file.h"
#include "game/player.h"

/* Another program's book. */
struct book_import {
    const char *path;
    const void *bytes;
    size_t count;
    /* Both may be NULL. */
    bool (*should_stop)(void *context);
    void (*on_progress)(void *context, double share);
    void *context;
};

/* What a game's family knows of its books. */
struct book_traits {
    const struct game *game;
    book_standardiser *standardise; /* may be NULL */
    int depth;                      /* of a new book */
    int margin;

    /* The one that ships, if it has a name. A browser's program lacks its
     * bytes, and finds it in the working folder once it has been fetched. */
    const char *name;
    const void *bytes;
    size_t count;
    double moves_a_second; /* that one core added to it */

    /* Both may be NULL. The second adds to a book of the game. */
    bool (*recognises)(const struct book_import *file);
    bool (*import)(const struct book_import *file, struct book *book,
                   struct error *error);
};

/* An empty book of the game, with its usual depth and margin. */
struct book book_of_traits(const struct book_traits *traits);

/* Zeroed, it gives no move. */
struct opening_book {
    struct book_file file;
    struct book_traits traits;
    bool is_own;
    bool awaits_shipped; /* which is opened when it is first asked */
};

/* `own` is as in struct player_options. Close it even after a failure. */
bool opening_book_open(struct opening_book *book,
                       const struct book_traits *traits, const char *own,
                       struct error *error);
void opening_book_close(struct opening_book *book);

/* Whether a request leaves a player free to open by heart: it is not an
 * analysis, nor a search of a given size. */
bool opening_is_free(const struct player_request *request);

struct book_taste {
    double
        margin; /* it may play so far below the best, in the book's margins */
    /* The processor's time that it would search for instead. It leaves the book
     * that ships where less than twice that went into the lines ahead. */
    double seconds;
};

/* That of a whole engine, which has a budget for each of its threads. */
struct book_taste book_taste_of(double margin, struct time_budget budget,
                                int threads);

/* Picks at random among the book's good moves; `report->acts` says whether it
 * has one. */
bool opening_book_choose(struct opening_book *book,
                         const struct player_request *request,
                         struct book_taste taste, struct rng *rng,
                         struct player_report *report, struct error *error);

struct book_entry {
    struct action move;
    double score; /* for the mover, in the game's points */
    int depth;
    bool exact;
};

struct book_entries {
    int count;
    struct book_entry at[GAME_MAX_ACTIONS]; /* the best first */
};

/* The legal moves that the book has for a position. */
bool opening_book_list(struct opening_book *book,
                       const struct game_state *state,
                       struct book_entries *entries, struct error *error);

#endif
