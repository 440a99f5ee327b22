/* A profile that is stored in memory, with a calendar that tests turn. */
#ifndef PARLOUR_TESTS_PROFILE_RIG_H
#define PARLOUR_TESTS_PROFILE_RIG_H

#include "profile/profile.h"

extern int rig_day;

/* So many more writes succeed; -1 for all. */
extern int rig_writes_left;

/* Empties the store, and opens a profile in it. */
struct ledger rig_fresh(void);

/* Another running copy, on the same store. */
struct ledger rig_open(void);

/* NULL if there is none. */
struct text *rig_file(const char *name);

bool rig_has(const struct ledger *ledger, enum achievement_id id);

#endif
