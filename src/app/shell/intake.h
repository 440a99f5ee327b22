/* Files and pastes on their way in. Where one does not say its encoding or its
 * rules, the player is asked before anything is opened. */
#ifndef PARLOUR_APP_SHELL_INTAKE_H
#define PARLOUR_APP_SHELL_INTAKE_H

#include "app/i18n/translate.h"
#include "app/platform/geometry.h"
#include "table/game_files.h"

struct app;

struct incoming {
    struct text path; /* empty for a paste */
    struct text bytes;
};

enum { INTAKE_ENCODINGS = 13, SAMPLE_SIZE = 96 };

/* Starts as {0}. */
struct intake {
    struct incoming *files;
    int count;
    bool is_gathering; /* more may come, to be opened together */

    /* The answers so far, or NULL. */
    const char *encoding;
    const struct game *rules;

    /* The question: about the rules if `doubt` has games, else the encoding. */
    int subject;
    struct doubt doubt;
    char samples[INTAKE_ENCODINGS]
                [SAMPLE_SIZE]; /* empty for one that does not fit */
};

/* Gather what is then opened together. `path` is NULL for a paste, and
 * intake_add_path() takes a folder too. */
void intake_add(struct app *app, const struct text *bytes, const char *path);
void intake_add_path(struct app *app, const char *path);
void intake_open(struct app *app);

/* For typed text, which its caller opens: true if it waits for an answer
 * instead. */
bool intake_holds_back(struct app *app, const char *text);

/* For reading what is being opened, with the rules that were chosen. */
struct game_source intake_source(const struct app *app, const char *path);

/* A file's name, or the words for a paste. */
struct phrase incoming_name(const struct incoming *file);

void intake_free(struct intake *intake);

/* In intake_questions.c. */
void ask_for_encoding(struct app *app);
void ask_for_rules(struct app *app);

#endif
