/* Many games, reviewed one after another and summed up by player. */
#ifndef PARLOUR_APP_FEATURES_REVIEW_BATCH_H
#define PARLOUR_APP_FEATURES_REVIEW_BATCH_H

#include "app/features/review/reviewing.h"

enum { BATCH_MOST_GAMES = 1000 };

enum batch_pace { PACE_QUICK, PACE_USUAL, PACE_DEEP, PACES };

struct batch_game {
    struct record record;
    struct text findings; /* see asking.h */
    uint64_t players[2];  /* see tally_identity() */
    double accuracy[2];
};

struct review_batch {
    struct shell *shell;
    struct ui *ui;
    struct engine_client *engine;
    struct rewards *rewards;

    struct batch_game *games;
    int count;
    int done;
    struct review review; /* of the next */
    struct review_tally tally;
    int pace; /* enum batch_pace */
    struct phrase fault;
    /* The one player whose games are listed, if `game` is not NULL. */
    struct batch_choice {
        const struct game *game;
        uint64_t identity;
    } chosen;
};

/* Takes the finished board games in place of those that it had. */
bool batch_load(struct review_batch *batch, const struct game_supply *supply,
                struct error *error);
void batch_free(struct review_batch *batch);

/* Forgets all that it has found. */
void batch_restart(struct review_batch *batch);
void batch_go_on(struct review_batch *batch);
void batch_pause(struct review_batch *batch);

/* A bit for each seat of a game that the chosen player has; both if none is. */
unsigned batch_seats(const struct review_batch *batch, int index);

/* Each is of the chosen player's games that are done. */
void batch_export(struct review_batch *batch);
void batch_keep_mistakes(struct review_batch *batch);

#endif
