/* The game and the player behind a protocol that we serve. */
#ifndef PARLOUR_NET_SERVED_GAME_H
#define PARLOUR_NET_SERVED_GAME_H

#include "net/protocol.h"
#include "table/table.h"

/* A script may send `go` and leave at once, and still wants its answer. */
#define PARTING_SECONDS 3.0
/* How often a search looks at the input. */
#define SECONDS_BETWEEN_LOOKS 0.001

enum { ENDLESS_DEPTH = 1000 };

/* Starts as {.service = ...}. */
struct served_game {
    const struct engine_service *service;
    struct table table;
    struct player *player;
    const struct game *players_game;
    struct player_options options; /* the player's */
    struct text line;
};

/* Go on from a record, which they take over, or start a game anew. On failure
 * the old game stands. */
bool served_resume(struct served_game *served, struct record *record,
                   struct error *error);
bool served_start(struct served_game *served, const struct game *game,
                  struct error *error);
bool served_start_at(struct served_game *served, const struct game_state *start,
                     struct error *error);
void served_close(struct served_game *served);

/* Replaces the player by one with other options. On failure the old one stays.
 */
bool served_set_options(struct served_game *served,
                        struct player_options options, struct error *error);

/* If the service ponders: searches the position, into the player's table, until
 * `input` has a line or there is no more to find. A move that has been given
 * but not yet played, if not NULL, is taken as made. */
void served_ponder(struct served_game *served, struct line_reader *input,
                   const struct action *given);

/* The next line, to be cut up in place; NULL at the end of the input. */
char *served_next_line(struct served_game *served);

void served_say(const struct served_game *served, const char *format, ...)
    PRINTF_LIKE(2, 3);

#endif
