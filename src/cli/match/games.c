/* Plays a match's games, side by side if asked. */
#include "cli/match/match.h"

#include "base/clock.h"
#include "base/thread_pool.h"
#include "cli/console.h"
#include "table/game_files.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

/* A game that waits for the earlier ones to end. */
struct played {
    struct table table;
    enum table_step step; /* its last */
    int decisions[2];
    struct error error;
};

struct schedule {
    struct match *match;
    struct player *(*players)[2];
    int jobs;
    pthread_mutex_t lock;   /* for the match, and for what follows */
    struct played **played; /* by number */
    int begun;
    int noted;
    atomic_bool ended;
    bool ok;
    struct error *error;
};

static uint64_t fingerprint(const struct record *record, int first)
{
    struct rng hash = {(uint64_t)first};
    for (size_t i = 0; i < sizeof record->start.data; i++) {
        hash.state = rng_next(&hash) ^ record->start.data[i];
    }
    for (int node = RECORD_ROOT;
         (node = record_next(record, node)) != RECORD_NONE;) {
        for (int i = 0; i < ACTION_BYTES; i++) {
            hash.state = rng_next(&hash) ^ record->nodes[node].action.data[i];
        }
    }
    return hash.state;
}

static bool has_ended(void *schedule)
{
    return ((struct schedule *)schedule)->ended || console_interrupted(NULL);
}

static bool seat_players(struct schedule *schedule, int job, int number,
                         struct table *table, struct error *error)
{
    const struct match *match = schedule->match;
    int first = number % table->record.start.seats;
    const struct game *game = table->record.start.game;
    table->move_seconds = match->call->number[OPTION_TIME];
    table->depth = call_integer(match->call, OPTION_DEPTH, 0);
    table->should_stop = has_ended;
    table->context = schedule;
    table->cpu = schedule->jobs > 1 ? clock_thread_cpu : clock_cpu;
    for (int seat = 0; seat < table->record.start.seats; seat++) {
        struct player *player = schedule->players[job][seat != first];
        table->players[seat] = player;
        table->clocks[seat] = match->clocks[seat != first];
        if (player->reset) {
            player->reset(player);
        }
        if (player->reseed) {
            uint64_t stream = 2 * (uint64_t)number + (seat != first);
            player->reseed(player, rng_stream(match->call->seed, stream).state);
        }
        if (!record_set_tag(&table->record, game->seat_names[seat],
                            match->names[seat != first], error)) {
            return false;
        }
    }
    table_go_to(table, table->cursor.node); /* the clocks start now */
    return true;
}

static void note_result(struct match *match, const struct table *table,
                        int first)
{
    const struct game_state *state = &table->cursor.state;
    int winner = game_result(state).winner;
    match->fingerprints[match_games(&match->score)] =
        fingerprint(&table->record, first);
    match->score.draws += winner == SEAT_NONE;
    match->score.wins += winner == first;
    match->score.losses += winner == 1 - first;
    match->forfeits[state->ended_by ^ first] += state->ending == ACTION_FORFEIT;
    match_print_game(match, table, first);
}

static bool end_game(struct match *match, const struct table *table, int first,
                     struct error *error)
{
    const char *path = match->call->text[OPTION_SAVE];
    (match_counts_penalties(match) ? duplicate_note_game
                                   : note_result)(match, table, first);
    return !path ||
           format_for_saving(path)->write(&table->record, &match->saved, error);
}

/* Each opening is played with A in each seat, from the first. */
static void play_game(struct schedule *schedule, int job, int number,
                      struct played *game)
{
    const struct openings *openings = &schedule->match->openings;
    int seats = openings->records[0].start.seats;
    bool ok =
        openings_set_up(openings, number / seats, &game->table, &game->error) &&
        seat_players(schedule, job, number, &game->table, &game->error);
    game->step = ok ? TABLE_ACTED : TABLE_FAILED;
    while (game->step == TABLE_ACTED) {
        struct player_report report;
        game->step = table_step(&game->table, &report, &game->error);
        if (report.acts && report.action.kind == ACTION_MOVE) {
            game->decisions[report.action.seat != number % seats]++;
        }
    }
}

static bool is_decided(const struct match *match)
{
    return match->call->text[OPTION_SPRT] &&
           match_games(&match->score) % 2 == 0 &&
           sprt_verdict(&match->score, match->elo) != SPRT_UNDECIDED;
}

static void note_game(struct schedule *schedule, const struct played *game)
{
    struct match *match = schedule->match;
    int seats = match->openings.records[0].start.seats;
    int first = schedule->noted % seats;
    for (int seat = 0; seat < seats; seat++) {
        match->cpu[seat != first] += game->table.cpu_seconds[seat];
    }
    match->decisions[0] += game->decisions[0];
    match->decisions[1] += game->decisions[1];
    if (game->step == TABLE_OVER) {
        schedule->ok = end_game(match, &game->table, first, schedule->error);
    } else if (game->step != TABLE_STOPPED) {
        *schedule->error = game->error;
        schedule->ok = false;
    }
    schedule->ended =
        !schedule->ok || game->step != TABLE_OVER || is_decided(match);
}

static void discard(struct played *game)
{
    if (game) {
        table_close(&game->table);
    }
    free(game);
}

static void run_job(void *context, int job)
{
    struct schedule *schedule = context;
    int planned = schedule->match->planned;
    pthread_mutex_lock(&schedule->lock);
    while (schedule->begun < planned && !has_ended(schedule)) {
        int number = schedule->begun++;
        pthread_mutex_unlock(&schedule->lock);
        struct played *game = calloc(1, sizeof *game);
        if (game) {
            play_game(schedule, job, number, game);
        }
        pthread_mutex_lock(&schedule->lock);
        if (!game) {
            schedule->ok = FAIL_NO_MEMORY(schedule->error);
            schedule->ended = true;
        }
        schedule->played[number] = game;
        while (!schedule->ended && schedule->noted < planned &&
               schedule->played[schedule->noted]) {
            note_game(schedule, schedule->played[schedule->noted]);
            discard(schedule->played[schedule->noted++]);
        }
    }
    pthread_mutex_unlock(&schedule->lock);
}

bool match_play(struct match *match, struct player *(*players)[2], int count,
                struct error *error)
{
    struct schedule schedule = {match,
                                players,
                                count,
                                PTHREAD_MUTEX_INITIALIZER,
                                calloc((size_t)match->planned, sizeof(void *)),
                                .error = error};
    struct thread_pool *pool =
        schedule.played ? thread_pool_create(count, error) : NULL;
    schedule.ok = schedule.played ? pool != NULL : FAIL_NO_MEMORY(error);
    if (pool) {
        thread_pool_run(pool, run_job, &schedule);
        for (int i = schedule.noted; i < schedule.begun; i++) {
            discard(schedule.played[i]);
        }
    }
    thread_pool_destroy(pool);
    free(schedule.played);
    return schedule.ok;
}
