/* Between the files of the lessons. */
#ifndef PARLOUR_APP_FEATURES_LESSONS_STATE_H
#define PARLOUR_APP_FEATURES_LESSONS_STATE_H

#include "app/shell/shell.h"
#include "coach/lessons/run.h"
#include "coach/lessons/syllabus.h"

enum lesson_stage {
    STAGE_LIST,
    STAGE_ACTING, /* the table is moving, or about to */
    STAGE_SAYING,
    STAGE_ASKING,
    STAGE_FINISHED,
};

struct lessons {
    struct shell *shell;
    struct ui *ui;
    struct app_settings *settings;
    struct sounds *sounds;
    struct remarks *remarks;
    struct play *play;
    struct viewing *viewing;
    struct tabletop *tabletop;
    struct accessibility *access;
    struct rewards *rewards;

    struct syllabus syllabus;
    enum lesson_stage stage;

    /* The rest is of the lesson on show. */
    const struct syllabus_entry *entry;
    struct lesson_run run;
    int serial; /* of the table that it has set */
    int asked_node;
    double acts_from;
    bool has_moved;    /* since the learner last read anything */
    const char *words; /* untranslated */
    struct lesson_marks marks;
    enum lesson_verdict verdict; /* on the last answer, while it is news */
    bool offers_retry;
};

extern const struct screen lessons_screen;

/* feature.c */
void report_lesson_fault(struct shell *shell, const char *name,
                         const struct error *error);
void show_lesson_list(struct lessons *lessons);
void finish_lesson(struct rewards *rewards, const struct syllabus_entry *entry);
bool has_finished(const struct rewards *rewards,
                  const struct syllabus_entry *entry);

/* The first that is not finished in a game's family, or NULL. */
const struct syllabus_entry *next_lesson(const struct lessons *lessons,
                                         const struct game *game);

/* tutor.c: acts a lesson out on the practice table. */
void tutor_start(struct lessons *lessons, const struct syllabus_entry *entry);
void tutor_go_on(void *context);

/* Returns the seconds until it should be called again. */
double tutor_update(struct lessons *lessons);

/* The lesson's marks on the table, for the ear; empty if there are none. */
struct phrase marks_in_words(const struct lessons *lessons);

void lesson_list_screen(struct lessons *lessons);
void lesson_screen(struct lessons *lessons);

#endif
