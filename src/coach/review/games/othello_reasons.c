#include "coach/review/games/reasons.h"

#include "coach/review/games/othello_course.h"
#include "games/othello/rules/notation.h"

/* What comes later in a line than this is not the move's plain doing. */
enum { SOON = 6 };

enum {
    LARGEST_REGION = 7,   /* in which players count the squares */
    EDGE_SWING = 4,       /* stable discs */
    LEAST_SWING = 2,      /* moves, or discs on the frontier */
    MOBILITY_SWING = 3,   /* see mobility_lost() */
    COUNTED_EMPTIES = 12, /* from here on, the frontier no longer matters */
    LEAST_WALL = 5,
    HORIZON = 10,
};

/* Discs, on average along the lines. */
static const double FRONTIER_SWING = 1.5;

struct othello_contrast {
    struct othello_course played;
    struct othello_course best;
    int size;
    int shared; /* plies that both have */
    struct phrase words;
};

#define NAME(square) othello_move_name(both->size, square).text
#define SAYS(...) (both->words = TR_WITH(__VA_ARGS__), true)

static int least(int one, int other)
{
    return one < other ? one : other;
}

static bool is_in(othello_bits set, int move)
{
    return move < OTHELLO_PASS && (set & othello_bit(move));
}

static int corner_balance(const struct othello_course *course)
{
    othello_bits corners = course->shape.corners;
    return othello_count(corners & course_discs(course, course->length, OWN)) -
           othello_count(corners &
                         course_discs(course, course->length, OPPONENT));
}

static bool ends_with(const struct othello_course *course, enum side side,
                      int square)
{
    return is_in(course_discs(course, course->length, side), square);
}

static bool touches(const struct othello_contrast *both, int move, int square)
{
    return is_in(othello_around(both->size, othello_bit(square)), move);
}

/* Whether a later move of the player's, next to the corner, is the plain cause.
 */
static bool opens_later(const struct othello_contrast *both, int corner)
{
    for (int ply = 2; ply < course_ply_of(&both->played, corner); ply += 2) {
        if (touches(both, both->played.moves[ply], corner)) {
            return true;
        }
    }
    return false;
}

static bool gives_corner(struct othello_contrast *both)
{
    const struct othello_course *played = &both->played;
    int move = played->moves[0];
    for (int ply = 1; ply < played->length; ply += 2) {
        int corner = played->moves[ply];
        if (!is_in(played->shape.corners, corner) ||
            ends_with(&both->best, OPPONENT, corner) ||
            corner_balance(played) >= corner_balance(&both->best)) {
            continue;
        }
        bool is_plain = is_in(course_moves(played, 1, OPPONENT), corner) ||
                        !opens_later(both, corner);
        if (touches(both, move, corner) &&
            is_in(played->shape.x_squares, move)) {
            return SAYS("This X-square gives up the {1} corner.", NAME(corner));
        }
        if (touches(both, move, corner) && is_plain) {
            return SAYS("This C-square gives up the {1} corner.", NAME(corner));
        }
        if (ply < SOON && is_plain) {
            return SAYS("This gives up the {1} corner.", NAME(corner));
        }
    }
    return false;
}

static bool misses_corner(struct othello_contrast *both)
{
    const struct othello_course *best = &both->best;
    int corner = best->moves[0];
    return is_in(best->shape.corners, corner) &&
           !ends_with(&both->played, OWN, corner) &&
           corner_balance(&both->played) < corner_balance(best) &&
           SAYS("This misses the {1} corner.", NAME(corner));
}

static bool can_take(const struct othello_course *course, int corner)
{
    bool can = false;
    for (int ply = 1; ply < SOON; ply += 2) {
        can |= is_in(course_moves(course, ply, OPPONENT), corner);
    }
    return can;
}

/* The opponent may leave the corner for later. */
static bool plays_x_square(struct othello_contrast *both)
{
    const struct othello_course *played = &both->played;
    int move = played->moves[0];
    othello_bits beside = played->shape.corners & course_empties(played, 1) &
                          othello_around(both->size, othello_bit(move));
    if (!is_in(played->shape.x_squares, move) || !beside) {
        return false;
    }
    int corner = othello_first(beside);
    if (ends_with(played, OWN, corner) || can_take(&both->best, corner)) {
        return false;
    }
    if (can_take(played, corner)) {
        return SAYS("This X-square opens the {1} corner to the opponent.",
                    NAME(corner));
    }
    return both->shared >= HORIZON && ends_with(played, OWN, move) &&
           !ends_with(played, OPPONENT, corner) &&
           !ends_with(&both->best, OWN, move) &&
           SAYS("This X-square comes too early: it stays exposed beside the "
                "empty {1} corner.",
                NAME(corner));
}

static bool hurries_corner(struct othello_contrast *both)
{
    int corner = both->played.moves[0];
    return is_in(both->played.shape.corners, corner) &&
           !is_in(both->best.shape.corners, both->best.moves[0]) &&
           ends_with(&both->best, OWN, corner) &&
           SAYS("This spends a tempo: the {1} corner could wait.",
                NAME(corner));
}

static bool must_pass(struct othello_contrast *both)
{
    const struct othello_course *played = &both->played;
    bool passes = played->moves[2] == OTHELLO_PASS ||
                  (played->moves[4] == OTHELLO_PASS &&
                   othello_count(course_moves(played, 2, OWN)) == 1);
    for (int ply = 0; ply < both->best.length; ply += 2) {
        passes &= both->best.moves[ply] != OTHELLO_PASS;
    }
    return passes && SAYS("This runs out of moves, and has to pass.", NULL);
}

/* A move on an edge between two of the other side's discs, after which its side
 * wins a corner of that edge. */
static bool is_wedge(const struct othello_course *course, int ply)
{
    othello_bits others =
        course->boards[ply].other & ~course_flips(course, ply);
    othello_bits won = course->shape.corners & course_empties(course, ply) &
                       course_discs(course, course->length, ply % 2);
    for (int number = 0; number < EDGES; number++) {
        struct othello_edge edge = othello_edge_of(course->shape.size, number);
        for (int i = 1; i + 1 < course->shape.size; i++) {
            if (edge.squares[i] == course->moves[ply]) {
                return is_in(others, edge.squares[i - 1]) &&
                       is_in(others, edge.squares[i + 1]) && (won & edge.all);
            }
        }
    }
    return false;
}

static bool wedges_at(const struct othello_course *course, enum side side,
                      int square)
{
    int ply = course_ply_of(course, square);
    return ply < course->length && ply % 2 == (int)side &&
           is_wedge(course, ply);
}

static bool allows_wedge(struct othello_contrast *both)
{
    for (int ply = 1; ply < least(SOON, both->played.length); ply += 2) {
        int square = both->played.moves[ply];
        if (is_wedge(&both->played, ply) &&
            !wedges_at(&both->best, OPPONENT, square)) {
            return SAYS("This lets the opponent wedge in at {1}.",
                        NAME(square));
        }
    }
    return false;
}

static bool misses_wedge(struct othello_contrast *both)
{
    int square = both->best.moves[0];
    return is_wedge(&both->best, 0) && !wedges_at(&both->played, OWN, square) &&
           SAYS("This misses the wedge at {1}.", NAME(square));
}

/* Who fills the last square of a region; -1 if the line leaves it open. */
static int last_mover(const struct othello_course *course, othello_bits region)
{
    for (int ply = 0; ply < course->length; ply++) {
        if (!(course_empties(course, ply + 1) & region)) {
            return ply % 2;
        }
    }
    return -1;
}

static bool loses_parity(struct othello_contrast *both)
{
    int lost = 0;
    int named = OTHELLO_NO_MOVE;
    for (othello_bits rest = course_empties(&both->played, 0); rest;) {
        othello_bits region =
            othello_region(both->size, rest, othello_first(rest));
        int played = last_mover(&both->played, region);
        int best = last_mover(&both->best, region);
        rest &= ~region;
        if (othello_count(region) > LARGEST_REGION || played < 0 || best < 0) {
            continue;
        }
        lost += played - best;
        for (int i = 0; played > best && i < 2; i++) {
            int move = (i ? &both->played : &both->best)->moves[0];
            named =
                is_in(region, move) && othello_count(region) > 1 ? move : named;
        }
    }
    return lost > 0 && named != OTHELLO_NO_MOVE &&
           SAYS("This loses parity: the opponent gets the last move in the "
                "region of {1}.",
                NAME(named));
}

static int stable_lead(const struct othello_course *course, int plies,
                       const struct othello_edge *edge)
{
    return course_stable(course, plies, OWN, edge) -
           course_stable(course, plies, OPPONENT, edge);
}

/* Only an edge that one of the two moves or its reply is played on. */
static bool loses_edge(struct othello_contrast *both)
{
    bool both_end =
        othello_is_over(&both->played.boards[APPRAISAL_MOST_PLIES]) &&
        othello_is_over(&both->best.boards[APPRAISAL_MOST_PLIES]);
    int plies = both_end ? APPRAISAL_MOST_PLIES : both->shared;
    struct othello_edge worst = {0};
    int most = 0;
    int total = 0;
    for (int number = 0; number < EDGES; number++) {
        struct othello_edge edge = othello_edge_of(both->size, number);
        int swing = stable_lead(&both->best, plies, &edge) -
                    stable_lead(&both->played, plies, &edge);
        bool is_at_stake = false;
        for (int ply = 0; ply < 2; ply++) {
            is_at_stake |= is_in(edge.all, both->played.moves[ply]) ||
                           is_in(edge.all, both->best.moves[ply]);
        }
        total += swing;
        if (is_at_stake && swing > most) {
            most = swing;
            worst = edge;
        }
    }
    int first = worst.squares[0];
    int last = worst.squares[both->size - 1];
    return most >= EDGE_SWING && total >= EDGE_SWING &&
           SAYS("This loses stable discs on the edge from {1} to {2}.",
                NAME(first), NAME(last));
}

static int moves_of(const struct othello_course *course, int plies,
                    enum side side)
{
    return othello_count(course_moves(course, plies, side));
}

/* How much worse the player's moves stand against the opponent's than after the
 * best move, summed over two turns of each from `first` on. */
static int mobility_lost(const struct othello_contrast *both, int first)
{
    int lost = 0;
    for (int ply = first; ply < first + 4 && ply <= both->shared; ply++) {
        int more = othello_count(course_safe_moves(&both->best, ply)) -
                   othello_count(course_safe_moves(&both->played, ply));
        lost += ply % 2 ? -more : more;
    }
    return lost;
}

static bool runs_out(struct othello_contrast *both)
{
    bool runs_out = false;
    for (int ply = 2; ply <= least(SOON, both->shared - 1); ply += 2) {
        if (!course_safe_moves(&both->best, ply)) {
            return false;
        }
        runs_out |= !course_safe_moves(&both->played, ply) &&
                    course_moves(&both->played, ply, OWN);
    }
    return runs_out && mobility_lost(both, 1) > 0 &&
           SAYS("This runs out of safe moves: soon each is an X-square or "
                "opens a corner.",
                NULL);
}

static int frontier_of(const struct othello_course *course, int plies,
                       enum side side)
{
    return othello_count(course_frontier(course, plies, side));
}

/* How many more of a side's discs are on the frontier than after the best move.
 */
static int extra_frontier(const struct othello_contrast *both, int plies,
                          enum side side)
{
    return frontier_of(&both->played, plies, side) -
           frontier_of(&both->best, plies, side);
}

static double mean_extra_frontier(const struct othello_contrast *both,
                                  enum side side)
{
    int plies = least(both->shared, HORIZON);
    double mean = 0;
    for (int ply = 1; ply <= plies; ply++) {
        mean += (double)extra_frontier(both, ply, side) / plies;
    }
    return mean;
}

/* Frontier discs are what the other side's moves are made of. */
static bool stays_exposed(const struct othello_contrast *both)
{
    return both->shared >= SOON &&
           othello_empties(both->played.boards) > COUNTED_EMPTIES &&
           mean_extra_frontier(both, OWN) -
                   mean_extra_frontier(both, OPPONENT) >=
               FRONTIER_SWING;
}

static bool builds_wall(struct othello_contrast *both)
{
    const struct othello_course *played = &both->played;
    int more = extra_frontier(both, 1, OWN);
    if (more < LEAST_SWING || !stays_exposed(both)) {
        return false;
    }
    othello_bits wall = othello_region(
        both->size, course_frontier(played, 1, OWN), played->moves[0]);
    return SAYS(
        othello_count(wall) >= LEAST_WALL && more > LEAST_SWING
            ? TO_TRANSLATE("This builds a wall: {1} discs on the frontier, "
                           "against {2} after the better move.")
            : TO_TRANSLATE("This is a loud move: {1} discs on the frontier, "
                           "against {2} after the better move."),
        DIGITS(frontier_of(played, 1, OWN)),
        DIGITS(frontier_of(&both->best, 1, OWN)));
}

static bool loses_frontier(struct othello_contrast *both)
{
    enum side side =
        mean_extra_frontier(both, OWN) >= -mean_extra_frontier(both, OPPONENT)
            ? OWN
            : OPPONENT;
    for (int ply = 1; ply <= SOON && stays_exposed(both); ply++) {
        if (extra_frontier(both, ply, side) * (side == OWN ? 1 : -1) >=
            LEAST_SWING) {
            return SAYS(
                side == OWN
                    ? TO_TRANSLATE("This leads to a longer frontier: soon {1} "
                                   "discs, against {2} after the better move.")
                    : TO_TRANSLATE(
                          "This shortens the opponent's frontier: soon {1} "
                          "discs, against {2} after the better move."),
                DIGITS(frontier_of(&both->played, ply, side)),
                DIGITS(frontier_of(&both->best, ply, side)));
        }
    }
    return false;
}

static bool loses_moves(struct othello_contrast *both)
{
    int given = moves_of(&both->played, 1, OPPONENT) -
                moves_of(&both->best, 1, OPPONENT);
    int lost = moves_of(&both->best, 2, OWN) - moves_of(&both->played, 2, OWN);
    if (both->shared < 4 || mobility_lost(both, 1) < MOBILITY_SWING ||
        mobility_lost(both, 3) <= 0) {
        return false;
    }
    if (lost >= LEAST_SWING && lost >= given) {
        return SAYS("This loses moves: {1} after the reply, against {2} after "
                    "the better move.",
                    DIGITS(moves_of(&both->played, 2, OWN)),
                    DIGITS(moves_of(&both->best, 2, OWN)));
    }
    return given >= LEAST_SWING &&
           SAYS("This gives the opponent more moves: {1}, against {2} after "
                "the better move.",
                DIGITS(moves_of(&both->played, 1, OPPONENT)),
                DIGITS(moves_of(&both->best, 1, OPPONENT)));
}

/* It turns no disc that then touches an empty square. */
static bool is_quiet(const struct othello_course *course, int ply)
{
    othello_bits flips = course_flips(course, ply);
    return flips && !(flips & othello_around(course->shape.size,
                                             course_empties(course, ply + 1)));
}

static bool gives_quiet_move(struct othello_contrast *both)
{
    int reply = both->played.moves[1];
    return is_quiet(&both->played, 1) && !is_quiet(&both->best, 1) &&
           !is_in(course_moves(&both->best, 1, OPPONENT), reply) &&
           stays_exposed(both) &&
           SAYS("This gives the opponent a quiet move at {1}.", NAME(reply));
}

static bool misses_quiet_move(struct othello_contrast *both)
{
    return is_quiet(&both->best, 0) && !is_quiet(&both->played, 0) &&
           stays_exposed(both) &&
           SAYS("This misses the quiet move {1}.", NAME(both->best.moves[0]));
}

struct phrase othello_reason(const struct game_state *state,
                             const struct comparison *comparison)
{
    /* The plainest first. */
    static bool (*const tests[])(struct othello_contrast * both) = {
        gives_corner,     misses_corner,     must_pass,     plays_x_square,
        allows_wedge,     misses_wedge,      loses_parity,  loses_edge,
        hurries_corner,   builds_wall,       loses_moves,   runs_out,
        gives_quiet_move, misses_quiet_move, loses_frontier};
    struct othello_contrast both = {
        othello_course_of(state, &comparison->played),
        othello_course_of(state, &comparison->best)};
    both.size = both.played.shape.size;
    both.shared = least(both.played.length, both.best.length);
    for (int i = 0; i < COUNT_OF(tests) && !tests[i](&both); i++) {
    }
    return both.words;
}
