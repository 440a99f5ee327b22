/* One game in progress: its seats, clocks, hints and record.
 *
 * Keys, a protocol and a computer player all just hand the table actions. Its
 * owner calls table_step() until a person is needed or the game is over. */
#ifndef PARLOUR_TABLE_TABLE_H
#define PARLOUR_TABLE_TABLE_H

#include "game/player.h"
#include "game/record.h"
#include "table/time_control.h"

struct table {
    /* Set by the owner, at any time between calls. */
    struct player *players[GAME_MAX_SEATS]; /* borrowed; NULL for a person */
    struct time_control clocks[GAME_MAX_SEATS]; /* for all seats, or none */
    double move_seconds; /* limits for computer players, or 0 */
    int depth;
    struct rng dealer;
    /* Hold a turn back for this long while another seat's person could call. */
    double call_seconds;
    double (*now)(void);
    double (*cpu)(void);                /* the clock of `cpu_seconds` */
    bool (*should_stop)(void *context); /* may be NULL */
    void (*on_report)(void *context, const struct player_report *report);
    void *context;

    /* Read by the owner. */
    struct record record;
    struct record_cursor cursor; /* always at the record's end */
    int hints_given;
    double cpu_seconds[GAME_MAX_SEATS]; /* that each seat's player has taken */

    double turn_began;
    double paused_at;
    bool paused;
    bool released;
    unsigned declined; /* a bit for each seat that has passed up its calls */
};

enum table_step {
    TABLE_ACTED,   /* a deal, an implied move, a computer's action or a flag */
    TABLE_WAITING, /* a person is on turn */
    TABLE_HELD,    /* step again after table_hold_left() */
    TABLE_STOPPED, /* should_stop() said so, and nothing was played */
    TABLE_OVER,
    TABLE_FAILED, /* see the error */
};

/* Sets up a table, with a person in each seat, for a new game. */
bool table_open(struct table *table, const struct game_state *start,
                struct error *error);

/* The same, to go on with a record, which the table takes over. */
void table_resume(struct table *table, struct record *record);
void table_close(struct table *table);

/* Takes one step that needs no person. A player that breaks or cheats forfeits
 * the game, and the record's last comment says why. `report` is filled in if a
 * computer acted, and else zeroed. */
enum table_step table_step(struct table *table, struct player_report *report,
                           struct error *error);

/* Plays a seat's move, call or resignation. If the seat on turn has run out of
 * time, its flag falls instead and this fails. */
bool table_act(struct table *table, const struct action *action,
               struct error *error);

/* Plays a list of moves, which may leave out implied ones and deals. No time
 * passes. It stops at the first that is wrong, and names it in the error. */
bool table_play_text(struct table *table, const char *moves,
                     struct error *error);

/* Plays an action that takes no time, such as a move of a given opening. */
bool table_set_up(struct table *table, const struct action *action,
                  struct error *error);

/* Plays an action that was judged and timed elsewhere, as by a server. */
bool table_follow(struct table *table, const struct action *action,
                  double seconds, struct error *error);

/* Deals the cards, if they are due. */
bool table_deal(struct table *table, struct error *error);

/* Plays up to `count` random moves, which take no time. */
bool table_play_random(struct table *table, int count, struct rng *rng,
                       struct error *error);

/* What `player` would play for the seat on turn. `request` gives the purpose,
 * exclusions and any limits that differ from the table's. */
bool table_ask(struct table *table, struct player *player,
               struct player_request request, struct player_report *report,
               struct error *error);

/* Which call, if any, `player` would make for a seat. */
bool table_ask_call(struct table *table, struct player *player, int seat,
                    struct player_report *report, struct error *error);

/* table_ask() for a person who wants a hint, within what its clock can spare.
 */
bool table_hint(struct table *table, struct player *adviser,
                struct player_report *report, struct error *error);

/* Go back to before a person's last choice, or on to its next; with no person
 * at the table, by one action. False if there is none. Clocks go back too, but
 * a deal of cards stands. */
bool table_undo(struct table *table);
bool table_redo(struct table *table);

/* Goes to any node of the record. */
void table_go_to(struct table *table, int node);

/* Stops the running clock, or starts it again. */
void table_pause(struct table *table, bool paused);

/* How long this turn has taken so far. Set it to go on with a turn. */
double table_turn_seconds(const struct table *table);
void table_set_turn_seconds(struct table *table, double seconds);

/* How much longer the turn is held back for people's calls. Until then no move
 * and no computer's call is taken, so that being quick wins no race. */
double table_hold_left(const struct table *table);

/* Ends that wait, which is then charged to no clock. */
void table_release(struct table *table);

/* The next seat whose computer must be asked for a call before the turn goes
 * on, clockwise from the seat on turn; or SEAT_NONE. table_step() asks them
 * itself. */
int table_next_caller(const struct table *table);
void table_decline(struct table *table, int seat);

static inline bool table_has_clocks(const struct table *table)
{
    return table->clocks[0].initial > 0;
}

/* INFINITY without a clock, as for the dealer. */
double table_time_left(const struct table *table, int seat);

#endif
