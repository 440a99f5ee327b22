/* The files of assets/draughts, which the build puts into the program. */
#ifndef PARLOUR_DRAUGHTS_SHIPPED_H
#define PARLOUR_DRAUGHTS_SHIPPED_H

#include "base/text.h"
#include "games/draughts/rules/board.h"

enum shipped_kind {
    SHIPPED_WEIGHTS,
    SHIPPED_NETWORK,
    SHIPPED_ENDGAMES,
    SHIPPED_DISTANCES,
    SHIPPED_OPENINGS,
    SHIPPED_BOOK
};

struct shipped_file {
    const char *name;
    const char *bytes; /* terminated */
    size_t count;
};

/* A browser's program holds the openings; the others are empty there. */
struct shipped_file shipped_file(enum draughts_rules rules,
                                 enum shipped_kind kind);

/* The same, but an empty one is read from where the browser fetched it to,
 * into `fetched`. */
bool shipped_open(enum draughts_rules rules, enum shipped_kind kind,
                  struct text *fetched, struct shipped_file *file,
                  struct error *error);

#endif
