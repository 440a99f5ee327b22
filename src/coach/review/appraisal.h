/* What an engine makes of a move: its score, and the line that follows. */
#ifndef PARLOUR_COACH_REVIEW_APPRAISAL_H
#define PARLOUR_COACH_REVIEW_APPRAISAL_H

#include "game/player.h"

enum { APPRAISAL_MOST_PLIES = 24 };

struct appraiser {
    struct player
        *player; /* STRONGEST_PLAYER; its table is kept between calls */
    /* As in struct player_request. Without `seconds`, give a depth: then the
     * same calls in the same order give the same results. An Othello depth that
     * reaches the last square solves the game. */
    int depth;
    uint64_t nodes;
    double seconds;
    bool (*should_stop)(void *context); /* may be NULL */
    void *context;
};

struct appraisal {
    /* For the mover, in the game's points. In draughts an exact one is 0, or
     * beyond 90 either way: only its sign tells. */
    double score;
    bool exact;
    int depth; /* 0 if it was stopped before it had a score */
    uint64_t nodes;
    int length;
    struct action line[APPRAISAL_MOST_PLIES]; /* from the move itself */
    int plies;                                /* as in struct player_report */
    struct bid_misses misses;
};

/* Appraises a legal move of the seat on turn, or its best if `move` is NULL.
 * The engine sees that seat's view alone. The line is one move long. */
bool appraise(const struct appraiser *appraiser, const struct game_state *state,
              const struct action *move, struct appraisal *appraisal,
              struct error *error);

/* The same for the best move but `move`, which must not be the only one. */
bool appraise_other(const struct appraiser *appraiser,
                    const struct game_state *state, const struct action *move,
                    struct appraisal *appraisal, struct error *error);

/* Plays an appraisal's line on with the best moves, until it has `plies` or the
 * game ends. Soon after appraise() that is quick, as the table knows the way. A
 * line does not go on into hidden cards. */
bool appraisal_extend(const struct appraiser *appraiser,
                      const struct game_state *state, int plies,
                      struct appraisal *appraisal, struct error *error);

/* Appraises a call that a seat could make: `made`, or left unmade. Its depth is
 * 0 if the engine has no opinion. */
bool appraise_call(const struct appraiser *appraiser,
                   const struct game_state *state, const struct action *call,
                   bool made, struct appraisal *appraisal, struct error *error);

/* Whether the engine would make that call. */
bool appraiser_would_call(const struct appraiser *appraiser,
                          const struct game_state *state,
                          const struct action *call, bool *would,
                          struct error *error);

/* The line's moves, with spaces between them. */
void appraisal_write_line(const struct game_state *state,
                          const struct appraisal *appraisal, struct text *out);

/* Reads such a line at *text as far as its moves are legal, and steps over it.
 */
void appraisal_read_line(const struct game_state *state, const char **text,
                         struct appraisal *appraisal);

#endif
