/* A rendered board on a wooden table, with thick pieces put down carelessly. */
#ifndef PARLOUR_TESTS_BOARD_RIG_H
#define PARLOUR_TESTS_BOARD_RIG_H

#include "camera/games/follower.h"
#include "support/film.h"

struct board_rig {
    struct film film;
    struct viewpoint view;
    const struct camera_adapter *adapter;
    int size;
    const uint32_t *colours;
    double border;
    double radius;
    double thickness;
    double grain_angle;
    struct spot shadow;
    struct spot glare_at;
    double glare;
    enum cell cells[BOARD_MOST_CELLS];
    bool kings[BOARD_MOST_CELLS]; /* two pieces high */
    bool has_kings;
    struct spot places[BOARD_MOST_CELLS];
};

struct photo_tally {
    int boards;
    int whole;
    int occupied;
    int occupied_right;
    int empty;
    int empty_right;
    int unsure;
    int wrong_but_sure;
    int kings;
    int kings_seen;
    int false_kings;
};

struct follow_tally {
    int moves;
    int right;
    int wrong;
    int complaints; /* of a board that was right */
};

void board_rig_open(struct board_rig *rig, const struct game *game, int width,
                    int height, uint64_t seed);

/* Moves the pieces to these cells. */
void board_rig_set(struct board_rig *rig, const enum cell *cells);
void board_rig_set_state(struct board_rig *rig, const struct game_state *state);

/* Shoots a frame, with a hand at a cell unless that is -1. */
void board_rig_shoot(struct board_rig *rig, int hand);

/* Shows a follower, which may be NULL, so many seconds of that, or less if it
 * sees a move. Returns its last report. */
struct follow_report board_rig_watch(struct board_rig *rig,
                                     struct follower *follower,
                                     const struct game_state *state, int hand,
                                     double seconds);

/* Plays a random move, and any forced pass after it. False once it is over. */
bool play_random_move(struct game_state *state, struct rng *rng,
                      struct action *move);

/* Reads a photo of a random position. `copy` may be NULL. */
void try_photo(const struct game *game, uint64_t seed, FILE *copy,
               struct photo_tally *tally);

/* Follows a random game of up to so many moves, and writes them to `log`. Both
 * that and `copy` may be NULL. */
void try_following(const struct game *game, uint64_t seed, int moves,
                   FILE *copy, struct text *log, struct follow_tally *tally);

#endif
