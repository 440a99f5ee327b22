#include "cli/commands/commands.h"

#include "base/json.h"
#include "cli/console.h"
#include "cli/setup.h"
#include "table/catalogue.h"

#include <inttypes.h>

struct totals {
    uint64_t nodes;
    double seconds;
    struct text json; /* begun, with each game's nodes */
};

static enum exit_status run_task(const struct call *call,
                                 const struct bench_task *task,
                                 struct totals *totals)
{
    struct player *player = NULL;
    enum exit_status status =
        setup_player(call, task->game, STRONGEST_PLAYER, 0, &player);
    if (status != EXIT_OK) {
        return status;
    }
    struct rng rng = rng_stream((uint64_t)task->plies, 0);
    struct player_request request = {.purpose = task->depth ? PLAYER_ANALYSE
                                                            : PLAYER_SOLVE,
                                     .depth = task->depth};
    struct player_report report;
    struct game_state start;
    struct table table = {0};
    struct error error;
    if (game_start(&start, task->game, 0, NULL, &error) &&
        table_open(&table, &start, &error) &&
        table_play_random(&table, task->plies, &rng, &error) &&
        table_ask(&table, player, request, &report, &error)) {
        totals->nodes += report.nodes;
        totals->seconds += report.seconds;
    } else {
        status = complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    table_close(&table);
    player_destroy(player);
    return status;
}

static void print_totals(const struct call *call, const struct totals *totals)
{
    const char *kernel = call->text[OPTION_KERNEL];
    struct text line = {0};
    kernel = kernel ? kernel : catalogue_family_at(0)->kernel_name(0);
    if (call->text[OPTION_JSON]) {
        text_add(&line, text_string(&totals->json));
        json_integer(&line, "nodes", (int64_t)totals->nodes);
        json_real(&line, "seconds", totals->seconds);
        json_string(&line, "kernel", kernel);
        json_begin_list(&line, "kernels");
        for (int i = 0; catalogue_family_at(0)->kernel_name(i); i++) {
            json_string(&line, NULL, catalogue_family_at(0)->kernel_name(i));
        }
        json_end_list(&line);
        json_end_object(&line);
    } else {
        text_printf(&line,
                    "%" PRIu64 " nodes in %.2f s: %.1f million a second, on %s",
                    totals->nodes, totals->seconds,
                    (double)totals->nodes / totals->seconds / 1e6, kernel);
    }
    progress_clear();
    print_line(&line);
    text_free(&line);
}

static enum exit_status run(const struct call *call)
{
    struct totals totals = {0};
    enum exit_status status = EXIT_OK;
    json_begin_object(&totals.json, NULL);
    json_begin_object(&totals.json, "games");
    for (int i = 0; catalogue_family_at(i); i++) {
        uint64_t before = totals.nodes;
        for (const struct bench_task *task =
                 catalogue_family_at(i)->bench_tasks;
             status == EXIT_OK && task && task->game; task++) {
            progress_show("%s after %d moves", task->game->name, task->plies);
            status = run_task(call, task, &totals);
            if (task[1].game != task->game) {
                json_integer(&totals.json, task->game->name,
                             (int64_t)(totals.nodes - before));
                before = totals.nodes;
            }
        }
    }
    json_end_object(&totals.json);
    if (status == EXIT_OK) {
        print_totals(call, &totals);
    }
    text_free(&totals.json);
    return status;
}

const struct command bench_command = {
    "bench",
    "",
    0,
    0,
    WITH(THREADS) | WITH(HASH) | WITH(KERNEL) | WITH(SEED) | WITH(JSON),
    "Search a fixed set of positions, and show the nodes and the speed",
    "On one thread the node count is the same on every machine and kernel, so "
    "it\n"
    "shows whether a change altered the search.\n\n"
    "Example:\n"
    "  parlour bench --kernel scalar\n",
    run};
