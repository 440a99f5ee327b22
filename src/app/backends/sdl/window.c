/* The window: its size and full screen, as the settings remember them. */
#include "app/platform/window.h"

#include "app/backends/sdl/desktop.h"
#include "app/store/settings.h"
#include "base/clock.h"

/* A size is saved once a drag has let it be for so long. */
static const double SECONDS_TO_SETTLE = 0.5;

static SDL_Window *window;
static struct window_choices latest;
static double changed_at; /* 0 once the settings have it */

static SDL_Rect room_on(int display)
{
    SDL_Rect room = {0, 0, 1280, 800};
    SDL_GetDisplayUsableBounds(display, &room);
    return room;
}

SDL_Window *window_create(void)
{
    struct app_settings settings = usual_settings;
    struct app_settings stored = usual_settings;
    settings_catch_up(&settings, &stored);
    struct window_choices wanted = settings.window;
    SDL_Rect room = room_on(0);
    if (wanted.width == 0 || wanted.height == 0) {
        wanted.width = SDL_max(1280, room.w * 2 / 3);
        wanted.height = SDL_max(800, room.h * 3 / 4);
    }
    latest = wanted;
    latest.width = SDL_min(room.w, SDL_max(wanted.width, 200));
    latest.height = SDL_min(room.h, SDL_max(wanted.height, 200));
    window = SDL_CreateWindow(
        "Parlour", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, latest.width,
        latest.height,
        SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
            (wanted.maximised ? SDL_WINDOW_MAXIMIZED : 0) |
            (wanted.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
    return window;
}

double window_remember(struct app *app, bool at_once)
{
    Uint32 flags = SDL_GetWindowFlags(window);
    struct window_choices now = latest;
    if (!(flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED))) {
        now.maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0;
        if (!now.maximised) {
            SDL_GetWindowSize(window, &now.width, &now.height);
        }
    }
    if (SDL_memcmp(&now, &latest, sizeof now) != 0) {
        latest = now;
        changed_at = clock_now();
    }
    double wait = changed_at + SECONDS_TO_SETTLE - clock_now();
    if (changed_at > 0 && (at_once || wait <= 0)) {
        changed_at = 0;
        app_keep_window_size(app, latest.width, latest.height,
                             latest.maximised);
    }
    return changed_at > 0 ? wait : INFINITY;
}

bool platform_has_window(void)
{
    return true;
}

void platform_close_window(void)
{
    SDL_PushEvent(&(SDL_Event){
        .window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
}

bool platform_window_fits(int width, int height)
{
    SDL_Rect room = room_on(SDL_GetWindowDisplayIndex(window));
    return width <= room.w && height <= room.h;
}

void platform_resize_window(int width, int height)
{
    int middle =
        (int)SDL_WINDOWPOS_CENTERED_DISPLAY(SDL_GetWindowDisplayIndex(window));
    SDL_RestoreWindow(window);
    SDL_SetWindowSize(window, width, height);
    SDL_SetWindowPosition(window, middle, middle);
}

bool platform_is_full_screen(void)
{
    return SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
}

void platform_set_full_screen(bool full)
{
    SDL_SetWindowFullscreen(window, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}
