#include "coach/review/games/draughts_course.h"

#include "games/draughts/rules/game.h"
#include "games/draughts/rules/moves.h"

#include <stdlib.h>

enum { LASTING_PLIES = 2 };

bool draughts_must_take(const struct draughts_board *board)
{
    struct draughts_moves moves;
    draughts_list_moves(board, &moves);
    return moves.count > 0 && move_victims(board, moves.at[0]);
}

bool draughts_is_quiet(const struct draughts_board *board)
{
    struct draughts_board passed = draughts_passed(board);
    return !draughts_must_take(board) && !draughts_must_take(&passed);
}

static int fewest_victims(const struct draughts_board *board)
{
    struct draughts_moves moves;
    draughts_list_moves(board, &moves);
    int fewest = 0;
    for (int i = 0; i < moves.count; i++) {
        int victims = draughts_count(move_victims(board, moves.at[i]));
        fewest = i == 0 || victims < fewest ? victims : fewest;
    }
    return fewest;
}

struct draughts_course draughts_course_of(const struct game_state *state,
                                          const struct appraisal *line)
{
    struct draughts_board board = draughts_board_of(state);
    struct draughts_course course = {line->length,
                                     .given = fewest_victims(&board)};
    for (int i = 0; i <= APPRAISAL_MOST_PLIES; i++) {
        course.boards[i] = board;
        course.settled =
            i <= line->length && draughts_is_quiet(&board) ? i : course.settled;
        if (i < line->length) {
            course.moves[i] = draughts_move_of(&line->line[i]);
            board = draughts_after(&board, course.moves[i]);
        }
    }
    return course;
}

static int count_of(const struct draughts_course *course, int plies, bool own)
{
    return draughts_count(draughts_pieces(&course->boards[plies],
                                          course->boards->turn ^ !own)) -
           (plies == 0 && !own ? course->given : 0);
}

static int gain_by(const struct draughts_course *course, int plies)
{
    return count_of(course, plies, true) - count_of(course, 0, true) -
           count_of(course, plies, false) + count_of(course, 0, false);
}

int course_gain(const struct draughts_course *course)
{
    int gain = gain_by(course, course->settled);
    int earlier = course->settled;
    bool is_over = !course->boards[course->length].mover;
    while (!is_over && earlier > 0 &&
           (earlier > course->length - LASTING_PLIES ||
            !draughts_is_quiet(&course->boards[earlier]))) {
        earlier--;
    }
    int before = gain_by(course, earlier);
    if (gain * before <= 0) {
        return 0;
    }
    return abs(before) < abs(gain) ? before : gain;
}

struct piece_exchange course_exchange(const struct draughts_course *course)
{
    int gain = course_gain(course);
    if (gain == 0) {
        return (struct piece_exchange){NO_PLY};
    }
    int from =
        0; /* the last quiet position that was no better for the winner */
    for (int i = 1; i < course->settled; i++) {
        from = draughts_is_quiet(&course->boards[i]) &&
                       gain_by(course, i) * gain <= 0
                   ? i
                   : from;
    }
    int to = from + 1;
    while (to < course->settled && !draughts_is_quiet(&course->boards[to])) {
        to++;
    }
    struct piece_exchange exchange = {
        from, count_of(course, from, false) - count_of(course, to, false),
        count_of(course, from, true) - count_of(course, to, true)};
    while (gain_by(course, exchange.begins + 1) == gain_by(course, from)) {
        exchange.begins++;
    }
    exchange.is_shot = exchange.begins % 2 == (gain > 0) && exchange.begins > 0;
    return exchange;
}

static int kings_of(const struct draughts_board *board,
                    enum draughts_colour colour)
{
    return draughts_count(board->kings & draughts_pieces(board, colour));
}

int course_crowning(const struct draughts_course *course,
                    enum draughts_colour colour)
{
    int before = kings_of(course->boards, colour);
    int ply = course->length;
    while (ply > 0 && kings_of(&course->boards[ply], colour) > before) {
        ply--;
    }
    return ply < course->length ? ply : NO_PLY;
}

/* What the mover gains in pieces by the captures that must be made. */
static int captures_gain(const struct draughts_board *board)
{
    struct draughts_moves moves;
    draughts_list_moves(board, &moves);
    int best = 0;
    for (int i = 0; i < moves.count && move_victims(board, moves.at[i]); i++) {
        struct draughts_board after = draughts_after(board, moves.at[i]);
        int gain = draughts_count(move_victims(board, moves.at[i])) -
                   captures_gain(&after);
        best = i == 0 || gain > best ? gain : best;
    }
    return best;
}

int draughts_safe_moves(const struct draughts_board *board,
                        draughts_bits *movers)
{
    struct draughts_moves moves;
    draughts_bits pieces = 0;
    int count = 0;
    draughts_list_moves(board, &moves);
    for (int i = 0; i < moves.count; i++) {
        struct draughts_board after = draughts_after(board, moves.at[i]);
        if (captures_gain(&after) <=
            draughts_count(move_victims(board, moves.at[i]))) {
            pieces |= move_start(board, moves.at[i]);
            count++;
        }
    }
    if (movers) {
        *movers = pieces;
    }
    return count;
}
