/* What the parts of the desktop back end share. */
#ifndef PARLOUR_APP_BACKENDS_SDL_DESKTOP_H
#define PARLOUR_APP_BACKENDS_SDL_DESKTOP_H

#include "app/main/app.h"
#include "app/platform/platform.h"

#include <SDL.h>

/* The codes of our SDL_USEREVENTs. */
enum {
    USER_THOUGHT,
    USER_BUILT,
    USER_PASTE,
    USER_LINK,
    USER_FRAME,
    USER_PICK_FILE,
    USER_PICK_PHOTO
};

/* From any thread. */
static inline void post_event(int code)
{
    SDL_PushEvent(&(SDL_Event){.user = {.type = SDL_USEREVENT, .code = code}});
}

/* If the running job has finished, replaces `answer` by its answer. */
bool engine_thread_collect(struct text *answer);
void engine_thread_close(void);

/* The next job makes its players afresh, so that they find new files. */
void engine_thread_renew(void);

/* While one of these holds, the player does not touch the mouse, and the
 * screen must stay on. */
enum wakeful { WAKEFUL_CAMERA = 1, WAKEFUL_LISTENING = 2 };

void keep_awake(enum wakeful reason, bool holds);

/* The one window, as the settings remember it; NULL on failure. */
SDL_Window *window_create(void);

/* Has the app keep its size, once that has settled. Returns the seconds until
 * it should be called again. */
double window_remember(struct app *app, bool at_once);

void mixer_close(void);
void speech_close(void);

/* Hands on and frees the data of a USER_LINK. */
void link_deliver(struct app *app, void *data);

/* Gives the links a moment to part. */
void link_finish(void);

#endif
