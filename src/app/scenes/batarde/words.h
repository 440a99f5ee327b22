/* Cards, bids and duties in the user's language. */
#ifndef PARLOUR_APP_SCENES_BATARDE_WORDS_H
#define PARLOUR_APP_SCENES_BATARDE_WORDS_H

#include "app/i18n/translate.h"
#include "games/batarde/rules/deal.h"

/* Translated. Ranks count from 0, the lowest. */
const char *rank_name(int rank);
const char *mode_name(int mode);    /* "hearts", "no trumps" */
const char *mode_letters(int mode); /* "NT" or "AT" */

struct phrase card_name(int card); /* "the Queen of spades" */
struct phrase bid_name(int bid);   /* "2 in hearts" */

/* What the rules ask of the seat on turn; empty if it has a free choice. */
struct phrase duty_in_words(const struct deal *deal);

#endif
