/* Where the games of a match start. */
#ifndef PARLOUR_CLI_MATCH_OPENINGS_H
#define PARLOUR_CLI_MATCH_OPENINGS_H

#include "cli/options.h"
#include "table/table.h"

struct openings {
    struct record *records;
    int count;
    int least_random; /* moves to add at random */
    int most_random;
    uint64_t seed;
};

/* From --openings, shuffled, or else the one start of --position and --after.
 * Says why it fails. Free them even then. */
enum exit_status openings_load(const struct call *call,
                               struct openings *openings);
void openings_free(struct openings *openings);

/* Opens a table at the start of a pair of games. Close it even on failure. */
bool openings_set_up(const struct openings *openings, int pair,
                     struct table *table, struct error *error);

#endif
