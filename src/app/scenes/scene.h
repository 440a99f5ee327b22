/* How one game looks on a board. The rest of the app knows games only through
 * this and the game interface. Its strings are still to be translated. */
#ifndef PARLOUR_APP_SCENES_SCENE_H
#define PARLOUR_APP_SCENES_SCENE_H

#include "app/graphics/stage.h"
#include "game/game.h"

enum { MAX_LANDINGS = 10 };

/* How long a move takes to show, and when its pieces touch the board. */
struct motion {
    float seconds;
    float landings[MAX_LANDINGS];
    int landing_count;
};

struct scene {
    const char *(*title)(const struct game *game);
    int (*size)(const struct game *game);

    /* Adds the pieces of a state, or, if `move` is not NULL, of that state
     * `seconds` into the move. */
    void (*arrange)(const struct game_state *state, const struct action *move,
                    float seconds, struct board_view *view);
    struct motion (*motion)(const struct game_state *state,
                            const struct action *move);

    /* The cell to press for a move; NO_CELL for a pass. */
    int (*cell_of)(const struct game_state *state, const struct action *move);
    /* Lists the other cells that a move changes. */
    int (*changes)(const struct game_state *state, const struct action *move,
                   int cells[MAX_CELLS]);
    int (*pieces_left)(const struct game_state *state);

    const char *(*why_not)(const struct game_state *state, int cell);
    const char *(*why_over)(const struct game_state *state);
    const char *how_to_play;
};

const struct scene *scene_of(const struct game *game);

#endif
