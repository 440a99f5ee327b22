#include "coach/collection/adapter.h"

#include "coach/collection/collection.h"
#include "games/draughts/rules/game.h"
#include "games/othello/formats/wthor.h"
#include "games/othello/rules/game.h"
#include "games/othello/rules/lines.h"

static uint64_t stirred(uint64_t key, uint64_t word)
{
    key = (key ^ word) * 0x9e3779b97f4a7c15;
    key = (key ^ key >> 32) * 0xd6e8feb86659fd93;
    return key ^ key >> 32;
}

static uint64_t narrow_key(uint64_t mover, uint64_t other,
                           enum othello_colour turn)
{
    return stirred(stirred(turn * 0xc2b2ae3d27d4eb4f, mover), other);
}

static uint64_t disc_key(const struct game_state *state)
{
    struct othello_board board = othello_board_of(state);
    uint64_t key =
        narrow_key((uint64_t)board.mover, (uint64_t)board.other, board.turn);
    return othello_is_wide(board.size)
               ? stirred(stirred(key, (uint64_t)(board.mover >> 64)),
                         (uint64_t)(board.other >> 64))
               : key;
}

static int disc_count(const struct game_state *state)
{
    struct othello_board board = othello_board_of(state);
    return othello_count(board.mover | board.other);
}

static int key_placings(const struct record *record,
                        struct record_cursor *cursor, uint32_t *keys)
{
    struct othello_board board = othello_board_of(&cursor->state);
    uint64_t mover = (uint64_t)board.mover;
    uint64_t other = (uint64_t)board.other;
    int count = 0;
    if (othello_is_wide(board.size) || othello_unfilled_centre(&board) ||
        cursor->state.ending != ACTION_MOVE) {
        return 0;
    }
    for (int next; (next = record_next(record, cursor->node)) != RECORD_NONE &&
                   record->nodes[next].action.kind == ACTION_MOVE;
         cursor->node = next) {
        int square = othello_move_of(&record->nodes[next].action);
        uint64_t gained =
            square == OTHELLO_PASS
                ? 0
                : narrow_flips(mover, other, square) | UINT64_C(1) << square;
        uint64_t kept = other & ~gained;
        other = mover | gained;
        mover = kept;
        board.turn = !board.turn;
        keys[count++] = (uint32_t)narrow_key(mover, other, board.turn);
    }
    board.mover = mover;
    board.other = other;
    cursor->state = othello_state_of(&board);
    return count;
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

static int only_stage(const struct game_state *state)
{
    (void)state;
    return 0;
}

const struct collection_adapter *collection_adapter_for(const struct game *game)
{
    static const struct collection_adapter adapters[] = {
        {othello_plays, true, disc_key, disc_count, key_placings,
         MAX_SYMMETRIES, turn_discs, turn_placing},
        {draughts_plays, false, men_key, only_stage, NULL, 1, NULL, NULL}};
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

void collection_add_companions(const char *path, const struct text *bytes,
                               struct text *out)
{
    wthor_add_lists(path, bytes, out);
}

bool collection_look_up(const struct text *list, bool is_player,
                        const char *stand_in, struct text *out)
{
    return wthor_list_in(list) ==
               (is_player ? WTHOR_PLAYERS : WTHOR_TOURNAMENTS) &&
           wthor_look_up(list, stand_in, out);
}
