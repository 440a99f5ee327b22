/* The engine's part of a review: one move beside the best. */
#ifndef PARLOUR_COACH_REVIEW_COMPARISON_H
#define PARLOUR_COACH_REVIEW_COMPARISON_H

#include "coach/review/adapter.h"

/* The same for every review, so that cards are judged alike each time. */
enum { REVIEW_SEED = 0 };

/* Compares a legal move or call with the best. If the appraiser has no depth,
 * the adapter says how hard to look. */
bool compare_move(struct appraiser appraiser, const struct game_state *state,
                  const struct action *action, struct comparison *comparison,
                  struct error *error);

/* Both scores in the game's points, even where one is a bare win or loss. */
struct worths {
    double best;
    double played;
};

struct worths comparison_worths(const struct review_adapter *adapter,
                                const struct comparison *comparison);

/* As two lines of text, and back, to pass between threads or workers. */
void comparison_write(const struct game_state *state,
                      const struct comparison *comparison, struct text *out);
bool comparison_read(const struct game_state *state, const char *text,
                     struct comparison *comparison, struct error *error);

#endif
