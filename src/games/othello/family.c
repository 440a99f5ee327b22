#include "games/othello/family.h"

#include "games/othello/eval/evaluator.h"
#include "games/othello/formats/formats.h"
#include "games/othello/kernels/kernel.h"
#include "games/othello/players/books.h"
#include "games/othello/players/players.h"
#include "games/othello/rules/game.h"
#include "games/othello/rules/openings.h"

static const struct game *const games[] = {&othello_game,  &othello4_game,
                                           &othello6_game, &othello10_game,
                                           &reversi_game,  NULL};

static const struct format *const formats[] = {
    &wthor_format, &ggf_format, &sgf_format,        &json_format,
    &pgn_format,   &obf_format, &transcript_format, NULL};

static const char *const player_names[] = {
    "1", "2",  "3",       "4",        "5",     "6",       "7",       "8",
    "9", "10", "surface", "deep-sea", "abyss", "minimax", "classic", NULL};

static const struct bench_task bench_tasks[] = {
    {&othello_game, 8, 18},    {&othello_game, 16, 18},
    {&othello_game, 24, 18},   {&othello_game, 32, 18},
    {&othello_game, 40, 0},    {&othello_game, 41, 0},
    {&othello_game, 42, 0},    {&othello6_game, 12, 0},
    {&othello10_game, 30, 11}, {NULL, 0, 0}};

static bool perft(const struct game_state *state, struct perft_request request,
                  uint64_t *count, struct error *error)
{
    struct othello_board board = othello_board_of(state);
    const struct othello_kernel *kernel =
        othello_kernel_for(board.size, request.kernel, error);
    if (kernel) {
        *count = othello_perft(kernel, &board, request.depth);
    }
    return kernel != NULL;
}

static const char *data_file(const struct game *game, const char *name,
                             int index)
{
    bool has_network =
        string_same(name, STRONGEST_PLAYER) || string_same(name, "abyss");
    return (has_network || char_is_digit(*name)) && index == 0
               ? evaluator_file(othello_size_of(game), has_network)
               : NULL;
}

static const char *kernel_name(int index)
{
    const struct othello_kernel *kernel = othello_kernel_at(index);
    return kernel ? kernel->name : NULL;
}

/* Made by embed_file() in CMakeLists.txt. */
extern const char othello_openings[];

static const char *balanced_openings(const struct game *game)
{
    return game == &othello_game ? othello_openings : "";
}

static const char *opening_name(const struct game_state *state)
{
    struct othello_board board = othello_board_of(state);
    return othello_opening_name(&board);
}

const struct game_family othello_family = {games,
                                           formats,
                                           player_names,
                                           bench_tasks,
                                           othello_player_create,
                                           data_file,
                                           perft,
                                           kernel_name,
                                           balanced_openings,
                                           .opening_name = opening_name,
                                           .describe_book =
                                               othello_describe_book};
