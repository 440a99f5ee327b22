/* What the profile must know of each family of games. */
#ifndef PARLOUR_PROFILE_GAMES_ADAPTER_H
#define PARLOUR_PROFILE_GAMES_ADAPTER_H

#include "base/translation.h"
#include "game/record.h"
#include "profile/games/figure.h"
#include "profile/rewards/achievements.h"

struct named_level {
    const char *player;
    int level; /* that is nearest to it in strength */
};

struct profile_adapter {
    bool (*plays)(const struct game *game);
    int rating_a_level;
    const struct named_level *named; /* ends with no player; may be NULL */
    /* What a win is worth, in per cent of one at 8x8 Othello. */
    int (*worth)(const struct game *game);
    /* The achievements of a seat in a finished game. */
    uint64_t (*feats)(const struct record *record, int seat);
    const struct figure *figures;
    /* Fills in a seat's counts, from zeros. `result` is as it was ruled. */
    void (*count)(const struct record *record, int seat,
                  const struct game_result *result, int counts[MOST_FIGURES]);
};

/* The first figures of any board game. */
enum { BOARD_FIGURE_COUNT = 6 };
#define BOARD_FIGURES                                                          \
    {"games", TO_TRANSLATE("Games"), FIGURE_PLAYED},                           \
        {"wins", TO_TRANSLATE("Wins"), FIGURE_WON},                            \
        {"draws", TO_TRANSLATE("Draws"), FIGURE_DRAWN},                        \
        {"losses", TO_TRANSLATE("Losses"), FIGURE_LOST},                       \
        {"wins_in_a_row", TO_TRANSLATE("Most wins in a row"),                  \
         FIGURE_WINS_IN_A_ROW},                                                \
    {                                                                          \
        "left", TO_TRANSLATE("Left unfinished"), FIGURE_LEFT                   \
    }

enum { FULL_WORTH = 100, TOP_LEVEL = 10 };

extern const struct profile_adapter othello_profile, draughts_profile,
    batarde_profile;

/* NULL for a game that the profile does not know. */
const struct profile_adapter *profile_adapter_of(const struct game *game);

/* A number for each family, from 0. */
int profile_family_of(const struct game *game);

/* A computer player's level; 0 if its strength is not known. */
int profile_level_of(const struct game *game, const char *player);

#endif
