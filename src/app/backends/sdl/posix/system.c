#include "app/backends/sdl/system.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

void system_begin(void)
{
    signal(SIGPIPE, SIG_IGN);
#ifdef M_TRIM_THRESHOLD
    /* Software GL frees megabytes after each frame, and needs them for the
     * next. */
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
#endif
}

void system_choose_gl(void)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
}

/* They are linked. */
bool system_load_gl(void)
{
    return true;
}

void system_report_no_graphics(const char *cause)
{
    fprintf(stderr, "parlour-app: cannot draw with OpenGL ES 3: %s\n", cause);
}

const char *platform_language(void)
{
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES",
                                            "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value) {
            return value;
        }
    }
    return "en";
}

/* The app has a chooser of its own. */
bool platform_pick_file(void)
{
    return false;
}

void system_pick(struct app *app, SDL_Window *window, int code)
{
    (void)app;
    (void)window;
    (void)code;
}
