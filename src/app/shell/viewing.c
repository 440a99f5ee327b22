/* Where a board's cells are, as the player sees them. */
#include "app/shell/shell.h"

#include "base/json.h"

int board_size(const struct app *app)
{
    return app->play.scene->size(app->play.shown.state.game);
}

int board_near_seat(const struct app *app)
{
    return (play_own_seat(&app->play) == 1) != app->viewing.swapped;
}

/* Where pieces are carried, White's home is at the bottom unless it is flipped.
 */
bool board_is_flipped(const struct app *app)
{
    return app->play.scene->carrying &&
           !seat_is_light(app->play.shown.state.game, board_near_seat(app));
}

int board_flipped_cell(const struct app *app, int cell)
{
    return cell != NO_CELL && board_is_flipped(app)
               ? board_size(app) * board_size(app) - 1 - cell
               : cell;
}

void board_place_of(const struct app *app, int cell, int *file, int *row)
{
    int size = board_size(app);
    /* Othello counts its rows from the top, and draughts from the bottom. */
    *file = cell % size + 1;
    *row = app->play.scene->carrying ? size - cell / size : cell / size + 1;
}

void probe_point(const struct app *app, const char *key, struct point at,
                 struct text *out)
{
    json_begin_list(out, key);
    json_integer(out, NULL, lroundf(at.x * app->units_per_point));
    json_integer(out, NULL, lroundf(at.y * app->units_per_point));
    json_end_list(out);
}

struct point centre_on_show(const struct app *app, int cell)
{
    return cell_centre(board_size(app), board_flipped_cell(app, cell));
}

struct rect cell_on_screen(const struct app *app, int seen_cell)
{
    const struct lens *lens = &app->viewing.lens;
    struct point at = cell_centre(board_size(app), seen_cell);
    struct point middle = lens_to_screen(lens, (vec3s){{at.x, 0, at.y}});
    struct point right = lens_to_screen(lens, (vec3s){{at.x + 0.5F, 0, at.y}});
    struct point down = lens_to_screen(lens, (vec3s){{at.x, 0, at.y + 0.5F}});
    return inset((struct rect){middle.x, middle.y},
                 -hypotf(right.x - middle.x, right.y - middle.y),
                 -hypotf(down.x - middle.x, down.y - middle.y));
}
