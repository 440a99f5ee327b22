#include "coach/collection/adapter.h"

#include "coach/collection/collection.h"
#include "draughts/rules/game.h"
#include "othello/formats/wthor.h"
#include "othello/rules/game.h"

static uint64_t stirred(uint64_t key, uint64_t word)
{
    key = (key ^ word) * 0x9e3779b97f4a7c15;
    key = (key ^ key >> 32) * 0xd6e8feb86659fd93;
    return key ^ key >> 32;
}

static uint64_t disc_key(const struct game_state *state)
{
    struct othello_board board = othello_board_of(state);
    uint64_t key = stirred(stirred(1 + board.turn, 0), (uint64_t)board.mover);
    key = stirred(key, (uint64_t)board.other);
    return othello_is_wide(board.size)
               ? stirred(stirred(key, (uint64_t)(board.mover >> 64)),
                         (uint64_t)(board.other >> 64))
               : key;
}

/* The first four keep the usual start as it is. */
static int turned_square(int size, int square, int symmetry)
{
    int last = size - 1;
    int row = othello_row(size, square);
    int column = othello_column(size, square);
    row = symmetry & 2 ? last - row : row;
    column = !(symmetry & 2) == !(symmetry & 4) ? column : last - column;
    return othello_square(size, symmetry & 1 ? column : row,
                          symmetry & 1 ? row : column);
}

static othello_bits turned_discs(int size, othello_bits discs, int symmetry)
{
    othello_bits turned = 0;
    for (; discs; discs &= discs - 1) {
        turned |=
            othello_bit(turned_square(size, othello_first(discs), symmetry));
    }
    return turned;
}

static void turn_discs(struct game_state *state, int symmetry)
{
    struct othello_board board = othello_board_of(state);
    board.mover = turned_discs(board.size, board.mover, symmetry);
    board.other = turned_discs(board.size, board.other, symmetry);
    *state = othello_state_of(&board);
}

static void turn_placing(const struct game *game, struct action *move,
                         int symmetry)
{
    int square = othello_move_of(move);
    if (square != OTHELLO_PASS) {
        *move = othello_action(
            move->seat, turned_square(othello_size_of(game), square, symmetry));
    }
}

static uint64_t men_key(const struct game_state *state)
{
    struct draughts_board board = draughts_board_of(state);
    return draughts_key(&board);
}

const struct collection_adapter *collection_adapter_for(const struct game *game)
{
    static const struct collection_adapter adapters[] = {
        {othello_plays, true, disc_key, MAX_SYMMETRIES, turn_discs,
         turn_placing},
        {draughts_plays, false, men_key, 1, NULL, NULL}};
    for (int i = 0; i < COUNT_OF(adapters); i++) {
        if (adapters[i].plays(game)) {
            return &adapters[i];
        }
    }
    return NULL;
}

int collection_name_list(const struct text *bytes)
{
    return (int)wthor_list_in(bytes) - WTHOR_PLAYERS;
}

bool collection_look_up(const struct text *list, bool is_player,
                        const char *stand_in, struct text *out)
{
    return wthor_list_in(list) ==
               (is_player ? WTHOR_PLAYERS : WTHOR_TOURNAMENTS) &&
           wthor_look_up(list, stand_in, out);
}
