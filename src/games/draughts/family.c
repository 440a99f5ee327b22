#include "games/draughts/family.h"

#include "games/draughts/formats/formats.h"
#include "games/draughts/kernels/kernel.h"
#include "games/draughts/players/books.h"
#include "games/draughts/players/players.h"
#include "games/draughts/retrograde/build.h"
#include "games/draughts/rules/game.h"
#include "games/draughts/shipped/shipped.h"

static const struct game *const games[] = {
    &draughts_games[RULES_BRAZILIAN], &draughts_games[RULES_INTERNATIONAL],
    &draughts_games[RULES_RUSSIAN], &draughts_games[RULES_ENGLISH], NULL};

static const struct format *const formats[] = {&fen_format, &pdn_format, NULL};

static const char *const player_names[] = {
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "classic", NULL};

static const struct bench_task bench_tasks[] = {
    {&draughts_games[RULES_BRAZILIAN], 4, 18},
    {&draughts_games[RULES_INTERNATIONAL], 6, 16},
    {&draughts_games[RULES_RUSSIAN], 4, 18},
    {&draughts_games[RULES_ENGLISH], 4, 18},
    {NULL, 0, 0}};

static bool perft(const struct game_state *state, struct perft_request request,
                  uint64_t *count, struct error *error)
{
    struct draughts_board board = draughts_board_of(state);
    const struct draughts_kernel *kernel =
        draughts_kernel_for(board.rules, request.kernel, error);
    if (kernel) {
        *count = kernel->perft(&board, request.depth, request.all_routes);
    }
    return kernel != NULL;
}

static const char *balanced_openings(const struct game *game)
{
    return shipped_file(draughts_rules_of(game), SHIPPED_OPENINGS).bytes;
}

const struct game_family draughts_family = {games,
                                            formats,
                                            player_names,
                                            bench_tasks,
                                            draughts_player_create,
                                            draughts_player_file,
                                            perft,
                                            draughts_kernel_name,
                                            balanced_openings,
                                            draughts_build_endgames,
                                            draughts_endgame_size,
                                            .describe_book =
                                                draughts_describe_book};
