/* All that the app asks of the desktop or the browser. */
#ifndef PARLOUR_APP_PLATFORM_PLATFORM_H
#define PARLOUR_APP_PLATFORM_PLATFORM_H

#include "app/platform/geometry.h"
#include "base/text.h"

/* Stored texts have names such as "settings", "log", "games/NAME" and
 * "sessions/NAME", which are kept from other users. A write replaces a text
 * whole or not at all. */
enum stored { STORED_READ, STORED_ABSENT, STORED_UNREADABLE };

/* Adds the text to `out`. */
enum stored store_read(const char *name, struct text *out);
bool store_write(const char *name, const struct text *contents,
                 struct error *error);

/* Says nothing of a failure: see stored_delete(). */
void store_remove(const char *name);

/* Keeps other programs from saving meanwhile. A browser has no lock, and sends
 * STORE_OVERTAKEN instead. */
int store_lock(void);
void store_unlock(int lock);

/* Moves a text to "NAME.damaged". */
void store_set_aside(const char *name);

/* Adds the names in a folder such as "games", without the folder, one a line.
 */
void store_list(const char *folder, struct text *out);

/* The engine works on a job (engine/worker.h) away from the frames. Starting
 * one stops the last. Its answer comes as EVENT_ANSWER, unless it is stopped.
 */
void engine_thread_start(const char *job);
void engine_thread_stop(void);

enum { SOUND_RATE = 22050, SOUND_SLOTS = 12 };

/* Copies a clip into a slot. False if there is no sound. */
bool speaker_load(int slot, const float *samples, int count);
void speaker_play(int slot, float gain, float speed, float delay);

/* Repeats a slot until the gain is 0. */
void speaker_loop(int slot, float gain);

void platform_copy(const char *text);

/* The clipboard comes as EVENT_PASTE. */
void platform_ask_paste(void);

/* The file comes as EVENT_FILE. False if the system has no picker. */
bool platform_pick_file(void);

/* Hands the user a file, and adds where it went to `place`. */
bool platform_export(const char *name, const struct text *contents,
                     struct text *place, struct error *error);

struct shown_field {
    struct rect area;
    const char *text;
    int caret; /* in bytes; -1 if all the text is selected */
    bool is_secret;
    bool has_lines; /* then a browser draws the text too, in this way: */
    float text_size;
    struct colour ink;
};

/* A text field is on show, in the platform's own units; NULL once it is gone. A
 * browser edits it itself, and sends EVENT_FIELD. */
void platform_show_field(const struct shown_field *field);

/* The name of what does the drawing, as GL_RENDERER is outside a browser. */
const char *platform_renderer(void);

bool platform_is_full_screen(void);
void platform_set_full_screen(bool full);

/* The user's language, such as "de" or "de_AT". */
const char *platform_language(void);

/* Tests can ask for each frame's controls and their places, as JSON. */
bool platform_is_probed(void);
void platform_probe(const struct text *json);

#endif
