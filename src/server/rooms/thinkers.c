/* Computer players, on the pool's threads. Each is handed one seat's view, and
 * nothing else. */
#include "server/rooms/room.h"

#include "base/clock.h"
#include "table/catalogue.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { KEPT_PLAYERS = 16, TABLE_MEGABYTES = 4 };

static const double LONGEST_THOUGHT = 1;

struct move_job {
    struct job job;
    struct room *room; /* not for the pool's thread */
    struct game_view view;
    char player[16];
    bool for_call;
    double seconds;
    struct choice choice;
};

/* A thread's players, the last used first. */
struct player_cache {
    struct cached_player {
        const struct game *game;
        char name[16];
        struct player *player;
    } players[KEPT_PLAYERS];
};

void thinkers_tidy(void *kept)
{
    struct player_cache *cache = kept;
    for (int i = 0; i < KEPT_PLAYERS; i++) {
        player_destroy(cache->players[i].player);
    }
    free(cache);
}

static struct player *player_for(struct player_cache *cache,
                                 const struct game *game, const char *name)
{
    struct error unused;
    int at = 0;
    while (at < KEPT_PLAYERS - 1 &&
           (cache->players[at].game != game ||
            strcmp(cache->players[at].name, name) != 0)) {
        at++;
    }
    struct cached_player kept = cache->players[at];
    if (!kept.player || kept.game != game || strcmp(kept.name, name) != 0) {
        player_destroy(kept.player);
        kept.game = game;
        string_copy(kept.name, sizeof kept.name, name);
        kept.player = catalogue_create_player(
            game, name,
            &(struct player_options){rng_fresh_seed(),
                                     .table_megabytes = TABLE_MEGABYTES},
            &unused);
    }
    memmove(cache->players + 1, cache->players, (size_t)at * sizeof kept);
    cache->players[0] = kept;
    return kept.player;
}

static void think(struct job *job, void *tool)
{
    struct move_job *thought = (struct move_job *)job;
    struct player_cache **cache = tool;
    struct player_request request = {&thought->view, &thought->view,
                                     .seconds = thought->seconds};
    struct player_report report = {0};
    struct error unused;
    double began = clock_now();
    *cache = *cache ? *cache : calloc(1, sizeof **cache);
    struct player *player =
        *cache ? player_for(*cache, thought->view.known.game, thought->player)
               : NULL;
    if (player && (!thought->for_call || player->call) &&
        (thought->for_call ? player->call : player->move)(player, &request,
                                                          &report, &unused) &&
        report.acts) {
        thought->choice.acts = true;
        thought->choice.action = report.action;
    }
    thought->choice.seconds =
        fmin(fmax(clock_now() - began, 0.001), thought->seconds);
}

/* A player that has failed makes no call, or the first move that there is. */
static void take_thought(struct job *job)
{
    struct move_job *thought = (struct move_job *)job;
    struct room *room = thought->room;
    struct choice *choice = &thought->choice;
    struct game_state trial = room->table.cursor.state;
    struct action moves[GAME_MAX_ACTIONS];
    struct error unused;
    int seat = thought->view.seat;
    if (!choice->acts || choice->action.seat != seat ||
        choice->action.kind !=
            (thought->for_call ? ACTION_CALL : ACTION_MOVE) ||
        !game_play(&trial, &choice->action, &unused)) {
        choice->acts =
            !thought->for_call &&
            game_actions(&thought->view.known, seat, ACTION_MOVE, moves) > 0;
        choice->action = choice->acts
                             ? moves[0]
                             : (struct action){(uint8_t)seat, ACTION_CALL};
    }
    room->choice = *choice;
    room->server->counters.thinking--;
    room_wake(room);
    free(thought);
}

void thinkers_ask(struct room *room, int seat, bool for_call)
{
    struct server *server = room->server;
    const struct table *table = &room->table;
    const char *own = room->holders[seat].computer;
    struct move_job *thought = malloc(sizeof *thought);
    if (!thought) {
        return;
    }
    /* The longer the queue, the shorter each thought. */
    double share =
        LONGEST_THOUGHT * server->options->thinkers /
        fmax((double)++server->counters.thinking, server->options->thinkers);
    double affordable =
        table_time_left(table, seat) / (table->clocks[seat].each_move ? 2 : 30);
    *thought = (struct move_job){{think, take_thought},
                                 room,
                                 game_view(&table->cursor.state, seat),
                                 .for_call = for_call,
                                 .seconds = fmax(0.01, fmin(share, affordable)),
                                 .choice = {CHOICE_READY, room_ply(room)}};
    string_copy(thought->player, sizeof thought->player,
                *own ? own : room->terms.computer);
    room->choice.stage = CHOICE_AWAITED;
    pool_add(server->thinkers, &thought->job);
}
