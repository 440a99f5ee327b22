/* All that a review must know of one family of games. */
#ifndef PARLOUR_COACH_REVIEW_ADAPTER_H
#define PARLOUR_COACH_REVIEW_ADAPTER_H

#include "base/phrase.h"
#include "coach/review/appraisal.h"

/* A deeper pass checks a move that seemed bad at first, and the deepest a
 * blunder that seems to turn a win into a loss. */
enum review_pass { FIRST_PASS, DEEPER_PASS, DEEPEST_PASS, PASS_COUNT };

struct search_effort {
    int depth;
    uint64_t nodes;
};

/* The move that was made beside the best, both from the same position. */
struct comparison {
    struct appraisal best; /* with no line, if a call was better left unmade */
    struct appraisal played; /* with no line, if it could not be judged */
};

/* Amounts are in the game's points. */
struct review_adapter {
    bool (*plays)(const struct game *game);
    const char *loss_sentence; /* with the amount as {1} */
    const char *unit;          /* "discs" */
    int decimals;              /* that are worth showing of an estimate */
    double inaccuracy;         /* the least loss of each grade */
    double mistake;
    double blunder;
    double clear_lead; /* wins about nine games in ten */
    /* If an exact score is only a win or a loss, the lead that it counts as. No
     * estimate counts as more. */
    double proven_win;
    int line_plies;
    bool numbers_pairs; /* on a scoresheet, a move's number covers both sides */
    /* It judges by imagining the hidden cards, and judges calls too. */
    bool has_hidden_cards;

    struct search_effort (*effort)(const struct game_state *state,
                                   enum review_pass pass);

    /* The rest may be NULL. */

    /* What the two lines prove of a bad move; empty if nothing. */
    struct phrase (*reason)(const struct game_state *state,
                            const struct comparison *comparison);
    /* A seat's lead from before, which the engine's scores leave out. */
    double (*banked_lead)(const struct game_state *state, int seat);
};

extern const struct review_adapter othello_review_adapter;
extern const struct review_adapter draughts_review_adapter;
extern const struct review_adapter batarde_review_adapter;

/* NULL if the game has none. */
const struct review_adapter *review_adapter_of(const struct game *game);

#endif
