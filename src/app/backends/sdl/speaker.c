/* A small mixer. */
#include "app/backends/sdl/desktop.h"

enum { VOICES = 24, LOOP_VOICE = 0 };

struct voice {
    int slot;
    float gain; /* 0 if the voice is free */
    double speed;
    double at; /* in the clip; negative while it waits */
};

/* The device's lock guards all but `device`. */
static struct {
    SDL_AudioDeviceID device;
    float *clips[SOUND_SLOTS];
    int lengths[SOUND_SLOTS];
    struct voice voices[VOICES];
} speaker;

static void mix(void *unused, Uint8 *bytes, int size)
{
    (void)unused;
    float *out = (float *)bytes;
    int count = size / (int)sizeof *out;
    SDL_memset(bytes, 0, (size_t)size);
    for (int v = 0; v < VOICES; v++) {
        struct voice *voice = &speaker.voices[v];
        const float *clip = speaker.clips[voice->slot];
        for (int i = 0; i < count && voice->gain > 0; i++) {
            int at = (int)voice->at;
            if (at + 1 >= speaker.lengths[voice->slot]) {
                voice->at = 0;
                voice->gain = v == LOOP_VOICE ? voice->gain : 0;
            } else if (voice->at >= 0) {
                out[i] += voice->gain * blend(clip[at], clip[at + 1],
                                              (float)(voice->at - at));
            }
            voice->at += voice->speed;
        }
    }
    for (int i = 0; i < count; i++) {
        out[i] = clamp(out[i], -1, 1);
    }
}

bool speaker_load(int slot, const float *samples, int count)
{
    SDL_AudioSpec wanted = {.freq = SOUND_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 1,
                            .samples = 512,
                            .callback = mix};
    if (!speaker.device && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        speaker.device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    size_t bytes = (size_t)count * sizeof *samples;
    float *copy = speaker.device ? SDL_malloc(bytes) : NULL;
    if (!copy) {
        return false;
    }
    SDL_memcpy(copy, samples, bytes);
    SDL_LockAudioDevice(speaker.device);
    SDL_free(speaker.clips[slot]);
    speaker.clips[slot] = copy;
    speaker.lengths[slot] = count;
    SDL_UnlockAudioDevice(speaker.device);
    return true;
}

void speaker_play(int slot, float gain, float speed, float delay)
{
    SDL_LockAudioDevice(speaker.device);
    for (int v = LOOP_VOICE + 1; v < VOICES; v++) {
        if (speaker.voices[v].gain == 0) {
            speaker.voices[v] =
                (struct voice){slot, gain, speed, -delay * speed * SOUND_RATE};
            break;
        }
    }
    SDL_UnlockAudioDevice(speaker.device);
    SDL_PauseAudioDevice(speaker.device, 0);
}

void speaker_loop(int slot, float gain)
{
    SDL_LockAudioDevice(speaker.device);
    struct voice *voice = &speaker.voices[LOOP_VOICE];
    *voice = (struct voice){slot, gain, 1, voice->gain > 0 ? voice->at : 0};
    SDL_UnlockAudioDevice(speaker.device);
    SDL_PauseAudioDevice(speaker.device, 0);
}

void mixer_close(void)
{
    SDL_CloseAudioDevice(speaker.device);
    for (int slot = 0; slot < SOUND_SLOTS; slot++) {
        SDL_free(speaker.clips[slot]);
    }
}
