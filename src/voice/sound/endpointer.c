#include "voice/sound/endpointer.h"

#include <math.h>
#include <string.h>

/* In blocks of a hundredth of a second. */
enum {
    LOOK_EVERY = 5,
    SHORTEST_SOUND = 6,
    MARGIN = 30,
    PAUSE_BLOCKS = 80,
    IDLE_BLOCKS = 200,
};

/* In decibels. */
enum { NO_SIGNAL = -100, ABOVE_NOISE = 7, BELOW_PEAK = 32 };

struct span {
    int start;
    int end; /* 0 if there is no speech */
};

static bool is_live(float level)
{
    return level >= NO_SIGNAL + 1;
}

/* A microphone that is starting up gives zeros, which are not the room's. */
static float find_threshold(const float *levels, int blocks)
{
    int counts[1 - NO_SIGNAL] = {0};
    int live = 0;
    float peak = NO_SIGNAL;
    for (int i = 0; i < blocks; i++) {
        counts[(int)(levels[i] - NO_SIGNAL)]++;
        live += is_live(levels[i]);
        peak = fmaxf(peak, levels[i]);
    }
    int noise = 1;
    for (int below = counts[noise]; 8 * below < live; below += counts[noise]) {
        noise++;
    }
    return fmaxf((float)(noise + NO_SIGNAL + ABOVE_NOISE), peak - BELOW_PEAK);
}

static struct span find_speech(const struct endpointer *endpointer)
{
    int blocks = endpointer->count / BLOCK_SAMPLES;
    float threshold = find_threshold(endpointer->levels, blocks);
    struct span span = {0};
    for (int i = 0, run = 0; i < blocks; i++) {
        run = endpointer->levels[i] > threshold ? run + 1 : 0;
        if (run >= SHORTEST_SOUND) {
            span = (struct span){span.end ? span.start : i + 1 - run, i + 1};
        }
    }
    return span;
}

static void drop_blocks(struct endpointer *endpointer, int count)
{
    endpointer->count -= count * BLOCK_SAMPLES;
    memmove(endpointer->samples,
            endpointer->samples + (size_t)count * BLOCK_SAMPLES,
            (size_t)endpointer->count * sizeof(float));
    memmove(endpointer->levels, endpointer->levels + count,
            (size_t)(endpointer->count / BLOCK_SAMPLES) * sizeof(float));
}

static bool has_ended(struct endpointer *endpointer, bool pause_ends)
{
    int blocks = endpointer->count / BLOCK_SAMPLES;
    struct span span = find_speech(endpointer);
    bool paused = blocks - span.end >= PAUSE_BLOCKS;
    endpointer->in_speech = span.end > 0 && !paused;
    if (span.end == 0 && !endpointer->too_long) {
        drop_blocks(endpointer, blocks >= IDLE_BLOCKS ? IDLE_BLOCKS / 4 : 0);
        return false;
    }
    if (paused && (pause_ends || blocks == MOST_BLOCKS)) {
        return true;
    }
    if (blocks == MOST_BLOCKS) {
        endpointer->too_long = true;
        drop_blocks(endpointer, MOST_BLOCKS - IDLE_BLOCKS);
    }
    return false;
}

bool endpointer_take(struct endpointer *endpointer, float sample,
                     bool pause_ends)
{
    static const float keep = 0.9F; /* cuts below about 270 Hz */
    static const float meter_range = 60;
    float out = keep * (endpointer->last_out + sample - endpointer->last_in);
    endpointer->last_in = sample;
    endpointer->last_out = fabsf(out) > 1e-9F ? out : 0;
    endpointer->energy += endpointer->last_out * endpointer->last_out;
    endpointer->samples[endpointer->count++] = sample;
    if (endpointer->count % BLOCK_SAMPLES) {
        return false;
    }
    int blocks = endpointer->count / BLOCK_SAMPLES;
    float level = 10 * log10f(endpointer->energy / BLOCK_SAMPLES + 1e-12F);
    endpointer->levels[blocks - 1] = fmaxf(NO_SIGNAL, fminf(level, 0));
    endpointer->level =
        fmaxf(0.95F * endpointer->level, fminf(1 + level / meter_range, 1));
    endpointer->energy = 0;
    return blocks % LOOK_EVERY == 0 && has_ended(endpointer, pause_ends);
}

/* Zeros beyond the room's own noise would make it seem quieter than it is. */
static struct span add_margins(const struct endpointer *endpointer,
                               struct span speech)
{
    int blocks = endpointer->count / BLOCK_SAMPLES;
    struct span wide = {speech.start > MARGIN ? speech.start - MARGIN : 0,
                        speech.end + MARGIN < blocks ? speech.end + MARGIN
                                                     : blocks};
    struct span live = wide;
    while (live.start < speech.start &&
           !is_live(endpointer->levels[live.start])) {
        live.start++;
    }
    while (live.end > speech.end &&
           !is_live(endpointer->levels[live.end - 1])) {
        live.end--;
    }
    int room = speech.start - live.start + live.end - speech.end;
    live.start += live.start > wide.start;
    live.end -= live.end < wide.end;
    return room >= MARGIN ? live : wide;
}

struct utterance endpointer_finish(struct endpointer *endpointer)
{
    struct span span = find_speech(endpointer);
    struct utterance utterance = {endpointer->samples, 0};
    if (span.end > 0 && !endpointer->too_long) {
        span = add_margins(endpointer, span);
        utterance.samples += (size_t)span.start * BLOCK_SAMPLES;
        utterance.count = (size_t)(span.end - span.start) * BLOCK_SAMPLES;
    }
    endpointer->count = 0;
    endpointer->energy = 0;
    endpointer->in_speech = endpointer->too_long = false;
    return utterance;
}
