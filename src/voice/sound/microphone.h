/* Sound from a microphone, without waiting. */
#ifndef PARLOUR_VOICE_SOUND_MICROPHONE_H
#define PARLOUR_VOICE_SOUND_MICROPHONE_H

#include "base/text.h"

struct microphone;

/* Adds a line for each microphone: its number from 1, a space and its name. */
bool microphone_list(struct text *out, struct error *error);

/* `choice` is a number from that list, a part of a name, or NULL for the usual
 * one. NULL on failure. */
struct microphone *microphone_open(const char *choice, struct error *error);
void microphone_close(struct microphone *microphone);

int microphone_rate(const struct microphone *microphone);

/* Takes some of the samples that have come, and returns how many. */
size_t microphone_read(struct microphone *microphone, float *samples,
                       size_t most);

/* Drops those that have come. */
void microphone_flush(struct microphone *microphone);

bool microphone_is_unplugged(const struct microphone *microphone);

#endif
