/* Rendered trials for bench/camera.sh, and rendered footage for the tests of
 * the commands. */
#include "support/board_rig.h"
#include "support/pointer_rig.h"
#include "table/catalogue.h"

#include <string.h>

static const struct game *game_for(int64_t seed)
{
    static const char *const names[] = {"othello", "brazilian", "international",
                                        "othello", "russian",   "othello6",
                                        "english"};
    return catalogue_find_game(names[seed % COUNT_OF(names)]);
}

static void pointers(enum pointer_kind kind, int count, int64_t seed,
                     FILE *copy)
{
    struct pointer_tally tally = {0};
    for (; tally.selections < count; seed++) {
        try_pointer_game(kind, game_for(seed), seed, count - tally.selections,
                         copy, &tally);
    }
    fprintf(stderr,
            "%d of %d selections right; %d moves right and %d wrong; %d whole "
            "games; "
            "%d set-ups failed; a false pointer in %d of %d frames; %.3f ms a "
            "frame\n",
            tally.right, tally.selections, tally.moves, tally.wrong_moves,
            tally.games, tally.failed_set_ups, tally.phantoms, tally.frames,
            1000 * tally.cpu_seconds / tally.frames);
}

static void photos(int count, int64_t seed, FILE *copy)
{
    struct photo_tally tally = {0};
    for (int i = 0; i < count; i++) {
        try_photo(game_for(seed + i), seed + i, copy, &tally);
    }
    fprintf(stderr,
            "%d of %d boards whole; right: %d of %d occupied squares, %d of %d "
            "empty; "
            "%d unsure, %d wrong but sure; %d of %d kings seen, and %d false\n",
            tally.whole, tally.boards, tally.occupied_right, tally.occupied,
            tally.empty_right, tally.empty, tally.unsure, tally.wrong_but_sure,
            tally.kings_seen, tally.kings, tally.false_kings);
}

static void patterns(int count, int64_t seed)
{
    int fitted = 0;
    double worst = 0;
    for (int i = 0; i < count; i++) {
        struct error error = {0};
        struct rng rng = rng_stream(seed + i, 1);
        int columns = 3 + rng_below(&rng, 18);
        int rows = 3 + rng_below(&rng, 13);
        double miss = try_pattern(columns, rows, 0, seed + i, &error);
        fitted += miss >= 0;
        worst = fmax(worst, miss);
    }
    fprintf(stderr,
            "%d of %d patterns fitted; the worst corner is %.1f pixels out\n",
            fitted, count, worst);
}

static void follow(int count, int64_t seed, FILE *copy)
{
    struct follow_tally tally = {0};
    struct text log = {0};
    for (; tally.moves < count; seed++) {
        try_following(game_for(seed), seed, count - tally.moves, copy,
                      copy ? &log : NULL, &tally);
    }
    if (copy) {
        fprintf(stderr, "%s\n", text_string(&log));
    } else {
        fprintf(stderr,
                "%d of %d moves followed; %d wrong; %d false complaints\n",
                tally.right, tally.moves, tally.wrong, tally.complaints);
    }
    text_free(&log);
}

int main(int count, char **arguments)
{
    int64_t trials = 0;
    int64_t seed = 0;
    bool ok = count >= 4 &&
              string_to_integer(arguments[2], 1, 1000000, &trials) &&
              string_to_integer(arguments[3], 0, INT32_MAX, &seed);
    const char *kind = ok ? arguments[1] : "";
    FILE *copy = count > 4 && !strcmp(arguments[4], "--film") ? stdout : NULL;
    if (!strcmp(kind, "colour") || !strcmp(kind, "laser")) {
        pointers(*kind == 'l' ? POINTER_LASER : POINTER_COLOUR, (int)trials,
                 seed, copy);
    } else if (!strcmp(kind, "photos")) {
        photos((int)trials, seed, copy);
    } else if (!strcmp(kind, "patterns")) {
        patterns((int)trials, seed);
    } else if (!strcmp(kind, "follow")) {
        follow((int)trials, seed, copy);
    } else {
        fputs("Usage: camera_trials colour|laser|patterns|photos|follow "
              "COUNT SEED [--film]\n"
              "With --film the frames go to standard output, as PPMs.\n",
              stderr);
        return 2;
    }
    return 0;
}
