/* What the trainer must know of a game.  */
#ifndef PARLOUR_TRAIN_COURSE_H
#define PARLOUR_TRAIN_COURSE_H

#include "train/train.h"

/* Root-mean-square errors in the game's units, on games that the fit never
 * saw. */
struct fit_report {
    uint64_t positions; /* that it did see */
    double error;
    double exact_error; /* on solved positions */
};

/* One game in this many is kept out of the fit, to measure it. */
enum { HELD_OUT_EVERY = 32 };

struct self_play_run {
    uint64_t seed; /* the games depend on it, and not on the threads */
    int threads;
    /* May be NULL. Called on the caller's thread, with the games begun. */
    void (*on_progress)(void *context, int games);
    void *context;
    int first; /* the number of the first game, where it is a share */
};

struct fit_plan {
    const struct trainer *trainer;
    int oldest_round;
    int round;
    int shares; /* in those rounds */
    int games;
    int threads;
    uint64_t seed;
    const void *before; /* the last round's weights */
};

/* One share's games, oldest first, or all of them. Any thread may call these.
 * NULL on failure; release them with free(). */
void *fit_read_share(const struct fit_plan *plan, int index, int *count,
                     struct error *error);
void *fit_read_all(const struct fit_plan *plan, struct error *error);

struct course {
    const struct game *game;
    const char *prefix; /* of its files' names */
    size_t game_bytes;
    /* Early weights are poor, so their rounds are short: this is how many of
     * them would make a full one. */
    int (*shortness)(int round);
    /* Untrained ones for NULL bytes. NULL on failure. */
    void *(*read_weights)(const struct course *course, const struct text *bytes,
                          struct error *error);
    void (*free_weights)(void *weights); /* accepts NULL */
    bool (*play)(const struct course *course, const void *weights, int round,
                 const struct self_play_run *run, void *games, int count,
                 struct error *error);
    void (*encode_games)(const void *games, int count, struct text *out);
    bool (*decode_games)(const struct course *course, const struct text *bytes,
                         void *games, int count, struct error *error);
    bool (*fit)(const struct course *course, const struct fit_plan *plan,
                struct text *weights, struct fit_report *report,
                struct error *error);

    /* These may be NULL. */

    /* The first round whose games a fit uses, where that is not `usual`. */
    int (*oldest_round)(const struct course *course, int round, int usual);
    /* Fills in the round's solved stages. It may keep games at `path`. */
    bool (*judge)(const struct course *course, const void *weights,
                  const struct train_plan *plan, const char *path,
                  struct train_round *round, struct error *error);

    int first_network_round; /* those before it fit plain weights */
};

/* Goes on from the rounds that are in the plan's folder already. */
bool train_in_rounds(const struct course *course, const struct train_plan *plan,
                     struct error *error);

/* Replaces `path` by the name of one of a round's files. */
void train_round_path(const struct train_plan *plan, const char *prefix,
                      int round, const char *extension, struct text *path);

/* file_replace(), with an error that names the file. */
bool train_save(const char *path, const struct text *bytes,
                struct error *error);

/* Has the threads share out `count` games. Each game has its own luck. */
typedef void game_player(void *context, int thread, int number,
                         struct rng *rng);
bool self_play_share(const struct self_play_run *run, int count,
                     game_player *play, void *context, struct error *error);

#endif
