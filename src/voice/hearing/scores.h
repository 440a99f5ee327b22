/* How well each state fits each frame of an utterance. */
#ifndef PARLOUR_VOICE_HEARING_SCORES_H
#define PARLOUR_VOICE_HEARING_SCORES_H

#include "voice/hearing/features.h"
#include "voice/hearing/lexicon.h"
#include "voice/network/classifier.h"

struct scores {
    struct phone_in_room phones[PHONES];
    const struct lexicon *lexicon;
    int frames;
    float logs[MOST_STATES * LONGEST_FRAMES]; /* only for wanted chains */
};

static inline const float *scores_of(const struct scores *scores, int state)
{
    return scores->logs + (size_t)state * (size_t)scores->frames;
}

void scores_find(struct scores *scores, const struct lexicon *lexicon,
                 const struct speech_features *features);

/* Mixes in the network's opinion of the same frames. */
void scores_blend(struct scores *scores,
                  const struct frame_classifier *classifier);

/* Moves the channel to where it best explains a state for each frame. */
void scores_refine_channel(const struct scores *scores, const int *states,
                           struct speech_features *features);

#endif
