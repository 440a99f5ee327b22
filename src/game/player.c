#include "game/player.h"

#include "base/clock.h"

#include <math.h>
#include <stdlib.h>

void player_destroy(struct player *player)
{
    if (player) {
        player->destroy(player);
    }
}

void player_retire(struct player *player, double *cpu_seconds)
{
    if (player->retire) {
        *cpu_seconds = player->retire(player);
    }
}

bool player_leaves_out(const struct player_request *request,
                       const struct action *action)
{
    for (int i = 0; i < request->excluded_count; i++) {
        if (action_same(&request->excluded[i], action)) {
            return true;
        }
    }
    return request->only && !action_same(request->only, action);
}

struct player_request player_with_nodes(const struct player_request *request,
                                        uint64_t nodes)
{
    struct player_request limited = *request;
    if (nodes > 0 && request->nodes == 0) {
        limited.nodes = nodes;
        limited.spends_nodes = true;
    }
    return limited;
}

struct time_budget player_budget(const struct player_request *request,
                                 int moves_left, double usual)
{
    /* Kept back for the delays that are not the search's. */
    const double reserve = 0.05;
    struct time_budget budget = {0, request->seconds};
    if (request->clock_seconds > 0) {
        double usable =
            fmax(request->clock_seconds - reserve, request->clock_seconds / 10);
        double share = usable / (moves_left + 1) + request->clock_increment;
        double limit = fmin(2.5 * share, usable / 3);
        budget.limit = budget.limit > 0 ? fmin(budget.limit, limit) : limit;
        /* The next iteration takes as long as all before it, or longer. */
        budget.enough = fmin(0.7 * share, budget.limit);
    } else if (budget.limit <= 0 && request->depth <= 0 &&
               !request->spends_nodes && request->purpose != PLAYER_SOLVE) {
        budget.limit = usual;
    }
    return budget;
}

bool player_must_stop(const struct player_timer *timer)
{
    const struct player_request *request = timer->request;
    return (timer->budget.limit > 0 &&
            clock_now() - timer->started >= timer->budget.limit) ||
           (request->should_stop && request->should_stop(request->context));
}

bool player_time_is_up(void *timer)
{
    return player_must_stop(timer);
}

struct random_player {
    struct player player;
    struct rng rng;
};

static bool random_move(struct player *player,
                        const struct player_request *request,
                        struct player_report *report, struct error *error)
{
    (void)error;
    struct action moves[GAME_MAX_ACTIONS];
    const struct game_view *view = request->view;
    int count = game_actions(&view->known, view->seat, ACTION_MOVE, moves);
    for (int i = count - 1; i >= 0; i--) {
        if (player_leaves_out(request, &moves[i])) {
            moves[i] = moves[--count];
        }
    }
    *report = (struct player_report){.acts = count > 0};
    if (count > 0) {
        struct rng *rng = &((struct random_player *)player)->rng;
        report->action = moves[rng_below(rng, count)];
    }
    return true;
}

static void random_reseed(struct player *player, uint64_t seed)
{
    ((struct random_player *)player)->rng = rng_stream(seed, 0);
}

static void random_destroy(struct player *player)
{
    free(player);
}

struct player *random_player_create(uint64_t seed, struct error *error)
{
    struct random_player *random = malloc(sizeof *random);
    if (!random) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    *random = (struct random_player){{.move = random_move,
                                      .destroy = random_destroy,
                                      .reseed = random_reseed},
                                     rng_stream(seed, 0)};
    return &random->player;
}
