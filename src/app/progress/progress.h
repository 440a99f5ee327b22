/* What the rest of the app tells the profile, and asks of it. Each deed is
 * saved at once, and the player is shown what it earned. Telling one twice
 * earns nothing more. */
#ifndef PARLOUR_APP_PROGRESS_PROGRESS_H
#define PARLOUR_APP_PROGRESS_PROGRESS_H

#include "profile/mistakes.h"
#include "profile/profile.h"

struct app;

/* An id is any text of one line that stays the same between releases. */
void progress_finish_lesson(struct app *app, const char *id);
bool progress_has_finished_lesson(const struct app *app, const char *id);

void progress_try_puzzle(struct app *app, const struct puzzle_try *attempt);
bool progress_has_solved_puzzle(const struct app *app, const char *id);
bool progress_has_solved_daily(const struct app *app);

/* Days in a row with a daily puzzle solved, up to today or yesterday. */
int progress_daily_streak(const struct app *app);

/* Days since 1970, by the local calendar. */
int progress_today(void);

/* `accuracy` is the player's own, from 0 to 100; or negative if they had no
 * seat in the game. */
void progress_finish_review(struct app *app, const struct record *record,
                            double accuracy);

/* Takes off the vault's board and pieces too, so that the new theme shows. */
void progress_design_theme(struct app *app, const char *name);

/* A mistake is known by its game and position, and is due at once. */
void progress_keep_mistake(struct app *app, const struct mistake *mistake);

/* Copies up to `most` of those that are due, the newest first, and returns
 * how many are due in all. */
int progress_due_mistakes(const struct app *app, struct mistake *due, int most);

/* See mistake_try() for when it comes back. */
void progress_try_mistake(struct app *app, const struct mistake *mistake,
                          bool solved);

#endif
