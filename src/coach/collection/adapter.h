/* What a collection must know of a family of games. */
#ifndef PARLOUR_COACH_COLLECTION_ADAPTER_H
#define PARLOUR_COACH_COLLECTION_ADAPTER_H

#include "game/record.h"

enum { MAX_SYMMETRIES = 8 };

struct collection_adapter {
    bool (*plays)(const struct game *game);
    bool wins_by_points;
    /* Of the pieces and the side to move, however they came about. */
    uint64_t (*key)(const struct game_state *state);

    /* Grows by 0 or 1 with each move, so it tells where in a game to look. */
    int (*stage)(const struct game_state *state);

    /* A short cut, or NULL: moves a cursor on through a run of moves, writes
     * the low half of the key after each, and returns how many there were. */
    int (*key_moves)(const struct record *record, struct record_cursor *cursor,
                     uint32_t *keys);

    /* Ways to turn or mirror the board that change nothing; the first leaves it
     * alone. With only that one, the functions are NULL. */
    int symmetries;
    void (*turn_state)(struct game_state *state, int symmetry);
    void (*turn_move)(const struct game *game, struct action *move,
                      int symmetry);
};

/* NULL for a game whose positions are not searched. */
const struct collection_adapter *
collection_adapter_for(const struct game *game);

/* Adds the bytes of other files that reading this one would take names from. */
void collection_add_companions(const char *path, const struct text *bytes,
                               struct text *out);

/* Adds the name that a file of names has for a stand-in, if it has one. */
bool collection_look_up(const struct text *list, bool is_player,
                        const char *stand_in, struct text *out);

#endif
