#include "camera/games/look.h"

#include "camera/board/stacks.h"

int cell_as_seen(int size, int way, int cell)
{
    int row = cell / size;
    int column = way < BOARD_TURNS ? cell % size : size - 1 - cell % size;
    for (int turn = 0; turn < way % BOARD_TURNS; turn++) {
        int kept = row;
        row = column;
        column = size - 1 - kept;
    }
    return row * size + column;
}

/* How clearly the light pieces are nearer the bottom than the dark: about a
 * normal deviate, were they scattered at random. */
static double rate_homes(const struct board_reading *reading, int way)
{
    int size = reading->size;
    double lead = 0;
    int pieces = 1;
    for (int i = 0; i < size * size; i++) {
        enum cell cell = reading->cells[cell_as_seen(size, way, i)];
        int row = i / size;
        double down = (row + 0.5) / size - 0.5;
        lead += down * ((cell == CELL_LIGHT) - (cell == CELL_DARK));
        pieces += cell != CELL_EMPTY;
    }
    return lead * sqrt(12.0 / pieces);
}

/* Whether the pieces then stand on the game's own squares. */
static bool keeps_squares(const struct board_reading *reading, int way)
{
    int seen = cell_as_seen(reading->size, way, 1);
    return (seen / reading->size + seen % reading->size) % 2 == reading->parity;
}

/* People often set a board up a quarter turn out, or play on its light squares.
 * That game is the mirror image of a proper one, so it is read as such, where
 * the pieces leave no doubt. */
static int choose_way(const struct board_reading *reading)
{
    static const double handicaps[BOARD_WAYS] = {0, 1.2, 1.2, 1.2, 2, 2, 2, 2};
    int best = 0;
    double best_rate = -INFINITY;
    for (int way = 0; way < BOARD_WAYS; way++) {
        double rate = rate_homes(reading, way) - handicaps[way];
        if (keeps_squares(reading, way) && rate > best_rate) {
            best = way;
            best_rate = rate;
        }
    }
    return best;
}

static bool take_position(const struct game *game,
                          const struct camera_adapter *adapter, enum cell turn,
                          struct detected_board *detected, struct error *error)
{
    const struct board_reading *reading = &detected->reading;
    for (int i = 0; i < reading->size * reading->size; i++) {
        int seen = cell_as_seen(reading->size, detected->way, i);
        detected->cells[i] = reading->cells[seen];
        detected->unsure[i] = reading->unsure[seen];
        detected->stacked[i] = reading->stacked[seen];
    }
    return adapter->state_of(game, detected->cells, detected->stacked, turn,
                             detected->unsure, &detected->state, error);
}

bool look_at_board(const struct game *game, const struct image *photo,
                   enum cell turn, struct detected_board *detected,
                   struct error *error)
{
    const struct camera_adapter *adapter = camera_adapter_of(game, error);
    struct board_reading *reading = &detected->reading;
    if (!adapter || !image_check_size(photo->width, photo->height, error) ||
        !grid_find_board(photo, adapter->size(game), adapter->has_homes,
                         &detected->board, error) ||
        !board_read(photo, &detected->board, adapter->has_homes, NULL, reading,
                    error) ||
        (adapter->has_homes &&
         !stacks_find(photo, &detected->board, reading, error))) {
        return false;
    }
    detected->way = adapter->has_homes ? choose_way(reading) : 0;
    return take_position(game, adapter, turn, detected, error);
}

bool look_from_next_side(const struct game *game,
                         struct detected_board *detected, struct error *error)
{
    const struct camera_adapter *adapter = camera_adapter_of(game, error);
    if (!adapter) {
        return false;
    }
    int ways = adapter->has_homes ? BOARD_WAYS : BOARD_TURNS;
    do {
        detected->way = (detected->way + 1) % ways;
    } while (adapter->has_homes &&
             !keeps_squares(&detected->reading, detected->way));
    return take_position(game, adapter, CELL_EMPTY, detected, error);
}
