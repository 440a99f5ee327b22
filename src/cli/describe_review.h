/* A finished review as a table, or as JSON. */
#ifndef PARLOUR_CLI_DESCRIBE_REVIEW_H
#define PARLOUR_CLI_DESCRIBE_REVIEW_H

#include "coach/review/tally.h"

/* Where a game came from. */
struct game_origin {
    const char *path;
    int number;       /* in that file, from 1 */
    bool has_company; /* other files are reviewed too */
};

void print_review_table(const struct review *review,
                        const struct record *record, struct game_origin origin);
void print_review_json(const struct review *review, const struct record *record,
                       struct game_origin origin);

void print_tally_table(const struct review_tally *tally);
void print_tally_json(const struct review_tally *tally);

#endif
