/* The list of the databases that have been opened, the latest first.
 *
 *     parlour-databases 1
 *     database SHELF
 *     name, game, games, and maybe rules and encoding: each with its value
 *     file PLACE, for each
 */
#ifndef PARLOUR_APP_STUDY_REMEMBERED_H
#define PARLOUR_APP_STUDY_REMEMBERED_H

#include "game/game.h"
#include "profile/entries.h"

#define STORED_DATABASES "databases"

enum { MOST_REMEMBERED = 12 };

/* Starts as {0}. */
struct remembered {
    struct digest shelf;
    char name[160];
    const struct game *game; /* of its first game; NULL if that is unknown */
    int games;
    const struct game *rules; /* that the player chose for it, or NULL */
    char encoding[32];        /* likewise, or empty */
    struct text places;       /* of its files, each with its NUL */
};

/* Starts as {0}. */
struct remembered_list {
    struct remembered at[MOST_REMEMBERED];
    int count;
};

/* Replaces the list. Lines that it does not know are passed over. */
bool remembered_parse(struct remembered_list *list, const struct text *bytes,
                      struct error *error);
void remembered_free(struct remembered_list *list);

/* These read the stored list afresh, as other windows may have changed it. */
void remembered_load(struct remembered_list *list);

/* Puts a copy first, in place of any whose files it has too. */
bool remembered_put(struct remembered_list *list,
                    const struct remembered *entry, struct error *error);
bool remembered_forget(struct remembered_list *list, struct digest shelf,
                       struct error *error);

/* Makes a zeroed entry a copy of another. */
void remembered_copy(struct remembered *copy, const struct remembered *entry);

#endif
