/* The protocols by which engines and the programs that drive them talk. */
#ifndef PARLOUR_NET_PROTOCOL_H
#define PARLOUR_NET_PROTOCOL_H

#include "game/player.h"
#include "net/process.h"

/* Our side of a talk with an outside engine. */
struct engine_link {
    struct process process;
    struct text line;
    int questions;    /* asked so far, to match answers to them */
    struct text told; /* the moves that the engine's board holds */
};

/* What it takes to be an engine for another program. */
struct engine_service {
    const struct game *game;
    const char *player_name;
    struct player_options options;
    double seconds; /* limits for a move, until the other program sets some */
    int depth;
    struct line_reader *input;
    void (*say)(void *context, const char *line);
    void *context;
};

struct protocol {
    const char *name;
    bool (*plays)(const struct game *game);
    /* Whether it can start an engine's game from any position. */
    bool sets_positions;

    /* To drive an engine. After a failure it is started again. */
    bool (*greet)(struct engine_link *link, const struct game *game,
                  struct error *error);
    bool (*ask)(struct engine_link *link, const struct player_request *request,
                struct player_report *report, struct error *error);

    /* To be one, until the input ends or says quit. */
    bool (*serve)(const struct engine_service *service, struct error *error);
};

/* NULL past the last. */
const struct protocol *protocol_at(int index);

/* The protocol that starts "gtp:COMMAND" or is named "gtp", or NULL. */
const struct protocol *protocol_of(const char *text);

/* A player that is another program, from "PROTOCOL:COMMAND". It may take
 * `patience` seconds beyond its time for an answer. It is started again for the
 * next game if it breaks. NULL if the command cannot be run at all. */
struct player *outside_player_create(const struct game *game, const char *name,
                                     double patience, struct error *error);

#endif
