/* Fits a network in batches, reading the games a share at a time so that memory
 * does not grow with them. Threads first share out a batch's samples, and then
 * the weights, so the result does not depend on how many they are. */
#ifndef PARLOUR_TRAIN_BATCHES_H
#define PARLOUR_TRAIN_BATCHES_H

#include "base/compiler.h"
#include "train/samples.h"

enum { BATCH = 512 };

struct batch {
    const void *samples;
    int count;
    float rate; /* falls from 1 to 0 over the fit, so that the weights settle */
    float boost; /* for struct adam */
    int members; /* how many threads share it */
};

typedef void sample_step(void *descent, const struct batch *batch, int sample);

/* Takes one thread's samples through two steps. The first is a sample ahead, so
 * that its rows come from memory while the last one runs. */
static ALWAYS_INLINE void batch_forward(void *descent,
                                        const struct batch *batch, int member,
                                        sample_step *fetch, sample_step *run)
{
    int first = batch->count * member / batch->members;
    int end = batch->count * (member + 1) / batch->members;
    for (int i = first; i <= end; i++) {
        if (i < end) {
            fetch(descent, batch, i);
        }
        if (i > first) {
            run(descent, batch, i - 1);
        }
    }
}

/* Each does one thread's part. All finish the first before any starts the
 * second. */
struct descent_kernel {
    void (*forward)(void *descent, const struct batch *batch, int member);
    void (*backward)(void *descent, const struct batch *batch, int member);
};

struct batch_fit {
    void *descent;
    const struct descent_kernel *kernel;
    size_t sample_bytes;
    int passes;
    /* Any thread may call this. `samples` starts zeroed. */
    bool (*collect)(const void *descent, const void *games, int count,
                    struct sample_split *samples, struct error *error);
    /* Sees the first share before it is learned. May be NULL. */
    void (*begin)(void *descent, const struct sample_list *samples);
    /* Completes the network, and reports its errors on the last share. */
    void (*finish)(void *descent, const struct sample_list *held_out,
                   struct fit_report *report);
};

/* The shares come oldest first, so the best labels have the last word. */
bool fit_in_batches(const struct fit_plan *plan, const struct batch_fit *fit,
                    struct fit_report *report, struct error *error);

#endif
