/* Between the files of struct play. */
#ifndef PARLOUR_APP_MODEL_PLAY_INSIDE_H
#define PARLOUR_APP_MODEL_PLAY_INSIDE_H

#include "app/model/play.h"

void play_think(struct play *play, const char *player, enum thought thought);
void play_stop_thinking(struct play *play);

/* Shows, announces and saves the action that the table has just taken. */
void play_note_action(struct play *play, bool was_live);

/* Has the table take its next step. Returns the seconds to wait. */
double play_step(struct play *play);

/* Whether a person may move now; if not, says why. */
bool play_may_move(struct play *play);

/* Plays a person's legal action. */
void play_act(struct play *play, const struct action *action);

/* In play_words.c: tells of the table's last action, and of what must follow.
 */
void play_announce(struct play *play);
void play_explain_pass(struct play *play, int seat);

/* In play_telling.c: the last action and the hint, for the ear. */
void play_tell_action(struct play *play);
void play_tell_hint(struct play *play);

/* Shows the hint that has just come, and counts it. */
void play_give_hint(struct play *play);

/* Takes the table's record away if it could not be saved, to try again. */
void play_hold_unsaved(struct play *play);

#endif
