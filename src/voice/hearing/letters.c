#include "voice/hearing/letters.h"

#include "base/binary.h"

#include <math.h>

static const char file_kind[] = "parlour-letters";
enum { FILE_VERSION = 1, STEPS_IN_ONE = 4096 };

/* Each feature, without the channel and in units of about its spread. */
static void add_frame(const struct speech_features *features, int t,
                      float share, float sums[FEATURES])
{
    static const float spreads[STREAMS] = {14, 11, 15};
    t = features_nearest_frame(features, t);
    for (int stream = 0; stream < STREAMS; stream++) {
        for (int c = 0; c < CEPSTRA; c++) {
            float value = features->frames[t][stream][c] -
                          (stream ? 0 : features->channel[c]);
            sums[stream * CEPSTRA + c] += share * value / spreads[stream];
        }
    }
}

static void measure_state(const struct speech_features *features, int start,
                          int end, float cues[STATE_CUES])
{
    static const float usual_length = 8;
    float length = (float)(end - start);
    for (int t = start; t < end; t++) {
        add_frame(features, t, 1 / length, cues + 2);
    }
    cues[0] = logf(length);
    cues[1] = fminf(length / usual_length, 3);
}

static int adapted_letter(const struct chain *chain)
{
    const struct word *word = vocabulary_at(chain->word);
    return word && word->role == WORD_FILE && !word->spelling[1] &&
                   word->value < ADAPTED_LETTERS
               ? word->value
               : -1;
}

bool letters_next(const struct lexicon *lexicon,
                  const struct speech_features *features,
                  const struct alignment *alignment, int *at,
                  struct spoken_letter *spoken)
{
    int t = *at;
    while (t < features->count &&
           adapted_letter(&lexicon->chains[alignment->chains[t]]) < 0) {
        t++;
    }
    if (t == features->count) {
        return false;
    }
    const struct chain *chain = &lexicon->chains[alignment->chains[t]];
    *spoken = (struct spoken_letter){adapted_letter(chain), {1}};
    float *onset = spoken->cues + ONSET_CUES_AT;
    for (int i = 0; i < ONSET_FRAMES; i++) {
        add_frame(features, t + 3 * (i - 1), 1, onset + (size_t)i * FEATURES);
    }
    for (int k = 0; k < chain->count; k++) {
        int start = t;
        size_t from_end = (size_t)(chain->count - 1 - k);
        while (t < features->count &&
               alignment->states[t] == chain->first + k) {
            t++;
        }
        if (from_end < LETTER_STATES && t > start) {
            measure_state(features, start, t,
                          spoken->cues + 1 + from_end * STATE_CUES);
        }
    }
    *at = t > *at ? t : t + 1;
    return true;
}

float letters_correction(const struct letter_weights *weights,
                         const struct spoken_letter *spoken)
{
    float sum = 0;
    for (int i = 0; i < LETTER_CUES; i++) {
        sum += weights->of[spoken->letter][i] * spoken->cues[i];
    }
    return sum;
}

void letters_write(const struct letter_weights *weights, struct text *out)
{
    binary_begin(out, file_kind, FILE_VERSION);
    for (int i = 0; i < ADAPTED_LETTERS * LETTER_CUES; i++) {
        float weight = weights->of[i / LETTER_CUES][i % LETTER_CUES];
        binary_add_small(out, (int32_t)lrintf(weight * STEPS_IN_ONE));
    }
    binary_seal(out);
}

bool letters_read(const void *bytes, size_t count,
                  struct letter_weights *weights, struct error *error)
{
    struct binary_reader reader;
    if (!binary_open(&reader, bytes, count, file_kind, FILE_VERSION, error)) {
        return false;
    }
    for (int i = 0; i < ADAPTED_LETTERS * LETTER_CUES; i++) {
        weights->of[i / LETTER_CUES][i % LETTER_CUES] =
            (float)binary_read_small(&reader) / STEPS_IN_ONE;
    }
    return (!reader.overrun && reader.at == reader.end) ||
           FAIL(error, "it has the wrong number of weights");
}
