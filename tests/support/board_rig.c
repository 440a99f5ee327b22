#include "support/board_rig.h"

#include "games/draughts/rules/game.h"

#include <stdlib.h>
#include <string.h>

enum { PLAYED, OTHER, BORDER, LIGHT_PIECE, DARK_PIECE, COLOURS, SLICES = 4 };

static const uint32_t draughts_sets[][COLOURS] = {
    {0x6b4226, 0xdcc09a, 0x4a2c18, 0xe8d8b0, 0x2a1a12}, /* wood */
    {0x2a2a2a, 0xb02820, 0x202020, 0xd03028, 0x141414}, /* black on black */
    {0x2f6b45, 0xe0dcc0, 0xe0dcc0, 0xf0f0e8, 0xb02020},
    {0x303030, 0xe8e8e8, 0x804020, 0xe8d040, 0x2848b0},
    {0xd8c090, 0x503020, 0x806040, 0xf4f0e8,
     0x202020}, /* on the light squares */
    {0x9a6a40, 0xe0c8a0, 0x9a6a40, 0xd8b888, 0x583420},
};

/* OTHER is the colour of the lines. */
static const uint32_t othello_sets[][COLOURS] = {
    {0x1c7040, 0x081810, 0x181818, 0xeeeeea, 0x1c1c1c},
    {0x28a060, 0x104020, 0x28a060, 0xf4f4f0, 0x141414},
    {0x184830, 0x90b098, 0x604020, 0xe0dcd0, 0x181818},
    {0xc8a068, 0x403018, 0xa88048, 0xf0f0f0, 0x202020},
    {0x3058a0, 0x101828, 0x202030, 0xf0d840, 0xb02020},
};

void board_rig_open(struct board_rig *rig, const struct game *game, int width,
                    int height, uint64_t seed)
{
    struct error error;
    *rig = (struct board_rig){.adapter = camera_adapter_of(game, &error)};
    struct film *film = &rig->film;
    film_open(film, width, height, seed);
    rig->size = rig->adapter->size(game);
    bool homes = rig->adapter->has_homes;
    rig->colours = homes ? draughts_sets[seed % COUNT_OF(draughts_sets)]
                         : othello_sets[seed % COUNT_OF(othello_sets)];
    rig->view = film_viewpoint(film, rig->size, rig->size, 0.9);
    rig->border = film_between(film, 0.2, 1.1);
    rig->radius = film_between(film, homes ? 0.34 : 0.38, 0.45);
    rig->thickness = film_between(film, 0.08, homes ? 0.3 : 0.16);
    rig->grain_angle = seed % 2 ? 0 : film_between(film, 0, M_PI);
    rig->shadow.x = film_between(film, -0.15, 0.15);
    rig->shadow.y = film_between(film, -0.15, 0.15);
    rig->glare_at.x = film_between(film, 0, rig->size);
    rig->glare_at.y = film_between(film, 0, rig->size);
    rig->glare = fmax(0, film_between(film, -60, 90));
    double exposure = film_between(film, 0.4, 1.1);
    double warmth = film_between(film, 0.85, 1.25);
    film->gain = (struct paint){exposure * warmth, exposure, exposure / warmth};
}

/* The piece, if any, whose base holds a place; `top` is its highest slice. */
static enum cell piece_at(const struct board_rig *rig, double x, double y,
                          double *out, int *top)
{
    for (int i = 0; i < 4; i++) {
        int column = (int)(x + 1.5) - 2 + i % 2;
        int row = (int)(y + 1.5) - 2 + i / 2;
        int cell = row * rig->size + column;
        if (column < 0 || column >= rig->size || row < 0 || row >= rig->size ||
            rig->cells[cell] == CELL_EMPTY) {
            continue;
        }
        *out =
            spot_distance((struct spot){x, y}, rig->places[cell]) / rig->radius;
        if (*out < 1) {
            *top = rig->kings[cell] ? 2 * SLICES : SLICES;
            return rig->cells[cell];
        }
    }
    return CELL_EMPTY;
}

static struct paint paint_table(const struct board_rig *rig, struct spot at)
{
    /* Pieces that have been taken lie beside the board. */
    double row = rint(at.y);
    if (row >= 1 && row <= 4 &&
        spot_distance(at, (struct spot){-rig->border - 0.8, row}) <
            rig->radius) {
        return paint_of(rig->colours[row < 3 ? LIGHT_PIECE : DARK_PIECE]);
    }
    double along = at.x * cos(rig->grain_angle) + at.y * sin(rig->grain_angle);
    double across = at.y * cos(rig->grain_angle) - at.x * sin(rig->grain_angle);
    double plank = floor(across / 1.3);
    return paint_scaled(paint_of(0xa87444),
                        1 + 0.15 * mottle(7 * plank, 0) +
                            0.12 * mottle(along / 3, across * 7));
}

static struct paint paint_ground(const struct board_rig *rig, struct spot at)
{
    struct zone squares = {0, 0, rig->size, rig->size};
    int colour = BORDER;
    if (!zone_holds(zone_grown(squares, rig->border), at)) {
        return paint_table(rig, at);
    }
    if (rig->adapter->has_homes && zone_holds(squares, at)) {
        colour = ((int)at.x + (int)at.y) % 2 ? PLAYED : OTHER;
    } else if (!rig->adapter->has_homes &&
               zone_holds(zone_grown(squares, 0.03), at)) {
        colour = fmin(fabs(at.x - rint(at.x)), fabs(at.y - rint(at.y))) < 0.025
                     ? OTHER
                     : PLAYED;
    }
    double out = 0;
    bool shaded = piece_at(rig, at.x + rig->shadow.x, at.y + rig->shadow.y,
                           &out, &(int){0});
    return paint_scaled(paint_of(rig->colours[colour]),
                        (shaded ? 0.7 : 1) *
                            (1 + 0.05 * mottle(at.x * 2, at.y * 9)));
}

static struct paint paint_board(const void *context, struct spot pixel)
{
    const struct board_rig *rig = context;
    const struct viewpoint *view = &rig->view;
    struct spot at = homography_map(&view->to_plane, pixel.x, pixel.y);
    if (!zone_holds((struct zone){-1.5, -1.5, rig->size + 1.5, rig->size + 1.5},
                    at)) {
        return paint_table(rig, at);
    }
    struct paint paint;
    enum cell piece = CELL_EMPTY;
    int highest = rig->has_kings ? 2 * SLICES : SLICES;
    for (int slice = highest; slice >= 0 && !piece; slice--) {
        double rise = rig->thickness * slice / SLICES / view->height;
        double out = 0;
        int top = 0;
        piece = piece_at(rig, at.x + rise * (view->foot.x - at.x),
                         at.y + rise * (view->foot.y - at.y), &out, &top);
        piece = slice <= top ? piece : CELL_EMPTY;
        paint = paint_scaled(
            paint_of(
                rig->colours[piece == CELL_LIGHT ? LIGHT_PIECE : DARK_PIECE]),
            slice < top                ? 0.7
            : out > 0.55 && out < 0.65 ? 0.85
                                       : 1);
    }
    paint = piece ? paint : paint_ground(rig, at);
    double away = spot_distance(at, rig->glare_at);
    double glare = rig->glare / (1 + away * away / 2);
    return (struct paint){paint.red + glare, paint.green + glare,
                          paint.blue + glare};
}

void board_rig_set(struct board_rig *rig, const enum cell *cells)
{
    double play = (rig->adapter->has_homes ? 0.58 : 0.52) - rig->radius;
    for (int i = 0; i < rig->size * rig->size; i++) {
        int row = i / rig->size;
        if (cells[i] != rig->cells[i]) {
            rig->cells[i] = cells[i];
            rig->places[i].x =
                i % rig->size + 0.5 + film_between(&rig->film, -play, play);
            rig->places[i].y =
                row + 0.5 + film_between(&rig->film, -play, play);
        }
    }
    film_paint_scene(&rig->film, paint_board, rig);
}

void board_rig_set_state(struct board_rig *rig, const struct game_state *state)
{
    enum cell cells[BOARD_MOST_CELLS];
    rig->adapter->cells_of(state, cells);
    rig->has_kings = false;
    for (int i = 0; rig->adapter->has_homes && i < rig->size * rig->size; i++) {
        rig->kings[i] =
            cells[i] != CELL_EMPTY &&
            draughts_board_of(state).kings &
                draughts_bit(draughts_square(i / rig->size, i % rig->size));
        rig->has_kings |= rig->kings[i];
    }
    board_rig_set(rig, cells);
}

void board_rig_shoot(struct board_rig *rig, int hand)
{
    const struct homography *map = &rig->view.to_picture;
    int row = hand / rig->size;
    double x = hand % rig->size + 0.5;
    film_begin_frame(&rig->film);
    for (int i = 0; hand >= 0 && row + i < rig->size + 2; i++) {
        struct spot at = homography_map(map, x + 0.2 * i, row + i + 0.7);
        struct spot beside =
            homography_map(map, x + 0.2 * i + 1, row + i + 0.7);
        film_disc(&rig->film, at, spot_distance(at, beside) * (i ? 1.1 : 0.7),
                  paint_scaled(paint_of(0xd09878), 1 - 0.02 * i));
    }
    film_end_frame(&rig->film);
}

struct follow_report board_rig_watch(struct board_rig *rig,
                                     struct follower *follower,
                                     const struct game_state *state, int hand,
                                     double seconds)
{
    struct follow_report report = {0};
    for (double end = rig->film.now + seconds;
         rig->film.now < end && report.status != FOLLOW_MOVED;) {
        board_rig_shoot(rig, hand);
        if (follower) {
            report =
                follower_see(follower, &rig->film.frame, rig->film.now, state);
        }
    }
    return report;
}

bool play_random_move(struct game_state *state, struct rng *rng,
                      struct action *move)
{
    struct action moves[GAME_MAX_ACTIONS];
    struct action pass;
    if (game_turn(state) == SEAT_NONE) {
        return false;
    }
    int count = game_actions(state, game_turn(state), ACTION_MOVE, moves);
    *move = moves[rng_below(rng, count)];
    state->game->apply(state, move);
    if (game_implied(state, &pass)) {
        state->game->apply(state, &pass);
    }
    return true;
}

/* Which of the reading's cells holds the middle of one of the rig's, or -1. */
static int cell_in_reading(const struct board_rig *rig,
                           const struct lattice *board, int cell)
{
    int row = cell / rig->size;
    struct homography map = homography_then(
        rig->view.to_picture, homography_inverse(&board->to_picture));
    struct spot at = homography_map(&map, cell % rig->size + 0.5, row + 0.5);
    return zone_holds((struct zone){0, 0, rig->size, rig->size}, at)
               ? (int)at.y * rig->size + (int)at.x
               : -1;
}

void try_photo(const struct game *game, uint64_t seed, FILE *copy,
               struct photo_tally *tally)
{
    struct board_rig rig;
    struct game_state state;
    struct detected_board detected;
    struct action move;
    struct error error;
    board_rig_open(&rig, game, 960, 720, seed);
    rig.film.copy = copy;
    game_start(&state, game, 0, NULL, &error);
    int plies =
        rng_below(&rig.film.rng,
                  rig.size * rig.size * (rig.adapter->has_homes ? 2 : 3) / 3);
    for (int i = 0; i < plies; i++) {
        play_random_move(&state, &rig.film.rng, &move);
    }
    if (rig.adapter->has_homes) { /* few games crown so soon */
        struct draughts_board board = draughts_board_of(&state);
        uint64_t some = rng_next(&rig.film.rng);
        some &= rng_next(&rig.film.rng);
        board.kings |= seed % 2 ? (board.mover | board.other) & some : 0;
        state = draughts_state_of(&board);
    }
    board_rig_set_state(&rig, &state);
    board_rig_shoot(&rig, -1);
    bool found =
        look_at_board(game, &rig.film.frame, CELL_EMPTY, &detected, &error);
    bool whole = true;
    for (int i = 0; i < rig.size * rig.size; i++) {
        if (rig.adapter->has_homes && (i / rig.size + i % rig.size) % 2 == 0) {
            continue;
        }
        int seen = found ? cell_in_reading(&rig, &detected.board, i) : -1;
        bool right = seen >= 0 && detected.reading.cells[seen] == rig.cells[i];
        bool unsure = seen >= 0 && detected.reading.unsure[seen];
        *(rig.cells[i] ? &tally->occupied : &tally->empty) += 1;
        *(rig.cells[i] ? &tally->occupied_right : &tally->empty_right) += right;
        tally->unsure += unsure;
        tally->wrong_but_sure += found && !right && !unsure;
        whole &= right;
        bool stacked = seen >= 0 && detected.reading.stacked[seen];
        tally->kings += rig.kings[i];
        *(rig.kings[i] ? &tally->kings_seen : &tally->false_kings) += stacked;
    }
    tally->boards++;
    tally->whole += whole;
    film_close(&rig.film);
}

/* Whether a move leads to the rig's position, however that is turned. */
static bool leads_to_rig(const struct board_rig *rig, struct game_state state,
                         const struct follow_report *report)
{
    enum cell cells[BOARD_MOST_CELLS];
    struct error error;
    bool same = game_play(&state, &report->move, &error);
    rig->adapter->cells_of(&state, cells);
    for (int i = 0; same && i < rig->size * rig->size; i++) {
        same = cells[i] == rig->cells[i];
    }
    return same;
}

void try_following(const struct game *game, uint64_t seed, int moves,
                   FILE *copy, struct text *log, struct follow_tally *tally)
{
    struct board_rig rig;
    struct game_state state;
    struct action move;
    struct error error;
    struct follower *follower = follower_create(game, &error);
    board_rig_open(&rig, game, 640, 480, seed);
    rig.film.copy = copy;
    game_start(&state, game, 0, NULL, &error);
    /* Until then an Othello board looks the same from other sides. */
    for (int i = 0; i < 3; i++) {
        play_random_move(&state, &rig.film.rng, &move);
    }
    if (log) {
        game->write_position(&state, log);
    }
    board_rig_set_state(&rig, &state);
    board_rig_watch(&rig, follower, &state, -1, 0.8);
    struct game_state next = state;
    for (int i = 0; i < moves && play_random_move(&next, &rig.film.rng, &move);
         i++) {
        int hand = rng_below(&rig.film.rng, rig.size * (rig.size - 2));
        bool early =
            board_rig_watch(&rig, follower, &state, hand, 0.15).status ==
            FOLLOW_MOVED;
        board_rig_set_state(&rig, &next);
        double hover = i % 4 ? 0.15 : 0.9;
        struct follow_report report =
            board_rig_watch(&rig, follower, &state, hand, hover);
        if (report.status != FOLLOW_MOVED && !early) {
            report = board_rig_watch(&rig, follower, &state, -1, 2.5);
        }
        bool right =
            report.status == FOLLOW_MOVED && leads_to_rig(&rig, state, &report);
        tally->moves++;
        tally->right += right;
        tally->wrong += early || (report.status == FOLLOW_MOVED && !right);
        tally->complaints += report.status == FOLLOW_DISAGREES;
        if (log) {
            text_add_char(log, '\n');
            game_write_action(&state, &move, log);
        }
        state = next;
        board_rig_watch(&rig, follower, &state, -1, 0.15);
    }
    follower_destroy(follower);
    film_close(&rig.film);
}
