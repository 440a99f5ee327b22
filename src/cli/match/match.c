#include "cli/match/match.h"

#include "base/file.h"
#include "base/program.h"
#include "base/thread_pool.h"
#include "cli/backup.h"
#include "cli/console.h"
#include "cli/match/command.h"
#include "cli/setup.h"

#include <stdlib.h>

enum { USUAL_GAMES = 100, USUAL_SPRT_GAMES = 20000 };

static enum exit_status play_games(struct match *match,
                                   struct player *(*players)[2], int jobs)
{
    const char *path = match->call->text[OPTION_SAVE];
    struct error error;
    match->fingerprints = calloc((size_t)match->planned, sizeof(uint64_t));
    if (!match->fingerprints) {
        return complain(EXIT_BAD_INPUT, "out of memory");
    }
    program_catch_interrupts();
    bool ok = match_play(match, players, jobs, &error);
    for (int side = 0; side < 2; side++) {
        double outside = 0;
        for (int job = 0; job < jobs; job++) {
            double seconds = 0;
            player_retire(players[job][side], &seconds);
            outside += seconds;
        }
        match->cpu[side] =
            players[0][side]->retire ? outside : match->cpu[side];
    }
    if (match_counts_penalties(match)) {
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

static enum exit_status prepare(struct match *match,
                                struct player *(*players)[2], int jobs)
{
    const struct call *call = match->call;
    const char *elo = call->text[OPTION_ELO];
    if (elo && !read_elo(elo, match->elo)) {
        complain(EXIT_WRONG_CALL,
                 "--elo is like 0,10, the lower first, not '%s'", elo);
        return EXIT_WRONG_CALL;
    }
    if (jobs > 1 && call_integer(call, OPTION_THREADS, 1) > 1) {
        complain(EXIT_WRONG_CALL, "give --jobs or --threads, not both");
        return EXIT_WRONG_CALL;
    }
    enum exit_status status = openings_load(call, &match->openings);
    const struct openings *openings = &match->openings;
    if (status == EXIT_OK) {
        status = setup_clocks(call, openings->records[0].start.game, 2,
                              match->clocks);
    }
    if (status == EXIT_OK && match_counts_penalties(match) &&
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
    for (int i = 0; status == EXIT_OK && i < 2 * jobs; i++) {
        status =
            setup_player(&seating, openings->records[0].start.game,
                         match->names[i % 2], i % 2, &players[i / 2][i % 2]);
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
    struct player *players[MAX_THREADS][2] = {0};
    int jobs = call_integer(call, OPTION_JOBS, 1);
    enum exit_status status = prepare(&match, players, jobs);
    if (status == EXIT_OK) {
        int seats = match.openings.records[0].start.seats;
        /* Unless told otherwise, A sits in each seat equally often. */
        match.planned += call->text[OPTION_GAMES]
                             ? 0
                             : (seats - match.planned % seats) % seats;
        status = play_games(&match, players, jobs);
    }
    for (int i = 0; i < 2 * jobs; i++) {
        player_destroy(players[i / 2][i % 2]);
    }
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
        WITH(ENCODING) | WITH(RANDOM_MOVES) | WITH(JOBS) | WITH(SPRT) |
        WITH(ELO) | WITH(CLOCK) | WITH(SAVE) | WITH(PATIENCE) |
        WITH(NO_DOUBLING) | WITH(JSON),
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
    "  parlour match othello classic random --games 1000 --jobs all\n"
    "  parlour match draughts 10 classic --time 0.1 --openings balanced\n"
    "  parlour match batarde light mc:400 --games 200 --no-doubling\n"
    "  parlour match othello 10 gtp:gtp-rhino --time 0.1 --random-moves 6 "
    "--sprt\n",
    run};
