/* What a pass has put on the screen, in words: for a voice, or a screen reader.
 */
#ifndef PARLOUR_APP_UI_READOUT_H
#define PARLOUR_APP_UI_READOUT_H

#include "app/platform/geometry.h"

#include <stddef.h>

enum { MAX_PARTS = 400, KEY_SIZE = 40 };

/* web/public/mirror.js has the same order. */
enum role {
    ROLE_TEXT,
    ROLE_HEADING,
    ROLE_BUTTON,
    ROLE_CHOICE,
    ROLE_SWITCH,
    ROLE_SLIDER,
    ROLE_FIELD,
    ROLE_BOARD,
};

struct part {
    enum role role;
    const char *name;
    int value; /* of a slider; 1 for a choice or a switch that is on */
    int least;
    int most;
    int step;
    char key[KEY_SIZE]; /* a control's */
    struct rect rect;
    bool is_named; /* else it takes the words that are written on it */
};

/* What does not fit is left out. */
struct readout {
    struct part parts[MAX_PARTS];
    int count;
    const char *caption; /* of the choices that follow, or NULL */
    char words[24000];
    size_t used;
};

void readout_clear(struct readout *readout);
void readout_add_control(struct readout *readout, const char *key,
                         struct rect rect);

/* Gives a control that has just been added its role, name and value. */
void readout_describe(struct readout *readout, const char *key,
                      struct part description);
void readout_add_text(struct readout *readout, enum role role, struct rect rect,
                      const char *text);

/* NULL if there is none. */
const struct part *readout_find(const struct readout *readout, const char *key);

#endif
