/* Whom a typed name means, among the players of a collection. */
#ifndef PARLOUR_COACH_COLLECTION_PLAYERS_H
#define PARLOUR_COACH_COLLECTION_PLAYERS_H

#include "coach/collection/collection.h"

struct player_filter {
    uint32_t *held;  /* for each name, a bit for each word that it answers */
    uint32_t needed; /* of a game's two names together */
    int *games;      /* for each name, as the caller counts them */
};

/* Any parts of a name find it, but a whole name of several words finds no
 * other. With `best_only`, whole words come before parts too. Words that fit no
 * one name may be shared by two, and last of all a name may be shortened.
 * False for lack of memory. Free it either way. */
bool player_filter_make(struct player_filter *filter,
                        const struct name_table *names, const char *typed,
                        bool best_only);
void player_filter_free(struct player_filter *filter);

/* A bit for each seat that the player has in a game. Of two who are named, the
 * player is the first. */
static inline unsigned player_filter_seats(const struct player_filter *filter,
                                           const struct collected_game *game)
{
    uint32_t first = filter->held[game->fields[GAME_FIRST_PLAYER]];
    uint32_t second = filter->held[game->fields[GAME_SECOND_PLAYER]];
    return (first | second) == filter->needed ? (first & 1) | (second & 1) << 1
                                              : 0;
}

enum { PEOPLE_LISTED = 8 };

struct named_person {
    int name; /* the number of their commonest spelling */
    int games;
};

struct people {
    struct named_person
        listed[PEOPLE_LISTED]; /* those with most games, first */
    int count;                 /* which may be more */
};

/* Those whose games were counted. "Tastet Marc" and "Marc TASTET" are one. */
bool player_filter_people(const struct player_filter *filter,
                          const struct name_table *names,
                          struct people *people);

#endif
