/* The app's sounds and music, which are made by arithmetic. */
#ifndef PARLOUR_APP_THEME_SOUNDS_H
#define PARLOUR_APP_THEME_SOUNDS_H

#include "app/store/settings.h"
#include "app/theme/theme.h"
#include "base/rng.h"

enum sound_effect {
    SOUND_PLACE,
    SOUND_FLIP,
    SOUND_CARD,
    SOUND_SWEEP,
    SOUND_REFUSE,
    SOUND_NOTICE,
    SOUND_WIN,
    SOUND_END,
    SOUND_MUSIC
};

/* Starts as {0}. */
struct sounds {
    const struct theme *theme; /* whose clicks are loaded */
    bool has_music;
    bool silent; /* the system has no sound */
    float gain;
    float music_gain;
    struct rng rng;
};

/* Follows the settings. False the first time that sound is wanted and there is
 * none. */
bool sounds_update(struct sounds *sounds, const struct app_settings *settings,
                   const struct theme *theme);

/* Plays a sound after `delay` seconds, a little differently each time. */
void sounds_play(struct sounds *sounds, enum sound_effect sound, float delay);

#endif
