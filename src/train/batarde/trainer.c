/* Each round plays deals with the newest weights, and learns from them as it
 * goes. It starts from the last round's file, so a resumed run is the same run.
 */
#include "train/batarde/trainer.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/processor.h"
#include "train/batarde/learner.h"
#include "train/batarde/self_play.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEALS_A_GAME = 10,
    GAMES_A_BATCH = 32,
    BATCH = GAMES_A_BATCH * DEALS_A_GAME,
    /* Given weights start with the rate and temperature of this round. */
    ROUND_OF_GIVEN_WEIGHTS = 6,
    /* Of the output, which a browser must fetch. The rounds' files lose
       nothing. */
    GRAIN = 7,
};

/* A rating by Monte Carlo costs far more than learning it, so the newest are
 * kept and learned several times. */
enum { KEPT_RATINGS = 1 << 16, IMITATED_BATCH = 16, REPLAYS = 4 };

struct card_trainer {
    const struct train_plan *plan;
    const struct learner_kernel *learning;
    struct learner *learner;
    struct batarde_weights *weights;
    struct batarde_weights *before; /* the last round's */
    struct card_self_play self_play;
    struct card_samples *batch;
    struct train_round round;
    double gains[BATCH];
};

static int stage_of(const struct card_trainer *trainer)
{
    return trainer->round.number +
           (trainer->plan->first_weights ? ROUND_OF_GIVEN_WEIGHTS - 1 : 0);
}

static float rate_of(int stage, float done)
{
    float rate = 0.004F;
    for (int i = 1; i < stage; i++) {
        rate *= 0.78F;
    }
    return fmaxf(rate * (1 - 0.22F * done), 0.00005F);
}

/* The first steps are short, as Adam knows nothing yet. */
static float warmth_of(int step)
{
    return fminf((float)step / 32, 1);
}

/* Gives units that were never used some weights. Their rows stay at nothing, so
 * that a row never used stays so, and the network's answers stay as they are.
 */
static void scatter(struct network *network, struct rng *rng)
{
    const float bias = 0.125F;
    bool is_new =
        network->head.output[0][0] == 0 && network->head.narrow_bias[0] == 0;
    for (int i = 0; is_new && i < NARROW; i++) {
        network->head.narrow_bias[i] = 0.3F;
        for (int j = 0; j <= OUTPUT_MARGIN; j++) {
            network->head.output[i][j] = (float)(0.1 * rng_bell(rng));
        }
    }
    for (int i = 0; i < network->width; i++) {
        if (network->wide_bias[i] != 0 ||
            network->narrow[i / 2][0][i % 2] != 0) {
            continue;
        }
        network->wide_bias[i] = (int16_t)(bias * WIDE_STEPS);
        for (int j = 0; j < NARROW; j++) {
            float weight = (float)((is_new ? 0.12 : 0.05) * rng_bell(rng));
            network->narrow[i / 2][j][i % 2] = (int16_t)(weight * FINE_STEPS);
            network->head.narrow_bias[j] -= bias * weight;
        }
    }
}

static void imitate_deal(void *context, int thread, int number, struct rng *rng)
{
    struct card_trainer *trainer = context;
    (void)thread;
    lessons_by_imitation(&trainer->self_play, rng, &trainer->batch[number]);
}

/* The first units of the sharp style are a better start than nothing. */
static void copy_first_units(const struct network *sharp, struct network *plain)
{
    plain->head = sharp->head;
    memcpy(plain->narrow, sharp->narrow,
           PLAIN_WIDE / 2 * sizeof plain->narrow[0]);
    memcpy(plain->wide_bias, sharp->wide_bias,
           PLAIN_WIDE * sizeof plain->wide_bias[0]);
    for (size_t i = 0; i < (size_t)plain->inputs; i++) {
        memcpy(plain->rows + i * PLAIN_WIDE, sharp->rows + i * WIDE,
               PLAIN_WIDE * sizeof *plain->rows);
    }
}

static bool learn_plain_style(struct card_trainer *trainer, struct rng *rng,
                              struct error *error)
{
    struct card_sample *kept = malloc(KEPT_RATINGS * sizeof *kept);
    int steps = 1 + 2 * trainer->plan->games / IMITATED_BATCH;
    size_t rated = 0;
    bool ok = kept || FAIL_NO_MEMORY(error);
    for (int i = 0; i < NETWORKS; i++) {
        copy_first_units(&trainer->weights->networks[STYLE_SHARP][i],
                         &trainer->weights->networks[STYLE_PLAIN][i]);
    }
    trainer->weights->has_plain = true;
    trainer->learning->begin(trainer->learner,
                             trainer->weights->networks[STYLE_PLAIN]);
    for (int step = 0; ok && step < steps; step++) {
        struct self_play_run run = {rng_next(rng), trainer->plan->threads};
        size_t first = rated;
        ok =
            self_play_share(&run, IMITATED_BATCH, imitate_deal, trainer, error);
        for (int deal = 0; ok && deal < IMITATED_BATCH; deal++) {
            for (int i = 0; i < trainer->batch[deal].count; i++) {
                kept[rated++ % KEPT_RATINGS] = trainer->batch[deal].at[i];
            }
        }
        for (int half = 1; ok && half <= 2; half++) {
            for (size_t i = 0; i < (rated - first) * REPLAYS / 2; i++) {
                trainer->learning->accumulate(
                    trainer->learner,
                    &kept[rng_below(rng, rated < KEPT_RATINGS ? (int)rated
                                                              : KEPT_RATINGS)]);
            }
            trainer->learning->step(trainer->learner,
                                    warmth_of(2 * step + half) * 0.002F *
                                        (1 - (float)step / (float)steps));
        }
    }
    free(kept);
    return ok;
}

static void play_deal(void *context, int thread, int number, struct rng *rng)
{
    struct card_trainer *trainer = context;
    (void)thread;
    lessons_by_trial(&trainer->self_play, rng, &trainer->batch[number]);
}

/* What one seat saves with the new weights, beside the old, among the same
 * others. */
static void try_deal(void *context, int thread, int number, struct rng *rng)
{
    struct card_trainer *trainer = context;
    const struct batarde_kernel *kernel = trainer->self_play.kernel;
    struct playout others = {trainer->weights};
    struct deal dealt;
    uint64_t seed = rng_next(rng);
    (void)thread;
    lessons_deal(&dealt, rng);
    int seat = seat_mixed_table(&others, dealt.seats, 0, rng);
    struct playout own = others;
    trainer->gains[number] = 0;
    for (int sign = 1; sign >= -1; sign -= 2) {
        struct deal deal = dealt;
        struct question question;
        own.weights = sign > 0 ? trainer->weights : trainer->before;
        while (deal.phase != PHASE_OVER) {
            deal_apply(&deal, kernel->choose(deal.turn == seat ? &own : &others,
                                             &deal, seed, &question));
        }
        trainer->gains[number] += (float)sign * deal_margin(&deal, seat);
    }
}

static bool measure_gain(struct card_trainer *trainer, struct rng *rng,
                         struct error *error)
{
    double sums[2] = {0};
    int deals = 0;
    for (; deals <= trainer->plan->games; deals += BATCH) {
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

static bool learn_sharp_style(struct card_trainer *trainer, struct rng *rng,
                              struct error *error)
{
    const struct train_plan *plan = trainer->plan;
    struct train_round *round = &trainer->round;
    struct learner *learner = trainer->learner;
    trainer->learning->begin(learner, trainer->weights->networks[STYLE_SHARP]);
    for (int step = 1; round->games_done < round->games; step++) {
        struct self_play_run run = {rng_next(rng), plan->threads};
        if (!self_play_share(&run, BATCH, play_deal, trainer, error)) {
            return false;
        }
        /* One network at a time, which keeps its gradients in the cache. */
        for (int n = 0; n < NETWORKS; n++) {
            for (const struct card_samples *deal = trainer->batch;
                 deal < trainer->batch + BATCH; deal++) {
                for (int i = 0; i < deal->count; i++) {
                    if (deal->at[i].network == n) {
                        trainer->learning->accumulate(learner, &deal->at[i]);
                        round->positions++;
                    }
                }
            }
        }
        trainer->learning->step(
            learner, warmth_of(step) *
                         rate_of(stage_of(trainer), (float)round->games_done /
                                                        (float)round->games));
        round->games_done += GAMES_A_BATCH;
        plan->on_progress(plan->context, round);
    }
    round->error = sqrt(learner->squared_error / learner->error_weight);
    return true;
}

static bool play_round(struct card_trainer *trainer, struct error *error)
{
    struct rng rng =
        rng_stream(trainer->plan->seed, (uint64_t)trainer->round.number);
    struct text bytes = {0};
    for (int i = 0; i < NETWORKS; i++) {
        scatter(&trainer->weights->networks[STYLE_SHARP][i], &rng);
    }
    batarde_weights_encode(trainer->weights, 1, &bytes);
    free(trainer->before);
    trainer->before = batarde_weights_decode(bytes.data, bytes.length, error);
    text_free(&bytes);
    trainer->self_play.weights = trainer->weights;
    trainer->self_play.temperature =
        fmaxf(0.12F / (float)stage_of(trainer), 0.015F);
    return trainer->before &&
           (trainer->weights->has_plain ||
            learn_plain_style(trainer, &rng, error)) &&
           learn_sharp_style(trainer, &rng, error) &&
           measure_gain(trainer, &rng, error);
}

static bool save(const struct batarde_weights *weights, int grain,
                 const char *path, struct error *error)
{
    struct text bytes = {0};
    batarde_weights_encode(weights, grain, &bytes);
    bool ok = train_save(path, &bytes, error);
    text_free(&bytes);
    return ok;
}

static bool obtain_weights(struct card_trainer *trainer, struct error *error)
{
    const struct train_plan *plan = trainer->plan;
    struct text path = {0};
    train_round_path(plan, "batarde", trainer->round.number, "weights", &path);
    trainer->round.resumed = file_exists(text_string(&path));
    bool ok = trainer->round.resumed ||
              (play_round(trainer, error) &&
               save(trainer->weights, 1, text_string(&path), error));
    free(trainer->weights);
    trainer->weights =
        ok ? batarde_weights_load(text_string(&path), error) : NULL;
    text_free(&path);
    return trainer->weights &&
           save(trainer->weights, GRAIN, plan->output, error);
}

bool train_batarde(const struct train_plan *plan, struct error *error)
{
    struct card_trainer trainer = {plan, &FASTEST(learner_kernel),
                                   memory_for_table(sizeof(struct learner)),
                                   .self_play.kernel = batarde_kernel_at(0)};
    trainer.batch = malloc(BATCH * sizeof *trainer.batch);
    trainer.weights = plan->first_weights
                          ? batarde_weights_load(plan->first_weights, error)
                          : batarde_weights_zero(error);
    bool ok = trainer.weights &&
              ((trainer.batch && trainer.learner) || FAIL_NO_MEMORY(error)) &&
              file_make_folder(plan->folder, error);
    for (int number = 1; ok && number <= plan->rounds; number++) {
        trainer.round = (struct train_round){
            .number = number, .games = plan->games, .has_gain = true};
        ok = obtain_weights(&trainer, error);
        trainer.round.finished = ok;
        plan->on_progress(plan->context, &trainer.round);
    }
    free(trainer.weights);
    free(trainer.before);
    free(trainer.learner);
    free(trainer.batch);
    return ok;
}
