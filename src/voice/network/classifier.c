#include "voice/network/classifier.h"

#include <string.h>

/* Embedded from assets/voice by CMakeLists.txt. */
extern const char voice_network[];
extern const size_t voice_network_size;

bool classifier_open(struct frame_classifier *classifier, struct error *error)
{
    analyser_begin(&classifier->analyser);
    return speech_network_read(voice_network, voice_network_size,
                               &classifier->network, error);
}

/* The mean of three hearings, as from throats of different lengths, errs less
 * than one. Taking out all of a unit's prior would overrate the rare ones. */
void classifier_run(struct frame_classifier *classifier, const float *samples,
                    size_t count, int frames)
{
    static const float warps[] = {0.95F, 1.05F, 1};
    static const float prior_weight = 0.4F;
    struct network_pass *pass = &classifier->pass;
    analyser_run(&classifier->analyser, samples, count, classifier->spectra,
                 frames);
    memset(classifier->fits, 0, (size_t)frames * sizeof *classifier->fits);
    for (int i = 0; i < COUNT_OF(warps); i++) {
        levels_find(classifier->spectra, frames, warps[i], &classifier->levels);
        pass->rows = frames;
        pass->rows_in_a_step = 2;
        for (int t = 0; t < frames; t++) {
            pass->is_gap[t] = false;
            levels_input(&classifier->levels, t, pass->inputs[t]);
        }
        speech_network_run(&classifier->network, pass);
        for (int t = 0; t < frames; t++) {
            for (int unit = 0; unit < NETWORK_UNITS; unit++) {
                classifier->fits[t][unit] +=
                    (pass->chances[t][unit] -
                     prior_weight * classifier->network.priors[unit]) /
                    COUNT_OF(warps);
            }
        }
    }
}
