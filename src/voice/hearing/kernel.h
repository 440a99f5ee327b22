/* The arithmetic of Gaussians, compiled for each instruction set. */
#ifndef PARLOUR_VOICE_HEARING_KERNEL_H
#define PARLOUR_VOICE_HEARING_KERNEL_H

#include "voice/hearing/model.h"

/* log(1 + x) for x from 0 to 1, within 0.001; of a number or a vector. */
#define LOG_ABOVE_ONE(x)                                                       \
    ((x) * (0.987453F + (x) * (-0.408407F + (x)*0.114635F)))

struct densities {
    _Alignas(64) float of[GAUSSIANS]; /* as shares of the highest */
    float peak;                       /* the log of that one */
};

enum { BANDS = 25 };

/* How a microphone and a room change speech: in each band of pitch, its energy
 * is multiplied by the channel's, and the noise's is added. */
struct acoustics {
    float to_cepstra[CEPSTRA][BANDS];
    float to_bands[BANDS][CEPSTRA];
    float channel[BANDS]; /* logs of energy */
    float noise[BANDS];
    float noise_variance[STREAMS][CEPSTRA];
};

/* A phone as it would sound in a room. */
struct phone_in_room {
    struct codebook books[STREAMS];
    /* How far each mean follows a change of the channel's cepstra. */
    float response[CEPSTRA][GAUSSIANS];
};

struct gaussian_kernel {
    void (*distort)(const struct codebook books[STREAMS],
                    const struct acoustics *room, struct phone_in_room *phone);
    void (*evaluate)(const struct codebook *book, const float point[CEPSTRA],
                     struct densities *densities);
    float (*weigh)(const struct densities *densities,
                   const float weights[GAUSSIANS]);
};

extern const struct gaussian_kernel gaussian_kernel_scalar;
extern const struct gaussian_kernel gaussian_kernel_avx2;
extern const struct gaussian_kernel gaussian_kernel_avx512;
extern const struct gaussian_kernel gaussian_kernel_neon;

#endif
