/* Each round plays games with the last round's weights, starting from none,
 * and fits new weights to the recent games. */
#include "train/course.h"

#include "base/file.h"
#include "base/rng.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct trainer {
    const struct course *course;
    const struct train_plan *plan;
    void *weights;
    char *games; /* of the recent rounds, oldest first */
    int game_count;
    int oldest_round;
    struct train_round round;
    struct text path;
};

static int games_in(const struct trainer *trainer, int round)
{
    int shortness = trainer->course->shortness(round);
    return (trainer->plan->games + shortness - 1) / shortness;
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

void train_round_path(const struct train_plan *plan, const char *prefix,
                      int round, const char *extension, struct text *path)
{
    text_clear(path);
    text_printf(path, "%s/%s%sseed%" PRIu64 "-games%d-round%d.%s", plan->folder,
                prefix, *prefix ? "-" : "", plan->seed, plan->games, round,
                extension);
}

static const char *round_path(struct trainer *trainer, const char *extension)
{
    train_round_path(trainer->plan, trainer->course->prefix,
                     trainer->round.number, extension, &trainer->path);
    return text_string(&trainer->path);
}

bool train_save(const char *path, const struct text *bytes, struct error *error)
{
    return file_replace(path, bytes, error) ||
           FAIL(error, "%s: %s", path, error->message);
}

/* Drops the rounds that are too old, and makes room for this one. */
static bool make_room(struct trainer *trainer, struct error *error)
{
    size_t size = trainer->course->game_bytes;
    while (trainer->oldest_round < oldest_round_for(trainer->round.number)) {
        int dropped = games_in(trainer, trainer->oldest_round++);
        trainer->game_count -= dropped;
        memmove(trainer->games, trainer->games + (size_t)dropped * size,
                (size_t)trainer->game_count * size);
    }
    size_t count = (size_t)trainer->game_count + (size_t)trainer->round.games;
    char *games = realloc(trainer->games, count * size);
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
    const struct course *course = trainer->course;
    char *games =
        trainer->games + (size_t)trainer->game_count * course->game_bytes;
    const char *path = round_path(trainer, "games");
    struct text bytes = {0};
    bool ok = false;
    if (file_exists(path)) {
        ok = (file_read(path, &bytes, error) &&
              course->decode_games(course, &bytes, games, round->games,
                                   error)) ||
             FAIL(error, "%s: %s", path, error->message);
    } else {
        struct self_play_run run = {
            rng_stream(trainer->plan->seed, (uint64_t)round->number).state,
            trainer->plan->threads, note_games, trainer};
        if (course->play(course, trainer->weights, round->number, &run, games,
                         round->games, error)) {
            course->encode_games(games, round->games, &bytes);
            ok = train_save(path, &bytes, error);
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
    struct fit_plan plan = {trainer->games, trainer->game_count, round->number,
                            trainer->plan->seed, trainer->weights};
    const struct course *course = trainer->course;
    struct text bytes = {0};
    round->resumed = file_exists(path);
    bool ok = round->resumed
                  ? file_read(path, &bytes, error) ||
                        FAIL(error, "%s: %s", path, error->message)
                  : course->fit(course, &plan, &bytes, &report, error) &&
                        train_save(path, &bytes, error);
    round->positions = report.positions;
    round->error = report.error;
    round->exact_error = report.exact_error;
    course->free_weights(trainer->weights);
    trainer->weights = ok ? course->read_weights(course, &bytes, error) : NULL;
    ok = ok &&
         (trainer->weights || FAIL(error, "%s: %s", path, error->message)) &&
         train_save(trainer->plan->output, &bytes, error);
    text_free(&bytes);
    return ok;
}

bool train_in_rounds(const struct course *course, const struct train_plan *plan,
                     struct error *error)
{
    struct trainer trainer = {
        .course = course, .plan = plan, .oldest_round = 1};
    bool ok = file_make_folder(plan->folder, error) &&
              (trainer.weights = course->read_weights(course, NULL, error));
    for (int number = 1; ok && number <= plan->rounds; number++) {
        trainer.round = (struct train_round){
            .number = number, .games = games_in(&trainer, number)};
        ok = make_room(&trainer, error) && obtain_games(&trainer, error) &&
             obtain_weights(&trainer, error);
        if (ok) {
            trainer.round.finished = true;
            note_games(&trainer, trainer.round.games);
        }
    }
    text_free(&trainer.path);
    free(trainer.games);
    course->free_weights(trainer.weights);
    return ok;
}
