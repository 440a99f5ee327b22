/* The little of SDL2 that a microphone and a loudspeaker need. It is declared
 * here so that Parlour builds without SDL. */
#ifndef PARLOUR_VOICE_SOUND_SDL_AUDIO_H
#define PARLOUR_VOICE_SOUND_SDL_AUDIO_H

#include "base/error.h"

#include <stdint.h>

struct audio_format {
    int rate;
    uint16_t coding;
    uint8_t channels;
    uint8_t silence;
    uint16_t samples;
    uint16_t padding;
    uint32_t size;
    void (*callback)(void);
    void *context;
};

/* Starts as {0}. It carries 16-bit samples in one channel. */
struct audio_device {
    uint32_t id;
    int rate;
    bool started;
    int (*start)(uint32_t subsystems);
    void (*stop)(uint32_t subsystems);
    const char *(*last_error)(void);
    int (*count)(int captures);
    const char *(*name)(int index, int captures);
    uint32_t (*open)(const char *name, int captures,
                     const struct audio_format *wanted,
                     struct audio_format *given, int changes);
    void (*close)(uint32_t id);
    void (*pause)(uint32_t id, int paused);
    int (*is_alive)(uint32_t id);
    int (*queue)(uint32_t id, const void *bytes, uint32_t count);
    uint32_t (*dequeue)(uint32_t id, void *bytes, uint32_t count);
    uint32_t (*queued)(uint32_t id);
    void (*clear)(uint32_t id);
};

/* Loads SDL and starts its sound. Close the device even after a failure. */
bool audio_start(struct audio_device *device, struct error *error);

/* `name` is NULL for the usual one. A microphone keeps its own rate. */
bool audio_open(struct audio_device *device, const char *name, bool captures,
                int rate, struct error *error);
void audio_close(struct audio_device *device);

#endif
