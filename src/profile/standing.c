#include "profile/standing.h"

#include "profile/games/adapter.h"
#include "table/catalogue.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_RATING = 500,
    LEAST_RATING = 100,
    LEVEL_ONE_RATING = 400,
    FIRST_DEVIATION = 250,
    LEAST_DEVIATION = 80,
};

enum { FOR_LESSON = 10, FOR_DAILY = 5, FOR_MENDING = 2, HARDEST_GRADE = 5 };

/* What the count needs on its way through the entries. */
struct running_counts {
    struct standing *standing;
    const struct profile_entries *entries;
    int wins_in_a_row;
    int losses_in_a_row;
    unsigned families_won;
};

static int place_of(const struct standing *standing, const struct game *game)
{
    int place = 0;
    while (place + 1 < standing->game_count &&
           standing->games[place].game != game) {
        place++;
    }
    return place;
}

const struct game_standing *standing_at(const struct standing *standing,
                                        const struct game *game)
{
    return &standing->games[place_of(standing, game)];
}

int last_rating_change(const struct game_standing *game)
{
    const int *last = &game->ratings[game->rating_count - 1];
    return game->rating_count > 1 ? last[0] - last[-1] : 0;
}

struct rating_scale rating_scale_of(const struct game_standing *game,
                                    int most_steps)
{
    static const int steps[] = {10, 20, 50, 100, 200, 500, 1000, 2000};
    struct rating_scale scale = {0};
    int least = game->ratings[0];
    int most = least;
    for (int i = 0; i < game->rating_count; i++) {
        least = game->ratings[i] < least ? game->ratings[i] : least;
        most = game->ratings[i] > most ? game->ratings[i] : most;
    }
    for (int i = 0; i < COUNT_OF(steps); i++) {
        int step = steps[i];
        scale = (struct rating_scale){least / step * step,
                                      (most / step + 1) * step, step};
        if (scale.most - scale.least <= most_steps * step) {
            break;
        }
    }
    return scale;
}

int rating_of_level(const struct game *game, int level)
{
    return LEVEL_ONE_RATING +
           (level - 1) * profile_adapter_of(game)->rating_a_level;
}

static void raise_to(int *value, int least)
{
    *value = least > *value ? least : *value;
}

static void earn(struct standing *standing, int diamonds)
{
    standing->earned += diamonds;
    standing->diamonds += diamonds;
}

/* Glickman's rule, against an opponent whose rating is certain. */
static void rate(struct game_standing *game, const struct outcome *outcome)
{
    const double scale = log(10) / 400;
    double lead = game->rating - rating_of_level(game->game, outcome->level);
    double expected = 1 / (1 + exp(-scale * lead));
    double variance = 1 / (1 / (game->deviation * game->deviation) +
                           scale * scale * expected * (1 - expected));
    game->rating = fmax(game->rating + scale * variance *
                                           (outcome->share / 100.0 - expected),
                        LEAST_RATING);
    game->deviation = fmax(sqrt(variance), LEAST_DEVIATION);
    game->rated++;
    game->last_was_rated = true;
    if (game->rating_count == RATINGS_KEPT) {
        memmove(game->ratings, game->ratings + 1,
                (size_t)--game->rating_count * sizeof *game->ratings);
    }
    game->ratings[game->rating_count++] = (int)lround(game->rating);
}

/* Up a level after a win without help, and down after two losses. */
static void climb(struct game_standing *game, const struct outcome *outcome)
{
    int level = outcome->level;
    if (outcome->verdict == VERDICT_WIN) {
        bool alone = !outcome_was_helped(outcome);
        raise_to(&game->best_level, alone ? level : 0);
        raise_to(&game->next_level, level + (alone && level < TOP_LEVEL));
    }
    if (level > game->next_level) {
        return;
    }
    game->losses_in_a_row = outcome->share < 50 ? game->losses_in_a_row + 1 : 0;
    if (game->losses_in_a_row == 2) {
        game->losses_in_a_row = 0;
        game->next_level -= game->next_level > 1;
    }
}

static void count_runs(struct running_counts *counts,
                       const struct outcome *outcome)
{
    int *tallies = counts->standing->tallies;
    bool won = outcome->verdict == VERDICT_WIN;
    bool lost = outcome->verdict == VERDICT_LOSS;
    counts->wins_in_a_row = won ? counts->wins_in_a_row + 1 : 0;
    counts->losses_in_a_row = lost ? counts->losses_in_a_row + 1 : 0;
    counts->families_won |= (unsigned)won << profile_family_of(outcome->game);
    tallies[TALLY_WINS] += won;
    tallies[TALLY_FAMILIES_WON] = __builtin_popcount(counts->families_won);
    raise_to(&tallies[TALLY_WINS_IN_A_ROW], counts->wins_in_a_row);
    raise_to(&tallies[TALLY_LOSSES_IN_A_ROW], counts->losses_in_a_row);
}

/* A board game that is resigned has a result like any other. */
static void count_figures(struct game_standing *game,
                          const struct outcome *outcome)
{
    bool won = outcome->verdict == VERDICT_WIN;
    counts_add(game->game, &outcome->counts, &game->totals);
    game->left += game->game->counts_penalties && !outcome->played_out;
    game->wins_in_a_row = won ? game->wins_in_a_row + 1 : 0;
    raise_to(&game->most_wins_in_a_row, game->wins_in_a_row);
}

static void count_leaving(struct running_counts *counts,
                          const struct profile_entry *entry, const char *id)
{
    char name[32];
    entry_text(entry, "game", name, sizeof name);
    const struct game *game = catalogue_find_game(name);
    if (game && !entries_find(counts->entries, "game", id)) {
        counts->standing->games[place_of(counts->standing, game)].left++;
    }
}

static void count_game(struct running_counts *counts,
                       const struct profile_entry *entry)
{
    struct standing *standing = counts->standing;
    struct outcome outcome;
    if (!outcome_read(entry, &outcome)) {
        return;
    }
    struct game_standing *game =
        &standing->games[place_of(standing, outcome.game)];
    standing->last_played = outcome.game;
    standing->tallies[TALLY_GAMES]++;
    standing->tallies[TALLY_GAMES_TRIED] += game->played++ == 0;
    standing->tallies[TALLY_WITH_PEOPLE] +=
        outcome.opponent != AGAINST_COMPUTER;
    game->verdicts[outcome.verdict]++;
    game->last_was_rated = false;
    earn(standing, outcome_diamonds(&outcome));
    if (outcome.verdict == VERDICT_NONE) {
        return;
    }
    count_runs(counts, &outcome);
    count_figures(game, &outcome);
    if (outcome.level == 0) {
        return;
    }
    /* Help cannot raise a rating, nor save it from a loss. */
    struct game_standing rated = *game;
    rate(&rated, &outcome);
    if (!outcome_was_helped(&outcome) ||
        (outcome.verdict == VERDICT_LOSS && rated.rating < game->rating)) {
        *game = rated;
    }
    climb(game, &outcome);
    if (profile_adapter_of(game->game)->worth(game->game) >= FULL_WORTH) {
        raise_to(&standing->tallies[TALLY_LEVEL_BEATEN], game->best_level);
    }
}

static void count_puzzle(struct standing *standing,
                         const struct profile_entry *entry)
{
    char name[32];
    int grade = entry_number(entry, "grade", 1, HARDEST_GRADE);
    bool at_once = entry_number(entry, "first", 0, 1);
    entry_text(entry, "game", name, sizeof name);
    const struct game *game = catalogue_find_game(name);
    if (game) {
        standing->games[place_of(standing, game)].puzzles++;
    }
    standing->tallies[TALLY_PUZZLES]++;
    standing->tallies[TALLY_HARDEST_PUZZLES] +=
        at_once && grade == HARDEST_GRADE;
    earn(standing, at_once ? grade + 1 : (grade + 1) / 2);
}

static void count_award(struct standing *standing, const char *id)
{
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        if (strcmp(id, achievements[i].id) == 0) {
            standing->achieved |= achievement_if(i, true);
            earn(standing, achievements[i].diamonds);
        }
    }
}

/* Two devices may have spent the same diamonds. Both keep what they chose. */
static void count_unlock(struct standing *standing,
                         const struct profile_entry *entry, const char *id)
{
    standing->diamonds -= entry_number(entry, "price", 0, standing->diamonds);
    standing->tallies[TALLY_UNLOCKED]++;
    if (treasure_named(id) != NO_TREASURE) {
        standing->unlocked[treasure_named(id)] = true;
    }
}

static void count_wearing(struct standing *standing,
                          const struct profile_entry *entry)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        char id[32];
        entry_text(entry, slot_name(slot), id, sizeof id);
        int treasure = treasure_named(id);
        bool fits = treasure != NO_TREASURE && standing->unlocked[treasure] &&
                    (int)treasure_slot(treasure) == slot;
        if (*id) {
            standing->worn[slot] = fits ? treasure : NO_TREASURE;
        }
    }
}

static void count_entry(struct running_counts *counts,
                        const struct profile_entry *entry)
{
    struct standing *standing = counts->standing;
    char id[32];
    entry_id(entry, id, sizeof id);
    if (entry_is(entry, "game")) {
        count_game(counts, entry);
    } else if (entry_is(entry, "left")) {
        count_leaving(counts, entry, id);
    } else if (entry_is(entry, "puzzle")) {
        count_puzzle(standing, entry);
    } else if (entry_is(entry, "lesson")) {
        standing->tallies[TALLY_LESSONS]++;
        earn(standing, FOR_LESSON);
    } else if (entry_is(entry, "daily")) {
        earn(standing, FOR_DAILY);
    } else if (entry_is(entry, "mended")) {
        standing->tallies[TALLY_MENDED]++;
        earn(standing, FOR_MENDING);
    } else if (entry_is(entry, "review")) {
        raise_to(&standing->tallies[TALLY_ACCURACY],
                 entry_number(entry, "accuracy", 0, 100));
    } else if (entry_is(entry, "theme")) {
        standing->tallies[TALLY_THEMES]++;
    } else if (entry_is(entry, "award")) {
        count_award(standing, id);
    } else if (entry_is(entry, "unlock")) {
        count_unlock(standing, entry, id);
    } else if (entry_is(entry, "wear")) {
        count_wearing(standing, entry);
    }
}

struct digest id_of_day(int day)
{
    struct digest id;
    snprintf(id.text, sizeof id.text, "%06d", day);
    return id;
}

bool has_solved_daily(const struct profile_entries *entries, int day)
{
    return entries_find(entries, "daily", id_of_day(day).text) != NULL;
}

int daily_streak(const struct profile_entries *entries, int today)
{
    int last = today - !has_solved_daily(entries, today);
    int days = 0;
    while (has_solved_daily(entries, last - days)) {
        days++;
    }
    return days;
}

static int longest_streak(const struct profile_entries *entries)
{
    struct entry_range dailies = entries_starting(entries, "daily ");
    int longest = 0;
    for (int i = 0, run = 0, last = 0; i < dailies.count; i++) {
        /* The id is the puzzle's day, which may have ended meanwhile. */
        struct digest id;
        int64_t day = 0;
        entry_id(&dailies.first[i], id.text, sizeof id.text);
        string_to_integer(id.text, 0, INT32_MAX, &day);
        run = day - 1 == last ? run + 1 : 1;
        last = (int)day;
        raise_to(&longest, run);
    }
    return longest;
}

bool standing_from_entries(const struct profile_entries *entries,
                           struct standing *standing)
{
    struct profile_entry *list = entries_by_time(entries_starting(entries, ""));
    struct running_counts counts = {standing, entries};
    *standing =
        (struct standing){.worn = {NO_TREASURE, NO_TREASURE, NO_TREASURE}};
    for (int i = 0; i < MOST_GAMES && catalogue_game_at(i); i++) {
        standing->games[standing->game_count++] = (struct game_standing){
            catalogue_game_at(i),      .next_level = 1,
            .rating = FIRST_RATING,    .deviation = FIRST_DEVIATION,
            .ratings = {FIRST_RATING}, .rating_count = 1};
    }
    if (!list) {
        return false;
    }
    for (int i = 0; i < entries->count; i++) {
        count_entry(&counts, &list[i]);
    }
    standing->tallies[TALLY_DAILY_STREAK] = longest_streak(entries);
    free(list);
    return true;
}
