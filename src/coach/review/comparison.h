/* The engine's part of a review: one move beside the best. */
#ifndef PARLOUR_COACH_REVIEW_COMPARISON_H
#define PARLOUR_COACH_REVIEW_COMPARISON_H

#include "coach/review/adapter.h"

/* The same for every review, so that cards are judged alike each time. */
enum { REVIEW_SEED = 0 };

/* How to look at a move. */
struct comparison_options {
    enum review_pass pass;
    /* The next move's review gives this one its score and its line. */
    bool is_continued;
};

/* Sets a legal move or call beside the best other choice, which has no line if
 * there is none. If the appraiser has no depth or time, the adapter says how
 * hard to search. It starts with an empty table, so no answer depends on those
 * before it. */
bool compare_move(struct appraiser appraiser, const struct game_state *state,
                  const struct action *action, struct comparison_options look,
                  struct comparison *comparison, struct error *error);

/* A score in the game's points, even if it is a bare win or loss. */
double appraisal_worth(const struct review_adapter *adapter,
                       const struct appraisal *appraisal);

/* Whether the action is a move, and its seat had no other. */
bool is_only_move(const struct game_state *state, const struct action *action);

/* As two lines of text, and back, to pass between threads or workers. */
void comparison_write(const struct game_state *state,
                      const struct comparison *comparison, struct text *out);
bool comparison_read(const struct game_state *state, const char *text,
                     struct comparison *comparison, struct error *error);

#endif
