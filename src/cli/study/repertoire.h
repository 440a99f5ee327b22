/* Between the files of `parlour repertoire`. */
#ifndef PARLOUR_CLI_STUDY_REPERTOIRE_H
#define PARLOUR_CLI_STUDY_REPERTOIRE_H

#include "base/phrase.h"
#include "cli/study/database.h"
#include "coach/repertoire/repertoire.h"

/* A call with its repertoire open. */
struct repertoire_call {
    const struct call *call;
    struct phrase name;
    struct repertoire repertoire;
    int seat;
    struct search_query query;
    char *const *paths; /* the operands after its name */
    int path_count;
};

enum exit_status drill_repertoire(struct repertoire_call *work);
enum exit_status check_repertoire(struct repertoire_call *work);
enum exit_status compare_with_games(struct repertoire_call *work);

#endif
