#include "train/draughts/games.h"

#include "base/binary.h"
#include "games/draughts/rules/moves.h"

#define KIND "parlour-draughts-self-play"
enum { VERSION = 1 };

void draughts_games_encode(const void *games, int count, struct text *out)
{
    binary_begin(out, KIND, VERSION);
    for (const struct draughts_training_game *game = games; count-- > 0;
         game++) {
        binary_add(out, (uint64_t)game->count, 1);
        for (const struct draughts_training_ply *ply = game->plies;
             ply < game->plies + game->count; ply++) {
            binary_add_small(out, 4 * ply->move + ply->flags);
            binary_add_small(out, ply->score);
        }
    }
    binary_seal(out);
}

static bool read_game(enum draughts_rules rules, struct binary_reader *reader,
                      struct draughts_training_game *game)
{
    struct draughts_board board = draughts_start(rules);
    game->count = (int)binary_read(reader, 1);
    for (int i = 0; i < game->count; i++) {
        struct draughts_moves moves;
        int32_t code = binary_read_small(reader);
        draughts_list_moves(&board, &moves);
        if (i == DRAUGHTS_TRAINING_PLIES || code < 0 ||
            code / 4 >= moves.count) {
            return false;
        }
        game->plies[i] = (struct draughts_training_ply){
            (uint8_t)(code / 4), (uint8_t)(code % 4),
            (int16_t)binary_read_small(reader)};
        board = draughts_after(&board, moves.at[code / 4]);
    }
    return !reader->overrun;
}

bool draughts_games_decode(enum draughts_rules rules, const struct text *bytes,
                           struct draughts_training_game *games, int count,
                           struct error *error)
{
    struct binary_reader reader;
    bool ok =
        binary_open(&reader, bytes->data, bytes->length, KIND, VERSION, error);
    for (int i = 0; ok && i < count; i++) {
        ok = read_game(rules, &reader, &games[i]) ||
             FAIL(error, "game %d is missing or not legal", i + 1);
    }
    return ok;
}
