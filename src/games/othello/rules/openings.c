#include "games/othello/rules/openings.h"

#include "base/text.h"
#include "games/othello/rules/game.h"

#include <string.h>

static const struct named_opening {
    const char *name;
    const char *moves;
} openings[] = {
    {"Diagonal", "c4c3"},
    {"Snake", "c4c3d3c5b3"},
    {"Heath", "c4c3d3c5b4"},
    {"Heath-Bat", "c4c3d3c5b4d2d6"},
    {"Raccoon Dog", "c4c3d3c5b5"},
    {"Cow", "c4c3d3c5d6"},
    {"Chimney", "c4c3d3c5d6e3"},
    {"Bat", "c4c3d3c5d6f4b4"},
    {"Rose-v-Toth", "c4c3d3c5d6f4f5"},
    {"Tanida", "c4c3d3c5d6f4f5d2"},
    {"Buffalo", "c4c3d3c5f6"},
    {"Parallel", "c4c5"},
    {"Perpendicular", "c4e3"},
    {"Horse", "c4e3f4c5e6"},
    {"Ralle", "c4e3f4c5d6f3e6c6"},
    {"Rose", "c4e3f4c5d6f3e6c3d3e2"},
    {"No-Cat", "c4e3f5b4"},
    {"Italian", "c4e3f5e6d3"},
    {"Cat", "c4e3f5e6f4"},
    {"Ganglion", "c4e3f6b4"},
    {"Tiger", "c4e3f6e6f5"},
    {"Aubrey", "c4e3f6e6f5g6"},
    {"Stephenson", "c4e3f6e6f5c5c3"},
    {"No-Kung", "c4e3f6e6f5c5c3b4"},
    {"Comp'Oth", "c4e3f6e6f5c5c3c6"},
    {"Kung", "c4e3f6e6f5c5c3g5"},
    {"Leader's Tiger", "c4e3f6e6f5c5d3"},
    {"Brightwell", "c4e3f6e6f5c5d6"},
    {"Rose-Bill", "c4e3f6e6f5c5f4g6f7"},
    {"Tamenori", "c4e3f6e6f5c5f4g6f7d3"},
};

/* The start has four symmetries: mirrors in either diagonal, both, or none. */
static bool leads_to(const char *moves, int symmetry,
                     const struct othello_board *board)
{
    struct othello_board played = othello_start(8, false);
    for (; *moves; moves += 2) {
        int across = (moves[0] - 'a') ^ (symmetry & 1 ? 7 : 0);
        int down = (moves[1] - '1') ^ (symmetry & 1 ? 7 : 0);
        played = othello_after(&played, symmetry & 2
                                            ? othello_square(8, across, down)
                                            : othello_square(8, down, across));
    }
    return played.mover == board->mover && played.other == board->other &&
           played.turn == board->turn;
}

const char *othello_opening_name(const struct othello_board *board)
{
    size_t plies = (size_t)(60 - othello_empties(board));
    for (int i = 0; board->size == 8 && i < COUNT_OF(openings); i++) {
        for (int symmetry = 0;
             strlen(openings[i].moves) == 2 * plies && symmetry < 4;
             symmetry++) {
            if (leads_to(openings[i].moves, symmetry, board)) {
                return openings[i].name;
            }
        }
    }
    return NULL;
}

/* Swaps the bits of `mask` with those `shift` places above them. */
static uint64_t swapped(uint64_t bits, uint64_t mask, int shift)
{
    uint64_t differing = (bits ^ bits >> shift) & mask;
    return bits ^ differing ^ differing << shift;
}

/* A smaller board lies in the middle of 8x8, so it has the same mirrors. */
static uint64_t narrow_reflected(uint64_t discs, int symmetry)
{
    if (symmetry & 1) {
        discs = __builtin_bswap64(discs);
    }
    if (symmetry & 2) {
        discs = swapped(discs, 0x5555555555555555, 1);
        discs = swapped(discs, 0x3333333333333333, 2);
        discs = swapped(discs, 0x0f0f0f0f0f0f0f0f, 4);
    }
    if (symmetry & 4) {
        discs = swapped(discs, 0x00aa00aa00aa00aa, 7);
        discs = swapped(discs, 0x0000cccc0000cccc, 14);
        discs = swapped(discs, 0x00000000f0f0f0f0, 28);
    }
    return discs;
}

static othello_bits reflected(int size, othello_bits discs, int symmetry)
{
    if (!othello_is_wide(size)) {
        return narrow_reflected((uint64_t)discs, symmetry);
    }
    othello_bits image = 0;
    for (; discs; discs &= discs - 1) {
        int row = othello_row(size, othello_first(discs));
        int column = othello_column(size, othello_first(discs));
        row = symmetry & 1 ? size - 1 - row : row;
        column = symmetry & 2 ? size - 1 - column : column;
        image |= othello_bit(othello_square(size, symmetry & 4 ? column : row,
                                            symmetry & 4 ? row : column));
    }
    return image;
}

/* The mirror that gives the least of a board's images, and that image. */
static int least_image(const struct othello_board *board,
                       struct othello_board *least)
{
    enum { SYMMETRIES = 8 };
    int chosen = 0;
    *least = *board;
    for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
        othello_bits mover = reflected(board->size, board->mover, symmetry);
        othello_bits other =
            mover <= least->mover
                ? reflected(board->size, board->other, symmetry)
                : 0;
        if (mover < least->mover ||
            (mover == least->mover && other < least->other)) {
            least->mover = mover;
            least->other = other;
            chosen = symmetry;
        }
    }
    return chosen;
}

struct othello_board othello_standard(const struct othello_board *board)
{
    struct othello_board least;
    least_image(board, &least);
    return least;
}

int othello_standard_square(const struct othello_board *board, int square)
{
    struct othello_board least;
    return othello_first(reflected(board->size, othello_bit(square),
                                   least_image(board, &least)));
}

void othello_standardise(struct game_state *state)
{
    struct othello_board board = othello_board_of(state);
    board = othello_standard(&board);
    *state = othello_state_of(&board);
}
