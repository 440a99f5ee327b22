/* What `parlour games` prints in place of its list. */
#ifndef PARLOUR_CLI_STUDY_PREPARING_H
#define PARLOUR_CLI_STUDY_PREPARING_H

#include "cli/study/database.h"
#include "coach/preparation/opponent.h"

/* From --size and --plies. */
struct tree_limits tree_limits_of(const struct call *call, int usual_moves);

/* One tree; or with a player, one for each of their colours. Its moves are
 * numbered on from `plies_before`. */
enum exit_status print_trees(const struct call *call,
                             const struct game_collection *collection,
                             struct search_query query,
                             const struct search_results *found,
                             int plies_before);

enum exit_status print_report(const struct call *call,
                              const struct game_collection *collection,
                              struct search_query query);

/* "NAME as Black: 12 games, 7 won, 1 drawn, 4 lost (63%)" */
void describe_record_as(const char *name, const struct colour_report *report,
                        struct text *out);

#endif
