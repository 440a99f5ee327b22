#include "coach/review/games/reasons.h"

#include "coach/review/games/draughts_course.h"
#include "games/draughts/rules/notation.h"

#include <math.h>

enum { LEAST_LOCKED = 3, LOCK_SWING = 2, LOCK_PLIES = 8, LOCK_TURNS = 3 };

/* Safe moves a turn that the player loses, and the opponent does not. */
static const double FREEDOM_SWING = 1.5;

struct draughts_contrast {
    struct draughts_course played;
    struct draughts_course best;
    enum draughts_colour own;
    enum draughts_rules rules;
    bool is_costly; /* else a piece has been given for something */
    struct phrase words;
};

#define NAME(bit) draughts_square_name(both->rules, draughts_first(bit)).text
#define SAYS(...) (both->words = TR_WITH(__VA_ARGS__), true)

/* Whether the player gave the piece up by a later move, with a safe one at
 * hand. */
static bool offers_later(const struct draughts_course *course,
                         struct piece_exchange exchange)
{
    int ply = exchange.begins - 1;
    if (ply < 2 || ply % 2) {
        return false;
    }
    const struct draughts_board *board = &course->boards[ply];
    struct draughts_board passed = draughts_passed(board);
    return !draughts_must_take(&passed) && draughts_safe_moves(board, NULL) > 0;
}

static bool is_short_of_pieces(const struct draughts_contrast *both)
{
    return both->is_costly && both->played.settled > 0 &&
           both->best.settled > 0 &&
           course_gain(&both->played) < course_gain(&both->best);
}

/* The first turn of the player's with no threat to meet and yet no safe move.
 */
static int zugzwang_in(const struct draughts_course *course)
{
    for (int ply = 2; ply < course->length; ply += 2) {
        const struct draughts_board *board = &course->boards[ply];
        if (draughts_is_quiet(board) && draughts_safe_moves(board, NULL) == 0) {
            return ply;
        }
    }
    return NO_PLY;
}

static bool loses_tempo(struct draughts_contrast *both)
{
    int ply = zugzwang_in(&both->played);
    struct piece_exchange exchange = course_exchange(&both->played);
    int crowning = course_crowning(&both->played, !both->own);
    return ply != NO_PLY && (crowning == NO_PLY || crowning > ply) &&
           zugzwang_in(&both->best) == NO_PLY &&
           (course_gain(&both->played) >= 0 || exchange.begins > ply) &&
           SAYS("This loses the fight for tempo: soon every move gives up a "
                "piece.",
                NULL);
}

static bool loses_pieces(struct draughts_contrast *both)
{
    struct piece_exchange exchange = course_exchange(&both->played);
    if (!is_short_of_pieces(both) || course_gain(&both->played) >= 0 ||
        offers_later(&both->played, exchange)) {
        return false;
    }
    if (course_gain(&both->best) < 0) {
        return SAYS(
            "This costs {1} pieces in all, against {2} after the better move.",
            DIGITS(-course_gain(&both->played)),
            DIGITS(-course_gain(&both->best)));
    }
    if (exchange.lost == 2 && exchange.taken == 1) {
        return SAYS("This allows a two-for-one.", NULL);
    }
    if (exchange.taken > 0) {
        return exchange.is_shot
                   ? SAYS("This allows a shot that takes {1} pieces for {2}.",
                          DIGITS(exchange.lost), DIGITS(exchange.taken))
                   : SAYS("This loses {1} pieces for {2}.",
                          DIGITS(exchange.lost), DIGITS(exchange.taken));
    }
    if (exchange.lost > 1) {
        return SAYS("This loses {1} pieces.", DIGITS(exchange.lost));
    }
    const struct draughts_board *board = &both->played.boards[exchange.begins];
    return exchange.begins > 1
               ? SAYS("This loses a piece: the one on {1} cannot be held.",
                      NAME(move_victims(board,
                                        both->played.moves[exchange.begins])))
               : SAYS("This loses a piece.", NULL);
}

static bool misses_pieces(struct draughts_contrast *both)
{
    struct piece_exchange exchange = course_exchange(&both->best);
    if (!is_short_of_pieces(both) || course_gain(&both->best) <= 0) {
        return false;
    }
    if (course_gain(&both->played) > 0) {
        return SAYS("This wins fewer pieces than it could: {1}, against {2} "
                    "after the better move.",
                    DIGITS(course_gain(&both->played)),
                    DIGITS(course_gain(&both->best)));
    }
    if (exchange.taken == 2 && exchange.lost == 1) {
        return SAYS("This misses a two-for-one.", NULL);
    }
    if (exchange.lost > 0) {
        return exchange.is_shot
                   ? SAYS("This misses a shot that takes {1} pieces for {2}.",
                          DIGITS(exchange.taken), DIGITS(exchange.lost))
                   : SAYS("This misses the chance to win {1} pieces for {2}.",
                          DIGITS(exchange.taken), DIGITS(exchange.lost));
    }
    return exchange.taken > 1
               ? SAYS("This misses the chance to win {1} pieces.",
                      DIGITS(exchange.taken))
               : SAYS("This misses the chance to win a piece.", NULL);
}

static draughts_bits crowned_at(const struct draughts_course *course, int ply)
{
    return move_end(&course->boards[ply], course->moves[ply]);
}

static bool is_no_richer(const struct draughts_contrast *both)
{
    return course_gain(&both->played) <= course_gain(&both->best);
}

/* No more pieces are won or lost, and no king is made: either would say more.
 */
static bool is_level(const struct draughts_contrast *both)
{
    bool crowns = false;
    for (enum draughts_colour colour = 0; colour < 2; colour++) {
        crowns |= course_crowning(&both->played, colour) != NO_PLY ||
                  course_crowning(&both->best, colour) != NO_PLY;
    }
    return !crowns && course_gain(&both->played) == course_gain(&both->best);
}

static bool lets_through(struct draughts_contrast *both)
{
    const struct draughts_course *played = &both->played;
    int crowning = course_crowning(played, !both->own);
    if (crowning == NO_PLY || !is_no_richer(both) ||
        course_crowning(&both->best, !both->own) != NO_PLY) {
        return false;
    }
    for (int ply = 2; ply < crowning; ply += 2) {
        const struct draughts_board *board = &played->boards[ply];
        if (move_start(board, played->moves[ply]) ==
                crowned_at(played, crowning) &&
            !move_victims(board, played->moves[ply])) {
            return false; /* the player steps out of the way only later */
        }
    }
    return SAYS(
        "This allows a breakthrough: a man gets through to be crowned on {1}.",
        NAME(crowned_at(played, crowning)));
}

static bool misses_breakthrough(struct draughts_contrast *both)
{
    int crowning = course_crowning(&both->best, both->own);
    return crowning != NO_PLY && is_no_richer(both) &&
           course_crowning(&both->played, both->own) == NO_PLY &&
           SAYS("This misses a breakthrough to a king on {1}.",
                NAME(crowned_at(&both->best, crowning)));
}

static bool pays_later(struct draughts_contrast *both)
{
    return is_short_of_pieces(both) && course_gain(&both->played) < 0 &&
           course_gain(&both->best) >= 0 &&
           SAYS("After this, the best defence is to give up a piece.", NULL);
}

/* The mean of a side's safe moves, at its turns with no capture in the air. */
static double freedom(const struct draughts_course *course, int side)
{
    int sum = 0;
    int turns = 0;
    for (int ply = 2 - side; ply <= course->length; ply += 2) {
        const struct draughts_board *board = &course->boards[ply];
        if (draughts_is_quiet(board)) {
            sum += draughts_safe_moves(board, NULL);
            turns++;
        }
    }
    return turns ? (double)sum / turns : 0;
}

/* A flying king's many squares say nothing of room, and would swamp the men's.
 */
static bool is_cramped(struct draughts_contrast *both)
{
    const struct draughts_board *start = both->played.boards;
    bool flies = both->rules != RULES_ENGLISH && (start->mover & start->kings);
    double own = freedom(&both->played, 0);
    double possible = freedom(&both->best, 0);
    double given = freedom(&both->played, 1) - freedom(&both->best, 1);
    return !flies && is_level(both) && possible - own >= FREEDOM_SWING &&
           possible - own + given >= FREEDOM_SWING &&
           SAYS("This cramps the position. Safe moves a turn: about {1}, "
                "against {2} after the better move.",
                DIGITS((int)lround(own)), DIGITS((int)lround(possible)));
}

/* Men off the back row that have no safe move in the last turns of a line. */
static draughts_bits locked_men(const struct draughts_course *course,
                                enum draughts_colour colour)
{
    draughts_bits locked = ~(draughts_bits)0;
    int turns = 0;
    for (int ply = course->length > LOCK_PLIES ? course->length - LOCK_PLIES
                                               : 2;
         ply <= course->length; ply++) {
        const struct draughts_board *board = &course->boards[ply];
        draughts_bits movers = 0;
        if (board->turn != colour || draughts_must_take(board)) {
            continue;
        }
        draughts_safe_moves(board, &movers);
        locked &= board->mover & ~board->kings & ~movers &
                  ~draughts_far_row(board->rules, !colour);
        turns++;
    }
    return turns >= LOCK_TURNS ? locked : 0;
}

static bool is_locked(struct draughts_contrast *both)
{
    int locked = draughts_count(locked_men(&both->played, both->own));
    int more = locked - draughts_count(locked_men(&both->best, both->own));
    int theirs = draughts_count(locked_men(&both->played, !both->own)) -
                 draughts_count(locked_men(&both->best, !both->own));
    return is_level(both) && locked >= LEAST_LOCKED && more >= LOCK_SWING &&
           more - theirs >= LOCK_SWING &&
           SAYS("This allows a lock: {1} men are left without a safe move.",
                DIGITS(locked));
}

struct phrase draughts_reason(const struct game_state *state,
                              const struct comparison *comparison)
{
    /* The plainest first. */
    static bool (*const tests[])(struct draughts_contrast * both) = {
        loses_tempo,         loses_pieces, misses_pieces, lets_through,
        misses_breakthrough, pays_later,   is_locked,     is_cramped};
    struct draughts_contrast both = {
        draughts_course_of(state, &comparison->played),
        draughts_course_of(state, &comparison->best)};
    both.own = both.played.boards->turn;
    both.rules = both.played.boards->rules;
    both.is_costly = comparison->best.score - comparison->played.score >=
                     draughts_review_adapter.mistake;
    for (int i = 0; i < COUNT_OF(tests) && !tests[i](&both); i++) {
    }
    return both.words;
}
