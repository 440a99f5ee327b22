/* What a room and a microphone do to an example, in each band's power. */
#include "voice/training/example.h"

#include <math.h>

static float of_decibels(float decibels)
{
    return powf(10, decibels / 10);
}

/* Ripples of about so many decibels, on a slope of so many in an octave. */
static struct spectrum make_colour(struct example_maker *maker, float ripple,
                                   float slope)
{
    enum { WAVES = 6 };
    struct spectrum colour;
    float sizes[WAVES];
    for (int i = 0; i < WAVES; i++) {
        sizes[i] = ripple * (float)rng_bell(&maker->rng) / sqrtf((float)i + 1);
    }
    for (int band = 0; band < FINE_BANDS; band++) {
        float decibels = slope * log2f(pitch_of_band((float)band) / 500);
        for (int i = 0; i < WAVES; i++) {
            decibels += sizes[i] * cosf((float)(M_PI / FINE_BANDS) *
                                        (float)((i + 1) * band));
        }
        colour.power[band] = of_decibels(decibels);
    }
    return colour;
}

static void apply_colour(struct spectrum colour, struct example *example)
{
    for (int t = 0; t < example->count; t++) {
        for (int band = 0; band < FINE_BANDS; band++) {
            example->spectra[t].power[band] *= colour.power[band];
        }
    }
}

static const struct spectrum *some_hiss(struct example_maker *maker)
{
    return maker->hiss + rng_below(&maker->rng, HISS_FRAMES - EXAMPLE_FRAMES);
}

/* An echo dies away evenly, and is as rough as noise is. */
static void add_echo(struct example_maker *maker, struct example *example)
{
    float kept = of_decibels(-0.6F / maker_between(maker, 0.15F, 0.7F));
    float gain = (1 - kept) * of_decibels(maker_between(maker, -16, 0));
    const struct spectrum *hiss = some_hiss(maker);
    for (int band = 0; band < FINE_BANDS; band++) {
        float mean = 0;
        float echo = 0;
        for (int t = 0; t < example->count; t++) {
            mean += hiss[t].power[band] / (float)example->count;
        }
        for (int t = 0; t < example->count; t++) {
            float direct = example->spectra[t].power[band];
            example->spectra[t].power[band] +=
                echo * hiss[t].power[band] / mean;
            echo = kept * echo + gain * direct;
        }
    }
}

static void make_hiss(struct example_maker *maker, struct example *noise)
{
    const struct spectrum *hiss = some_hiss(maker);
    for (int t = 0; t < noise->count; t++) {
        noise->spectra[t] = hiss[t];
    }
    apply_colour(make_colour(maker, maker_between(maker, 0, 3),
                             maker_between(maker, -6, 0)),
                 noise);
}

static void make_mixture(struct example_maker *maker,
                         const struct corpus *corpus, int sources,
                         struct example *noise)
{
    int frames = ITEM_COUNT(struct stored_frame, corpus->frames);
    for (int t = 0; t < noise->count; t++) {
        noise->spectra[t] = (struct spectrum){0};
    }
    for (int i = 0; i < sources; i++) {
        int start = rng_below(&maker->rng, frames);
        for (int t = 0; t < noise->count; t++) {
            maker_add_frame(maker, corpus, (start + t) % frames, 1,
                            &noise->spectra[t]);
        }
    }
    apply_colour(make_colour(maker, 3, 0), noise);
}

/* Leaves out the frames of one unit. */
static float mean_power(const struct example *example, int left_out)
{
    float sum = 1e-12F;
    float count = 1e-3F;
    for (int t = 0; t < example->count; t++) {
        if (left_out < 0 || example->units[t] != left_out) {
            sum += spectrum_total(&example->spectra[t]);
            count++;
        }
    }
    return sum / count;
}

/* Two sounds add or cancel by their phases, most of all in a narrow band. */
static void add_noise(struct example_maker *maker, const struct example *noise,
                      float power, struct example *example)
{
    float gain = power / mean_power(noise, -1);
    for (int t = 0; t < example->count; t++) {
        uint64_t bits = 0;
        for (int band = 0; band < FINE_BANDS; band++, bits >>= 8) {
            bits = band % 8 ? bits : rng_next(&maker->rng);
            float *speech = &example->spectra[t].power[band];
            float added = gain * noise->spectra[t].power[band];
            float phase = ((float)(bits & 255) - 127.5F) / 128 *
                          (1.7F - (float)band / FINE_BANDS);
            *speech += added + phase * sqrtf(*speech * added);
        }
    }
}

static void cut_bands(struct example_maker *maker, struct example *example)
{
    float low = maker_happens(maker, 0.2) ? maker_between(maker, 80, 350) : 1;
    float high = maker_happens(maker, 0.1)   ? maker_between(maker, 3400, 4000)
                 : maker_happens(maker, 0.2) ? maker_between(maker, 5000, 7500)
                                             : VOICE_RATE;
    struct spectrum colour;
    for (int band = 0; band < FINE_BANDS; band++) {
        float pitch = pitch_of_band((float)band);
        colour.power[band] = 1 / (1 + powf(low / pitch, 4)) /
                             (1 + powf(fminf(pitch / high, 1.25F), 80));
    }
    apply_colour(colour, example);
}

void example_put_in_room(struct example_maker *maker, struct example *example)
{
    struct example noise;
    float kind = maker_between(maker, 0, 1);
    noise.count = example->count;
    apply_colour(make_colour(maker, 3, 0), example);
    if (maker_happens(maker, 0.25)) {
        add_echo(maker, example);
    }
    float power = mean_power(example, maker->reader->pause_unit);
    float below = maker_between(maker, 4, 26);
    if (kind < 0.08F) {
        make_mixture(maker, maker->talk, 3 + rng_below(&maker->rng, 5), &noise);
        add_noise(maker, &noise, power * of_decibels(-below - 3), example);
    } else if (kind < 0.28F && maker->noises->frames.length > 0) {
        make_mixture(maker, maker->noises, 1, &noise);
        add_noise(maker, &noise, power * of_decibels(-below), example);
    }
    make_hiss(maker, &noise);
    below = kind > 0.52F ? below : maker_between(maker, 26, 70);
    add_noise(maker, &noise, power * of_decibels(-below), example);
    cut_bands(maker, example);
}
