#include "coach/puzzles/shipped.h"

#include "table/catalogue.h"

/* Made by embed_file(). */
extern const char puzzles_othello[], puzzles_brazilian[],
    puzzles_international[], puzzles_russian[], puzzles_english[];

static const struct {
    const char *game;
    const char *file;
} shipped[PUZZLE_GAMES] = {{"othello", puzzles_othello},
                           {"brazilian", puzzles_brazilian},
                           {"international", puzzles_international},
                           {"russian", puzzles_russian},
                           {"english", puzzles_english}};

/* The first game has every other day, and the rest take turns. */
enum { DAYS_A_ROUND = 2 * (PUZZLE_GAMES - 1) };

const struct game *puzzle_game_at(int index)
{
    return catalogue_find_game(shipped[index].game);
}

const char *shipped_puzzles(const struct game *game)
{
    for (int i = 0; i < PUZZLE_GAMES; i++) {
        if (puzzle_game_at(i) == game) {
            return shipped[i].file;
        }
    }
    return NULL;
}

int daily_game(int day)
{
    return day % 2 == 0 ? 0 : 1 + day % DAYS_A_ROUND / 2;
}

int daily_puzzle(const struct puzzle_set *set, int day)
{
    /* The middle grades, in strides of a prime, so that all come round before
     * any comes twice. */
    enum { STRIDE = 10007 };
    int first = set->count / PUZZLE_GRADES;
    int64_t turn = day / (daily_game(day) == 0 ? 2 : DAYS_A_ROUND);
    return first + (int)(turn * STRIDE % (set->count - 2 * first));
}
