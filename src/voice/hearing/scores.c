#include "voice/hearing/scores.h"

#include "base/processor.h"

#include <math.h>

static int list_states(const struct lexicon *lexicon, int phone,
                       int states[MOST_STATES])
{
    int count = 0;
    for (int i = 0; i < lexicon->chain_count; i++) {
        const struct chain *chain = &lexicon->chains[i];
        for (int k = 0; chain->wanted && k < chain->count; k++) {
            if (lexicon->states[chain->first + k].phone == phone) {
                states[count++] = chain->first + k;
            }
        }
    }
    return count;
}

/* Within 0.001, and much faster than logf(). */
static float rough_log(float value)
{
    union {
        float value;
        int32_t bits;
    } number = {value};
    float part = (float)(number.bits & 0x7fffff) / 0x800000;
    return (float)((number.bits >> 23) - 127) * (float)M_LN2 +
           LOG_ABOVE_ONE(part);
}

static void score_phone(struct scores *scores,
                        const struct speech_features *features, int phone)
{
    const struct gaussian_kernel *kernel = &FASTEST(gaussian_kernel);
    const struct lexicon *lexicon = scores->lexicon;
    struct phone_in_room *heard = &scores->phones[phone];
    struct densities densities[STREAMS];
    int states[MOST_STATES];
    int count = list_states(lexicon, phone, states);
    if (count == 0) {
        return;
    }
    kernel->distort(lexicon->model->codebooks[phone], &features->room, heard);
    for (int t = 0; t < features->count; t++) {
        float peak = 0;
        for (int stream = 0; stream < STREAMS; stream++) {
            kernel->evaluate(&heard->books[stream], features->frames[t][stream],
                             &densities[stream]);
            peak += densities[stream].peak;
        }
        for (int i = 0; i < count; i++) {
            const struct mixture *mixture = &lexicon->mixtures[states[i]];
            float product = 1;
            for (int stream = 0; stream < STREAMS; stream++) {
                product *=
                    kernel->weigh(&densities[stream], mixture->weights[stream]);
            }
            scores->logs[states[i] * features->count + t] =
                peak + rough_log(product + 1e-35F);
        }
    }
}

static float add_logs(float a, float b)
{
    return fmaxf(a, b) + log1pf(expf(-fabsf(a - b)));
}

/* A pause is the model's silence, its clicks and breaths, or this room's noise.
 */
static void widen_pause(struct scores *scores,
                        const struct speech_features *features)
{
    static const float noise_cost = 2;
    const struct lexicon *lexicon = scores->lexicon;
    int states[MOST_STATES];
    int count = list_states(lexicon, acoustic_phone(lexicon->model, "+NSN+", 5),
                            states);
    float sharpness[FEATURES];
    float height = 0;
    for (int i = 0; i < FEATURES; i++) {
        sharpness[i] =
            0.4F / features->room.noise_variance[i / CEPSTRA][i % CEPSTRA];
        height += 0.5F * logf(sharpness[i] * (float)M_1_PI);
    }
    for (int t = 0; t < features->count; t++) {
        float score = height;
        for (int i = 0; i < FEATURES; i++) {
            float gap = features->frames[t][i / CEPSTRA][i % CEPSTRA] -
                        (i < CEPSTRA ? features->background[i] : 0);
            score -= gap * gap * sharpness[i];
        }
        for (int i = 0; i < count; i++) {
            score =
                add_logs(score, scores_of(scores, states[i])[t] - noise_cost);
        }
        scores->logs[t] = add_logs(score, scores->logs[t]);
    }
}

void scores_find(struct scores *scores, const struct lexicon *lexicon,
                 const struct speech_features *features)
{
    scores->lexicon = lexicon;
    scores->frames = features->count;
    for (int phone = 0; phone < PHONES; phone++) {
        score_phone(scores, features, phone);
    }
    widen_pause(scores, features);
}

void scores_blend(struct scores *scores,
                  const struct frame_classifier *classifier)
{
    static const float gaussian_weight = 0.5F;
    const struct lexicon *lexicon = scores->lexicon;
    for (int i = 0; i < lexicon->chain_count; i++) {
        const struct chain *chain = &lexicon->chains[i];
        for (int k = 0; chain->wanted && k < chain->count; k++) {
            int state = chain->first + k;
            int unit = lexicon->states[state].unit;
            float *logs = scores->logs + (size_t)state * (size_t)scores->frames;
            for (int t = 0; t < scores->frames; t++) {
                logs[t] = gaussian_weight * logs[t] + classifier->fits[t][unit];
            }
        }
    }
}

void scores_refine_channel(const struct scores *scores, const int *states,
                           struct speech_features *features)
{
    /* A word or two says little about a microphone, so the guess holds on. */
    static const float guess_weight = 8;
    const struct gaussian_kernel *kernel = &FASTEST(gaussian_kernel);
    float pull[CEPSTRA] = {0};
    float weight[CEPSTRA] = {0};
    for (int t = 0; t < features->count; t++) {
        if (states[t] == PAUSE) {
            continue;
        }
        const struct phone_in_room *phone =
            &scores->phones[scores->lexicon->states[states[t]].phone];
        const float *weights = scores->lexicon->mixtures[states[t]].weights[0];
        const float *point = features->frames[t][0];
        struct densities densities;
        kernel->evaluate(phone->books, point, &densities);
        float total = kernel->weigh(&densities, weights);
        for (int g = 0; g < GAUSSIANS; g++) {
            float share = densities.of[g] * weights[g] / total;
            for (int c = 0; share > 1e-3F && c < CEPSTRA; c++) {
                float part = 2 * share * phone->books->sharpness[c][g] *
                             phone->response[c][g];
                pull[c] += part * (point[c] - phone->books->means[c][g]);
                weight[c] += part * phone->response[c][g];
            }
        }
    }
    for (int c = 0; c < CEPSTRA; c++) {
        float spread = channel_spread(c);
        features->channel[c] +=
            pull[c] / (weight[c] + guess_weight / (spread * spread));
    }
    features_set_channel(features);
}
