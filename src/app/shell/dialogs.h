/* A dialog is a function and its context. One is open at a time, over the
 * screen on show. */
#ifndef PARLOUR_APP_SHELL_DIALOGS_H
#define PARLOUR_APP_SHELL_DIALOGS_H

#include "app/i18n/translate.h"
#include "app/platform/geometry.h"
#include "app/store/settings.h"

struct app;

struct dialog_type {
    const char *name;
    const char *title; /* still to be translated */
    /* Cuts its contents off the top of the area. */
    void (*contents)(struct app *app, struct rect *area);
    /* The rest may be left out. */
    bool has_field;   /* so it goes high up, to clear a keyboard */
    bool takes_words; /* spoken ones still reach the game */
    bool is_result;   /* of a game or a deal, which the narrator tells */
    bool is_beside_table;
    struct phrase (*heading)(const struct app *app); /* in place of the title */
    void (*dismissed)(struct app *app);
};

/* `focus` is a control's key. The context is at app->dialog_context while it is
 * open. */
void open_dialog(struct app *app, const struct dialog_type *type,
                 const char *focus);
void open_dialog_on(struct app *app, const struct dialog_type *type,
                    const char *focus, void *context);
void close_dialog(struct app *app);
bool shows_dialog(const struct app *app, const char *name);
/* In each pass, after the screen. */
void run_dialog(struct app *app);

/* A remark of each kind, which fades; and a notice, which must be closed. */
void show_prompt(struct app *app, const char *words);
void show_news(struct app *app, const char *words);
void show_trouble(struct app *app, const char *words);
void show_notice(struct app *app, const char *title, const char *story);
/* For a name among the settings. */
void ask_for_name(struct app *app, char name[NAME_SIZE]);

#endif
