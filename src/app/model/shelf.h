/* The saved games. */
#ifndef PARLOUR_APP_MODEL_SHELF_H
#define PARLOUR_APP_MODEL_SHELF_H

#include "app/model/seats.h"
#include "profile/revision.h"

struct shelf_entry {
    char name[STORED_NAME_SIZE];
    bool readable;
    bool over;
    bool light; /* the colour of the winner, or of the seat on turn */
    int points; /* that seat's */
    struct phrase title;
    struct phrase detail;
};

/* Starts as {0}. The newest game is first. Entries are read when first shown.
 */
struct shelf {
    struct shelf_entry *entries;
    int count;
};

void shelf_refresh(struct shelf *shelf);
void shelf_free(struct shelf *shelf);

/* Fills in an entry from its name. */
void shelf_describe(struct shelf_entry *entry);
void shelf_describe_record(struct shelf_entry *entry,
                           const struct record *record);

/* A name that no saved game has. */
void shelf_new_name(const struct game *game, char name[STORED_NAME_SIZE]);
bool shelf_load(const char *name, struct record *record, struct error *error);

/* Saves a game under a new name. */
bool shelf_add(const struct record *record, struct error *error);

enum shelved { SHELVED, SHELVED_APART, NOT_SHELVED };

/* Saves a game if it has changed since `revision`, but never over another
 * program's moves. Then it is SHELVED_APART, and `name` is a new one. */
enum shelved shelf_save(char name[STORED_NAME_SIZE], struct revision *revision,
                        struct record *record, struct error *error);

enum drift shelf_compare(const char *name, const struct revision *revision,
                         struct record *record, struct stored_game *stored);
bool shelf_remove(const char *name, struct error *error);

/* "You win!", "Level 3 wins" or "A draw", for a game that is over. */
struct phrase verdict_of(const struct game_state *state,
                         const struct seat *seats, const int *places);

#endif
