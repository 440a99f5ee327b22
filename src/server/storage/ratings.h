/* Places and ratings, when a game ends. */
#ifndef PARLOUR_SERVER_STORAGE_RATINGS_H
#define PARLOUR_SERVER_STORAGE_RATINGS_H

#include "server/storage/glicko.h"
#include "server/storage/room_log.h"

/* The numbers of an ENTRY_END. */
struct standings {
    int places[GAME_MAX_SEATS]; /* from 1; equal for a tie */
    int gains[GAME_MAX_SEATS];
};

/* An end's text is the places and then the gains. What it lacks is read as 0.
 */
struct standings standings_read(const struct log_entry *entry, int seats);
void standings_write(const struct standings *standings, int seats,
                     struct log_entry *entry);

/* Each person counts as having played each other one. Computers are not rated.
 */
void ratings_settle(struct database *database, int64_t code,
                    const struct room_terms *terms, struct log_entry *end);

#endif
