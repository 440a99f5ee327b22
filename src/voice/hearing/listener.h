/* Sound in, hearings out, without blocking: a thread of its own recognises. One
 * thread makes all these calls. */
#ifndef PARLOUR_VOICE_HEARING_LISTENER_H
#define PARLOUR_VOICE_HEARING_LISTENER_H

#include "base/error.h"
#include "voice/words/grammar.h"

#include <stddef.h>

enum listening {
    LISTEN_NOT,
    LISTEN_HELD, /* while a key is down: all up to the change of mode is one */
    LISTEN_ONCE, /* after a press: up to a pause, then the mode is LISTEN_NOT */
    LISTEN_ALWAYS /* hands-free */
};

struct listener_status {
    enum listening mode;
    float level;    /* from 0 to 1 */
    bool in_speech; /* that is short enough to be a move */
    bool busy;      /* a hearing is on its way, or waits to be taken */
};

struct listener;

/* It starts in LISTEN_NOT. On failure it is NULL, and the error says what to
 * install. */
struct listener *listener_open(struct error *error);
void listener_close(struct listener *listener);

/* For the utterances that end from now on. */
void listener_expect(struct listener *listener, const struct grammar *grammar);

/* From LISTEN_HELD to LISTEN_NOT ends an utterance, even an empty one; to
 * LISTEN_ONCE it goes on, so a tap can follow from a hold. */
void listener_set_mode(struct listener *listener, enum listening mode);

/* While Parlour speaks, and for a moment after, all sound is dropped. */
void listener_mute(struct listener *listener, bool muted);

/* One channel, from -1 to 1, at a rate from LEAST_RATE to MOST_RATE. An
 * utterance that ends while the listener is busy is dropped. */
void listener_feed(struct listener *listener, const float *samples,
                   size_t count, int rate);

/* Takes the next hearing; false if none is ready. With `wait`, false only if
 * the listener is not busy. */
bool listener_poll(struct listener *listener, bool wait,
                   struct hearing *hearing);

/* Forgets all sound so far, as when the position changes. */
void listener_forget(struct listener *listener);

struct listener_status listener_status(const struct listener *listener);

#endif
