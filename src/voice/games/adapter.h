/* All that the voice must know of one family of games. */
#ifndef PARLOUR_VOICE_GAMES_ADAPTER_H
#define PARLOUR_VOICE_GAMES_ADAPTER_H

#include "voice/words/grammar.h"
#include "voice/words/matcher.h"
#include "voice/words/wording.h"

/* A seat's legal moves and calls. */
struct choices {
    int count;
    struct action at[GAME_MAX_ACTIONS];
};

/* How likely someone is to say a phrase that names no legal action, where a
 * legal one has 1. */
#define NO_MOVE 0.0
#define ILLEGAL_MOVE 0.1
#define ABSURD_MOVE 0.01

struct board_square {
    bool exists;
    const char *piece; /* to be translated; NULL if it is empty */
    struct phrase name;
};

struct voice_adapter {
    bool (*plays)(const struct game *game);
    const char *help; /* to be translated, with the examples; or NULL */
    const char *examples[3];
    const char *score; /* to be translated, with a list of the seats' points */

    /* Adds the ways to say a move or a call, legal or not. */
    void (*listen_for)(const struct game_state *state, struct grammar *grammar);
    /* Marks the choices that a phrase could mean. Returns one of the weights
     * above, which counts if it marks none. */
    double (*interpret)(const struct game_state *state,
                        const struct tokens *tokens,
                        const struct choices *choices, bool *meant);
    /* What a phrase that is no legal move said; empty if it named none. */
    struct phrase (*echo)(const struct narrator *narrator,
                          const struct tokens *tokens);
    struct phrase (*name)(const struct narrator *narrator,
                          const struct game_state *state,
                          const struct action *action);
    /* A move, a call or a deal, and what came of it short of the game's end. */
    void (*tell)(struct narrator *narrator, const struct game_state *before,
                 const struct action *action, const struct game_view *after);

    /* The rest may be NULL. */

    /* Says why a game ended by its rules, in place of the score. */
    void (*tell_ending)(struct narrator *narrator,
                        const struct game_state *state);
    /* On a board. Files and rows count from 1 at a1. */
    int (*board_size)(const struct game *game);
    struct board_square (*square)(const struct narrator *narrator,
                                  const struct game_state *state, int file,
                                  int row);
    bool (*find_numbered)(const struct game *game, int number, int *file,
                          int *row);
    /* At cards. The last is false where a plain list of the moves will do. */
    void (*tell_table)(struct narrator *narrator,
                       const struct game_state *state);
    bool (*tell_hand)(struct narrator *narrator, const struct game_view *view);
    bool (*sum_up_moves)(struct narrator *narrator,
                         const struct game_state *state);
};

extern const struct voice_adapter othello_voice;
extern const struct voice_adapter draughts_voice;
extern const struct voice_adapter batarde_voice;
extern const struct voice_adapter plain_voice;

/* The plain one, if the game has none. */
const struct voice_adapter *voice_adapter_of(const struct game *game);

/* For board games. Every board gets all the letters, so that a square beyond
 * its edge is not taken for one on it. */
void listen_for_square(struct grammar *grammar);
void listen_for_square_number(struct grammar *grammar);
struct phrase echo_squares(const struct narrator *narrator,
                           const struct tokens *tokens);

#endif
