/* The repertoires that a player keeps, each a saved game under its name. */
#ifndef PARLOUR_COACH_REPERTOIRE_SHELF_H
#define PARLOUR_COACH_REPERTOIRE_SHELF_H

#include "base/phrase.h"
#include "game/record.h"
#include "profile/ledger.h"

#define REPERTOIRE_FOLDER "repertoires"
#define REPERTOIRE_LOCK "repertoires.lock"
/* Names the one that a record came from. */
#define TAG_REPERTOIRE "Repertoire"

enum { REPERTOIRE_NAME_SIZE = 48 };

/* Fails for a name that some system could not give to a file. */
bool repertoire_check_name(const char *name, struct error *error);

/* Its name in the store. */
struct phrase repertoire_path(const char *name);

/* Steps through the folder's listing, and gives each repertoire's name. */
bool repertoire_next_name(const char **listing, struct phrase *name);

/* The name in the listing that differs from this at most in case, accents and
 * punctuation; else the name as it was typed. */
struct phrase repertoire_name_in(const char *listing, const char *typed,
                                 bool *exists);

/* Reads it into a zeroed record. */
bool repertoire_load(const struct profile_store *store, const char *name,
                     struct record *record, struct error *error);

struct repertoire_change {
    const struct record *add; /* lines to merge with it; may be NULL */
    bool replaces;            /* its own lines go first */
    /* May be NULL. Its last position is deleted, with all that follows. */
    const struct record *remove;
    int moves_before; /* these are filled in */
    int moves_after;
};

/* Changes what is stored at that moment, or makes a new repertoire. If any move
 * may go, the old text is first kept as its path and a '~'. */
bool repertoire_store(const struct profile_store *store, const char *name,
                      struct repertoire_change *change, struct error *error);

#endif
