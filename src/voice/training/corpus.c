#include "voice/training/corpus.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct corpus_reader *corpus_reader_open(struct error *error)
{
    struct corpus_reader *reader = memory_aligned(64, sizeof *reader);
    if (!(reader || FAIL_NO_MEMORY(error)) ||
        !(reader->labeller = labeller_open(error))) {
        free(reader);
        return NULL;
    }
    analyser_begin(&reader->analyser);
    reader->model_count = labeller_models(reader->labeller, reader->models);
    reader->pause_unit = labeller_pause_unit(reader->labeller);
    return reader;
}

void corpus_reader_close(struct corpus_reader *reader)
{
    if (reader) {
        labeller_close(reader->labeller);
        free(reader);
    }
}

static void store_frames(struct corpus *corpus,
                         const struct corpus_reader *reader, struct take *take)
{
    int count = take->end - take->first;
    float totals[LONGEST_FRAMES];
    float peak = 0;
    for (int t = 0; t < count; t++) {
        totals[t] = spectrum_total(&reader->spectra[t]);
        peak = fmaxf(peak, totals[t]);
    }
    for (int t = 0; t < count; t++) {
        struct stored_frame frame = {.label = reader->labels[t]};
        for (int band = 0; band < FINE_BANDS; band++) {
            float share = reader->spectra[t].power[band] / peak + 1e-20F;
            float level = LOUDEST_LEVEL + 0.5F + logf(share) / LEVEL_STEP;
            frame.levels[band] = (uint8_t)(level < 0     ? 0
                                           : level > 255 ? 255
                                                         : level);
        }
        text_add_bytes(&corpus->frames, &frame, sizeof frame);
    }
    for (int i = 0; i < QUIET_FRAMES; i++) {
        int quietest = 0;
        for (int t = 0; t < count; t++) {
            quietest = totals[t] < totals[quietest] ? t : quietest;
        }
        take->quiet[i] = take->first + quietest;
        totals[quietest] = INFINITY;
    }
}

/* Where a model's phones end if they start at a frame; 0 if they do not. Within
 * a word, or alone, a short last phone is too slurred to count. */
static int end_of_likeness(const struct frame_label *labels, int count,
                           int start, const struct word_model *model)
{
    enum { CLEAR_FRAMES = 9 };
    int t = start;
    int last = start;
    for (int i = 0; i < model->count * PHONE_STATES; i++) {
        int unit =
            model->phones[i / PHONE_STATES] * PHONE_STATES + i % PHONE_STATES;
        if (t == count || labels[t].unit != unit) {
            return 0;
        }
        last = i % PHONE_STATES ? last : t;
        while (t < count && labels[t].unit == unit) {
            t++;
        }
    }
    bool is_clear = t - last >= CLEAR_FRAMES;
    bool starts = labels[start].starts_word;
    return (model->count == 1 ? starts && is_clear : starts || is_clear) ? t
                                                                         : 0;
}

static void find_stretches(struct corpus *corpus,
                           const struct corpus_reader *reader,
                           struct take *take)
{
    const struct frame_label *labels = reader->labels;
    int count = take->end - take->first;
    for (int t = 0; t < count; t++) {
        struct stretch stretch = {ITEM_COUNT(struct take, corpus->takes),
                                  take->first + t};
        if (labels[t].starts_word && labels[t].unit != NO_UNIT) {
            int end = t + 1;
            while (end < count && !labels[end].starts_word &&
                   labels[end].unit != reader->pause_unit) {
                end++;
            }
            stretch.end = take->first + end;
            text_add_bytes(&corpus->words, &stretch, sizeof stretch);
            take->word_count++;
        }
        bool starts_phone = labels[t].unit % PHONE_STATES == 0 &&
                            (t == 0 || labels[t].unit != labels[t - 1].unit);
        for (int i = 0; starts_phone && i < reader->model_count; i++) {
            stretch.end = take->first +
                          end_of_likeness(labels, count, t, &reader->models[i]);
            if (stretch.end > stretch.first) {
                text_add_bytes(&corpus->likenesses[i], &stretch,
                               sizeof stretch);
            }
        }
    }
}

bool corpus_add(struct corpus *corpus, struct corpus_reader *reader,
                const struct recording *recording, char *words,
                struct error *error)
{
    struct resampler resampler = {0};
    const float *samples = recording->samples;
    size_t left = recording->count;
    if (!resampler_begin(&resampler, recording->rate, error)) {
        return false;
    }
    size_t count = resampler_take(&resampler, &samples, &left, reader->samples,
                                  COUNT_OF(reader->samples));
    resampler_end(&resampler);
    int frames = ((int)count - WINDOW_SAMPLES) / FRAME_SAMPLES;
    if (strcmp(words, "-") == 0) {
        for (int t = 0; t < frames; t++) {
            reader->labels[t] = (struct frame_label){NO_UNIT};
        }
    } else {
        frames = left ? 0
                      : labeller_run(reader->labeller, reader->samples, count,
                                     words, reader->labels);
    }
    if (frames < QUIET_FRAMES) {
        return true;
    }
    int first = ITEM_COUNT(struct stored_frame, corpus->frames);
    struct take take = {first, first + frames,
                        ITEM_COUNT(struct stretch, corpus->words)};
    analyser_run(&reader->analyser, reader->samples, count, reader->spectra,
                 frames);
    store_frames(corpus, reader, &take);
    find_stretches(corpus, reader, &take);
    text_add_bytes(&corpus->takes, &take, sizeof take);
    return !(corpus->frames.failed || corpus->words.failed ||
             corpus->takes.failed) ||
           FAIL_NO_MEMORY(error);
}

void corpus_free(struct corpus *corpus)
{
    text_free(&corpus->frames);
    text_free(&corpus->takes);
    text_free(&corpus->words);
    for (int i = 0; i < MOST_MODELS; i++) {
        text_free(&corpus->likenesses[i]);
    }
}
