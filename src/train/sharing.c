#include "train/course.h"

#include "base/crew.h"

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
        struct rng rng = rng_stream(run->seed, (uint64_t)number);
        sharing->play(sharing->context, member, number, &rng);
        if (member == 0 && run->on_progress) {
            run->on_progress(run->context, number + 1);
        }
    }
}

bool self_play_share(const struct self_play_run *run, int count,
                     game_player *play, void *context, struct error *error)
{
    struct sharing sharing = {run, count, play, context, 0};
    struct crew *crew = crew_create(run->threads, error);
    if (!crew) {
        return false;
    }
    crew_run(crew, play_games, &sharing);
    crew_destroy(crew);
    return true;
}
