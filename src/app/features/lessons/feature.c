#include "app/features/lessons/state.h"

#include "app/rewards/rewards.h"
#include "base/file.h"
#include "base/json.h"
#include "base/scanner.h"

#include <stdio.h>

/* A user's own lesson may have the name of one that ships. */
static struct phrase id_of(const struct syllabus_entry *entry)
{
    struct phrase id;
    snprintf(id.text, sizeof id.text, "%s%s", entry->ships ? "" : "own/",
             entry->name);
    return id;
}

void finish_lesson(struct app *app, const struct syllabus_entry *entry)
{
    rewards_finish_lesson(app, id_of(entry).text);
}

bool has_finished(const struct app *app, const struct syllabus_entry *entry)
{
    return rewards_has_finished_lesson(app, id_of(entry).text);
}

const struct syllabus_entry *next_lesson(const struct app *app,
                                         const struct game *game)
{
    const struct syllabus *syllabus = &lessons_of(app)->syllabus;
    for (int i = 0; i < syllabus->count; i++) {
        const struct syllabus_entry *entry = &syllabus->entries[i];
        if (scene_of(lesson_game(&entry->lesson)) == scene_of(game) &&
            !has_finished(app, entry)) {
            return entry;
        }
    }
    return NULL;
}

static void report_fault(struct app *app, const char *name,
                         const struct error *error)
{
    show_notice(app, tr("A lesson is faulty"),
                phrase_of_error(name, error).text);
}

static void read_shipped(struct app *app)
{
    struct syllabus *syllabus = &lessons_of(app)->syllabus;
    struct error error;
    if (syllabus->count == 0 && !syllabus_add_shipped(syllabus, &error)) {
        report_fault(app, "", &error);
    }
}

/* Afresh at each visit, so that a writer can try out a change. */
static void read_own(struct app *app)
{
    struct text names = {0};
    struct text name = {0};
    store_list("lessons", &names);
    for (struct scanner scanner = {text_string(&names), 1};
         scanner_line(&scanner, &name);) {
        struct text path = {0};
        struct text bytes = {0};
        struct error error;
        text_printf(&path, "lessons/%s", text_string(&name));
        if (string_same(file_extension(text_string(&name)), LESSON_EXTENSION) &&
            !((store_read(text_string(&path), &bytes) == STORED_READ ||
               FAIL(&error, "it cannot be read")) &&
              syllabus_add(&lessons_of(app)->syllabus, text_string(&name),
                           &bytes, &error))) {
            report_fault(app, text_string(&name), &error);
        }
        text_free(&path);
        text_free(&bytes);
    }
    text_free(&names);
    text_free(&name);
}

void show_lesson_list(struct app *app)
{
    lessons_of(app)->stage = STAGE_LIST;
    remarks_clear(&app->remarks);
    show_screen(app, &lessons_screen);
}

/* For a game, starts its next lesson if there is one. */
static void enter(struct app *app, const struct screen_args *args)
{
    show_lesson_list(app);
    read_shipped(app);
    const struct syllabus_entry *next =
        args->game ? next_lesson(app, args->game) : NULL;
    if (next) {
        tutor_start(app, next);
    } else {
        read_own(app);
    }
}

static bool take(struct app *app, const struct event *event)
{
    const char *path = event->path ? event->path : "pasted";
    struct text bytes = {(char *)event->text, event->length};
    struct error error;
    if (!string_same(file_extension(path), LESSON_EXTENSION) &&
        !(event->kind == EVENT_PASTE &&
          string_starts(string_skip_space(event->text), LESSON_SIGNATURE))) {
        return false;
    }
    read_shipped(app);
    const struct syllabus_entry *entry =
        syllabus_add(&lessons_of(app)->syllabus, path, &bytes, &error);
    if (entry) {
        tutor_start(app, entry);
    } else {
        report_fault(app, event->path ? file_name(path) : tr("The pasted text"),
                     &error);
    }
    return true;
}

static bool is_in_lesson(const struct app *app)
{
    const struct lessons_state *lessons = lessons_of(app);
    return is_showing(app, "lessons") && lessons->stage != STAGE_LIST &&
           lessons->serial == app->play.serial;
}

static void run(struct app *app)
{
    (is_in_lesson(app) ? lesson_screen : lesson_list_screen)(app);
}

static double update(struct app *app)
{
    return is_in_lesson(app) && !app->hidden && !app->dialog_type
               ? tutor_update(app)
               : INFINITY;
}

static void probe(const struct app *app, struct text *json)
{
    static const char *const stages[] = {"list", "acting", "saying", "asking",
                                         "finished"};
    const struct lessons_state *lessons = lessons_of(app);
    if (is_in_lesson(app)) {
        json_begin_object(json, "lesson");
        json_string(json, "name", lessons->entry->name);
        json_string(json, "stage", stages[lessons->stage]);
        json_string(json, "words", tr(lessons->words));
        json_integer(json, "step", lessons->run.step);
        json_integer(json, "marks", lessons->marks.count);
        json_end_object(json);
    }
}

static void close_screen(struct app *app)
{
    syllabus_free(&lessons_of(app)->syllabus);
}

const struct screen lessons_screen = {"lessons",
                                      sizeof(struct lessons_state),
                                      run,
                                      .holds_work = true,
                                      .close = close_screen,
                                      .enter = enter,
                                      .update = update,
                                      .take = take,
                                      .probe = probe};
