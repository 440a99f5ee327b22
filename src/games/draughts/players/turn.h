/* What a player has for one turn, and the ways to choose a move with it. */
#ifndef PARLOUR_DRAUGHTS_PLAYERS_TURN_H
#define PARLOUR_DRAUGHTS_PLAYERS_TURN_H

#include "game/player.h"
#include "games/draughts/engine/engine.h"
#include "games/draughts/players/race.h"

struct draughts_turn {
    struct player_timer timer; /* first, so that a turn is its own context */
    struct draughts_standing standing;
    struct draughts_moves moves; /* to choose from: at least one */
    struct rng *rng;
    struct draughts_engine *engine;
    struct draughts_endgames *endgames;
    uint64_t *race_table; /* there if the endgames are */
    int threads;
    int level;
};

struct draughts_report draughts_choose_with_engine(struct draughts_turn *turn);
struct draughts_report
draughts_choose_like_a_person(struct draughts_turn *turn);

/* Whether level 10 would choose among its first moves by a shallow search. */
bool draughts_varies_at_a_glance(const struct draughts_turn *turn);

/* As draughts_engine_search(), but a known ending is played perfectly. */
struct draughts_report draughts_search(struct draughts_turn *turn,
                                       const struct draughts_request *request);

struct draughts_proof {
    struct draughts_report report; /* exact if the result was proved */
    draughts_move safe_move;       /* one that surely does not lose, or 0 */
    bool cannot_win;
};

/* Works until the time is up or, with no limit, for some seconds. */
bool draughts_prove(struct draughts_turn *turn, struct draughts_proof *found,
                    struct error *error);

/* Makes a level score exact, if a short search proves the draw. */
void draughts_prove_draw(struct draughts_turn *turn,
                         struct draughts_report *report);

/* A move that surely does not lose, or 0 if so many nodes find none. */
draughts_move draughts_safe_move(struct draughts_turn *turn, uint64_t nodes);

/* The next move of the quickest win and the longest defence, without the draw
 * rules; 0 if that is too hard to find. */
draughts_move draughts_measured_move(struct draughts_turn *turn, bool wins);

/* Fill in the line of the turn's request: as far as the table has it, or whole.
 * The whole line of a win may correct the length in its report. */
void draughts_recall_line(const struct draughts_turn *turn,
                          const struct draughts_report *report);
void draughts_find_line(const struct draughts_turn *turn,
                        struct draughts_report *report);

static inline int draughts_end_score(bool wins, int plies)
{
    return wins ? SCORE_WIN - plies : plies - SCORE_WIN;
}

/* A search of one move to a depth; shallower if the time is up. */
struct draughts_report draughts_try_move(struct draughts_turn *turn,
                                         draughts_move move, int depth);

/* The engine's report in the game interface's terms. */
struct player_report draughts_turn_report(const struct draughts_turn *turn,
                                          const struct draughts_report *report);

#endif
