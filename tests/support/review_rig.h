/* Games and reviews for the tests of grades and of reasons. */
#ifndef PARLOUR_TESTS_REVIEW_RIG_H
#define PARLOUR_TESTS_REVIEW_RIG_H

#include "coach/review/review.h"

/* A NULL position is the usual start. */
struct record record_of(const char *game, const char *position,
                        const char *moves);

struct record random_game(const char *game, uint64_t seed);

/* Of those seats, for `most` looks. Each answer passes through its text. */
struct review review_of(const struct record *record, unsigned seats, int most);

#endif
