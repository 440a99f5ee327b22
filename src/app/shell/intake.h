/* Files and pastes on their way in. Where one does not say its encoding or its
 * rules, the player is asked before anything is opened. */
#ifndef PARLOUR_APP_SHELL_INTAKE_H
#define PARLOUR_APP_SHELL_INTAKE_H

#include "app/i18n/translate.h"
#include "app/platform/geometry.h"
#include "table/game_files.h"

struct event;
struct shell;

struct incoming {
    struct text path; /* empty for a paste */
    struct text bytes;
};

/* Gather what is then opened together. `path` is NULL for a paste, and
 * intake_add_path() takes a folder too. */
void intake_add(struct shell *shell, const struct text *bytes,
                const char *path);
void intake_add_path(struct shell *shell, const char *path);
void intake_open(struct shell *shell);

/* For typed text, which its caller opens: true if it waits for an answer
 * instead. */
bool intake_holds_back(struct shell *shell, const char *text);

/* For reading what is being opened, with the rules that were chosen. */
struct game_source intake_source(const struct shell *shell, const char *path);

/* The encoding that was chosen for what is being opened, or NULL. */
const char *intake_encoding(const struct shell *shell);

/* Its path and bytes stay the event's. */
struct incoming incoming_of_event(const struct event *event);

/* A file's name, or the words for a paste. */
struct phrase incoming_name(const struct incoming *file);

#endif
