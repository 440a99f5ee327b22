/* Each round plays deals with the newest weights, and learns from them as it
 * goes. It starts from the last round's file, so a resumed run is the same run.
 */
#include "train/batarde/trainer.h"

#include "base/file.h"
#include "base/processor.h"
#include "base/thread_pool.h"
#include "train/batarde/learner.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEALS_A_GAME = 10,
    GAMES_A_BATCH = 16,
    BATCH = GAMES_A_BATCH * DEALS_A_GAME,
    FIRST_SEARCHING_ROUND = 13,
};

struct card_trainer {
    const struct train_plan *plan;
    const struct batarde_kernel *kernel;
    const struct learner_kernel *learning;
    struct learner learner;
    struct batarde_weights *before; /* the last round's */
    struct beliefs *beliefs[MAX_THREADS];
    struct card_samples *batch;
    struct train_round round;
    double gains[BATCH];
};

static float rate_of(int round, float done)
{
    float rate = 0.004F;
    for (int i = 1; i < round; i++) {
        rate *= 0.78F;
    }
    return fmaxf(rate * (1 - 0.22F * done), 0.00005F);
}

static void play_deal(void *context, int thread, int number, struct rng *rng)
{
    struct card_trainer *trainer = context;
    int round = trainer->round.number;
    struct card_self_play self_play = {
        trainer->kernel, trainer->learner.weights,
        fmaxf(0.12F / (float)round, 0.025F),
        round >= FIRST_SEARCHING_ROUND ? trainer->beliefs[thread] : NULL};
    lessons_from_a_deal(&self_play, rng, &trainer->batch[number]);
}

/* The margin of one seat with the new weights among others with the old. */
static float margin_among_elders(const struct card_trainer *trainer,
                                 struct deal deal, int seat)
{
    float misses[MOST_SEATS] = {0};
    while (deal.phase != PHASE_OVER) {
        struct question question;
        trainer->kernel->ask(deal.turn == seat ? trainer->learner.weights
                                               : trainer->before,
                             &deal, deal.turn, ASK_MOVE, &question);
        deal_apply(&deal, question.candidates[question_best(&question)].choice);
    }
    for (int i = 0; i < deal.seats; i++) {
        misses[i] = (float)deal_miss(&deal, i);
    }
    return margin_of(misses, deal.seats, seat);
}

static void try_deal(void *context, int thread, int number, struct rng *rng)
{
    struct card_trainer *trainer = context;
    struct deal deal;
    (void)thread;
    lessons_deal(&deal, rng);
    deal.doubling = false;
    trainer->gains[number] = 0;
    for (int seat = 0; seat < deal.seats; seat++) {
        trainer->gains[number] +=
            margin_among_elders(trainer, deal, seat) / (float)deal.seats;
    }
}

static bool measure_gain(struct card_trainer *trainer, struct rng *rng,
                         struct error *error)
{
    double sums[2] = {0};
    int deals = 0;
    for (; deals <= trainer->plan->games / 2; deals += BATCH) {
        struct self_play_run run = {rng_next(rng), trainer->plan->threads};
        if (!self_play_share(&run, BATCH, try_deal, trainer, error)) {
            return false;
        }
        for (int i = 0; i < BATCH; i++) {
            sums[0] += trainer->gains[i];
            sums[1] += trainer->gains[i] * trainer->gains[i];
        }
    }
    trainer->round.gain = sums[0] / deals;
    trainer->round.gain_error =
        1.96 * sqrt(sums[1] - sums[0] * sums[0] / deals) / deals;
    return true;
}

static bool play_round(struct card_trainer *trainer, struct error *error)
{
    const struct train_plan *plan = trainer->plan;
    struct train_round *round = &trainer->round;
    struct learner *learner = &trainer->learner;
    struct rng rng = rng_stream(plan->seed, (uint64_t)round->number);
    *trainer->before = *learner->weights;
    memset(learner->moments, 0, sizeof *learner->moments);
    memset(learner->squares, 0, sizeof *learner->squares);
    learner->unseen = 1;
    learner->squared_error = learner->error_weight = 0;
    for (int step = 1; round->games_done < round->games; step++) {
        struct self_play_run run = {rng_next(&rng), plan->threads};
        if (!self_play_share(&run, BATCH, play_deal, trainer, error)) {
            return false;
        }
        for (const struct card_samples *deal = trainer->batch;
             deal < trainer->batch + BATCH; deal++) {
            for (int i = 0; i < deal->count; i++) {
                trainer->learning->accumulate(learner, &deal->at[i]);
            }
            round->positions += (uint64_t)deal->count;
        }
        /* The first steps are short, as Adam knows nothing yet. */
        trainer->learning->step(
            learner, fminf((float)step / 32, 1) *
                         rate_of(round->number, (float)round->games_done /
                                                    (float)round->games));
        round->games_done += GAMES_A_BATCH;
        plan->on_progress(plan->context, round);
    }
    round->error = sqrt(learner->squared_error / learner->error_weight);
    return measure_gain(trainer, &rng, error);
}

static bool obtain_weights(struct card_trainer *trainer, struct error *error)
{
    const struct train_plan *plan = trainer->plan;
    struct text path = {0};
    struct text bytes = {0};
    train_round_path(plan, "batarde", trainer->round.number, "weights", &path);
    trainer->round.resumed = file_exists(text_string(&path));
    bool ok = trainer->round.resumed || play_round(trainer, error);
    if (ok && !trainer->round.resumed) {
        batarde_weights_encode(trainer->learner.weights, &bytes);
        ok = train_save(text_string(&path), &bytes, error);
    }
    struct batarde_weights *stored =
        ok ? batarde_weights_load(text_string(&path), error) : NULL;
    if (stored) {
        *trainer->learner.weights = *stored;
        text_clear(&bytes);
        batarde_weights_encode(stored, &bytes);
    }
    ok = stored && train_save(plan->output, &bytes, error);
    free(stored);
    text_free(&bytes);
    text_free(&path);
    return ok;
}

/* The wide layer starts at nothing, so that a row never used stays so. */
static void scatter(struct network *network, struct rng *rng)
{
    for (int i = 0; i < WIDE; i++) {
        network->wide_bias[i] = 0.1F;
        for (int j = 0; j < NARROW; j++) {
            network->narrow[i][j] = (float)(0.12 * rng_bell(rng));
            network->output[i % NARROW][j] =
                j <= OUTPUT_MISS ? (float)(0.1 * rng_bell(rng)) : 0;
            network->narrow_bias[j] = 0.3F;
        }
    }
}

bool train_batarde(const struct train_plan *plan, struct error *error)
{
    struct card_trainer trainer = {plan, batarde_kernel_at(0),
                                   &FASTEST(learner_kernel)};
    struct learner *learner = &trainer.learner;
    struct batarde_weights **tables[] = {&learner->weights, &learner->gradients,
                                         &learner->moments, &learner->squares,
                                         &trainer.before};
    struct rng rng = rng_stream(plan->seed, 0);
    trainer.batch = malloc(BATCH * sizeof *trainer.batch);
    bool ok = (trainer.batch || FAIL_NO_MEMORY(error)) &&
              file_make_folder(plan->folder, error);
    for (int i = 0; ok && i < COUNT_OF(tables); i++) {
        *tables[i] = batarde_weights_zero(error);
        ok = *tables[i] != NULL;
    }
    for (int i = 0; ok && i < plan->threads; i++) {
        trainer.beliefs[i] =
            beliefs_create(trainer.kernel, learner->weights, error);
        ok = trainer.beliefs[i] != NULL;
    }
    for (int i = 0; ok && i < NETWORKS; i++) {
        scatter(&learner->weights->networks[i], &rng);
    }
    for (int number = 1; ok && number <= plan->rounds; number++) {
        trainer.round = (struct train_round){
            .number = number, .games = plan->games, .has_gain = true};
        ok = obtain_weights(&trainer, error);
        trainer.round.finished = ok;
        plan->on_progress(plan->context, &trainer.round);
    }
    for (int i = 0; i < COUNT_OF(tables); i++) {
        free(*tables[i]);
    }
    for (int i = 0; i < plan->threads; i++) {
        free(trainer.beliefs[i]);
    }
    free(trainer.batch);
    return ok;
}
