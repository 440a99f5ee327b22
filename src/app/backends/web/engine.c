/* The engine's own module, which web/worker.js runs in a Web Worker. */
#include "app/engine/worker.h"

#include <emscripten.h>

static struct engine_worker worker = {.reads_files = true};
static struct text answer;

EMSCRIPTEN_KEEPALIVE const char *engine_missing_file(const char *job)
{
    const char *name = worker_missing_file(job);
    return name ? name : "";
}

EMSCRIPTEN_KEEPALIVE bool engine_can_do_without(const char *job)
{
    return worker_can_do_without(job);
}

EMSCRIPTEN_KEEPALIVE const char *engine_books(const char *job)
{
    text_clear(&answer);
    worker_add_books(job, &answer);
    return text_string(&answer);
}

EMSCRIPTEN_KEEPALIVE const char *engine_answer(const char *job, int share,
                                               int shares)
{
    worker.share = share;
    worker.shares = shares;
    text_clear(&answer);
    worker_answer(&worker, job, &answer);
    return text_string(&answer);
}
