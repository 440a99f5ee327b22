#include "batarde/family.h"

#include "batarde/kernels/kernel.h"
#include "batarde/players/players.h"
#include "batarde/rules/game.h"

static const struct game *const games[] = {&batarde_game, NULL};
static const struct format *const formats[] = {NULL};
static const struct bench_task bench_tasks[] = {{NULL, 0, 0}};

static const char *const player_names[] = {"1",
                                           "2",
                                           "3",
                                           "4",
                                           "5",
                                           "6",
                                           "7",
                                           "8",
                                           "9",
                                           "10",
                                           "light",
                                           "rules",
                                           "mc:50",
                                           "mc:400",
                                           "mc:2000",
                                           "mc-plain:2000",
                                           "mc-rules:2000",
                                           NULL};

static bool perft(const struct game_state *state, struct perft_request request,
                  uint64_t *count, struct error *error)
{
    struct action moves[GAME_MAX_ACTIONS];
    int choices = request.depth-- > 0 ? game_actions(state, game_turn(state),
                                                     ACTION_MOVE, moves)
                                      : 0;
    *count = choices == 0;
    for (int i = 0; i < choices; i++) {
        struct game_state next = *state;
        uint64_t leaves = 1;
        if (request.depth > 0 && !(game_play(&next, &moves[i], error) &&
                                   perft(&next, request, &leaves, error))) {
            return false;
        }
        *count += leaves;
    }
    return true;
}

static const char *kernel_name(int index)
{
    return batarde_kernel_at(index) ? batarde_kernel_at(index)->name : NULL;
}

const struct game_family batarde_family = {games,
                                           formats,
                                           player_names,
                                           bench_tasks,
                                           batarde_player_create,
                                           batarde_player_file,
                                           perft,
                                           kernel_name};
