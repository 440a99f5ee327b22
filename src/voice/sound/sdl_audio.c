#include "voice/sound/sdl_audio.h"

#include "voice/sound/library.h"

#include <stddef.h>

enum { AUDIO_SUBSYSTEM = 0x10, SIGNED_16 = 0x8010, ANY_RATE = 1 };

bool audio_start(struct audio_device *device, struct error *error)
{
    const struct library_symbol symbols[] = {
        {"SDL_InitSubSystem", &device->start},
        {"SDL_QuitSubSystem", &device->stop},
        {"SDL_GetError", &device->last_error},
        {"SDL_GetNumAudioDevices", &device->count},
        {"SDL_GetAudioDeviceName", &device->name},
        {"SDL_OpenAudioDevice", &device->open},
        {"SDL_CloseAudioDevice", &device->close},
        {"SDL_PauseAudioDevice", &device->pause},
        {"SDL_GetAudioDeviceStatus", &device->is_alive},
        {"SDL_QueueAudio", &device->queue},
        {"SDL_DequeueAudio", &device->dequeue},
        {"SDL_GetQueuedAudioSize", &device->queued},
        {"SDL_ClearQueuedAudio", &device->clear},
        {NULL}};
    if (!voice_library_load("libSDL2-2.0.so.0", "libsdl2-2.0-0", symbols,
                            error)) {
        return false;
    }
    device->started = device->start(AUDIO_SUBSYSTEM) == 0;
    return device->started ||
           FAIL(error, "no sound device was found (%s)", device->last_error());
}

bool audio_open(struct audio_device *device, const char *name, bool captures,
                int rate, struct error *error)
{
    struct audio_format wanted = {rate, SIGNED_16, 1, .samples = 1024};
    struct audio_format given = {0};
    device->id =
        device->open(name, captures, &wanted, &given, captures ? ANY_RATE : 0);
    if (!device->id) {
        return FAIL(error, "no %s could be opened (%s)",
                    captures ? "microphone" : "loudspeaker",
                    device->last_error());
    }
    device->rate = given.rate;
    device->pause(device->id, false);
    return true;
}

void audio_close(struct audio_device *device)
{
    if (device->id) {
        device->close(device->id);
    }
    if (device->started) {
        device->stop(AUDIO_SUBSYSTEM);
    }
    *device = (struct audio_device){0};
}
