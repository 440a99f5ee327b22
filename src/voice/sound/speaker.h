/* Speaks through espeak-ng. A process has at most one at a time. */
#ifndef PARLOUR_VOICE_SOUND_SPEAKER_H
#define PARLOUR_VOICE_SOUND_SPEAKER_H

#include "base/error.h"

struct speaker;

/* On failure it is NULL, and the error says what is missing. */
struct speaker *speaker_open(struct error *error);
void speaker_close(struct speaker *speaker);

/* Whether espeak-ng is there, so that a failure was the loudspeaker's. */
bool speaker_is_installed(void);

/* Says it after what is still to be said, and returns without waiting. The
 * voice is the nearest to `language`, which is like "en" or "pt-BR". */
void speaker_say(struct speaker *speaker, const char *words,
                 const char *language);

/* Stops at once. */
void speaker_hush(struct speaker *speaker);

bool speaker_is_busy(const struct speaker *speaker);

#endif
