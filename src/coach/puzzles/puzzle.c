#include "coach/puzzles/adapter.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

bool puzzles_exist_for(const struct game *game)
{
    return puzzle_adapter_of(game) != NULL;
}

/* A guesser finds the line once in two to the power of this, or a little less.
 */
static int bits_of_luck(const struct puzzle *puzzle)
{
    struct game_state state = puzzle->start;
    uint64_t odds = 1;
    for (int ply = 0; ply < puzzle->plies; ply++) {
        odds *= ply % 2 == 0 ? (uint64_t)count_moves(&state) : 1;
        state.game->apply(&state, &puzzle->line[ply]);
    }
    return 63 - __builtin_clzll(odds);
}

bool puzzle_prove(const struct game_state *start, struct puzzle *puzzle)
{
    const struct puzzle_adapter *adapter = puzzle_adapter_of(start->game);
    *puzzle = (struct puzzle){.start = *start};
    if (!adapter || !adapter->is_in_reach(start) || count_moves(start) < 2 ||
        !adapter->find_line(puzzle)) {
        return false;
    }
    puzzle->effort += bits_of_luck(puzzle);
    return true;
}

bool puzzle_check(const struct puzzle *puzzle, struct error *error)
{
    struct puzzle proved;
    if (!puzzle_prove(&puzzle->start, &proved)) {
        return FAIL(error, "the position has no single proven answer");
    }
    if (proved.plies != puzzle->plies ||
        memcmp(proved.line, puzzle->line,
               (size_t)proved.plies * sizeof *proved.line) != 0) {
        return FAIL(error, "its moves are not the proven ones");
    }
    if (proved.goal != puzzle->goal) {
        return FAIL(error, "its goal is not the proven one");
    }
    return proved.effort == puzzle->effort ||
           FAIL(error, "its effort is %d, not %d", proved.effort,
                puzzle->effort);
}

int puzzle_grade(const struct puzzle *puzzle)
{
    static const int least_efforts[PUZZLE_GRADES] = {0, 7, 10, 13, 16};
    int grade = PUZZLE_GRADES;
    while (grade > 1 && puzzle->effort < least_efforts[grade - 1]) {
        grade--;
    }
    return grade;
}

struct puzzle_id puzzle_id(const struct puzzle *puzzle)
{
    struct puzzle_id id;
    struct text position = {0};
    struct rng mixer = {0};
    puzzle->start.game->write_position(&puzzle->start, &position);
    for (size_t i = 0; i < position.length; i++) {
        mixer.state = rng_next(&mixer) + (unsigned char)position.data[i];
    }
    snprintf(id.text, sizeof id.text, "%s-%010" PRIx64,
             puzzle->start.game->name, rng_next(&mixer) >> 24);
    text_free(&position);
    return id;
}
