/* What the analysis has found in earlier positions. Those that were last on
 * show are kept. */
#ifndef PARLOUR_COACH_ANALYSIS_FINDINGS_H
#define PARLOUR_COACH_ANALYSIS_FINDINGS_H

#include "coach/analysis/analysis.h"

enum { FINDINGS_MOST_BYTES = 1 << 20 };

/* Starts as {0}. */
struct findings {
    /* A line for each position, the latest last: its key, and what is found. */
    struct text lines;
};

/* Short of memory, it forgets all. */
void findings_keep(struct findings *findings, const struct analysis *analysis);

/* Gives an analysis that has just begun what is known of its position. */
void findings_recall(const struct findings *findings,
                     struct analysis *analysis);

/* As a file. Reading replaces the findings, by none if it is no such file. */
void findings_write(const struct findings *findings, struct text *out);
bool findings_read(struct findings *findings, const struct text *bytes);
void findings_free(struct findings *findings);

#endif
