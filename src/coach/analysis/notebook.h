/* A game that is being studied: its tree of moves, and a place in it. Unlike a
 * table, it keeps its main line while one walks through the variations. */
#ifndef PARLOUR_COACH_ANALYSIS_NOTEBOOK_H
#define PARLOUR_COACH_ANALYSIS_NOTEBOOK_H

#include "game/record.h"

/* Starts as {0}. */
struct notebook {
    struct record record;
    struct record_cursor cursor; /* never at an ending, such as a resignation */
    bool edited;                 /* it holds what its source did not */
};

/* Copies a record of a game for two, without its offers of a draw, and goes to
 * one of its nodes. On failure the notebook is as it was. */
bool notebook_open(struct notebook *notebook, const struct record *source,
                   int node, struct error *error);
void notebook_close(struct notebook *notebook);

void notebook_go_to(struct notebook *notebook, int node);

/* The first move after a node, or RECORD_NONE. */
int notebook_next(const struct notebook *notebook, int node);

/* Where the cursor's line ends. */
int notebook_last(const struct notebook *notebook);

/* The cursor's child that has a move, or RECORD_NONE. */
int notebook_find(const struct notebook *notebook, const struct action *move);

/* The next line in turn at the nearest fork before the cursor, or RECORD_NONE.
 */
int notebook_other_line(const struct notebook *notebook);

bool notebook_is_on_main_line(const struct notebook *notebook);

/* How many moves notebook_delete() would remove. */
int notebook_count_from_here(const struct notebook *notebook);

/* Whether another record has all its moves and comments. */
bool notebook_is_within(const struct notebook *notebook,
                        const struct record *other);

/* Plays a move, which starts a variation if another follows already. To play on
 * after a resignation turns that into a comment. */
bool notebook_play(struct notebook *notebook, const struct action *move,
                   struct error *error);

/* Makes the cursor's line the main one. */
void notebook_promote(struct notebook *notebook);

/* Deletes the cursor's move and all that follows it. */
bool notebook_delete(struct notebook *notebook, struct error *error);
bool notebook_set_comment(struct notebook *notebook, const char *comment,
                          struct error *error);

/* Plays the way to the cursor in a record with the same start. */
bool notebook_retrace(const struct notebook *notebook, struct record *record,
                      struct record_cursor *cursor, struct error *error);

#endif
