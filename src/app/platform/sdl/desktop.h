/* What the parts of the desktop back end share. */
#ifndef PARLOUR_APP_PLATFORM_SDL_DESKTOP_H
#define PARLOUR_APP_PLATFORM_SDL_DESKTOP_H

#include "app/platform/platform.h"

#include <SDL.h>

/* The codes of our SDL_USEREVENTs. */
enum { USER_THOUGHT, USER_PASTE };

/* If the running job has finished, replaces `answer` by its answer. */
bool thinker_collect(struct text *answer);
void thinker_close(void);

void speaker_close(void);

#endif
