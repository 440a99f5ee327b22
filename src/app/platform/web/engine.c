/* The engine's own module, which web/worker.js runs in a Web Worker. */
#include "app/model/brain.h"

#include <emscripten.h>

static struct brain brain = {.weights = "/weights"};
static struct text answer;

EMSCRIPTEN_KEEPALIVE bool engine_needs_weights(const char *job)
{
    return brain_needs_weights(job);
}

EMSCRIPTEN_KEEPALIVE const char *engine_answer(const char *job)
{
    text_clear(&answer);
    brain_answer(&brain, job, &answer);
    return text_string(&answer);
}
