#include "server/storage/ratings.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* A game is a rating period, and so is each idle stretch this long. */
static const double IDLE_PERIOD_MS = 5 * 24 * 3600e3;

struct standings standings_read(const struct log_entry *entry, int seats)
{
    struct standings standings = {0};
    char *rest = (char *)entry->text;
    for (int i = 0; i < 2 * seats; i++) {
        (i < seats ? standings.places : standings.gains)[i % seats] =
            (int)strtol(rest, &rest, 10);
    }
    return standings;
}

void standings_write(const struct standings *standings, int seats,
                     struct log_entry *entry)
{
    size_t length = 0;
    for (int i = 0; i < 2 * seats; i++) {
        length += (size_t)snprintf(
            entry->text + length, sizeof entry->text - length, "%s%d",
            i ? " " : "",
            (i < seats ? standings->places : standings->gains)[i % seats]);
    }
}

static struct rating rating_of(struct database *database, int64_t account,
                               const struct game *game, int64_t now)
{
    database_lock(database, account);
    struct rows row = SQL(database,
                          "SELECT rating, deviation, volatility, played FROM "
                          "ratings WHERE account = $1 AND game = $2",
                          INTEGER(account), TEXT(game->name));
    struct rating kept = {rows_real(row, 0, 0), rows_real(row, 0, 1),
                          rows_real(row, 0, 2)};
    return row.count
               ? glicko_age(kept, (double)(now - rows_integer(row, 0, 3)) /
                                      IDLE_PERIOD_MS)
               : FIRST_RATING;
}

/* `people` has a seat and an account in each row. */
static void rate(struct database *database, const struct game *game,
                 struct rows people, int64_t now, struct standings *standings)
{
    struct rating before[GAME_MAX_SEATS];
    for (int i = 0; i < people.count; i++) {
        before[i] = rating_of(database, rows_integer(people, i, 1), game, now);
    }
    for (int i = 0; i < people.count; i++) {
        struct outcome outcomes[GAME_MAX_SEATS];
        int seat = (int)rows_integer(people, i, 0);
        int count = 0;
        for (int other = 0; other < people.count; other++) {
            int lead = standings->places[rows_integer(people, other, 0)] -
                       standings->places[seat];
            if (other != i) {
                outcomes[count++] =
                    (struct outcome){before[other], lead ? lead > 0 : 0.5};
            }
        }
        struct rating after = glicko_update(before[i], outcomes, count);
        standings->gains[seat] =
            (int)(lround(after.value) - lround(before[i].value));
        /* A deleted account has no name, and gets no rating back. */
        SQL(database,
            "INSERT INTO ratings SELECT id, $2, $3, $4, $5, 1, $6 FROM "
            "accounts WHERE id = $1 AND name <> '' "
            "ON CONFLICT (account, game) DO UPDATE SET rating = $3, deviation "
            "= $4, volatility = $5, games = ratings.games + 1, played = $6",
            INTEGER(rows_integer(people, i, 1)), TEXT(game->name),
            REAL(after.value), REAL(after.deviation), REAL(after.volatility),
            INTEGER(now));
    }
}

void ratings_settle(struct database *database, int64_t code,
                    const struct terms *terms, struct log_entry *end)
{
    struct standings standings = standings_read(end, terms->seats);
    struct rows people =
        SQL(database,
            "SELECT seat, account FROM places WHERE room = $1 AND account > 0 "
            "AND seat >= 0 AND seat < $2 ORDER BY account",
            INTEGER(code), INTEGER(terms->seats));
    if (terms->rated && people.count > 1) {
        rate(database, terms->game, people, end->at, &standings);
        standings_write(&standings, terms->seats, end);
        SQL(database,
            "UPDATE log SET body = $3 WHERE room = $1 AND number = $2",
            INTEGER(code), INTEGER(end->number), TEXT(end->text));
    }
    for (int seat = 0; seat < terms->seats; seat++) {
        SQL(database,
            "INSERT INTO places VALUES ($1, $2, 0, 0, $3, $4, $5) ON CONFLICT "
            "(room, seat) DO UPDATE SET place = $4, gain = $5",
            INTEGER(code), INTEGER(seat), TEXT(terms->computer),
            INTEGER(standings.places[seat]), INTEGER(standings.gains[seat]));
    }
}
