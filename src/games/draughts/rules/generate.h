/* The move generator, for the rule set that RULES names. */
#ifndef PARLOUR_DRAUGHTS_RULES_GENERATE_H
#define PARLOUR_DRAUGHTS_RULES_GENERATE_H

#include "games/draughts/rules/board.h"

static ALWAYS_INLINE draughts_bits
empty_squares(const struct draughts_board *board)
{
    return draughts_inside(RULES) & ~(board->mover | board->other);
}

static ALWAYS_INLINE draughts_bits shifted(draughts_bits bits, int by)
{
    return by > 0 ? bits << by : bits >> -by;
}

/* The empty squares that kings reach in one direction. */
static ALWAYS_INLINE draughts_bits king_ray(draughts_bits kings,
                                            draughts_bits empty, int direction)
{
    draughts_bits ray = shifted(kings, direction) & empty;
    if (kings_fly(RULES)) {
        ray |= shifted(ray, direction) & empty;
        empty &= shifted(empty, direction);
        ray |= shifted(ray, 2 * direction) & empty;
        empty &= shifted(empty, 2 * direction);
        ray |= shifted(ray, 4 * direction) & empty;
        if (draughts_size(RULES) > 8) {
            ray |= shifted(ray, 4 * direction) & empty;
        }
    }
    return ray;
}

static ALWAYS_INLINE draughts_bits king_reach(draughts_bits kings,
                                              draughts_bits empty)
{
    return king_ray(kings, empty, UP_LEFT) | king_ray(kings, empty, UP_RIGHT) |
           king_ray(kings, empty, DOWN_LEFT) |
           king_ray(kings, empty, DOWN_RIGHT);
}

/* The squares from which a short jump in a direction is open. */
static ALWAYS_INLINE draughts_bits jump_starts(draughts_bits prey,
                                               draughts_bits empty,
                                               int direction)
{
    return draughts_step(prey & draughts_step(empty, -direction), -direction);
}

/* The pieces that a king can jump in one direction. */
static ALWAYS_INLINE draughts_bits king_victims(draughts_bits kings,
                                                draughts_bits prey,
                                                draughts_bits empty,
                                                int direction)
{
    draughts_bits run_up =
        kings_fly(RULES) ? kings | king_ray(kings, empty, direction) : kings;
    return shifted(run_up, direction) & prey & shifted(empty, -direction);
}

static ALWAYS_INLINE bool
kings_can_capture(draughts_bits kings, draughts_bits prey, draughts_bits empty)
{
    return king_victims(kings, prey, empty, UP_LEFT) |
           king_victims(kings, prey, empty, UP_RIGHT) |
           king_victims(kings, prey, empty, DOWN_LEFT) |
           king_victims(kings, prey, empty, DOWN_RIGHT);
}

/* The squares from which a man of a colour could capture. */
static ALWAYS_INLINE draughts_bits man_jump_starts(enum draughts_colour colour,
                                                   draughts_bits prey,
                                                   draughts_bits empty)
{
    if (!men_take_backwards(RULES)) {
        return jump_starts(prey, empty, draughts_forward(colour, 0)) |
               jump_starts(prey, empty, draughts_forward(colour, 1));
    }
    return jump_starts(prey, empty, UP_LEFT) |
           jump_starts(prey, empty, UP_RIGHT) |
           jump_starts(prey, empty, DOWN_LEFT) |
           jump_starts(prey, empty, DOWN_RIGHT);
}

static ALWAYS_INLINE bool can_capture(const struct draughts_board *board)
{
    draughts_bits empty = empty_squares(board);
    draughts_bits kings = board->mover & board->kings;
    return (board->mover & man_jump_starts(board->turn, board->other, empty)) ||
           (kings && kings_can_capture(kings, board->other, empty));
}

/* One piece's search for captures. Victims stay on the board until it ends. */
struct hunt {
    struct draughts_moves *moves;
    draughts_bits start;
    draughts_bits empty; /* with the start */
    draughts_bits prey;
    enum draughts_colour colour;
    int most;
    bool all_routes;
};

static ALWAYS_INLINE void add_capture(struct hunt *hunt, draughts_move end,
                                      draughts_bits taken)
{
    struct draughts_moves *moves = hunt->moves;
    draughts_move move = hunt->start | end | taken;
    int count = draughts_count(taken);
    if (must_take_most(RULES)) {
        if (count < hunt->most) {
            return;
        }
        moves->count = count > hunt->most ? 0 : moves->count;
        hunt->most = count;
    }
    /* Two victims can be taken in only one order. */
    if (count > 2 && !hunt->all_routes) {
        for (int i = 0; i < moves->count; i++) {
            if (moves->at[i] == move) {
                return;
            }
        }
    }
    if (moves->count < DRAUGHTS_MAX_MOVES) {
        moves->at[moves->count++] = move;
    }
}

static bool hunt_as_king(struct hunt *hunt, draughts_bits at,
                         draughts_bits taken, int barred, bool was_man);

/* Jumps a victim. The king must land where it can go on, if it can. */
static void land_king(struct hunt *hunt, draughts_bits victim,
                      draughts_bits taken, int direction, bool was_man)
{
    draughts_bits landings = 0;
    bool goes_on = false;
    draughts_bits at = draughts_step(victim, direction);
    do {
        /* Where it pauses on a straight line makes no new route. */
        goes_on |=
            hunt_as_king(hunt, at, taken, landings ? direction : 0, was_man);
        landings |= at;
        at = draughts_step(at, direction);
    } while (kings_fly(RULES) && (at & hunt->empty));
    for (; !goes_on && landings; landings &= landings - 1) {
        at = landings & -landings;
        bool marked = crowns_on_the_way(RULES) && was_man &&
                      !(at & draughts_far_row(RULES, hunt->colour));
        add_capture(hunt, marked ? at | CROWNED_ON_THE_WAY : at, taken);
    }
}

static ALWAYS_INLINE bool try_king_jump(struct hunt *hunt, draughts_bits at,
                                        draughts_bits taken, int direction,
                                        bool was_man)
{
    draughts_bits victim =
        king_victims(at, hunt->prey & ~taken, hunt->empty, direction);
    if (victim) {
        land_king(hunt, victim, taken | victim, direction, was_man);
    }
    return victim;
}

/* Adds the captures that go on from a square; false if there are none. */
static bool hunt_as_king(struct hunt *hunt, draughts_bits at,
                         draughts_bits taken, int barred, bool was_man)
{
    bool any =
        barred != UP_LEFT && try_king_jump(hunt, at, taken, UP_LEFT, was_man);
    any |=
        barred != UP_RIGHT && try_king_jump(hunt, at, taken, UP_RIGHT, was_man);
    any |= barred != DOWN_LEFT &&
           try_king_jump(hunt, at, taken, DOWN_LEFT, was_man);
    any |= barred != DOWN_RIGHT &&
           try_king_jump(hunt, at, taken, DOWN_RIGHT, was_man);
    return any;
}

/* The pieces that a man on one square can jump. */
static ALWAYS_INLINE draughts_bits man_victims(const struct hunt *hunt,
                                               draughts_bits at,
                                               draughts_bits taken)
{
    draughts_bits up =
        (at >> 5 & hunt->empty << 5) | (at >> 6 & hunt->empty << 6);
    draughts_bits down =
        (at << 5 & hunt->empty >> 5) | (at << 6 & hunt->empty >> 6);
    draughts_bits forward = hunt->colour == DRAUGHTS_WHITE ? up : down;
    draughts_bits open = men_take_backwards(RULES) ? up | down : forward;
    return open & hunt->prey & ~taken;
}

static void hunt_as_man(struct hunt *hunt, draughts_bits at,
                        draughts_bits taken, draughts_bits victims);

static ALWAYS_INLINE void jump_each(struct hunt *hunt, draughts_bits at,
                                    draughts_bits taken, draughts_bits victims)
{
    do {
        draughts_bits victim = victims & -victims;
        draughts_bits landing =
            draughts_bit(2 * draughts_first(victim) - draughts_first(at));
        draughts_bits now = taken | victim;
        if (crowns_on_the_way(RULES) &&
            (landing & draughts_far_row(RULES, hunt->colour))) {
            if (!hunt_as_king(hunt, landing, now, 0, true)) {
                add_capture(hunt, landing, now);
            }
        } else {
            draughts_bits next = man_victims(hunt, landing, now);
            if (next) {
                hunt_as_man(hunt, landing, now, next);
            } else {
                add_capture(hunt, landing, now);
            }
        }
        victims ^= victim;
    } while (victims);
}

static void hunt_as_man(struct hunt *hunt, draughts_bits at,
                        draughts_bits taken, draughts_bits victims)
{
    jump_each(hunt, at, taken, victims);
}

/* With `all_routes`, each order of the same victims is listed. */
static void list_captures(const struct draughts_board *board, bool all_routes,
                          struct draughts_moves *moves)
{
    draughts_bits empty = empty_squares(board);
    struct hunt hunt = {moves, .prey = board->other, .colour = board->turn,
                        .all_routes = all_routes};
    moves->count = 0;
    for (draughts_bits men = board->mover & ~board->kings &
                             man_jump_starts(board->turn, board->other, empty);
         men; men &= men - 1) {
        hunt.start = men & -men;
        hunt.empty = empty | hunt.start;
        jump_each(&hunt, hunt.start, 0, man_victims(&hunt, hunt.start, 0));
    }
    for (draughts_bits kings = board->mover & board->kings; kings;
         kings &= kings - 1) {
        hunt.start = kings & -kings;
        hunt.empty = empty | hunt.start;
        hunt_as_king(&hunt, hunt.start, 0, 0, false);
    }
}

/* Where the mover's men can step, to one side. */
static ALWAYS_INLINE draughts_bits man_steps(const struct draughts_board *board,
                                             int side)
{
    return draughts_step(board->mover & ~board->kings,
                         draughts_forward(board->turn, side)) &
           empty_squares(board);
}

static ALWAYS_INLINE int add_man_steps(const struct draughts_board *board,
                                       int side, draughts_bits ends,
                                       draughts_move *moves, int count)
{
    for (; ends; ends &= ends - 1) {
        draughts_bits end = ends & -ends;
        moves[count++] =
            end | draughts_step(end, -draughts_forward(board->turn, side));
    }
    return count;
}

/* The moves that take nothing. There are at most four to each empty square. */
static ALWAYS_INLINE void list_slides(const struct draughts_board *board,
                                      struct draughts_moves *moves)
{
    int count = add_man_steps(board, 0, man_steps(board, 0), moves->at, 0);
    count = add_man_steps(board, 1, man_steps(board, 1), moves->at, count);
    for (draughts_bits kings = board->mover & board->kings; kings;
         kings &= kings - 1) {
        draughts_bits king = kings & -kings;
        for (draughts_bits ends = king_reach(king, empty_squares(board)); ends;
             ends &= ends - 1) {
            moves->at[count++] = king | (ends & -ends);
        }
    }
    moves->count = count;
}

static ALWAYS_INLINE int count_man_steps(const struct draughts_board *board)
{
    return draughts_count(man_steps(board, 0)) +
           draughts_count(man_steps(board, 1));
}

static ALWAYS_INLINE int count_king_slides(const struct draughts_board *board)
{
    draughts_bits kings = board->mover & board->kings;
    draughts_bits empty = empty_squares(board);
    if (!kings) {
        return 0;
    }
    return draughts_count(king_ray(kings, empty, UP_LEFT)) +
           draughts_count(king_ray(kings, empty, UP_RIGHT)) +
           draughts_count(king_ray(kings, empty, DOWN_LEFT)) +
           draughts_count(king_ray(kings, empty, DOWN_RIGHT));
}

static ALWAYS_INLINE bool can_slide(const struct draughts_board *board)
{
    return (man_steps(board, 0) | man_steps(board, 1)) ||
           king_reach(board->mover & board->kings, empty_squares(board));
}

static void list_moves(const struct draughts_board *board,
                       struct draughts_moves *moves)
{
    if (can_capture(board)) {
        list_captures(board, false, moves);
    } else {
        list_slides(board, moves);
    }
}

#endif
