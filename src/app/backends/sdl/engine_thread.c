/* The engine's thread. Only the main thread calls these. */
#include "app/backends/sdl/desktop.h"

#include "app/engine/worker.h"
#include "app/platform/engine_room.h"
#include "base/program.h"
#include "base/thread_pool.h"

#include <stdatomic.h>

enum { STACK_BYTES = 4 << 20 };

static struct {
    struct engine_worker worker;
    SDL_Thread *thread;
    struct text job;
    struct text answer;
    atomic_bool stopping;
    atomic_bool finished;
    bool is_stale;
} thinker;

static bool should_stop(void *unused)
{
    (void)unused;
    return thinker.stopping;
}

static void announce(void)
{
    thinker.finished = true;
    post_event(USER_THOUGHT);
}

static int think(void *unused)
{
    (void)unused;
    worker_answer(&thinker.worker, text_string(&thinker.job), &thinker.answer);
    announce();
    return 0;
}

struct engine_room engine_room(void)
{
    return (struct engine_room){processor_count(),
                                (int)(program_memory() / 2 >> 20), true};
}

void engine_thread_stop(void)
{
    thinker.stopping = true;
    SDL_WaitThread(thinker.thread, NULL);
    thinker.thread = NULL;
    thinker.stopping = thinker.finished = false;
}

void engine_thread_renew(void)
{
    thinker.is_stale = true;
}

void engine_thread_start(const char *job)
{
    engine_thread_stop();
    if (thinker.is_stale) {
        worker_free(&thinker.worker);
        thinker.is_stale = false;
    }
    text_clear(&thinker.job);
    text_clear(&thinker.answer);
    text_add(&thinker.job, job);
    thinker.worker.should_stop = should_stop;
    thinker.thread =
        SDL_CreateThreadWithStackSize(think, "engine", STACK_BYTES, NULL);
    if (!thinker.thread) {
        text_printf(&thinker.answer, "!%s", SDL_GetError());
        announce();
    }
}

bool engine_thread_collect(struct text *answer)
{
    if (!thinker.finished) {
        return false;
    }
    engine_thread_stop();
    text_clear(answer);
    text_add(answer, text_string(&thinker.answer));
    return true;
}

void engine_thread_close(void)
{
    engine_thread_stop();
    worker_free(&thinker.worker);
    text_free(&thinker.job);
    text_free(&thinker.answer);
}
