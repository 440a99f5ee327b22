/* Each round plays games with the last round's weights, starting from none,
 * and fits new weights to the recent games. */
#include "train/train.h"

#include "base/file.h"
#include "base/rng.h"
#include "train/othello_fit.h"
#include "train/othello_self_play.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Early weights are poor, so their rounds are short and shallow. */
static const struct effort {
    int share; /* of a full round's games: one in this many */
    int depth;
    int exact_empties;
} efforts[] = {{8, 1, 10}, {8, 2, 10}, {4, 2, 10}, {4, 2, 12},
               {2, 3, 12}, {2, 4, 13}, {1, 4, 14}};

struct trainer {
    const struct train_plan *plan;
    struct othello_weights *weights;
    struct training_game *games; /* of the recent rounds, oldest first */
    int game_count;
    int oldest_round;
    struct train_round round;
    struct text path;
};

static struct effort effort_of(int round)
{
    return efforts[(round < COUNT_OF(efforts) ? round : COUNT_OF(efforts)) - 1];
}

static int games_in(const struct train_plan *plan, int round)
{
    int share = effort_of(round).share;
    return (plan->games + share - 1) / share;
}

/* While the weights improve fast, only the later half of the rounds count. */
static int oldest_round_for(int round)
{
    enum { FIRST_SOUND_ROUND = 6, LONGEST_MEMORY = 24 };
    if (round >= FIRST_SOUND_ROUND + LONGEST_MEMORY) {
        return round - LONGEST_MEMORY + 1;
    }
    return round / 2 + 1 < FIRST_SOUND_ROUND ? round / 2 + 1
                                             : FIRST_SOUND_ROUND;
}

static const char *round_path(struct trainer *trainer, const char *extension)
{
    const struct train_plan *plan = trainer->plan;
    text_clear(&trainer->path);
    text_printf(&trainer->path, "%s/seed%" PRIu64 "-games%d-round%d.%s",
                plan->folder, plan->seed, plan->games, trainer->round.number,
                extension);
    return text_string(&trainer->path);
}

static bool save(const char *path, const struct text *bytes,
                 struct error *error)
{
    return file_replace(path, bytes, error) ||
           FAIL(error, "%s: %s", path, error->message);
}

/* Drops the rounds that are too old, and makes room for this one. */
static bool make_room(struct trainer *trainer, struct error *error)
{
    while (trainer->oldest_round < oldest_round_for(trainer->round.number)) {
        int dropped = games_in(trainer->plan, trainer->oldest_round++);
        trainer->game_count -= dropped;
        memmove(trainer->games, trainer->games + dropped,
                (size_t)trainer->game_count * sizeof *trainer->games);
    }
    size_t count = (size_t)trainer->game_count + (size_t)trainer->round.games;
    struct training_game *games =
        realloc(trainer->games, count * sizeof *games);
    if (!games) {
        return FAIL_NO_MEMORY(error);
    }
    trainer->games = games;
    return true;
}

static void note_games(void *context, int games)
{
    struct trainer *trainer = context;
    trainer->round.games_done = games;
    trainer->plan->on_progress(trainer->plan->context, &trainer->round);
}

static bool obtain_games(struct trainer *trainer, struct error *error)
{
    const struct train_round *round = &trainer->round;
    struct training_game *games = trainer->games + trainer->game_count;
    const char *path = round_path(trainer, "games");
    struct text bytes = {0};
    bool ok = false;
    if (file_exists(path)) {
        ok = (file_read(path, &bytes, error) &&
              training_games_decode(&bytes, games, round->games, error)) ||
             FAIL(error, "%s: %s", path, error->message);
    } else {
        struct effort effort = effort_of(round->number);
        struct self_play play = {
            .weights = trainer->weights,
            .seed =
                rng_stream(trainer->plan->seed, (uint64_t)round->number).state,
            .threads = trainer->plan->threads,
            .depth = effort.depth,
            .exact_empties = effort.exact_empties,
            .on_progress = note_games,
            .context = trainer};
        if (self_play_run(&play, games, round->games, error)) {
            training_games_encode(games, round->games, &bytes);
            ok = save(path, &bytes, error);
        }
    }
    trainer->game_count += round->games;
    text_free(&bytes);
    return ok;
}

static bool obtain_weights(struct trainer *trainer, struct error *error)
{
    struct train_round *round = &trainer->round;
    const char *path = round_path(trainer, "weights");
    struct fit_report report = {0};
    round->resumed = file_exists(path);
    if (round->resumed) {
        free(trainer->weights);
        trainer->weights = othello_weights_load(path, error);
        if (!trainer->weights) {
            return false;
        }
    } else if (!fit_weights(trainer->games, trainer->game_count,
                            trainer->plan->seed, trainer->weights, &report,
                            error)) {
        return false;
    }
    round->positions = report.positions;
    round->error = report.error;
    round->exact_error = report.exact_error;
    struct text bytes = {0};
    othello_weights_encode(trainer->weights, &bytes);
    bool ok = (round->resumed || save(path, &bytes, error)) &&
              save(trainer->plan->output, &bytes, error);
    text_free(&bytes);
    return ok;
}

bool train_othello(const struct train_plan *plan, struct error *error)
{
    if (!file_make_folder(plan->folder, error)) {
        return false;
    }
    struct trainer trainer = {.plan = plan,
                              .weights = othello_weights_zero(error),
                              .oldest_round = 1};
    bool ok = trainer.weights != NULL;
    for (int number = 1; ok && number <= plan->rounds; number++) {
        trainer.round = (struct train_round){.number = number,
                                             .games = games_in(plan, number)};
        ok = make_room(&trainer, error) && obtain_games(&trainer, error) &&
             obtain_weights(&trainer, error);
        if (ok) {
            trainer.round.finished = true;
            note_games(&trainer, trainer.round.games);
        }
    }
    text_free(&trainer.path);
    free(trainer.games);
    free(trainer.weights);
    return ok;
}
