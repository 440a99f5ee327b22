/* A tiny card game for 3 to 7 seats, to test what Othello cannot: a deal,
 * hidden hands and a call out of turn.
 *
 * Each seat is dealt two cards, named by letters, and the seats play one each
 * in turn until none is left. A seat scores its cards' ranks. Once, any seat
 * not on turn may call "double" to double its own score. */
#ifndef PARLOUR_TESTS_CARD_GAME_H
#define PARLOUR_TESTS_CARD_GAME_H

#include "game/game.h"

extern const struct game card_game;

#endif
