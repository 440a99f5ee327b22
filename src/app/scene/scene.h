/* All that the app knows of one family of games. The rest of the app knows
 * games only through this and the game interface. Its plain strings are still
 * to be translated. */
#ifndef PARLOUR_APP_SCENE_SCENE_H
#define PARLOUR_APP_SCENE_SCENE_H

#include "app/graphics/stage.h"
#include "app/i18n/translate.h"
#include "app/scene/layout.h"
#include "app/scene/table_type.h"
#include "app/store/settings.h"
#include "game/game.h"

enum { MAX_SCENES = 7 };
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
struct path_outlook {
    bool next[MAX_CELLS];
    bool ends[MAX_CELLS];    /* of the moves that go on from it */
    bool victims[MAX_CELLS]; /* of any of those */
    bool jumped[MAX_CELLS];  /* so far */
    bool compulsory;
};

/* For a game whose pieces are carried from cell to cell. */
struct carrying {
    void (*look)(const struct game_state *state, const struct path *path,
                 struct path_outlook *outlook);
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

/* A computer player beside the numbered levels. */
struct opponent {
    const char *player;
    const char *title;
    const char *nature;
    enum seat_kind kind;
    float strength; /* from 0 to 1 */
    int portrait;   /* 0 for the robot */
};

/* A paragraph of the rules page. */
struct rule {
    const char *games;   /* each between spaces; NULL for all of the family */
    const char *heading; /* NULL: it goes on from the last */
    const char *words;
};

struct scene {
    const struct table_type *table;
    const char *family;         /* its name */
    const char *choice_caption; /* over its games in the set-up */
    const char *const *games;   /* as the set-up lists them; then NULL */
    const char *usual_game;
    const char *how_to_play;
    const struct export_format *formats; /* then {NULL} */
    const char *copy_format;
    const char *blurb; /* on the first screen's card, under a sample game */
    int sample_plies;
    float sample_yaw;
    const char *about; /* the rules in a paragraph; NULL for all of them */
    const struct rule *rules; /* then one with no words */
    const char *typed_move;   /* an example */
    const char *typed_questions;
    bool counts_pairs; /* a move's number covers both sides */

    const char *(*title)(const struct game *game);
    int (*size)(const struct game *game); /* cells along a side, or 0 */
    /* The cells to press for an action in a state; none for a pass or a call.
     */
    struct path (*path_of)(const struct game_state *state,
                           const struct action *move);

    /* For a scene that has cells. */
    enum board_style (*style)(const struct game *game);

    /* Adds the pieces of a state, or, if `move` is not NULL, of that state
     * `seconds` into the move. */
    void (*arrange)(const struct game_state *state, const struct action *move,
                    float seconds, struct board_view *view);

    /* To be put down, or if they are carried, still on the board. */
    int (*pieces_left)(const struct game_state *state);

    struct phrase (*why_not)(const struct game_state *state,
                             const struct path *path, int cell);
    const char *(*why_over)(const struct game_state *state);

    /* The rest may be NULL. */
    struct motion (*motion)(const struct game_state *state,
                            const struct action *move);
    /* Lists the other cells that a move changes. */
    int (*changes)(const struct game_state *state, const struct action *move,
                   int cells[MAX_CELLS]);

    /* What tells a game from the others of its family: "8 × 8". */
    struct phrase (*kind)(const struct game *game);
    const struct opponent *opponents; /* then one with no player */
    const char *puzzle_title;         /* of its kind of puzzle, if it has one */
    const char *puzzle_advice;
    const char
        *close_up_game; /* whose board is small enough to show off pieces */
    /* In place of the game's notation, and of a move's number in a review. */
    struct phrase (*move_name)(const struct action *action);
    struct phrase (*numbered_move)(const struct game_state *state,
                                   const char *name);
    /* So many cards in a fan, for the vault. They turn over as `yaw` goes
     * round. */
    void (*draw_backs)(struct ui *ui, const struct theme *theme,
                       struct rect area, int count, float yaw);
    /* Over the rules, and under them. */
    void (*draw_rules_lead)(struct ui *ui, struct rect *area);
    void (*draw_rules_credit)(struct ui *ui, struct rect *area);

    const struct carrying *carrying;
    const struct setting_up *setting_up; /* then it can be analysed too */
    const char *(*rules_in_brief)(const struct game *game);
    /* What the mover is bound to do; empty if it has a free choice. */
    struct phrase (*duty)(const struct game_state *state);
    /* The moves until a rule draws the game, with the rule; 0 if none is near.
     */
    int (*moves_to_draw)(const struct game_state *state, const char **rule);
};

/* Before any of the rest. The list ends with NULL, and must last. */
void scenes_use(const struct scene *const *list);
/* A game whose family has no scene cannot be shown. */
bool scene_check(const struct game *game, struct error *error);

/* NULL past the last. */
const struct scene *scene_at(int index);
int scene_count(void);

/* The first whose usual board is chequered, or the first whose is not. */
const struct scene *scene_with_board(bool chequered);
const struct scene *scene_of(const struct game *game);

/* By a game's name; the first if there is no such game. */
const struct game *game_named(const char *name);
const struct scene *scene_named(const char *game);

bool seat_is_light(const struct game *game, int seat);
/* "Othello", and "8 × 8" or "Russian", in the user's language. */
const char *game_name(const struct game *game);
struct phrase game_board_name(const struct game *game);
struct phrase game_title(const struct game *game); /* both */

/* It arranges the whole board, so it is too slow to ask of every cell in a
 * frame. */
bool scene_has_piece(const struct game_state *state, int cell);

#endif
