/* Lessons in the order to take them: by family, and then by their `order`. */
#ifndef PARLOUR_COACH_LESSONS_SYLLABUS_H
#define PARLOUR_COACH_LESSONS_SYLLABUS_H

#include "coach/lessons/lesson.h"

enum { SYLLABUS_MAX_LESSONS = 128, LESSON_NAME_SIZE = 64 };

struct syllabus_entry {
    char name[LESSON_NAME_SIZE]; /* its file's, without folder or extension */
    struct lesson lesson;
    bool ships;
};

/* Starts as {0}. */
struct syllabus {
    struct syllabus_entry *entries;
    int count;
};

/* Adds those of assets/lessons, which the build embeds. */
bool syllabus_add_shipped(struct syllabus *syllabus, struct error *error);

/* Reads a user's lesson, which replaces any other of theirs by that name. It
 * moves the other entries. NULL on failure. */
const struct syllabus_entry *syllabus_add(struct syllabus *syllabus,
                                          const char *path,
                                          const struct text *bytes,
                                          struct error *error);

/* NULL if there is none. One that ships is found first. */
const struct syllabus_entry *syllabus_find(const struct syllabus *syllabus,
                                           const char *name);
void syllabus_free(struct syllabus *syllabus);

/* Made by the build; the last has no name. */
struct shipped_lesson {
    const char *name;
    const char *text;
};

extern const struct shipped_lesson shipped_lessons[];

#endif
