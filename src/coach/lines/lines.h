/* The best moves of a position in a board game, each with its score and line.
 */
#ifndef PARLOUR_COACH_LINES_LINES_H
#define PARLOUR_COACH_LINES_LINES_H

#include "game/player.h"

enum { LINES_ALL = GAME_MAX_ACTIONS };

struct scored_line {
    struct player_report report; /* for the side to move */
    struct player_line pv;       /* from its move on, with any passes */
};

/* Starts as {0}, and may be used again. */
struct lines {
    int count;              /* 0 if the game is over */
    struct scored_line *at; /* the best first */
    int depth;              /* that all but the exact ones have reached */
    uint64_t nodes;
    double seconds;
};

struct lines_request {
    struct player *player; /* STRONGEST_PLAYER; its table serves all moves */
    int count;             /* from 1 to LINES_ALL */
    /* Limits for the whole position, each 0 if there is none. With none at all
     * it goes on until every line is exact. */
    int depth;
    uint64_t nodes;
    double seconds;
    /* Both may be NULL. The second is called whenever all the lines have grown
     * deeper, so at least once unless the game is over. */
    bool (*should_stop)(void *context);
    void (*on_depth)(void *context, const struct lines *lines);
    void *context;
};

/* Fails for a game whose engine gives no lines. */
bool lines_exist_in(const struct game *game, struct error *error);

/* Every line has a score, however soon it is stopped, and an exact one runs to
 * the end of the game. On one thread and without `seconds`, the same calls give
 * the same results. */
bool lines_find(const struct lines_request *request,
                const struct game_state *state, struct lines *lines,
                struct error *error);
void lines_free(struct lines *lines);

/* Puts the best first and any without a score last, and sets the depth. Equals
 * keep their order, so that a list does not flicker. */
void lines_rank(struct lines *lines);

/* Searches one step deeper than `line`, which starts as {0}. `request` has the
 * view, the limits and the choice of moves. If it is stopped first, the line
 * stays as it was but for its nodes, which are always those of this call. */
bool line_deepen(struct player *player, struct player_request request,
                 uint64_t nodes_so_far, struct scored_line *line,
                 struct error *error);

/* Its moves, with spaces between them. */
void line_write(const struct game_state *state, const struct player_line *line,
                struct text *out);

/* Reads such a line at *text as far as its moves are legal, and steps over it.
 */
void line_read(const struct game_state *state, const char **text,
               struct player_line *line);

#endif
