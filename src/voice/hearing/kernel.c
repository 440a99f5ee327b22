#include "voice/hearing/kernel.h"

#include "base/processor.h"
#include "base/vector.h"

#include <math.h>

enum { VECTORS = GAUSSIANS / FLOAT_LANES };

static inline floats larger(floats a, floats b)
{
    ints first = a > b;
    return (floats)(((ints)a & first) | ((ints)b & ~first));
}

/* e to a power of at most 0, within 0.02%. The floor keeps products clear of
 * the tiny numbers on which processors are slow. */
static inline floats exponential(floats power)
{
    floats twos = larger(power, (floats){0} - 30) * 1.442695F + 127;
    ints whole = __builtin_convertvector(twos, ints);
    floats part = twos - __builtin_convertvector(whole, floats);
    return (floats)(whole << 23) *
           (1 + part * (0.695502F + part * (0.226270F + part * 0.078024F)));
}

/* Gives the means with the noise added, and the share of speech in each band.
 */
static void add_noise(const struct codebook *book, const struct acoustics *room,
                      int v, floats means[CEPSTRA], floats shares[BANDS])
{
    for (int c = 0; c < CEPSTRA; c++) {
        means[c] = (floats){0};
    }
    for (int band = 0; band < BANDS; band++) {
        floats speech = (floats){0} + room->channel[band];
        floats noise = (floats){0} + room->noise[band];
        UNROLLED for (int c = 0; c < CEPSTRA; c++)
        {
            speech +=
                room->to_bands[band][c] * ((const floats *)book->means[c])[v];
        }
        floats louder = larger(speech, noise);
        floats ratio = exponential(speech + noise - louder - louder);
        floats sum = louder + LOG_ABOVE_ONE(ratio);
        shares[band] = exponential(speech - sum);
        UNROLLED for (int c = 0; c < CEPSTRA; c++)
        {
            means[c] += room->to_cepstra[c][band] * sum;
        }
    }
}

/* How one heard cepstrum moves with each of the speech's. */
static void find_slopes(const struct acoustics *room,
                        const floats shares[BANDS], int heard,
                        floats slopes[CEPSTRA])
{
    floats sums[CEPSTRA] = {0};
    for (int band = 0; band < BANDS; band++) {
        floats part = shares[band] * room->to_cepstra[heard][band];
        UNROLLED for (int c = 0; c < CEPSTRA; c++)
        {
            sums[c] += part * room->to_bands[band][c];
        }
    }
    for (int c = 0; c < CEPSTRA; c++) {
        slopes[c] = sums[c];
    }
}

static void set_heights(struct codebook *book)
{
    for (int g = 0; g < GAUSSIANS; g++) {
        double product = 1;
        for (int c = 0; c < CEPSTRA; c++) {
            product *= book->sharpness[c][g] * M_1_PI;
        }
        book->heights[g] = (float)(0.5 * log(product));
    }
}

/* To the first order of a Taylor series about each Gaussian's mean. */
static void distort_vector(const struct codebook books[STREAMS],
                           const struct acoustics *room, int v,
                           struct phone_in_room *phone)
{
    floats means[CEPSTRA];
    floats shares[BANDS];
    floats slopes[CEPSTRA];
    floats variances[STREAMS][CEPSTRA];
    add_noise(books, room, v, means, shares);
    for (int i = 0; i < STREAMS * CEPSTRA; i++) {
        variances[i / CEPSTRA][i % CEPSTRA] =
            0.5F /
            ((const floats *)books[i / CEPSTRA].sharpness[i % CEPSTRA])[v];
    }
    for (int heard = 0; heard < CEPSTRA; heard++) {
        find_slopes(room, shares, heard, slopes);
        ((floats *)phone->response[heard])[v] = slopes[heard];
        for (int stream = 0; stream < STREAMS; stream++) {
            const float *noise = room->noise_variance[stream];
            floats mean = {0};
            floats variance = (1 - 2 * slopes[heard]) * noise[heard];
            UNROLLED for (int c = 0; c < CEPSTRA; c++)
            {
                mean += slopes[c] * ((const floats *)books[stream].means[c])[v];
                variance +=
                    slopes[c] * slopes[c] * (variances[stream][c] + noise[c]);
            }
            struct codebook *book = &phone->books[stream];
            ((floats *)book->means[heard])[v] = stream ? mean : means[heard];
            ((floats *)book->sharpness[heard])[v] =
                0.5F / larger(variance, (floats){0} + 1);
        }
    }
}

static void distort(const struct codebook books[STREAMS],
                    const struct acoustics *room, struct phone_in_room *phone)
{
    for (int v = 0; v < VECTORS; v++) {
        distort_vector(books, room, v, phone);
    }
    for (int stream = 0; stream < STREAMS; stream++) {
        set_heights(&phone->books[stream]);
    }
}

static void evaluate(const struct codebook *book, const float point[CEPSTRA],
                     struct densities *densities)
{
    floats *logs = (floats *)densities->of;
    floats best = (floats){0} - 1e30F;
    for (int v = 0; v < VECTORS; v++) {
        floats sum = ((const floats *)book->heights)[v];
        UNROLLED for (int c = 0; c < CEPSTRA; c++)
        {
            floats gap = ((const floats *)book->means[c])[v] - point[c];
            sum -= gap * gap * ((const floats *)book->sharpness[c])[v];
        }
        logs[v] = sum;
        best = larger(best, sum);
    }
    float peak = best[0];
    for (int lane = 1; lane < FLOAT_LANES; lane++) {
        peak = best[lane] > peak ? best[lane] : peak;
    }
    for (int v = 0; v < VECTORS; v++) {
        logs[v] = exponential(logs[v] - peak);
    }
    densities->peak = peak;
}

static float weigh(const struct densities *densities,
                   const float weights[GAUSSIANS])
{
    enum { WIDTH = 32 / FLOAT_LANES };
    floats sums[WIDTH] = {0};
    UNROLLED for (int v = 0; v < VECTORS; v++)
    {
        sums[v % WIDTH] +=
            ((const floats *)densities->of)[v] * ((const floats *)weights)[v];
    }
    return sum_of_32((const float *)sums);
}

const struct gaussian_kernel FOR_PROCESSOR(gaussian_kernel) = {distort,
                                                               evaluate, weigh};
