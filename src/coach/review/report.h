/* Reviews as one page of HTML that needs nothing else, to send or to print. */
#ifndef PARLOUR_COACH_REVIEW_REPORT_H
#define PARLOUR_COACH_REVIEW_REPORT_H

#include "coach/review/tally.h"

/* Starts as {0}. A lack of memory shows in the page's `failed`. */
struct review_report {
    struct text title; /* the first game's */
    struct text contents;
    struct text games;
    int count;
};

/* Adds a finished review of the record. */
void report_add_game(struct review_report *report, const struct review *review,
                     const struct record *record);

/* The tally heads a page of several games. */
void report_write_page(const struct review_report *report,
                       const struct review_tally *tally, struct text *out);
void report_free(struct review_report *report);

#endif
