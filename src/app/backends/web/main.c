/* The app in a browser. `host` is web/shell.js, which calls the web_ functions.
 */
#include "app/backends/web/page.h"
#include "app/main/app.h"
#include "app/platform/engine_room.h"
#include "app/platform/platform.h"
#include "app/platform/window.h"
#include "app/store/fields.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <stdlib.h>

static struct app *app;
static char language[16];

/* clang-format off */
EM_JS(char *, host_read, (const char *name), {
    const text = Module.host.read(UTF8ToString(name));
    return text === null ? 0 : allocateUTF8(text);
})
EM_JS(char *, host_list, (const char *folder), {
    return allocateUTF8(Module.host.list(UTF8ToString(folder)));
})
EM_JS(void, host_renderer, (char *name, int size), {
    const gl = Module.ctx;
    const info = gl.getExtension("WEBGL_debug_renderer_info");
    stringToUTF8(String(gl.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER)), name, size);
})
EM_JS(bool, host_write, (const char *name, const char *text), {
    return Module.host.write(UTF8ToString(name), UTF8ToString(text));
})
EM_JS(void, host_call, (const char *method, const char *first, const char *second), {
    Module.host[UTF8ToString(method)](UTF8ToString(first), UTF8ToString(second));
})
EM_JS(void, host_follow, (const char *address, int depth), {
    Module.host.trail.follow(UTF8ToString(address), depth);
})
EM_JS(bool, host_ask, (const char *method), {
    return Module.host[UTF8ToString(method)]();
})
EM_JS(int, host_count, (const char *method), {
    return Module.host[UTF8ToString(method)]();
})
EM_JS(bool, host_load_sound, (int slot, const float *samples, int count, int rate), {
    return Module.host.speaker.load(slot, HEAPF32.subarray(samples / 4, samples / 4 + count), rate);
})
EM_JS(void, host_play, (int slot, float gain, float speed, float delay), {
    Module.host.speaker.play(slot, gain, speed, delay);
})
EM_JS(void, host_loop, (int slot, float gain), {
    Module.host.speaker.loop(slot, gain);
})
EM_JS(void, host_field, (float x, float y, float w, float h, const char *text, int caret, bool secret,
                         const char *ink, float size), {
    Module.host.field.show([x, y, w, h], UTF8ToString(text), caret, secret, UTF8ToString(ink), size);
})
/* clang-format on */

struct app *page_app(void)
{
    return app;
}

static bool take(char *text, struct text *out)
{
    bool any = text != NULL;
    text_add(out, any ? text : "");
    free(text);
    return any;
}

enum stored store_read(const char *name, struct text *out)
{
    return take(host_read(name), out) ? STORED_READ : STORED_ABSENT;
}

bool store_write(const char *name, const struct text *contents,
                 struct error *error)
{
    return (!contents->failed && host_write(name, text_string(contents))) ||
           FAIL(error, "the browser's storage is switched off");
}

void store_remove(const char *name)
{
    host_call("remove", name, "");
}

int store_lock(void)
{
    return 0;
}

void store_unlock(int lock)
{
    (void)lock;
}

void store_set_aside(const char *name)
{
    host_call("setAside", name, "");
}

void store_list(const char *folder, struct text *out)
{
    take(host_list(folder), out);
}

void engine_thread_start(const char *job)
{
    host_call("think", job, "");
}

struct engine_room engine_room(void)
{
    return (struct engine_room){host_count("cores"),
                                host_count("tableMegabytes")};
}

void engine_thread_stop(void)
{
    host_call("stopThinking", "", "");
}

bool speaker_load(int slot, const float *samples, int count)
{
    return host_load_sound(slot, samples, count, SOUND_RATE);
}

void speaker_play(int slot, float gain, float speed, float delay)
{
    host_play(slot, gain, speed, delay);
}

void speaker_loop(int slot, float gain)
{
    host_loop(slot, gain);
}

void platform_copy(const char *text)
{
    host_call("copy", text, "");
}

/* The browser sends a paste by itself. */
void platform_ask_paste(void)
{
}

bool platform_pick_file(void)
{
    host_call("pickFile", "", "");
    return true;
}

bool platform_export(const char *name, const struct text *contents,
                     struct text *place, struct error *error)
{
    if (contents->failed) {
        return FAIL_NO_MEMORY(error);
    }
    host_call("download", name, text_string(contents));
    text_add(place, name);
    return true;
}

void platform_show_field(const struct shown_field *field)
{
    struct text ink = {0};
    field = field ? field : &(struct shown_field){.text = ""};
    if (field->has_lines) {
        colour_write(field->ink, &ink);
    }
    host_field(field->area.x, field->area.y, field->area.w, field->area.h,
               field->text, field->caret, field->is_secret, text_string(&ink),
               field->text_size);
    text_free(&ink);
}

/* To GL_RENDERER, Chromium and Safari answer only "WebKit WebGL". */
const char *platform_renderer(void)
{
    static char name[160];
    if (!*name) {
        host_renderer(name, sizeof name);
    }
    return name;
}

bool platform_has_window(void)
{
    return false;
}

void platform_close_window(void)
{
}

bool platform_window_fits(int width, int height)
{
    (void)width, (void)height;
    return false;
}

void platform_resize_window(int width, int height)
{
    (void)width, (void)height;
}

bool platform_is_full_screen(void)
{
    return host_ask("isFullScreen");
}

void platform_set_full_screen(bool full)
{
    host_call("setFullScreen", full ? "yes" : "", "");
}

const char *platform_language(void)
{
    return language;
}

bool platform_is_probed(void)
{
    return host_ask("isProbed");
}

void platform_probe(const struct text *json)
{
    host_call("probe", text_string(json), "");
}

EMSCRIPTEN_KEEPALIVE bool web_start(const char *user_language)
{
    EmscriptenWebGLContextAttributes attributes;
    struct error error;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.antialias = false;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
        emscripten_webgl_create_context("#table", &attributes);
    string_copy(language, sizeof language, user_language);
    if (context > 0 && emscripten_webgl_make_context_current(context) ==
                           EMSCRIPTEN_RESULT_SUCCESS) {
        app = app_create(&error);
    }
    return app != NULL;
}

/* Returns the seconds until the next frame, or -1 for none. */
EMSCRIPTEN_KEEPALIVE double web_frame(int width, int height, float density)
{
    app_resize(app, width, height, density, density);
    double wait = app_frame(app);
    host_follow(app_address(app).text, app_steps_from_home(app));
    return isfinite(wait) ? wait : -1;
}

/* Frees `bytes`, which are terminated. */
EMSCRIPTEN_KEEPALIVE void web_event(int kind, float x, float y, float amount,
                                    int key, char *bytes, int length,
                                    const char *path)
{
    app_event(app, &(struct event){kind,
                                   {x, y},
                                   amount,
                                   key,
                                   bytes,
                                   (size_t)length,
                                   *path ? path : NULL});
    free(bytes);
}

EMSCRIPTEN_KEEPALIVE bool web_has_unsaved(void)
{
    return app_has_unsaved(app);
}

EMSCRIPTEN_KEEPALIVE bool web_go_back(void)
{
    return app_go_back(app);
}

EMSCRIPTEN_KEEPALIVE void web_go_to(const char *address)
{
    app_go_to(app, address);
}

EMSCRIPTEN_KEEPALIVE bool web_set_graphics(bool present)
{
    struct error error;
    if (!present) {
        app_lose_graphics(app);
    }
    return present && app_restore_graphics(app, &error);
}
