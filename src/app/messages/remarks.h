/* Short messages that fade by themselves. */
#ifndef PARLOUR_APP_MESSAGES_REMARKS_H
#define PARLOUR_APP_MESSAGES_REMARKS_H

#include "app/i18n/translate.h"
#include "app/platform/geometry.h"
#include "base/text.h"

enum { MAX_REMARKS = 2 };

enum remark_kind {
    REMARK_GAME, /* gives way to the next of its kind */
    REMARK_SAID, /* by a player */
    REMARK_TROUBLE,
    REMARK_REWARD, /* these two end with their page */
    REMARK_MEDAL,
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
    /* A screen sets these in each pass, if it has them. */
    struct rect lane;       /* where it keeps room for them */
    struct remark standing; /* see remarks_hold() */
    struct text untold;     /* for the voice and the screen reader to take */
};

/* Trouble stays longer, and goes in the log. */
void remarks_add(struct remarks *remarks, enum remark_kind kind,
                 const char *words);

/* Each does half of that: for the eye, or for the ear. */
void remarks_show(struct remarks *remarks, enum remark_kind kind,
                  const char *words);
void remarks_tell(struct remarks *remarks, const char *words);

/* For as long as it is called in each pass. Trouble comes before any other
 * remark; the rest only fill an empty lane. */
void remarks_hold(struct remarks *remarks, enum remark_kind kind,
                  const char *words);

/* Takes those of a kind off the screen. What is untold is still read out. */
void remarks_end(struct remarks *remarks, enum remark_kind kind);

/* Ends those about the game. */
void remarks_clear(struct remarks *remarks);

#endif
