/* A lesson, as read from its text: see docs/lessons.md. */
#ifndef PARLOUR_COACH_LESSONS_LESSON_H
#define PARLOUR_COACH_LESSONS_LESSON_H

#include "game/game.h"

#define LESSON_EXTENSION "lesson"
#define LESSON_SIGNATURE "parlour-lesson"

enum {
    LESSON_VERSION = 1,
    LESSON_MAX_BYTES = 256 << 10,
    LESSON_MAX_STEPS = 2000,
    LESSON_MAX_TEXT = 280, /* bytes of one thing that is said */
    LESSON_MAX_TITLE = 60,
    LESSON_LAST_ORDER = 999,
};

enum lesson_command {
    STEP_POSITION,
    STEP_AFTER,
    STEP_YOU,
    STEP_PLAY,
    STEP_POINT,
    STEP_SAY,
    STEP_ASK,
    STEP_RIGHT,
    STEP_WRONG,
    STEP_CHECK,
};

struct lesson_step {
    enum lesson_command command;
    int line;
    bool indented; /* it belongs to the answer above */
    const struct game *game;
    char *text; /* what follows the command */
};

/* Starts as {0}, which lesson_free() accepts. Its words are untranslated. */
struct lesson {
    char title[LESSON_MAX_TITLE + 1];
    char about[LESSON_MAX_TEXT + 1];
    int order;                 /* in the list of its family's lessons */
    struct lesson_step *steps; /* the first is a position */
    int step_count;
};

/* Reads a lesson in any usual encoding, and tries every way through it. So a
 * lesson that has been read cannot go wrong when it is run. */
bool lesson_read(const struct text *bytes, struct lesson *lesson,
                 struct error *error);

/* Checks only its form, which is enough for a list. */
bool lesson_parse(const struct text *bytes, struct lesson *lesson,
                  struct error *error);
void lesson_free(struct lesson *lesson);

/* Tries every way through it, and has an engine prove what it claims. */
bool lesson_prove(const struct lesson *lesson, struct error *error);

static inline const struct game *lesson_game(const struct lesson *lesson)
{
    return lesson->steps->game;
}

static inline bool step_is_answer(const struct lesson_step *step)
{
    return step->command == STEP_RIGHT || step->command == STEP_WRONG;
}

/* Whether an answer stands for all the moves that no other one names. */
static inline bool step_is_other(const struct lesson_step *step)
{
    return step_is_answer(step) && string_same(step->text, "other");
}

#endif
