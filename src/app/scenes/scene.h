/* How one game looks on a board. The rest of the app knows games only through
 * this and the game interface. Its plain strings are still to be translated. */
#ifndef PARLOUR_APP_SCENES_SCENE_H
#define PARLOUR_APP_SCENES_SCENE_H

#include "app/graphics/stage.h"
#include "app/model/translate.h"
#include "app/scenes/layout.h"
#include "game/game.h"

enum { MAX_PATH_CELLS = 34, MAX_LANDINGS = MAX_PATH_CELLS + 2 };

/* How long a carried piece takes from one cell to the next. */
#define HOP_SECONDS 0.3F

/* How long a move takes to show, and when its pieces touch the board. */
struct motion {
    float seconds;
    float landings[MAX_LANDINGS];
    int landing_count;
};

/* Cells in the order that they are pressed. */
struct path {
    int count;
    int cells[MAX_PATH_CELLS];
};

/* What can follow a path. With an empty one, `next` is the pieces that can
 * move. */
struct outlook {
    bool next[MAX_CELLS];
    bool ends[MAX_CELLS];    /* of the moves that go on from it */
    bool victims[MAX_CELLS]; /* of any of those */
    bool jumped[MAX_CELLS];  /* so far */
    bool compulsory;
};

/* For a game whose pieces are carried from cell to cell. */
struct carrying {
    void (*look)(const struct game_state *state, const struct path *path,
                 struct outlook *outlook);
    /* How many moves have the path's ends and its other cells on their way. */
    int (*match)(const struct game_state *state, const struct path *path,
                 struct action *move);
    /* Adds the pieces, with the one at the path's start so many hops along it.
     * It comes last, and the result is how many solids it is made of. */
    int (*arrange)(const struct game_state *state, const struct path *path,
                   float hops, struct board_view *view);
};

struct export_format {
    const char *extension;
    const char *words;
};

struct scene {
    const char *family;         /* its name */
    const char *choice_caption; /* over its games in the set-up */
    const char *const *games;   /* as the set-up lists them; then NULL */
    const char *usual_game;
    const char *how_to_play;
    const struct export_format *formats; /* then {NULL} */
    const char *copy_format;
    /* Then it has no board, and of the functions below only title(). */
    bool has_cards;
    bool counts_pairs; /* a move's number covers both sides */

    const char *(*title)(const struct game *game);
    /* What tells a game from the others of its family: "8 × 8". */
    struct phrase (*kind)(const struct game *game);
    int (*size)(const struct game *game);
    enum board_style (*style)(const struct game *game);

    /* Adds the pieces of a state, or, if `move` is not NULL, of that state
     * `seconds` into the move. */
    void (*arrange)(const struct game_state *state, const struct action *move,
                    float seconds, struct board_view *view);
    struct motion (*motion)(const struct game_state *state,
                            const struct action *move);

    /* The cells to press for an action in a state; none for a pass or a call.
     */
    struct path (*path_of)(const struct game_state *state,
                           const struct action *move);
    /* Lists the other cells that a move changes. */
    int (*changes)(const struct game_state *state, const struct action *move,
                   int cells[MAX_CELLS]);
    /* To be put down, or if they are carried, still on the board. */
    int (*pieces_left)(const struct game_state *state);

    struct phrase (*why_not)(const struct game_state *state,
                             const struct path *path, int cell);
    const char *(*why_over)(const struct game_state *state);

    /* The rest may be NULL. */

    const struct carrying *carrying;
    const struct setting_up *setting_up; /* then it can be analysed too */
    const char *(*rules_in_brief)(const struct game *game);
    /* What the mover is bound to do; empty if it has a free choice. */
    struct phrase (*duty)(const struct game_state *state);
    /* The moves until a rule draws the game, with the rule; 0 if none is near.
     */
    int (*moves_to_draw)(const struct game_state *state, const char **rule);
    /* The seat whose offer of a draw stands, or SEAT_NONE. Its one call is to
     * offer, and then the other's two are to accept and to decline. */
    int (*offerer)(const struct game_state *state);
};

extern const struct scene othello_scene;
extern const struct scene draughts_scene;
extern const struct scene batarde_scene;

/* NULL past the last. */
const struct scene *scene_at(int index);
const struct scene *scene_of(const struct game *game);

/* By a game's name; the first if there is no such game. */
const struct game *game_named(const char *name);
const struct scene *scene_named(const char *game);

bool seat_is_light(const struct game *game, int seat);

#endif
