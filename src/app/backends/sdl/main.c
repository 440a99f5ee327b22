/* `parlour-app` on the desktop: the window, and its events. */
#include "app/backends/sdl/desktop.h"
#include "app/features/camera/camera.h"
#include "app/graphics/gl.h"
#include "app/main/app.h"
#include "base/clock.h"

#include "app/backends/sdl/system.h"
#include "base/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* `parlour` goes on in the terminal when it sees this. */
enum { EXIT_NO_GRAPHICS = 3 };

static SDL_Window *window;

void platform_copy(const char *text)
{
    SDL_SetClipboardText(text);
}

void platform_ask_paste(void)
{
    post_event(USER_PASTE);
}

void platform_show_field(const struct shown_field *field)
{
    const struct rect *area = field ? &field->area : NULL;
    if (area) {
        SDL_SetTextInputRect(&(SDL_Rect){(int)area->x, (int)area->y,
                                         (int)area->w, (int)area->h});
    }
    if (area && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!area && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

const char *platform_renderer(void)
{
    return (const char *)glGetString(GL_RENDERER);
}

void keep_awake(enum wakeful reason, bool holds)
{
    static unsigned reasons;
    reasons = holds ? reasons | reason : reasons & ~(unsigned)reason;
    (reasons ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}

static int key_of(SDL_Keysym key)
{
    static const SDL_Keycode named[] = {
        SDLK_RETURN, SDLK_ESCAPE, SDLK_TAB,      SDLK_BACKSPACE, SDLK_DELETE,
        SDLK_LEFT,   SDLK_RIGHT,  SDLK_UP,       SDLK_DOWN,      SDLK_HOME,
        SDLK_END,    SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_F11};
    int control = key.mod & (KMOD_CTRL | KMOD_GUI) ? KEY_CONTROL : 0;
    int shift = key.mod & KMOD_SHIFT ? KEY_SHIFT : 0;
    SDL_Keycode code = key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym;
    for (int i = 0; i < COUNT_OF(named); i++) {
        if (code == named[i]) {
            return (KEY_ENTER + i) | control | shift;
        }
    }
    code = code == SDLK_KP_PLUS ? '+' : code;
    code = code == SDLK_KP_MINUS ? '-' : code;
    int modifiers = control ? control | shift : 0;
    return code >= ' ' && code <= '~' ? code | modifiers : 0;
}

static void send_text(struct app *app, enum event_kind kind, const char *text)
{
    app_event(app, &(struct event){kind, .text = text, .length = strlen(text)});
}

static void send_own_event(struct app *app, int code)
{
    if (code == USER_PASTE) {
        char *text = SDL_GetClipboardText();
        send_text(app, EVENT_PASTE, text ? text : "");
        SDL_free(text);
        return;
    }
    if (code == USER_BUILT) {
        app_event(app, &(struct event){EVENT_NONE});
        return;
    }
    if (code != USER_THOUGHT) {
        system_pick(app, window, code);
        return;
    }
    struct text answer = {0};
    if (engine_thread_collect(&answer)) {
        send_text(app, EVENT_ANSWER, text_string(&answer));
    }
    text_free(&answer);
}

static struct event plain_event(const SDL_Event *event)
{
    static const enum event_kind window_news[UINT8_MAX + 1] = {
        [SDL_WINDOWEVENT_LEAVE] = EVENT_POINTER_GONE,
        [SDL_WINDOWEVENT_MINIMIZED] = EVENT_HIDDEN,
        [SDL_WINDOWEVENT_RESTORED] = EVENT_SHOWN,
        [SDL_WINDOWEVENT_FOCUS_GAINED] = EVENT_SHOWN};
    switch (event->type) {
    case SDL_MOUSEMOTION:
        return (struct event){EVENT_POINTER_MOVE,
                              {(float)event->motion.x, (float)event->motion.y}};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button != SDL_BUTTON_LEFT) {
            return (struct event){EVENT_NONE};
        }
        return (struct event){event->button.state ? EVENT_POINTER_DOWN
                                                  : EVENT_POINTER_UP,
                              {(float)event->button.x, (float)event->button.y}};
    case SDL_MOUSEWHEEL:
        return (struct event){EVENT_WHEEL, .amount = (float)event->wheel.y};
    case SDL_MULTIGESTURE:
        return (struct event){EVENT_WHEEL,
                              .amount = 50 * event->mgesture.dDist};
    case SDL_KEYDOWN:
        return (struct event){EVENT_KEY, .key = key_of(event->key.keysym)};
    case SDL_KEYUP: /* by itself, whatever else is down by now */
        return (struct event){EVENT_KEY_UP, .key = key_of((SDL_Keysym){
                                                .sym = event->key.keysym.sym})};
    case SDL_WINDOWEVENT:
        return (struct event){window_news[event->window.event]};
    default:
        return (struct event){EVENT_NONE};
    }
}

/* False when it is time to leave. */
static bool dispatch(struct app *app, const SDL_Event *event)
{
    struct error error;
    struct event plain = plain_event(event);
    if (plain.kind != EVENT_NONE) {
        app_event(app, &plain);
    } else if (event->type == SDL_TEXTINPUT) {
        send_text(app, EVENT_TYPED, event->text.text);
    } else if (event->type == SDL_USEREVENT && event->user.code == USER_LINK) {
        link_deliver(app, event->user.data1);
    } else if (event->type == SDL_USEREVENT) {
        send_own_event(app, event->user.code);
    } else if (event->type == SDL_DROPFILE || event->type == SDL_DROPCOMPLETE) {
        app_drop(app, event->drop.file);
        SDL_free(event->drop.file);
    } else if (event->type == SDL_DROPTEXT) {
        send_text(app, EVENT_PASTE, event->drop.file);
        SDL_free(event->drop.file);
    } else if (event->type == SDL_RENDER_DEVICE_RESET) {
        app_lose_graphics(app);
        return app_restore_graphics(app, &error);
    }
    bool closes =
        (plain.kind == EVENT_KEY && plain.key == (KEY_CONTROL | 'q')) ||
        (event->type == SDL_WINDOWEVENT &&
         event->window.event == SDL_WINDOWEVENT_CLOSE);
    return event->type != SDL_QUIT && !(closes && app_may_close(app));
}

static void measure(struct app *app)
{
    int units = 1;
    int width = 0;
    int height = 0;
    double asked = 0;
    const char *scale =
        getenv("GDK_SCALE"); /* how X11 desktops say that they are dense */
    SDL_GetWindowSize(window, &units, NULL);
    SDL_GL_GetDrawableSize(window, &width, &height);
    float pixels_per_unit = (float)width / (float)(units > 0 ? units : 1);
    string_to_real(scale ? scale : "", 0.5, 8, &asked);
    app_resize(app, width, height, pixels_per_unit,
               fmaxf(pixels_per_unit, (float)asked));
}

/* Handles events until a frame is due. A camera's picture need not make one
 * due, and only one is taken at a time. False when it is time to leave. */
static bool await_frame(struct app *app, double wait)
{
    double until = clock_now() + wait;
    bool running = true;
    for (bool due = false; running && !due;) {
        SDL_Event event;
        bool sees = false;
        bool any =
            wait > 3600
                ? SDL_WaitEvent(&event)
                : SDL_WaitEventTimeout(
                      &event, (int)ceil(1000 * fmax(0, until - clock_now())));
        due = !any;
        for (; any && running; any = SDL_PollEvent(&event)) {
            if (event.type == SDL_USEREVENT && event.user.code == USER_FRAME) {
                sees = true;
            } else {
                running = dispatch(app, &event);
                due = true;
            }
        }
        due |= (sees && camera_see(app_screen_state(app, "camera"))) ||
               clock_now() >= until;
    }
    return running;
}

static void run(struct app *app)
{
    const double shortest_frame =
        1.0 / 125; /* where nothing waits for the display */
    for (bool running = true; running;) {
        double began = clock_now();
        measure(app);
        double wait = window_remember(app, false);
        wait = fmin(wait, app_frame(app));
        SDL_GL_SwapWindow(window);
        running = await_frame(
            app, fmax(wait, shortest_frame - (clock_now() - began)));
    }
}

static SDL_GLContext open_window(void)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    /* So SDL_QUIT is the system's word, which cannot be refused. */
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return NULL;
    }
    /* SDL falls back on drivers that show nothing. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!getenv("SDL_VIDEODRIVER") &&
        (!strcmp(driver, "offscreen") || !strcmp(driver, "dummy"))) {
        SDL_SetError("there is no display");
        return NULL;
    }
    system_choose_gl();
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 16);
    window = window_create();
    return window ? SDL_GL_CreateContext(window) : NULL;
}

int main(int count, char **arguments)
{
    if (count > 2 || (count == 2 && arguments[1][0] == '-')) {
        bool asked = count == 2 && (!strcmp(arguments[1], "--help") ||
                                    !strcmp(arguments[1], "-h"));
        fputs("Usage: parlour-app [GAME | FILE | LINK]\n",
              asked ? stdout : stderr);
        return asked ? 0 : 2;
    }
    struct error error;
    program_begin();
    system_begin();
    SDL_GLContext context = open_window();
    struct app *app =
        (context && system_load_gl()) || FAIL(&error, "%s", SDL_GetError())
            ? app_create(&error)
            : NULL;
    if (app) {
        SDL_GL_SetSwapInterval(1);
        if (count == 2) {
            app_open(app, arguments[1]);
        }
        run(app);
        window_remember(app, true);
        app_destroy(app);
    } else {
        system_report_no_graphics(error.message);
    }
    link_finish();
    engine_thread_close();
    speech_close();
    mixer_close();
    SDL_GL_DeleteContext(context);
    SDL_Quit();
    return app ? 0 : EXIT_NO_GRAPHICS;
}
