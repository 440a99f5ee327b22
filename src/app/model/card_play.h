/* The part of struct play that runs a card game. */
#ifndef PARLOUR_APP_MODEL_CARD_PLAY_H
#define PARLOUR_APP_MODEL_CARD_PLAY_H

#include "app/model/play.h"
#include "batarde/rules/game.h"

/* What the screen may show: all that is public, and the viewer's hand. */
struct card_sight {
    struct batarde game;
    struct deal deal;
    int near_seat; /* at the bottom of the screen */
    bool hand_shown;
};

/* Seconds at the usual speed. */
#define CARD_FLIGHT 0.32F
#define TRICK_LINGER 0.85F
#define DEAL_SECONDS 1.1F

/* What the speed that was chosen multiplies times by. */
float card_pace(const struct play *play);

void card_play_look(const struct play *play, struct card_sight *sight);

/* The person who must be handed the screen, or SEAT_NONE. */
int card_play_next_viewer(const struct play *play);

/* A person's bid, card or call. One that is not legal says why. */
void card_play_choose(struct play *play, int seat, int choice);

/* Where people share the screen, hides the hand until one of them takes it. */
void card_play_cover(struct play *play);

/* These are for the rest of struct play. */
void card_play_open(struct play *play);
double card_play_update(struct play *play, bool running);
bool card_play_awaits_person(const struct play *play);
bool card_play_is_automatic(const struct play *play); /* the last trick */
void card_play_announce(struct play *play);
struct phrase card_play_move_name(const struct action *action);

#endif
