/* A layout need not be playable, so its file is in no game's own notation. */
#include "app/scene/layout.h"

#include "app/scene/scene.h"
#include "table/catalogue.h"

#include <string.h>

struct written_layout {
    char game[32];
    int turn;
    char cells[MAX_CELLS + 1];
};

/* In the order of enum occupant. */
static const char pieces[] = "-xoXO";

#define AT(member) offsetof(struct written_layout, member)

static const struct field fields[] = {
    {"game", FIELD_TEXT, AT(game), .most = 32},
    {"turn", FIELD_INTEGER, AT(turn), 0, 1},
    {"cells", FIELD_TEXT, AT(cells), .most = MAX_CELLS + 1}};

static const struct field_format format = {"parlour-position", 1, fields,
                                           COUNT_OF(fields)};

static int count_cells(const struct game *game)
{
    int size = scene_of(game)->size(game);
    return size * size;
}

void layout_write(const struct piece_layout *layout, struct text *out)
{
    struct written_layout written = {.turn = layout->turn};
    string_copy(written.game, sizeof written.game, layout->game->name);
    for (int cell = 0; cell < count_cells(layout->game); cell++) {
        written.cells[cell] = pieces[layout->cells[cell]];
    }
    fields_write(&format, &written, out);
}

bool layout_read(const struct text *bytes, struct piece_layout *layout,
                 struct error *error)
{
    struct written_layout written = {0};
    if (!fields_read(&format, bytes, &written, error)) {
        return false;
    }
    const struct game *game = catalogue_find_game(written.game);
    const struct setting_up *setting_up =
        game && scene_check(game, error) ? scene_of(game)->setting_up : NULL;
    if (!setting_up) {
        return FAIL(error, "it is not a board game");
    }
    *layout = (struct piece_layout){game, .turn = written.turn};
    for (int cell = 0; cell < count_cells(game); cell++) {
        const char *piece =
            memchr(pieces, written.cells[cell],
                   setting_up->has_kings ? OCCUPANT_KINDS : DARK_KING);
        if (!piece || (piece > pieces && setting_up->why_not_on(game, cell))) {
            return FAIL(error, "cell %d is missing or impossible", cell + 1);
        }
        layout->cells[cell] = (uint8_t)(piece - pieces);
    }
    return true;
}
