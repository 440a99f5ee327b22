/* All that follows from a profile's entries: statistics, ratings and diamonds.
 */
#ifndef PARLOUR_PROFILE_STANDING_H
#define PARLOUR_PROFILE_STANDING_H

#include "profile/outcome.h"
#include "profile/rewards/achievements.h"
#include "profile/rewards/vault.h"

enum { MOST_GAMES = 24, RATINGS_KEPT = 201 };

struct game_standing {
    const struct game *game;
    int played;
    int verdicts[VERDICT_NONE + 1];
    int best_level; /* beaten without help; 0 if none */
    int next_level; /* to suggest */
    int losses_in_a_row;
    int puzzles;
    int left; /* unfinished; at cards, also given up */
    int wins_in_a_row;
    int most_wins_in_a_row;
    struct count_totals totals;

    int rated; /* games */
    bool last_was_rated;
    double rating;
    double deviation;
    /* The first rating and those after each game, or the latest of them. */
    int ratings[RATINGS_KEPT];
    int rating_count;
};

struct standing {
    struct game_standing games[MOST_GAMES]; /* in the catalogue's order */
    int game_count;
    const struct game *last_played; /* NULL before any */

    int earned;
    int diamonds; /* left to spend */
    int tallies[TALLY_COUNT];
    uint64_t achieved;
    bool unlocked[TREASURE_COUNT];
    int worn[SLOT_COUNT]; /* or NO_TREASURE */
};

/* False if memory runs out. */
bool standing_from_entries(const struct profile_entries *entries,
                           struct standing *standing);

/* `game` is one of the catalogue's. */
const struct game_standing *standing_at(const struct standing *standing,
                                        const struct game *game);

/* By the last game that was rated. */
int last_rating_change(const struct game_standing *game);

/* Round numbers that hold all of a game's ratings, for a graph. */
struct rating_scale {
    int least;
    int most;
    int step;
};

struct rating_scale rating_scale_of(const struct game_standing *game,
                                    int most_steps);

/* The rating that a level of a game's computer player is taken to have. */
int rating_of_level(const struct game *game, int level);

/* Days in a row with the daily puzzle solved, up to `today` or the day before.
 */
int daily_streak(const struct profile_entries *entries, int today);
bool has_solved_daily(const struct profile_entries *entries, int day);

/* A day's number as an id, which sorts as the days do. */
struct digest id_of_day(int day);

#endif
