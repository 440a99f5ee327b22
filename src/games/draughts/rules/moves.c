#include "games/draughts/rules/moves.h"

void draughts_list_moves(const struct draughts_board *board,
                         struct draughts_moves *moves)
{
    draughts_generator *const generators[RULES_COUNT] = {
        brazilian_generator, international_generator, russian_generator,
        english_generator};
    generators[board->rules](board, moves);
}
