/* A tournament: its players, and a board for each game or bye. All else, such
 * as the standings, is worked out from those.
 *
 * Whoever changes one takes database_lock() on its code first, and ends with
 * tournament_changed(). */
#ifndef PARLOUR_SERVER_TOURNAMENTS_TOURNAMENT_H
#define PARLOUR_SERVER_TOURNAMENTS_TOURNAMENT_H

#include "server/storage/room_log.h"
#include "server/tournaments/pairing.h"
#include "server/tournaments/scoring.h"

enum system { SYSTEM_ROUND_ROBIN, SYSTEM_SWISS, SYSTEMS };

/* The numbers of these two are stored. */
enum entrant_status {
    ENTRANT_PLAYS,
    ENTRANT_WITHDRAWN,
    ENTRANT_REMOVED,     /* by the host */
    ENTRANT_TURNED_AWAY, /* the same before the start, and so not loaded */
};

enum board_outcome {
    BOARD_AWAITED,
    BOARD_PLAYED,
    BOARD_FORFEITED,
    BOARD_BYE,
    BOARD_ASKED_BYE,
    BOARD_OUTCOMES
};

extern const char *const system_names[SYSTEMS];
extern const char *const board_outcome_names[BOARD_OUTCOMES];

struct entrant {
    int number;      /* from 1, in the order of entry */
    int64_t account; /* 0 for one whom the host has added by name */
    const char *name;
    bool guest;
    int rating;
    enum entrant_status status;
    int bye_round; /* that it has asked to sit out, or 0 */

    /* By standings_work_out(). */
    int place;
    int games;
    double points;
    double tie_breaks[TIE_BREAK_KINDS];
};

struct board {
    int round;
    int number;   /* from 1 in each round */
    int leg;      /* 2 for the return game, else 1 */
    bool is_real; /* so the host enters its result */
    int64_t room;
    enum board_outcome outcome;
    int seats;
    int players[GAME_MAX_SEATS]; /* their numbers; 0 for a computer */
    int places[GAME_MAX_SEATS];  /* from 1; 0 for one who was absent */
    int scores[GAME_MAX_SEATS];  /* discs or penalties */
    char line[OPENING_SIZE];

    /* By standings_work_out(). */
    bool counts;
    double points[GAME_MAX_SEATS];
};

/* Its strings last as long as the rows of the transaction that loaded it. */
struct tournament {
    int64_t code;
    struct room_terms terms; /* of its tables */
    const char *title;
    const char *deck;
    const char *host_name;
    int64_t host;
    int64_t made;
    int64_t revision;
    enum room_state state;
    enum system system;
    int round;
    int rounds; /* 0 until they are settled */
    int legs;
    bool on_boards; /* all its games are */
    bool is_due;    /* its round is over, and the next has yet to be paired */

    struct entrant *entrants;
    int entrant_count;
    struct board *boards; /* by round, number and leg */
    int board_count;
    struct entrant **ranking; /* by standings_work_out() */
};

/* store.c */
/* Which boards to load, besides a round's number. */
enum { LOAD_NO_BOARDS = -2, LOAD_ALL, LOAD_THIS_ROUND };

/* False if there is no such tournament. Free it either way. */
bool tournament_load(struct database *database, int64_t code, int round,
                     struct tournament *tournament);
void tournament_free(struct tournament *tournament);

/* Each is NULL if there is none. */
struct entrant *tournament_entrant(const struct tournament *tournament,
                                   int64_t number);
struct entrant *tournament_entrant_of(const struct tournament *tournament,
                                      int64_t account);
struct board *tournament_board(const struct tournament *tournament,
                               int64_t round, int64_t number, int64_t leg);

/* In this round: the first that it has yet to play, or else its last. */
struct board *tournament_board_of(const struct tournament *tournament,
                                  const struct entrant *entrant);

/* SEAT_NONE if that player is not at it. */
int board_seat_of(const struct board *board, int player);

/* Those that it has, or before the start would have with its present field. */
int tournament_rounds(const struct tournament *tournament);

/* Whether a round's deals are still being played. */
bool tournament_is_sealed(const struct tournament *tournament, int round);

/* Adds the board, or replaces its table and result. Its players never change.
 */
void tournament_store_board(struct database *database, int64_t code,
                            const struct board *board);

/* Tells those who follow it, and notes whether its next round is due. */
void tournament_changed(struct database *database, int64_t code);

/* standings.c: needs all its boards. */
void standings_work_out(struct tournament *tournament);

/* planning.c */

/* A round that is not stored yet; with no boards, the tournament is over. Free
 * `boards`. */
struct round_plan {
    int64_t revision; /* of the tournament that it was made for */
    struct board *boards;
    int count;
};

/* It can take a good part of a second. False if memory runs out. */
bool plan_round(struct tournament *tournament, struct round_plan *plan);

/* rounds.c */

/* Enters the result at its board. */
game_end_handler rounds_take_game;

/* Does nothing if the tournament has changed since the plan was made. */
void rounds_open(struct database *database, int64_t code,
                 struct round_plan *plan);

/* Gives a board the result of a finished log. */
void rounds_read_result(const struct room_terms *terms,
                        const struct log_entries *entries, struct board *board);

/* Stores a loaded board's result, closes its table if that is open, and goes on
 * to any return game. */
void rounds_settle(struct database *database, struct tournament *tournament,
                   struct board *board);

/* Takes a player out of the rounds to come. `at_once` also ends its game. Needs
 * this round's boards. */
void rounds_drop(struct database *database, struct tournament *tournament,
                 struct entrant *entrant, enum entrant_status status,
                 bool at_once);

/* Ends it where it stands, or calls it off if it has not begun. Needs this
 * round's boards. */
void rounds_finish(struct database *database, struct tournament *tournament);

/* migration.c: makes the boards of tournaments from before schema 4. */
void tournaments_add_boards(struct database *database);

#endif
