#include "support/draughts_rig.h"

#include "support/check.h"
#include "table/table.h"

struct game_state draughts_after_moves(enum draughts_rules rules,
                                       const char *position, const char *moves)
{
    struct game_state state;
    struct table table = {0};
    struct error error;
    if (!game_start(&state, &draughts_games[rules], 0, position, &error) ||
        !table_open(&table, &state, &error) ||
        !table_play_text(&table, moves, &error)) {
        fail_msg("%s", error.message);
    }
    state = table.cursor.state;
    table_close(&table);
    return state;
}

struct draughts_board draughts_random_board(enum draughts_rules rules,
                                            int pieces, struct rng *rng)
{
    struct draughts_board board = {.turn = rng_below(rng, 2), .rules = rules};
    for (int i = 0; i < pieces; i++) {
        draughts_bits bit = draughts_bit(draughts_numbered(
            rules, 1 + rng_below(rng, draughts_squares(rules))));
        bool own = i % 3 == 0;
        if (!(bit & (board.mover | board.other))) {
            *(own ? &board.mover : &board.other) |= bit;
            board.kings |=
                rng_below(rng, 3)
                    ? bit
                    : bit & draughts_far_row(rules,
                                             own ? board.turn : !board.turn);
        }
    }
    return board;
}
