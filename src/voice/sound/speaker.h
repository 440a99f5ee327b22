/* Speaks through espeak-ng. A process has at most one at a time. */
#ifndef PARLOUR_VOICE_SOUND_SPEAKER_H
#define PARLOUR_VOICE_SOUND_SPEAKER_H

#include "base/error.h"

struct speaker;

/* `language` is like "en" or "de". On failure it is NULL, and the error says
 * what is missing. */
struct speaker *speaker_open(const char *language, struct error *error);
void speaker_close(struct speaker *speaker);

/* Says it after what is still to be said, and returns without waiting. */
void speaker_say(struct speaker *speaker, const char *words);

/* Stops at once. */
void speaker_hush(struct speaker *speaker);

bool speaker_is_busy(const struct speaker *speaker);

#endif
