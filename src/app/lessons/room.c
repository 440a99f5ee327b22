#include "app/lessons/classroom.h"

#include "app/platform/platform.h"
#include "app/progress/progress.h"
#include "base/file.h"
#include "base/json.h"
#include "base/scanner.h"

#include <stdio.h>
#include <string.h>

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
    progress_finish_lesson(app, id_of(entry).text);
}

bool has_finished(const struct app *app, const struct syllabus_entry *entry)
{
    return progress_has_finished_lesson(app, id_of(entry).text);
}

const struct syllabus_entry *next_lesson(const struct app *app,
                                         const struct game *game)
{
    const struct syllabus *syllabus = &classroom_of(app)->syllabus;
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
    struct syllabus *syllabus = &classroom_of(app)->syllabus;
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
              syllabus_add(&classroom_of(app)->syllabus, text_string(&name),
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
    classroom_of(app)->stage = STAGE_LIST;
    remarks_clear(&app->remarks);
    go_to_room(app, &lessons_room);
}

static void enter(struct app *app)
{
    show_lesson_list(app);
    read_shipped(app);
    read_own(app);
}

void take_next_lesson(struct app *app, const struct game *game)
{
    read_shipped(app);
    const struct syllabus_entry *next = next_lesson(app, game);
    if (next) {
        tutor_start(app, next);
    } else {
        enter(app);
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
        syllabus_add(&classroom_of(app)->syllabus, path, &bytes, &error);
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
    const struct classroom *room = classroom_of(app);
    return room_on_show(app) == &lessons_room && room->stage != STAGE_LIST &&
           room->serial == app->play.serial;
}

static void screen(struct app *app)
{
    (is_in_lesson(app) ? lesson_screen : lesson_list_screen)(app);
}

static double update(struct app *app)
{
    return is_in_lesson(app) && !app->hidden && app->dialog_kind == DIALOG_NONE
               ? tutor_update(app)
               : INFINITY;
}

static void probe(const struct app *app, struct text *json)
{
    static const char *const stages[] = {"list", "acting", "saying", "asking",
                                         "finished"};
    const struct classroom *room = classroom_of(app);
    if (is_in_lesson(app)) {
        json_begin_object(json, "lesson");
        json_string(json, "name", room->entry->name);
        json_string(json, "stage", stages[room->stage]);
        json_string(json, "words", tr(room->words));
        json_integer(json, "step", room->run.step);
        json_integer(json, "marks", room->marks.count);
        json_end_object(json);
    }
}

static void close_room(struct app *app)
{
    syllabus_free(&classroom_of(app)->syllabus);
}

const struct room lessons_room = {
    "lessons",      sizeof(struct classroom), screen,       .close = close_room,
    .enter = enter, .update = update,         .take = take, .probe = probe};
