/* A position as the editor has it: any piece on any square, possible or not. */
#ifndef PARLOUR_APP_SCENE_LAYOUT_H
#define PARLOUR_APP_SCENE_LAYOUT_H

#include "app/graphics/stage.h"
#include "app/i18n/translate.h"
#include "game/game.h"

enum occupant {
    NO_PIECE,
    DARK_PIECE,
    LIGHT_PIECE,
    DARK_KING,
    LIGHT_KING,
    OCCUPANT_KINDS
};

struct piece_layout {
    const struct game *game;
    uint8_t cells[MAX_CELLS]; /* each an enum occupant */
    int turn;                 /* a seat */
};

/* The file of a position that is being set up. */
void layout_write(const struct piece_layout *layout, struct text *out);
bool layout_read(const struct text *bytes, struct piece_layout *layout,
                 struct error *error);

/* What is wrong with a layout; its words are empty if nothing is. */
struct objection {
    struct phrase words;
    bool forbids; /* else no game could reach it, but it can be played on */
    bool cells[MAX_CELLS];
};

/* How a scene's positions are set up. */
struct setting_up {
    bool has_kings;
    struct piece_layout (*layout_of)(const struct game_state *state);
    struct game_state (*state_of)(const struct piece_layout *layout);
    /* Why a piece cannot stand on a cell, still to be translated; or NULL. */
    const char *(*why_not_on)(const struct game *game, int cell);
    struct objection (*object)(const struct piece_layout *layout);
};

#endif
