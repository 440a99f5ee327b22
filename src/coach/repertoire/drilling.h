/* Learning a repertoire by heart. Each position in which a seat has a choice is
 * asked for at the intervals of profile/repetition.h. The profile knows it by
 * the position and the main move, so what is learnt outlasts any rearranging of
 * the lines, and a changed move is new again. */
#ifndef PARLOUR_COACH_REPERTOIRE_DRILLING_H
#define PARLOUR_COACH_REPERTOIRE_DRILLING_H

#include "base/phrase.h"
#include "coach/repertoire/repertoire.h"
#include "profile/ledger.h"

struct drill_standing {
    int positions;
    int due;
    int days_to_next; /* until one that is not due yet will be; or 0 */
};

struct drill_standing repertoire_standing(const struct repertoire *repertoire,
                                          int seat,
                                          const struct ledger *ledger);
struct phrase drill_standing_summary(struct drill_standing standing);

/* Starts as {0}. Positions come line by line, and those that were missed come
 * once more at the end. */
struct repertoire_drill {
    const struct repertoire *repertoire;
    struct ledger *ledger;
    int *queue; /* of nodes */
    int count;
    int positions; /* the count, without those that come again */
    int at;
    bool has_missed; /* the position in hand */
    int known;       /* positions that were right at the first try */
};

/* With the positions that are due, or else with `all`. */
bool repertoire_drill_begin(struct repertoire_drill *drill,
                            const struct repertoire *repertoire, int seat,
                            struct ledger *ledger, bool all,
                            struct error *error);
void repertoire_drill_free(struct repertoire_drill *drill);

/* The node that is asked about, or RECORD_NONE at the end. */
int repertoire_drill_node(const struct repertoire_drill *drill);

/* Judges a legal move and enters that in the profile. A right one goes on to
 * the next position. `words` gets the verdict, with the move's note. */
bool repertoire_drill_try(struct repertoire_drill *drill,
                          const struct action *move, struct phrase *words);

/* Tells the move, which counts as a miss. */
struct phrase repertoire_drill_hint(struct repertoire_drill *drill);

struct phrase repertoire_drill_summary(const struct repertoire_drill *drill);

#endif
