#include "cli/match/match.h"

#include "base/file.h"
#include "base/program.h"
#include "cli/backup.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/setup.h"
#include "table/game_files.h"

#include <stdlib.h>

enum { USUAL_GAMES = 100, USUAL_SPRT_GAMES = 20000 };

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

static bool seat_players(const struct match *match, struct table *table,
                         int first, struct error *error)
{
    const struct game *game = table->record.start.game;
    table->clock = match->clock;
    table->move_seconds = match->call->number[OPTION_TIME];
    table->depth = call_integer(match->call, OPTION_DEPTH, 0);
    table->should_stop = console_interrupted;
    for (int seat = 0; seat < table->record.start.seats; seat++) {
        struct player *player = match->players[seat != first];
        table->players[seat] = player;
        if (player->reset) {
            player->reset(player);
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

static bool counts_penalties(const struct match *match)
{
    return match->openings.records[0].start.game->counts_penalties;
}

static bool end_game(struct match *match, const struct table *table, int first,
                     struct error *error)
{
    const char *path = match->call->text[OPTION_SAVE];
    (counts_penalties(match) ? duplicate_note_game : note_result)(match, table,
                                                                  first);
    return !path ||
           format_for_saving(path)->write(&table->record, &match->saved, error);
}

/* Each opening is played with A in each seat, from the first. */
static bool play_game(struct match *match, int number, struct error *error)
{
    int seats = match->openings.records[0].start.seats;
    int first = number % seats;
    struct table table;
    enum table_step step =
        openings_set_up(&match->openings, number / seats, &table, error) &&
                seat_players(match, &table, first, error)
            ? TABLE_ACTED
            : TABLE_FAILED;
    while (step == TABLE_ACTED) {
        struct player_report report;
        step = table_step(&table, &report, error);
        if (report.acts && report.action.kind == ACTION_MOVE) {
            match->decisions[report.action.seat != first]++;
        }
    }
    for (int seat = 0; seat < seats; seat++) {
        match->cpu[seat != first] += table.cpu_seconds[seat];
    }
    bool ok = step == TABLE_STOPPED ||
              (step == TABLE_OVER && end_game(match, &table, first, error));
    table_close(&table);
    return ok;
}

static bool is_decided(const struct match *match)
{
    return match->call->text[OPTION_SPRT] &&
           match_games(&match->score) % 2 == 0 &&
           sprt_verdict(&match->score, match->elo) != SPRT_UNDECIDED;
}

static enum exit_status play_games(struct match *match)
{
    const char *path = match->call->text[OPTION_SAVE];
    struct error error;
    match->fingerprints = calloc((size_t)match->planned, sizeof(uint64_t));
    if (!match->fingerprints) {
        return complain(EXIT_BAD_INPUT, "out of memory");
    }
    bool ok = true;
    program_catch_interrupts();
    for (int number = 0; ok && number < match->planned && !is_decided(match) &&
                         !console_interrupted(NULL);
         number++) {
        ok = play_game(match, number, &error);
    }
    for (int i = 0; i < 2; i++) {
        player_retire(match->players[i], &match->cpu[i]);
    }
    if (counts_penalties(match)) {
        duplicate_print_summary(match);
    } else {
        match_print_summary(match);
    }
    if (!ok) {
        return complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    return !path || match->saved.length == 0 ||
                   (keep_old_contents(path, &error) &&
                    file_replace(path, &match->saved, &error))
               ? EXIT_OK
               : complain_about(path, &error);
}

static bool read_elo(const char *text, double elo[2])
{
    char *end = NULL;
    elo[0] = strtod(text, &end);
    return end != text && *end == ',' && elo[0] >= -1000 &&
           string_to_real(end + 1, -1000, 1000, &elo[1]) && elo[0] < elo[1];
}

static enum exit_status prepare(struct match *match)
{
    const struct call *call = match->call;
    const char *elo = call->text[OPTION_ELO];
    if (elo && !read_elo(elo, match->elo)) {
        complain(EXIT_WRONG_CALL,
                 "--elo is like 0,10, the lower first, not '%s'", elo);
        return EXIT_WRONG_CALL;
    }
    enum exit_status status = setup_clock(call, &match->clock);
    if (status == EXIT_OK) {
        status = openings_load(call, &match->openings);
    }
    const struct openings *openings = &match->openings;
    if (status == EXIT_OK && counts_penalties(match) &&
        call->text[OPTION_SPRT]) {
        complain(EXIT_WRONG_CALL, "--sprt is for games of two players");
        return EXIT_WRONG_CALL;
    }
    for (int i = 0; status == EXIT_OK && i < 2 * openings->count; i++) {
        status = setup_check_start(match->names[i % 2],
                                   &openings->records[i / 2].start);
    }
    /* Given openings are there to test the search, so books stay shut. */
    struct call seating = *call;
    if (!call->text[OPTION_BOOK] &&
        (call->text[OPTION_OPENINGS] || call->text[OPTION_RANDOM_MOVES])) {
        seating.text[OPTION_BOOK] = PLAYER_NO_BOOK;
    }
    for (int i = 0; status == EXIT_OK && i < 2; i++) {
        status = setup_player(&seating, openings->records[0].start.game,
                              match->names[i], i, &match->players[i]);
    }
    return status;
}

static enum exit_status run(const struct call *call)
{
    struct match match = {.call = call,
                          .names = {call->operands[1], call->operands[2]},
                          .elo = {0, 10},
                          .planned = call_integer(call, OPTION_GAMES,
                                                  call->text[OPTION_SPRT]
                                                      ? USUAL_SPRT_GAMES
                                                      : USUAL_GAMES)};
    enum exit_status status = prepare(&match);
    if (status == EXIT_OK) {
        int seats = match.openings.records[0].start.seats;
        /* Unless told otherwise, A sits in each seat equally often. */
        match.planned += call->text[OPTION_GAMES]
                             ? 0
                             : (seats - match.planned % seats) % seats;
        status = play_games(&match);
    }
    player_destroy(match.players[0]);
    player_destroy(match.players[1]);
    openings_free(&match.openings);
    free(match.fingerprints);
    text_free(&match.saved);
    return status;
}

const struct command match_command = {
    "match",
    "GAME A B",
    3,
    3,
    WITH_START | WITH_ENGINE | WITH_LIMITS | WITH(GAMES) | WITH(OPENINGS) |
        WITH(ENCODING) | WITH(RANDOM_MOVES) | WITH(SPRT) | WITH(ELO) |
        WITH(CLOCK) | WITH(SAVE) | WITH(PATIENCE) | WITH(NO_DOUBLING) |
        WITH(JSON),
    "Play two computer players against each other",
    "Plays 100 games, each opening twice with the colours swapped. A player is "
    "a\n"
    "level from 1 to 10, a name such as random or classic, or another engine:\n"
    "nboard:COMMAND, gtp:COMMAND, hub:COMMAND, or dxp:PORT, where it must "
    "connect.\n"
    "An engine that crashes, hangs or plays an illegal move loses that game "
    "and is\n"
    "started again. Ctrl-C gives the result so far. In a card game A meets a "
    "table of\n"
    "Bs, and plays the same deals from each seat in turn.\n"
    "With --openings or --random-moves, our own books are off unless --book is "
    "given.\n\n"
    "Examples:\n"
    "  parlour match othello classic random --games 1000\n"
    "  parlour match draughts 10 classic --time 0.1 --openings balanced\n"
    "  parlour match batarde light mc:400 --games 200 --no-doubling\n"
    "  parlour match othello 10 gtp:gtp-rhino --time 0.1 --random-moves 6 "
    "--sprt\n",
    run};
