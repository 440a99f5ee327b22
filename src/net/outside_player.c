#include "net/protocol.h"

#include "base/clock.h"

#include <stdlib.h>
#include <string.h>

struct outside_player {
    struct player player;
    const struct protocol *protocol;
    const struct game *game;
    double patience;
    struct engine_link link;
    struct error trouble; /* from its first start, to cost it its first game */
    char command[];
};

static bool launch(struct outside_player *outside, struct error *error)
{
    struct engine_link *link = &outside->link;
    link->process.deadline = clock_now() + outside->patience;
    text_clear(&link->told);
    return process_start(&link->process, outside->command, error) &&
           outside->protocol->greet(link, outside->game, error);
}

static bool move(struct player *player, const struct player_request *request,
                 struct player_report *report, struct error *error)
{
    struct outside_player *outside = (struct outside_player *)player;
    struct process *process = &outside->link.process;
    if (*outside->trouble.message) {
        *error = outside->trouble;
        outside->trouble = (struct error){0};
        return false;
    }
    process->should_stop = request->should_stop;
    process->context = request->context;
    bool ok = process->id || launch(outside, error);
    double started = clock_now();
    /* On a clock, the flag falls first. */
    process->deadline = started + (request->clock_seconds > 0
                                       ? request->clock_seconds
                                       : request->seconds + outside->patience);
    *report = (struct player_report){0};
    ok = ok && outside->protocol->ask(&outside->link, request, report, error);
    report->seconds = clock_now() - started;
    if (!ok) {
        process_stop(process, false);
    }
    process->should_stop = NULL;
    return ok;
}

static void reset(struct player *player)
{
    text_clear(&((struct outside_player *)player)->link.told);
}

static double retire(struct player *player)
{
    struct process *process = &((struct outside_player *)player)->link.process;
    struct error unused;
    if (process->id) {
        process_send(process, &unused, "quit");
    }
    process_stop(process, true);
    return process->cpu_seconds;
}

static void destroy(struct player *player)
{
    struct engine_link *link = &((struct outside_player *)player)->link;
    retire(player);
    text_free(&link->line);
    text_free(&link->told);
    free(player);
}

struct player *outside_player_create(const struct game *game, const char *name,
                                     double patience, struct error *error)
{
    const struct protocol *protocol = protocol_of(name);
    const char *colon = strchr(name, ':');
    if (!protocol || !colon || !*string_skip_space(colon + 1)) {
        error_format(error, "'%s' is not like gtp:COMMAND", name);
        return NULL;
    }
    if (!protocol->plays(game)) {
        error_format(error, "%s is no protocol for %s", protocol->name,
                     game->name);
        return NULL;
    }
    const char *command = colon + 1;
    struct outside_player *outside =
        calloc(1, sizeof *outside + strlen(command) + 1);
    if (!outside) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    outside->player = (struct player){
        .move = move, .destroy = destroy, .reset = reset, .retire = retire};
    outside->protocol = protocol;
    outside->game = game;
    outside->patience = patience;
    memcpy(outside->command, command, strlen(command) + 1);
    struct error trouble;
    if (!launch(outside, &trouble)) {
        outside->trouble = trouble;
        process_stop(&outside->link.process, false);
    }
    if (process_was_not_found(&outside->link.process)) {
        error_format(error, "cannot run '%s'", outside->command);
        destroy(&outside->player);
        return NULL;
    }
    return &outside->player;
}
