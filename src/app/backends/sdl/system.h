/* What the window asks of Linux or Windows, beyond SDL. */
#ifndef PARLOUR_APP_BACKENDS_SDL_SYSTEM_H
#define PARLOUR_APP_BACKENDS_SDL_SYSTEM_H

#include "app/backends/sdl/desktop.h"

/* Before SDL starts. */
void system_begin(void);

/* Before the window opens, and once it has a context. A failure is in
 * SDL_GetError(). */
void system_choose_gl(void);
bool system_load_gl(void);

void system_report_no_graphics(const char *cause);

/* For USER_PICK_FILE and USER_PICK_PHOTO, which come only where the system has
 * a picker. */
void system_pick(struct app *app, SDL_Window *window, int code);

#endif
