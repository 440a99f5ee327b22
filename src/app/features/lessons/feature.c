#include "app/features/lessons/state.h"

#include "app/rewards/rewards.h"
#include "app/store/stored.h"
#include "base/file.h"
#include "base/json.h"
#include "table/catalogue.h"

#include <string.h>

/* A user's own lesson may have the name of one that ships. */
static struct phrase id_of(const struct syllabus_entry *entry)
{
    return FILLED("{1}{2}", entry->ships ? "" : "own/", entry->name);
}

void finish_lesson(struct rewards *rewards, const struct syllabus_entry *entry)
{
    rewards_finish_lesson(rewards, id_of(entry).text);
}

bool has_finished(const struct rewards *rewards,
                  const struct syllabus_entry *entry)
{
    return rewards_has_finished_lesson(rewards, id_of(entry).text);
}

const struct syllabus_entry *next_lesson(const struct lessons *lessons,
                                         const struct game *game)
{
    const struct syllabus *syllabus = &lessons->syllabus;
    for (int i = 0; i < syllabus->count; i++) {
        const struct syllabus_entry *entry = &syllabus->entries[i];
        if (scene_of(lesson_game(&entry->lesson)) == scene_of(game) &&
            !has_finished(lessons->rewards, entry)) {
            return entry;
        }
    }
    return NULL;
}

void report_lesson_fault(struct shell *shell, const char *name,
                         const struct error *error)
{
    show_notice(shell, tr("A lesson is faulty"),
                phrase_of_error(name, error).text);
}

static void read_shipped(struct lessons *lessons)
{
    struct syllabus *syllabus = &lessons->syllabus;
    struct error error;
    if (syllabus->count == 0 && !syllabus_add_shipped(syllabus, &error)) {
        report_lesson_fault(lessons->shell, "", &error);
    }
}

static void add_own(void *context, const char *path, const struct text *bytes)
{
    struct lessons *lessons = context;
    struct error error;
    if (string_same(file_extension(path), LESSON_EXTENSION) &&
        !((bytes || FAIL(&error, "it cannot be read")) &&
          syllabus_add(&lessons->syllabus, file_name(path), bytes, &error))) {
        report_lesson_fault(lessons->shell, file_name(path), &error);
    }
}

void show_lesson_list(struct lessons *lessons)
{
    lessons->stage = STAGE_LIST;
    remarks_clear(lessons->remarks);
    show_screen(lessons->shell, &lessons_screen);
}

/* The path is a lesson's id, or a game whose next lesson is wanted. */
static void enter(void *context, const struct screen_args *args)
{
    struct lessons *lessons = context;
    const struct syllabus *syllabus = &lessons->syllabus;
    const struct game *game = catalogue_find_game(args->path);
    show_lesson_list(lessons);
    read_shipped(lessons);
    /* Afresh at each visit, so that a writer can try out a change. */
    stored_each("lessons", add_own, lessons);
    const struct syllabus_entry *entry =
        game && scene_check(game, &(struct error){0})
            ? next_lesson(lessons, game)
            : NULL;
    for (int i = 0; !entry && i < syllabus->count; i++) {
        if (strcmp(id_of(&syllabus->entries[i]).text, args->path) == 0) {
            entry = &syllabus->entries[i];
        }
    }
    if (entry) {
        tutor_start(lessons, entry);
    }
}

static bool take(void *context, const struct event *event)
{
    struct lessons *lessons = context;
    const char *path = event->path ? event->path : "pasted";
    struct text bytes = event_bytes(event);
    struct error error;
    if (!string_same(file_extension(path), LESSON_EXTENSION) &&
        !(event->kind == EVENT_PASTE &&
          string_starts(string_skip_space(event->text), LESSON_SIGNATURE))) {
        return false;
    }
    read_shipped(lessons);
    const struct syllabus_entry *entry =
        syllabus_add(&lessons->syllabus, path, &bytes, &error);
    if (entry) {
        tutor_start(lessons, entry);
    } else {
        report_lesson_fault(
            lessons->shell,
            event->path ? file_name(path) : tr("The pasted text"), &error);
    }
    return true;
}

static bool is_in_lesson(const struct lessons *lessons)
{
    return is_showing(lessons->shell, "lessons") &&
           lessons->stage != STAGE_LIST &&
           lessons->serial == lessons->play->serial;
}

static void run(void *lessons)
{
    (is_in_lesson(lessons) ? lesson_screen : lesson_list_screen)(lessons);
}

static double update(void *context)
{
    struct lessons *lessons = context;
    return is_in_lesson(lessons) && !lessons->ui->hidden &&
                   !dialog_on_show(lessons->shell)
               ? tutor_update(lessons)
               : INFINITY;
}

static void probe(const void *context, struct text *json)
{
    const struct lessons *lessons = context;
    static const char *const stages[] = {"list", "acting", "saying", "asking",
                                         "finished"};
    if (is_in_lesson(lessons)) {
        json_begin_object(json, "lesson");
        json_string(json, "name", lessons->entry->name);
        json_string(json, "stage", stages[lessons->stage]);
        json_string(json, "words", tr(lessons->words));
        json_integer(json, "step", lessons->run.step);
        json_integer(json, "marks", lessons->marks.count);
        json_end_object(json);
    }
}

static void close_screen(void *context)
{
    struct lessons *lessons = context;
    syllabus_free(&lessons->syllabus);
}

static struct screen_address address(const void *context)
{
    const struct lessons *lessons = context;
    return address_of("lessons",
                      is_in_lesson(lessons) ? id_of(lessons->entry).text : "");
}

static void open_lessons(void *context, const struct services *services)
{
    *(struct lessons *)context = (struct lessons){
        services->shell,   services->ui,       services->settings,
        services->sounds,  services->remarks,  services->play,
        services->viewing, services->tabletop, services->access,
        services->rewards};
}

static int depth(const void *context)
{
    const struct lessons *lessons = context;
    return lessons->stage != STAGE_LIST;
}

const struct screen lessons_screen = {
    "lessons",          sizeof(struct lessons),
    open_lessons,       run,
    .holds_work = true, .close = close_screen,
    .enter = enter,     .address = address,
    .update = update,   .take = take,
    .probe = probe,     .depth = depth};
