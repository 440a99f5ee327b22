/* The clipboard, the file picker, the loudspeaker and the screen reader. */
#include "monkey/world.h"

#include "app/platform/platform.h"
#include "app/platform/speech.h"
#include "app/platform/window.h"

#include <string.h>

static struct {
    struct text clipboard;
    struct text heard;
    bool owes_paste;
    bool owes_file;
    bool is_full_screen;
    double speaks_until;
} desk;

/* Reads all of it, for the sanitizers to judge. */
static void hear(const char *words)
{
    text_clear(&desk.heard);
    text_add(&desk.heard, words);
}

void desk_deliver(struct app *app)
{
    struct text bytes = {0};
    if (desk.owes_paste) {
        desk.owes_paste = false;
        text_add(&bytes, text_string(&desk.clipboard));
        send_text(app, EVENT_PASTE, text_string(&bytes));
    } else if (desk.owes_file) {
        desk.owes_file = false;
        const char *name = add_sample_file(&bytes);
        app_event(app, &(struct event){EVENT_FILE, .text = bytes.data,
                                       .length = bytes.length, .path = name});
    }
    text_free(&bytes);
}

void platform_copy(const char *text)
{
    text_clear(&desk.clipboard);
    text_add(&desk.clipboard, text);
}

void platform_ask_paste(void)
{
    desk.owes_paste = true;
}

bool platform_pick_file(void)
{
    return desk.owes_file = world.is_browser;
}

void platform_show_field(const struct shown_field *field)
{
    MUST(!field || field->caret <= (int)strlen(field->text));
}

const char *platform_renderer(void)
{
    return one_in(2) ? "llvmpipe" : "a fast chip";
}

bool platform_has_window(void)
{
    return !world.is_browser;
}

/* The monkey goes on. */
void platform_close_window(void)
{
    MUST(!world.is_browser);
}

bool platform_window_fits(int width, int height)
{
    return !world.is_browser && width <= 1920 && height <= 1080;
}

void platform_resize_window(int width, int height)
{
    MUST(platform_window_fits(width, height));
}

bool platform_is_full_screen(void)
{
    return desk.is_full_screen;
}

void platform_set_full_screen(bool full)
{
    desk.is_full_screen = full;
}

const char *platform_language(void)
{
    return "en";
}

bool speaker_load(int slot, const float *samples, int count)
{
    MUST(slot >= 0 && slot < SOUND_SLOTS && isfinite(samples[count - 1]));
    return !(world.is_unkind && one_in(40));
}

void speaker_play(int slot, float gain, float speed, float delay)
{
    MUST(slot >= 0 && slot < SOUND_SLOTS && isfinite(gain + speed + delay));
}

void speaker_loop(int slot, float gain)
{
    speaker_play(slot, gain, 1, 0);
}

bool speech_say(const char *words, const char *language, struct error *error)
{
    hear(language);
    hear(words);
    desk.speaks_until = world.now + 0.5;
    bool fails = world.lacks_voice || (world.is_unkind && one_in(100));
    return !fails || FAIL(error, "No voice.");
}

void speech_hush(void)
{
    desk.speaks_until = 0;
}

bool speech_is_busy(void)
{
    return world.now < desk.speaks_until;
}

bool platform_has_mirror(void)
{
    return world.is_browser;
}

void platform_mirror(const struct text *json)
{
    hear(text_string(json));
}

void platform_announce(const char *words)
{
    hear(words);
}

bool platform_can_vibrate(void)
{
    return world.is_browser;
}

void platform_vibrate(enum vibration vibration)
{
    (void)vibration;
}
