#include "coach/review/games/othello_course.h"

#include "games/othello/rules/game.h"

struct othello_course othello_course_of(const struct game_state *state,
                                        const struct appraisal *line)
{
    struct othello_board board = othello_board_of(state);
    struct othello_course course = {othello_shape(board.size), line->length};
    for (int i = 0; i <= APPRAISAL_MOST_PLIES; i++) {
        course.boards[i] = board;
        course.moves[i] = OTHELLO_NO_MOVE;
        if (i < line->length) {
            course.moves[i] = othello_move_of(&line->line[i]);
            board = othello_after(&board, course.moves[i]);
        }
    }
    return course;
}

int course_ply_of(const struct othello_course *course, int square)
{
    int ply = 0;
    while (ply < course->length && course->moves[ply] != square) {
        ply++;
    }
    return ply;
}

othello_bits course_discs(const struct othello_course *course, int plies,
                          enum side side)
{
    return othello_discs(&course->boards[plies], course->boards->turn ^ side);
}

othello_bits course_empties(const struct othello_course *course, int plies)
{
    const struct othello_board *board = &course->boards[plies];
    return course->shape.inside & ~(board->mover | board->other);
}

othello_bits course_moves(const struct othello_course *course, int plies,
                          enum side side)
{
    struct othello_board board = course->boards[plies];
    if (board.turn != (course->boards->turn ^ side)) {
        board = othello_after(&board, OTHELLO_PASS);
    }
    return othello_moves(&board);
}

othello_bits course_safe_moves(const struct othello_course *course, int plies)
{
    const struct othello_shape *shape = &course->shape;
    const struct othello_board *board = &course->boards[plies];
    struct othello_board passed = othello_after(board, OTHELLO_PASS);
    othello_bits closed = shape->corners & ~othello_moves(&passed);
    othello_bits safe =
        othello_moves(board) &
        ~(shape->x_squares &
          othello_risky_squares(shape, board->mover | board->other));
    for (othello_bits rest = safe; rest; rest &= rest - 1) {
        struct othello_board after = othello_after(board, othello_first(rest));
        safe &= othello_moves(&after) & closed ? ~(rest & -rest) : safe;
    }
    return safe;
}

othello_bits course_frontier(const struct othello_course *course, int plies,
                             enum side side)
{
    return course_discs(course, plies, side) &
           othello_around(course->shape.size, course_empties(course, plies));
}

int course_stable(const struct othello_course *course, int plies,
                  enum side side, const struct othello_edge *edge)
{
    int size = course->shape.size;
    othello_bits discs = course_discs(course, plies, side) & edge->all;
    if (!(course_empties(course, plies) & edge->all)) {
        return othello_count(discs);
    }
    return othello_count(othello_region(size, discs, edge->squares[0]) |
                         othello_region(size, discs, edge->squares[size - 1]));
}

othello_bits course_flips(const struct othello_course *course, int ply)
{
    return course->moves[ply] < OTHELLO_PASS
               ? othello_flips(&course->boards[ply], course->moves[ply])
               : 0;
}

struct othello_edge othello_edge_of(int size, int number)
{
    struct othello_edge edge = {0};
    int fixed = number % 2 * (size - 1);
    for (int i = 0; i < size; i++) {
        edge.squares[i] = number < 2 ? othello_square(size, fixed, i)
                                     : othello_square(size, i, fixed);
        edge.all |= othello_bit(edge.squares[i]);
    }
    return edge;
}

othello_bits othello_around(int size, othello_bits set)
{
    int row = othello_square(size, 1, 0) - othello_square(size, 0, 0);
    othello_bits sideways = (set & ~othello_edge_of(size, 2).all) >> 1 |
                            (set & ~othello_edge_of(size, 3).all) << 1;
    othello_bits rows = set | sideways;
    return (sideways | rows << row | rows >> row) & othello_inside(size);
}

othello_bits othello_region(int size, othello_bits set, int square)
{
    othello_bits region = 0;
    for (othello_bits grown = set & othello_bit(square); grown != region;
         grown |= set & othello_around(size, region)) {
        region = grown;
    }
    return region;
}
