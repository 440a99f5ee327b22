#include "train/course.h"

#include "base/thread_pool.h"

#include <stdatomic.h>

struct sharing {
    const struct self_play_run *run;
    int count;
    game_player *play;
    void *context;
    atomic_int begun;
};

static void play_games(void *context, int member)
{
    struct sharing *sharing = context;
    const struct self_play_run *run = sharing->run;
    for (int number;
         (number = atomic_fetch_add(&sharing->begun, 1)) < sharing->count;) {
        struct rng rng =
            rng_stream(run->seed, (uint64_t)run->first + (uint64_t)number);
        sharing->play(sharing->context, member, number, &rng);
        if (member == 0 && run->on_progress) {
            run->on_progress(run->context, run->first + number + 1);
        }
    }
}

bool self_play_share(const struct self_play_run *run, int count,
                     game_player *play, void *context, struct error *error)
{
    struct sharing sharing = {run, count, play, context, 0};
    struct thread_pool *pool = thread_pool_create(run->threads, error);
    if (!pool) {
        return false;
    }
    thread_pool_run(pool, play_games, &sharing);
    thread_pool_destroy(pool);
    return true;
}
