/* Between play.c and play_actions.c. */
#ifndef PARLOUR_APP_MODEL_PLAY_INSIDE_H
#define PARLOUR_APP_MODEL_PLAY_INSIDE_H

#include "app/model/play.h"

void play_think(struct play *play, const char *player, enum thought thought);
void play_stop_thinking(struct play *play);

/* Shows, announces and saves the action that the table has just taken. */
void play_note_action(struct play *play, bool was_live);

/* Shows the hint that has just come, and counts it. */
void play_give_hint(struct play *play);

#endif
