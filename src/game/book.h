/* An opening book for any game of two players who take turns: the best few
 * moves of each position, as searches ranked them. Positions are known by keys
 * and a move by the position that it leads to, so transpositions meet.
 *
 * This is a book in memory, to be changed. To look into one, see book_file.h.
 */
#ifndef PARLOUR_GAME_BOOK_H
#define PARLOUR_GAME_BOOK_H

#include "game/game.h"

/* Scores are hundredths of the game's points. */
enum { BOOK_POINT = 100, BOOK_HIGHEST_SCORE = 30000 };
enum { BOOK_LONGEST_LINE = 60, BOOK_DEEPEST = 99, BOOK_KEY_BYTES = 6 };
enum { BOOK_MOST_MOVES = 100000000 };

enum {
    BOOK_SETTLED = 1,   /* its score is exact, so no line goes on from it */
    BOOK_LAST = 2,      /* its position has no other move left to search */
    BOOK_GIVEN = 4,     /* from a game: better moves may be missing */
    BOOK_FIXED = 8,     /* imported, so its score is not backed up */
    BOOK_FRESH = 16,    /* of a round of growth that is not finished */
    BOOK_FOLLOWED = 32, /* lines go on from it */
};

struct book_move {
    uint64_t from;
    uint64_t to;
    int16_t searched; /* the search's score, for the mover */
    int16_t score;    /* backed up from the ends of its lines */
    uint8_t depth;    /* of the search, or that its lines amount to */
    uint8_t flags;
};

/* Turns a state into the one that stands for all its symmetries. */
typedef void book_standardiser(struct game_state *state);

/* With only its game and standardiser, it is an empty book. */
struct book {
    const struct game *game;
    book_standardiser *standardise; /* may be NULL */
    uint64_t seed;
    int depth;      /* of its searches */
    int margin;     /* a move this close to the best may be played */
    int tasks_done; /* in the round of growth that is not finished */
    int count;
    struct book_move *moves; /* by `from`, then in the order of their finding */
};

/* Moves on their way into a book. Starts as {0}. */
struct book_moves {
    struct book_move *at;
    int count;
    int capacity;
};

bool book_moves_add(struct book_moves *moves, struct book_move move,
                    struct error *error);

void book_free(struct book *book);

/* Points as a score, within the bounds. */
int16_t book_score(double points);

/* What the book files a position under. Fails only if memory runs out. */
bool book_key(const struct book *book, const struct game_state *state,
              uint64_t *key, struct error *error);

/* A state's legal moves, and the keys that they lead to. */
struct book_choices {
    int count;
    struct action actions[GAME_MAX_ACTIONS];
    uint64_t keys[GAME_MAX_ACTIONS];
};

bool book_list_choices(const struct book *book, const struct game_state *state,
                       struct book_choices *choices, struct error *error);

/* Lists a state's legal moves that lead to a key. -1 on failure. */
int book_actions(const struct book *book, const struct game_state *state,
                 uint64_t to, struct action *actions, struct error *error);

/* Plays one of them. Fails if there is none. */
bool book_play(const struct book *book, struct game_state *state, uint64_t to,
               struct error *error);

/* How many moves a position has in the book, and the first of them. */
int book_find(const struct book *book, uint64_t key, int *first);

/* Those of which it has searched a move. */
int book_count_positions(const struct book *book);

/* The best score among a position's moves. */
int book_best_score(const struct book_move *moves, int count);

/* The one whose search bounds all the moves that the book lacks, or NULL. */
const struct book_move *book_last_ranked(const struct book_move *moves,
                                         int count);

/* The loss that weighs as much as a ply of depth. */
double book_ply_cost(const struct book *book);

/* Works out the scores and depths of the moves that lines go on from. */
bool book_back_up(struct book *book, struct error *error);

/* Adds those of some moves that are new, and backs up. It reorders them. */
bool book_add(struct book *book, struct book_move *moves, int count,
              struct error *error);

#endif
