#include "voice/sound/speaker.h"

#include "base/text.h"
#include "voice/sound/library.h"
#include "voice/sound/sdl_audio.h"

#include <stdlib.h>
#include <string.h>

/* From espeak-ng's speak_lib.h. */
enum { SYNCHRONOUS = 2, DO_NOT_EXIT = 0x8000, BY_CHARACTER = 1 };
enum { UTF8_TEXT = 1, PAUSE_AT_END = 0x1000 };

struct speech_event {
    int unused[6];
    void *context;
};

struct speech_voice {
    const char *name;
    const char *language;
    const char *file;
    unsigned char traits[4];
    int score;
    void *spare;
};

typedef int speech_callback(short *samples, int count,
                            struct speech_event *events);

struct speaker {
    struct audio_device device;
    char language[16];
    int (*initialise)(int output, int buffer, const char *path, int options);
    void (*set_callback)(speech_callback *callback);
    int (*set_voice)(struct speech_voice *wanted);
    int (*synthesise)(const void *text, size_t size, unsigned position,
                      int unit, unsigned end, unsigned flags, unsigned *id,
                      void *context);
};

static int on_samples(short *samples, int count, struct speech_event *events)
{
    const struct audio_device *device = events->context;
    if (samples && count > 0 && device) {
        device->queue(device->id, samples, (uint32_t)(count * sizeof *samples));
    }
    return 0;
}

static bool choose_voice(struct speaker *speaker, const char *language)
{
    string_copy(speaker->language, sizeof speaker->language, language);
    return speaker->set_voice(&(struct speech_voice){.language = language}) ==
           0;
}

static bool load(struct speaker *speaker, struct error *error)
{
    const struct library_symbol symbols[] = {
        {"espeak_Initialize", &speaker->initialise},
        {"espeak_SetSynthCallback", &speaker->set_callback},
        {"espeak_SetVoiceByProperties", &speaker->set_voice},
        {"espeak_Synth", &speaker->synthesise},
        {NULL}};
    return voice_library_load("libespeak-ng.so.1", "libespeak-ng1", symbols,
                              error);
}

bool speaker_is_installed(void)
{
    return load(&(struct speaker){0}, &(struct error){0});
}

static bool start(struct speaker *speaker, struct error *error)
{
    if (!load(speaker, error) || !audio_start(&speaker->device, error)) {
        return false;
    }
    int rate = speaker->initialise(SYNCHRONOUS, 0, NULL, DO_NOT_EXIT);
    if (rate <= 0 || !choose_voice(speaker, "en")) {
        return FAIL(
            error,
            "espeak-ng has no voices; install the package espeak-ng-data");
    }
    speaker->set_callback(on_samples);
    return audio_open(&speaker->device, NULL, false, rate, error);
}

struct speaker *speaker_open(struct error *error)
{
    struct speaker *speaker = calloc(1, sizeof *speaker);
    if (speaker ? start(speaker, error) : FAIL_NO_MEMORY(error)) {
        return speaker;
    }
    speaker_close(speaker);
    return NULL;
}

void speaker_close(struct speaker *speaker)
{
    if (speaker) {
        audio_close(&speaker->device);
        free(speaker);
    }
}

void speaker_say(struct speaker *speaker, const char *words,
                 const char *language)
{
    if (strcmp(language, speaker->language) != 0) {
        choose_voice(speaker, language);
    }
    speaker->synthesise(words, strlen(words) + 1, 0, BY_CHARACTER, 0,
                        UTF8_TEXT | PAUSE_AT_END, NULL, &speaker->device);
}

void speaker_hush(struct speaker *speaker)
{
    speaker->device.clear(speaker->device.id);
}

bool speaker_is_busy(const struct speaker *speaker)
{
    const struct audio_device *device = &speaker->device;
    return device->is_alive(device->id) && device->queued(device->id) > 0;
}
