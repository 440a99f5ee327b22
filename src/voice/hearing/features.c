#include "voice/hearing/features.h"

#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* The front end takes its first frames for noise, so it gets some. */
    PRIMING_FRAMES = 10,
    QUIET_SAMPLES = 3 * FRAME_SAMPLES,
    PRIMING_SAMPLES = PRIMING_FRAMES * FRAME_SAMPLES,
    LIFTER = 22,
    TELEPHONE_BANDS = 20,
};

struct front_end {
    const struct hearing_module *module;
    void *filters;
    int16_t samples[PRIMING_SAMPLES + LONGEST_FRAMES * FRAME_SAMPLES];
};

struct front_end *front_end_open(struct error *error)
{
    struct front_end *end = calloc(1, sizeof *end);
    if (!end) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    end->module = hearing_module(error);
    if (end->module) {
        end->filters = end->module->open_filters();
        error_format(error, "PocketSphinx's front end did not start");
    }
    if (!end->filters) {
        free(end);
        return NULL;
    }
    return end;
}

void front_end_close(struct front_end *front_end)
{
    if (front_end) {
        front_end->module->close_filters(front_end->filters);
        free(front_end);
    }
}

static const float *find_quietest(const float *samples, size_t count)
{
    const float *quietest = samples;
    float least = INFINITY;
    for (size_t at = 0; at + QUIET_SAMPLES <= count; at += FRAME_SAMPLES) {
        float energy = 0;
        for (size_t i = at + 1; i < at + QUIET_SAMPLES; i++) {
            float step = samples[i] - samples[i - 1];
            energy += step * step;
        }
        quietest = energy < least ? samples + at : quietest;
        least = energy < least ? energy : least;
    }
    return quietest;
}

static void find_bands(struct front_end *end, const float *samples,
                       size_t count, struct speech_features *features)
{
    const float *quiet = find_quietest(samples, count);
    float peak = 1e-6F;
    for (size_t i = 0; i < count; i++) {
        peak = fabsf(samples[i]) > peak ? fabsf(samples[i]) : peak;
    }
    for (size_t i = 0; i < PRIMING_SAMPLES + count; i++) {
        float sample = i < PRIMING_SAMPLES ? quiet[i % QUIET_SAMPLES]
                                           : samples[i - PRIMING_SAMPLES];
        end->samples[i] = (int16_t)lrintf(sample * (16000 / peak));
    }
    float *rows[PRIMING_FRAMES + LONGEST_FRAMES];
    for (int i = 0; i < COUNT_OF(rows); i++) {
        rows[i] = features->bands[i < PRIMING_FRAMES ? 0 : i - PRIMING_FRAMES];
    }
    features->count =
        end->module->filter(end->filters, end->samples, PRIMING_SAMPLES + count,
                            rows, COUNT_OF(rows)) -
        PRIMING_FRAMES;
}

static float loudest_in(const struct speech_features *features, int first,
                        int end)
{
    float loudest = -INFINITY;
    for (int t = 0; t < features->count; t++) {
        for (int band = first; band < end; band++) {
            float level = features->bands[t][band];
            loudest = level > loudest ? level : loudest;
        }
    }
    return loudest;
}

/* The model has heard no perfect silence. */
static void raise_floor(struct speech_features *features)
{
    static const float depth = 15;
    static const float telephone_drop = 7;
    float floor = loudest_in(features, 0, BANDS) - depth;
    bool narrow = loudest_in(features, TELEPHONE_BANDS + 1, BANDS) <
                  loudest_in(features, TELEPHONE_BANDS - 5, TELEPHONE_BANDS) -
                      telephone_drop;
    features->live_bands = narrow ? TELEPHONE_BANDS : BANDS;
    for (int t = 0; t < features->count; t++) {
        for (int band = 0; band < BANDS; band++) {
            float *level = &features->bands[t][band];
            *level = band < features->live_bands
                         ? floor + logf(1 + expf(*level - floor))
                         : floor + depth / 3;
        }
    }
}

static void set_transforms(struct acoustics *room)
{
    for (int c = 0; c < CEPSTRA; c++) {
        double lift = 1 + LIFTER / 2.0 * sin(M_PI * c / LIFTER);
        for (int band = 0; band < BANDS; band++) {
            double wave = sqrt((c ? 2.0 : 1.0) / BANDS) *
                          cos(M_PI * c * (band + 0.5) / BANDS);
            room->to_cepstra[c][band] = (float)(wave * lift);
            room->to_bands[band][c] = (float)(wave / lift);
        }
    }
}

static void to_cepstra(const struct acoustics *room, const float bands[BANDS],
                       float cepstra[CEPSTRA])
{
    for (int c = 0; c < CEPSTRA; c++) {
        cepstra[c] = 0;
        for (int band = 0; band < BANDS; band++) {
            cepstra[c] += room->to_cepstra[c][band] * bands[band];
        }
    }
}

static float cepstrum_near(const struct speech_features *features, int t, int c)
{
    return features->frames[features_nearest_frame(features, t)][0][c];
}

static void find_streams(struct speech_features *features)
{
    for (int t = 0; t < features->count; t++) {
        to_cepstra(&features->room, features->bands[t], features->frames[t][0]);
    }
    for (int t = 0; t < features->count; t++) {
        for (int c = 0; c < CEPSTRA; c++) {
            features->frames[t][1][c] = cepstrum_near(features, t + 2, c) -
                                        cepstrum_near(features, t - 2, c);
            features->frames[t][2][c] = cepstrum_near(features, t + 3, c) -
                                        cepstrum_near(features, t - 1, c) -
                                        cepstrum_near(features, t + 1, c) +
                                        cepstrum_near(features, t - 3, c);
        }
    }
}

static int by_size(const void *a, const void *b)
{
    float difference = *(const float *)a - *(const float *)b;
    return (difference > 0) - (difference < 0);
}

/* A few quiet frames can be too alike. This is a sixth or so of what the model
 * expects of silence. */
static float least_variance(int stream, int cepstrum)
{
    return stream > 0 && cepstrum == 0 ? 3
                                       : fminf(7 + 1.5F * (float)cepstrum, 16);
}

/* From the frames whose first cepstrum is at most `limit`. */
static void measure_noise(struct speech_features *features, float limit)
{
    struct acoustics *room = &features->room;
    float count = 0;
    memset(room->noise, 0, sizeof room->noise);
    for (int t = 0; t < features->count; t++) {
        count += (float)(features->frames[t][0][0] <= limit);
    }
    for (int t = 0; t < features->count; t++) {
        for (int band = 0; features->frames[t][0][0] <= limit && band < BANDS;
             band++) {
            room->noise[band] += features->bands[t][band] / count;
        }
    }
    to_cepstra(room, room->noise, features->background);
    for (int i = 0; i < FEATURES; i++) {
        int stream = i / CEPSTRA;
        int c = i % CEPSTRA;
        float sum = 0;
        for (int t = 0; t < features->count; t++) {
            float gap = features->frames[t][stream][c] -
                        (stream ? 0 : features->background[c]);
            sum += features->frames[t][0][0] <= limit ? gap * gap : 0;
        }
        room->noise_variance[stream][c] =
            sum / count + least_variance(stream, c);
    }
}

/* A usual microphone, as loud as the frames above `limit` are. */
static void guess_channel(struct speech_features *features, float limit)
{
    static const float usual[CEPSTRA] = {-36.2F, 3.8F,  0.4F,  10.6F, -5.2F,
                                         1.2F,   -3.8F, -3.2F, 0.7F,  -0.8F,
                                         -1.5F,  -0.3F, -0.6F};
    float sum = 0;
    float count = 0;
    for (int t = 0; t < features->count; t++) {
        if (features->frames[t][0][0] >= limit) {
            float energy = 0;
            for (int band = 0; band < BANDS; band++) {
                energy += expf(features->bands[t][band]);
            }
            sum += logf(energy);
            count++;
        }
    }
    memcpy(features->channel, usual, sizeof usual);
    features->channel[0] += sqrtf(BANDS) * sum / count;
    features_set_channel(features);
}

float channel_spread(int cepstrum)
{
    if (cepstrum == 0) {
        return 100;
    }
    return cepstrum < 8 ? 5.6F : 4.4F;
}

void features_set_channel(struct speech_features *features)
{
    static const float cut_off = -40;
    struct acoustics *room = &features->room;
    for (int band = 0; band < BANDS; band++) {
        room->channel[band] = band < features->live_bands ? 0 : cut_off;
        for (int c = 0; c < CEPSTRA; c++) {
            room->channel[band] +=
                room->to_bands[band][c] * features->channel[c];
        }
    }
}

bool features_find(struct front_end *front_end, const float *samples,
                   size_t count, struct speech_features *features)
{
    static const float noise_range = 10;
    float levels[LONGEST_FRAMES];
    if (count < (size_t)LEAST_FRAMES * FRAME_SAMPLES ||
        count > (size_t)LONGEST_FRAMES * FRAME_SAMPLES) {
        return false;
    }
    find_bands(front_end, samples, count, features);
    int frames = features->count;
    if (frames <= 0) {
        return false;
    }
    raise_floor(features);
    set_transforms(&features->room);
    find_streams(features);
    for (int t = 0; t < frames; t++) {
        levels[t] = features->frames[t][0][0];
    }
    qsort(levels, (size_t)frames, sizeof *levels, by_size);
    measure_noise(features,
                  fminf(levels[frames / 4], levels[frames / 20] + noise_range));
    guess_channel(features, (levels[frames / 10] + levels[frames - 1]) / 2);
    return true;
}
