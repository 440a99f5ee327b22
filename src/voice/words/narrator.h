/* A game in sentences, for a voice or a screen reader. Letters are given as
 * NATO words, as B, D and E sound alike. */
#ifndef PARLOUR_VOICE_WORDS_NARRATOR_H
#define PARLOUR_VOICE_WORDS_NARRATOR_H

#include "game/game.h"

/* Starts as {0}, or with the first three. Each function adds sentences to
 * `text`, which the owner speaks, clears and at last frees. */
struct narrator {
    /* May be NULL. Sentences have {1}, {2} and {3} where their values go. */
    const char *(*translate)(const char *english);
    /* The same for a sentence with a count; it is NULL if `translate` is. */
    const char *(*translate_plural)(const char *one, const char *many,
                                    int count);
    const char *const *seat_names; /* where NULL, the game's own */
    const int *places;             /* as for game_ruling() */
    struct text text;
};

/* Commands are English in any language. A narrator that translates puts them
 * between these, so that an English voice can say them. */
#define ENGLISH_BEGINS "‘"
#define ENGLISH_ENDS "’"

/* Any action, with what it led to: captures, a trick, a result. It tells only
 * what `seat` may know, which may be SEAT_NONE. */
void narrate_action(struct narrator *narrator, const struct game_state *before,
                    const struct action *action, int seat);

void narrate_turn(struct narrator *narrator, const struct game_state *state);
void narrate_result(struct narrator *narrator, const struct game_state *state);
void narrate_hint(struct narrator *narrator, const struct game_state *state,
                  const struct action *action);
void narrate_undo(struct narrator *narrator);
void narrate_help(struct narrator *narrator, const struct game *game);

/* The answers to questions. A square's file and row count from 1 at a1. At
 * cards, the board is the bids and the trick. */
void narrate_square(struct narrator *narrator, const struct game_view *view,
                    int file, int row);
void narrate_row(struct narrator *narrator, const struct game_view *view,
                 int row);
void narrate_board(struct narrator *narrator, const struct game_view *view);
void narrate_hand(struct narrator *narrator, const struct game_view *view);
void narrate_moves(struct narrator *narrator, const struct game_view *view);
void narrate_score(struct narrator *narrator, const struct game_state *state);

/* `seconds` is INFINITY without a clock. */
void narrate_clock(struct narrator *narrator, const struct game_state *state,
                   int seat, double seconds);

/* Whether a clock has just passed a minute, half a minute or ten seconds. */
bool clock_turned_low(double seconds_before, double seconds_now);

#endif
