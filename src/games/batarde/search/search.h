/* Tries the networks' best few choices in many imagined deals, each played to
 * its end by the networks, and drops a choice once it is clearly worse. In the
 * last tricks it tries them in every deal that fits. */
#ifndef PARLOUR_BATARDE_SEARCH_SEARCH_H
#define PARLOUR_BATARDE_SEARCH_SEARCH_H

#include "games/batarde/search/beliefs.h"
#include "games/batarde/search/stakes.h"

enum { MOST_TRIALS = 6 };

struct search_request {
    struct beliefs *beliefs; /* begun */
    struct stakes stakes;
    uint64_t effort; /* the most options to weigh */
    /* May be NULL. Called after each imagined deal. */
    bool (*should_stop)(void *context);
    void *context;
};

struct search_report {
    int choice;
    float margin; /* the others' mean penalty less its own, to expect */
    /* Its own penalty to expect, for taking too few tricks and too many. */
    float too_few;
    float too_many;
    int worlds;
    bool is_exact; /* they were all the deals that fit */
};

/* Whether a search might overturn the networks' answer. */
bool search_has_doubts(const struct question *question, const struct deal *deal,
                       const struct stakes *stakes);

/* `question` is the seat's, answered. It is left with the candidates that were
 * tried. */
struct search_report search_choose(const struct search_request *request,
                                   struct question *question, struct rng *rng);

#endif
