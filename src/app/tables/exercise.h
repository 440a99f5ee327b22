/* The page of a puzzle or an ending: the board, a goal, and news of the last
 * move. */
#ifndef PARLOUR_APP_TABLES_EXERCISE_H
#define PARLOUR_APP_TABLES_EXERCISE_H

#include "app/tables/tabletop.h"

enum mood { MOOD_PLAIN, MOOD_RIGHT, MOOD_WRONG };

/* What it says of the last move. Starts as {0}. */
struct exercise_news {
    struct phrase words;
    enum mood mood;
};

struct exercise {
    const char *title;
    const char *subtitle;
    const char *goal;
    const char *advice; /* shown while there is no news */
    const struct exercise_news *news;
    bool is_over; /* then its moves can be stepped through */
    void (*toolbar)(void *context, struct rect bar);
    void *context;
    struct screen_address link; /* to copy; empty if there is none */
};

/* Shows it and reads it out. */
void exercise_say(struct tabletop *tabletop, struct exercise_news *news,
                  enum mood mood, const char *words);

/* Marks the right move on the board, and names it. */
void exercise_hint(struct tabletop *tabletop, struct exercise_news *news,
                   const struct action *move);

/* True if the way back is taken. */
bool exercise_page(struct tabletop *tabletop, const struct exercise *exercise);

#endif
