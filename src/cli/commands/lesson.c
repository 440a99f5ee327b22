#include "cli/commands/commands.h"

#include "base/file.h"
#include "base/json.h"
#include "base/line_reader.h"
#include "cli/console.h"
#include "coach/lessons/run.h"
#include "coach/lessons/syllabus.h"

#include <math.h>
#include <unistd.h>

/* A lesson in the terminal. */
struct sitting {
    struct lesson_run run;
    struct line_reader input;
    struct text line;
    struct text out;
    struct game_state before;
    bool table_is_news;
    bool has_moved;
};

static void print_entry(const struct syllabus_entry *entry, bool as_json)
{
    const struct lesson *lesson = &entry->lesson;
    struct text line = {0};
    if (as_json) {
        json_begin_object(&line, NULL);
        json_string(&line, "name", entry->name);
        json_string(&line, "game", lesson_game(lesson)->name);
        json_string(&line, "title", lesson->title);
        json_string(&line, "about", lesson->about);
        json_end_object(&line);
    } else {
        text_printf(&line, "%-20s %s%s%s", entry->name, lesson->title,
                    *lesson->about ? ": " : "", lesson->about);
    }
    print_line(&line);
    text_free(&line);
}

/* One that ships, by its name; or else a file. NULL once it has complained. */
static const struct syllabus_entry *find(struct syllabus *syllabus,
                                         const char *name)
{
    const struct syllabus_entry *entry = syllabus_find(syllabus, name);
    struct text bytes = {0};
    struct error error;
    if (entry && entry->ships) {
        return entry;
    }
    entry = file_read(name, &bytes, &error)
                ? syllabus_add(syllabus, name, &bytes, &error)
                : NULL;
    if (!entry) {
        complain_about(name, &error);
    }
    text_free(&bytes);
    return entry;
}

static bool prove(const struct syllabus_entry *entry, const char *name)
{
    struct error error;
    if (!lesson_prove(&entry->lesson, &error)) {
        complain_about(name, &error);
        return false;
    }
    printf("%s: every answer plays through, and every check holds\n", name);
    return true;
}

static enum exit_status check(struct syllabus *syllabus,
                              const struct call *call)
{
    bool ok = true;
    for (int i = 0; call->operand_count == 0 && i < syllabus->count; i++) {
        ok &= prove(&syllabus->entries[i], syllabus->entries[i].name);
    }
    for (int i = 0; i < call->operand_count; i++) {
        const struct syllabus_entry *entry =
            find(syllabus, call->all_operands[i]);
        ok &= entry && prove(entry, call->all_operands[i]);
    }
    return ok ? EXIT_OK : EXIT_BAD_INPUT;
}

static void show_words(struct sitting *sitting)
{
    const struct lesson_run *run = &sitting->run;
    struct game_view view = game_view(&run->state, run->seat);
    struct game_picture picture = {sitting->has_moved ? &run->action : NULL,
                                   .colour = console_has_colour(stdout)};
    if (sitting->table_is_news) {
        text_add_char(&sitting->out, '\n');
        view.known.game->draw(&view.known, &picture, &sitting->out);
        sitting->table_is_news = false;
    }
    text_printf(&sitting->out, "\n%s", run->words);
    if (run->marks.count > 0) {
        text_printf(&sitting->out, "\nLook at: %s", run->marks.text);
    }
    print_line(&sitting->out);
}

/* NULL at the end of the input, or if the learner leaves. */
static const char *read_reply(struct sitting *sitting, const char *prompt)
{
    printf("%s ", prompt);
    fflush(stdout);
    if (line_reader_next(&sitting->input, INFINITY, &sitting->line) !=
            LINE_READ ||
        !text_editable(&sitting->line)) {
        return NULL;
    }
    const char *reply = string_trim(sitting->line.data);
    return string_same(reply, "quit") ? NULL : reply;
}

static bool take_answer(struct sitting *sitting)
{
    struct lesson_run *run = &sitting->run;
    for (const char *reply;
         (reply = read_reply(sitting, "Your move (or hint, quit):"));) {
        struct action action = lesson_hint(run);
        struct error error;
        if (string_same(reply, "hint")) {
            text_add(&sitting->out, "Try ");
            game_write_action(&run->state, &action, &sitting->out);
        } else if (!*reply) {
            continue;
        } else if (game_read_action(&run->state, &reply, &action, &error) &&
                   (!*reply || FAIL(&error, "type one move")) &&
                   lesson_answer(run, &action, &error)) {
            sitting->table_is_news = sitting->has_moved = true;
            return true;
        } else {
            text_add(&sitting->out, error.message);
        }
        print_line(&sitting->out);
    }
    return false;
}

static void tell_action(struct sitting *sitting)
{
    const struct lesson_run *run = &sitting->run;
    if (run->action.kind == ACTION_DEAL) {
        text_add(&sitting->out, "The cards are dealt.");
    } else {
        text_printf(&sitting->out,
                    "%s: ", run->state.game->seat_names[run->action.seat]);
        game_write_action(&sitting->before, &run->action, &sitting->out);
    }
    print_line(&sitting->out);
}

/* False once the learner has left. */
static bool act_out(struct sitting *sitting, enum lesson_cue cue)
{
    if (cue == LESSON_SAYS || cue == LESSON_ASKS) {
        show_words(sitting);
        return cue == LESSON_ASKS ? take_answer(sitting)
                                  : read_reply(sitting, "[Enter]") != NULL;
    }
    if (cue == LESSON_PLAYS) {
        tell_action(sitting);
    } else if (cue == LESSON_TAKES_BACK && !sitting->run.was_told) {
        puts("Not that one. Try again.");
    }
    sitting->table_is_news = true;
    sitting->has_moved = cue == LESSON_PLAYS;
    return true;
}

static enum exit_status play(const struct syllabus_entry *entry)
{
    struct sitting sitting = {.input = {STDIN_FILENO}};
    struct error error;
    enum lesson_cue cue;
    lesson_begin(&sitting.run, &entry->lesson);
    puts(entry->lesson.title);
    do {
        sitting.before = sitting.run.state;
        cue = lesson_next(&sitting.run, &error);
    } while (cue != LESSON_ENDS && cue != LESSON_FAILS &&
             act_out(&sitting, cue));
    puts(cue == LESSON_ENDS ? "\nThat is the end of the lesson." : "");
    line_reader_free(&sitting.input);
    text_free(&sitting.line);
    text_free(&sitting.out);
    return cue == LESSON_FAILS ? complain_about(entry->name, &error) : EXIT_OK;
}

static enum exit_status run(const struct call *call)
{
    struct syllabus syllabus = {0};
    struct error error;
    enum exit_status status = EXIT_OK;
    if (!syllabus_add_shipped(&syllabus, &error)) {
        status = complain_about("assets/lessons", &error);
    } else if (call->text[OPTION_CHECK]) {
        status = check(&syllabus, call);
    } else if (call->operand_count == 0) {
        for (int i = 0; i < syllabus.count; i++) {
            print_entry(&syllabus.entries[i], call->text[OPTION_JSON]);
        }
    } else if (call->operand_count > 1) {
        status = complain(EXIT_WRONG_CALL, "take one lesson at a time (see "
                                           "'parlour lesson --help')");
    } else {
        const struct syllabus_entry *entry = find(&syllabus, call->operands[0]);
        status = entry ? play(entry) : EXIT_BAD_INPUT;
    }
    syllabus_free(&syllabus);
    return status;
}

const struct command lesson_command = {
    "lesson",
    "[LESSON...]",
    0,
    SYLLABUS_MAX_LESSONS,
    WITH(CHECK) | WITH(JSON),
    "List the lessons, take one, or check your own",
    "A LESSON is a name from the list, or a file. --check tries every answer,\n"
    "and has the engine prove the lesson's claims.\n\n"
    "Examples:\n"
    "  parlour lesson\n"
    "  parlour lesson othello-corners\n"
    "  parlour lesson --check mine.lesson\n",
    run};
