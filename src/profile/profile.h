/* What a player can do that the profile keeps. Each is stored at once, and
 * earns only the first time; see the ledger's fault for how storing went. */
#ifndef PARLOUR_PROFILE_PROFILE_H
#define PARLOUR_PROFILE_PROFILE_H

#include "profile/ledger.h"

struct puzzle_try {
    const char *id;
    const struct game *game;
    int grade; /* 1 to 5 */
    bool solved;
    bool at_first_try; /* with no wrong move and no hint */
    int daily;         /* the day whose puzzle it is, or 0 */
};

/* For each game as it comes to the table. One that comes finished, and has not
 * been counted, is somebody else's: it will not count even after an undo. */
bool profile_sit_down(struct ledger *ledger, struct record *record,
                      bool has_opening, struct error *error);

struct earnings profile_finish_game(struct ledger *ledger,
                                    const struct outcome *outcome);
/* A game that was put aside counts as unfinished, until it is finished. */
void profile_leave_game(struct ledger *ledger, struct digest id,
                        const struct game *game);
struct earnings profile_finish_lesson(struct ledger *ledger, const char *id);
struct earnings profile_try_puzzle(struct ledger *ledger,
                                   const struct puzzle_try *attempt);

/* The accuracy counts only for a game that the profile has counted. */
struct earnings profile_finish_review(struct ledger *ledger,
                                      const struct record *record,
                                      double accuracy);
struct earnings profile_design_theme(struct ledger *ledger, const char *name);

/* Pays for it and wears it. No entry is new if there are too few diamonds. */
struct earnings profile_unlock(struct ledger *ledger, int treasure);

/* NO_TREASURE goes back to the theme's own. */
void profile_wear(struct ledger *ledger, enum vault_slot slot, int treasure);

/* Adds what two changes brought. */
struct earnings earnings_sum(struct earnings a, struct earnings b);

#endif
