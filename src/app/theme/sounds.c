#include "app/theme/sounds.h"

#include "app/platform/platform.h"

#include <stdlib.h>

struct clip {
    float *samples;
    int count;
};

struct synth_tone {
    float start; /* seconds */
    float pitch; /* hertz */
    float ring;  /* seconds to fall to a third */
    float gain;
    float attack; /* seconds */
};

/* Adds a dying sine wave. What runs past the end comes in at the start, so
 * that music can loop. */
static void add_tone(struct clip clip, struct synth_tone tone)
{
    double angle = 2 * PI * tone.pitch / SOUND_RATE;
    double decay = exp(-1 / (tone.ring * (double)SOUND_RATE));
    double feedback = 2 * decay * cos(angle);
    double before = 0;
    double now = tone.gain * sin(angle);
    int first = (int)(tone.start * SOUND_RATE);
    float attack = fmaxf(tone.attack * SOUND_RATE, 12);
    for (int i = 0; angle < PI && (float)i < 7 * tone.ring * SOUND_RATE; i++) {
        clip.samples[(first + i) % clip.count] +=
            (float)now * ease((float)i / attack);
        double next = feedback * now - decay * decay * before;
        before = now;
        now = next;
    }
}

/* A struck block: overtones that are not in tune, over the board's thud. */
static void add_click(struct clip clip, float pitch, float ring, float gain)
{
    add_tone(clip, (struct synth_tone){0, pitch, ring, 0.4F * gain});
    add_tone(clip,
             (struct synth_tone){0, 2.32F * pitch, 0.6F * ring, 0.22F * gain});
    add_tone(clip,
             (struct synth_tone){0, 4.1F * pitch, 0.3F * ring, 0.1F * gain});
    add_tone(clip, (struct synth_tone){0, 170, 0.018F, 0.25F * gain});
}

/* Card on cloth: a puff of noise, duller for a lower `brightness`. */
static void add_rustle(struct clip clip, float attack, float ring,
                       float brightness, float gain)
{
    struct rng rng = {1};
    float smooth = 0;
    float rumble = 0;
    for (int i = 0; (float)i < (attack + 6 * ring) * SOUND_RATE; i++) {
        float time = (float)i / SOUND_RATE;
        smooth = blend(smooth, 2 * (float)rng_unit(&rng) - 1, brightness);
        rumble = blend(rumble, smooth, 0.1F);
        clip.samples[i] += gain * (smooth - rumble) * ease(time / attack) *
                           expf(-fmaxf(0, time - attack) / ring);
    }
}

/* A soft bell; `note` counts semitones from middle C. */
static void add_note(struct clip clip, float start, int note, float ring,
                     float gain)
{
    float pitch = 261.63F * exp2f((float)note / 12);
    add_tone(clip, (struct synth_tone){start, pitch, ring, gain, 0.008F});
    add_tone(clip,
             (struct synth_tone){start, 2 * pitch, ring / 2, gain / 4, 0.008F});
    add_tone(clip, (struct synth_tone){start, 3 * pitch, ring / 5, gain / 10,
                                       0.008F});
}

enum { BARS = 8, BAR_SECONDS = 4 };

/* Slow broken chords, with a tune that wanders over them. */
static void add_music(struct clip clip)
{
    static const int chords[BARS][4] = {{-12, -5, 4, 11},  {-15, -8, 0, 7},
                                        {-19, -12, -3, 4}, {-17, -10, -1, 4},
                                        {-12, -5, 2, 7},   {-20, -13, -5, 2},
                                        {-19, -12, 0, 9},  {-17, -10, 0, 7}};
    static const int tune[BARS][2] = {{16, 14}, {12, 16}, {9, 12},  {14, 11},
                                      {16, 19}, {14, 11}, {12, 16}, {14, 7}};
    for (int bar = 0; bar < BARS; bar++) {
        float start = (float)(bar * BAR_SECONDS);
        for (int i = 0; i < 4; i++) {
            add_note(clip, start + 0.5F * (float)i, chords[bar][i], 1.0F,
                     0.11F);
        }
        add_note(clip, start + 2, tune[bar][0], 0.7F, 0.09F);
        add_note(clip, start + 3, tune[bar][1], 0.7F, 0.07F);
    }
}

static void compose(struct clip clip, enum sound_effect sound,
                    const struct theme *theme)
{
    static const int rising[] = {0, 4, 7, 12};
    switch (sound) {
    case SOUND_PLACE:
        add_click(clip, theme->click_pitch, theme->click_ring, 0.9F);
        break;
    case SOUND_FLIP:
        add_click(clip, 1.35F * theme->click_pitch, 0.8F * theme->click_ring,
                  0.3F);
        break;
    case SOUND_CARD:
        add_rustle(clip, 0.006F, 0.016F, 0.55F, 0.55F);
        add_tone(clip, (struct synth_tone){0.004F, 150, 0.014F, 0.16F});
        break;
    case SOUND_SWEEP:
        add_rustle(clip, 0.1F, 0.05F, 0.3F, 0.3F);
        break;
    case SOUND_REFUSE:
        add_note(clip, 0, -8, 0.04F, 0.3F);
        add_note(clip, 0.09F, -10, 0.05F, 0.3F);
        break;
    case SOUND_NOTICE:
        add_note(clip, 0, 16, 0.15F, 0.16F);
        break;
    case SOUND_WIN:
        for (int i = 0; i < COUNT_OF(rising); i++) {
            add_note(clip, 0.11F * (float)i, 7 + rising[i], 0.22F, 0.18F);
        }
        break;
    case SOUND_END:
        add_note(clip, 0, 7, 0.22F, 0.18F);
        add_note(clip, 0.22F, 0, 0.25F, 0.18F);
        break;
    default:
        add_music(clip);
    }
}

static bool load(enum sound_effect sound, const struct theme *theme)
{
    int count = SOUND_RATE * (sound == SOUND_MUSIC ? BARS * BAR_SECONDS : 2);
    struct clip clip = {calloc((size_t)count, sizeof(float)), count};
    if (!clip.samples) {
        return false;
    }
    compose(clip, sound, theme);
    while (sound != SOUND_MUSIC && clip.count > 1 &&
           clip.samples[clip.count - 1] == 0) {
        clip.count--;
    }
    bool ok = speaker_load(sound, clip.samples, clip.count);
    free(clip.samples);
    return ok;
}

static float gain_of(int volume)
{
    return (float)(volume * volume) / 100;
}

bool sounds_update(struct sounds *sounds, const struct app_settings *settings,
                   const struct theme *theme)
{
    if (sounds->silent) {
        return true;
    }
    sounds->gain = gain_of(settings->volume);
    if (sounds->theme != theme && settings->volume > 0) {
        sounds->theme = theme;
        for (int sound = 0; !sounds->silent && sound < SOUND_MUSIC; sound++) {
            sounds->silent = !load(sound, theme);
        }
    }
    float music_gain = settings->music ? gain_of(settings->music_volume) : 0;
    if (settings->music && !sounds->has_music && !sounds->silent) {
        sounds->has_music = true;
        sounds->silent = !load(SOUND_MUSIC, theme);
    }
    if (!sounds->silent && music_gain != sounds->music_gain) {
        sounds->music_gain = music_gain;
        speaker_loop(SOUND_MUSIC, music_gain);
    }
    return !sounds->silent;
}

void sounds_play(struct sounds *sounds, enum sound_effect sound, float delay)
{
    if (!sounds->silent && sounds->theme && sounds->gain > 0) {
        float jitter =
            sound <= SOUND_SWEEP ? (float)rng_unit(&sounds->rng) - 0.5F : 0;
        speaker_play(sound, sounds->gain * (1 + 0.3F * jitter),
                     1 + 0.14F * jitter, delay);
    }
}
