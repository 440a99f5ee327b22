/* A review's questions to the engine, and its answers. */
#ifndef PARLOUR_APP_FEATURES_REVIEW_ASKING_H
#define PARLOUR_APP_FEATURES_REVIEW_ASKING_H

#include "app/engine/client.h"
#include "coach/review/review.h"

/* About the move that is next due. Without `milliseconds` it takes the usual
 * effort. */
bool ask_about_next(struct engine_client *engine, const struct review *review,
                    const struct record *record, int milliseconds,
                    engine_answer *answer, void *context, struct error *error);

/* Enters the answer about that move. */
bool enter_answer(struct review *review, const char *answer,
                  struct error *error);

/* Findings are a review's answers, kept so that it can be made again at once.
 * They are small, and a review is not. */
void findings_begin(struct text *findings, const struct review *review);
void findings_add(struct text *findings, const char *answer);

/* Into a review of the same record and seats that has just begun. */
bool findings_enter(const char *findings, struct review *review,
                    struct error *error);

#endif
