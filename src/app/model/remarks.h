/* Short messages that fade by themselves. */
#ifndef PARLOUR_APP_MODEL_REMARKS_H
#define PARLOUR_APP_MODEL_REMARKS_H

#include "app/model/translate.h"

enum { MAX_REMARKS = 2 };

enum remark_kind {
    REMARK_GAME, /* gives way to the next of its kind */
    REMARK_SAID, /* by a player */
    REMARK_TROUBLE,
};

struct remark {
    struct phrase words;
    enum remark_kind kind;
    double from;
    double until;
};

/* The newest is first. Starts as {0}. */
struct remarks {
    struct remark list[MAX_REMARKS];
};

/* Trouble stays longer, and goes in the log. */
void remarks_add(struct remarks *remarks, enum remark_kind kind,
                 const char *words);

/* Ends those about the game. */
void remarks_clear(struct remarks *remarks);

#endif
