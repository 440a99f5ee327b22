#include "app/features/lessons/state.h"

#include "app/access/access.h"
#include "base/clock.h"

/* Seconds, once the table is still. */
static const double BEFORE_WORDS = 0.1;

static const double BEFORE_CLEARING = 1.1;

static void set_stage(struct app *app, enum lesson_stage stage)
{
    struct lessons_state *lessons = lessons_of(app);
    lessons->stage = stage;
    lessons->acts_from = clock_now();
    app->play.practice.movers =
        stage == STAGE_ASKING ? 1U << lessons->run.seat : 0;
    app->stirred = true;
    if (stage == STAGE_ACTING) {
        lessons->marks.count = 0;
        lessons->offers_retry = false;
    }
}

static void note_action(struct app *app)
{
    lessons_of(app)->has_moved = true;
    play_animate(&app->play);
}

static void on_move(void *context, const struct action *action)
{
    struct app *app = context;
    struct lessons_state *lessons = lessons_of(app);
    struct error unused; /* the table has found it legal */
    if (lessons->stage != STAGE_ASKING ||
        !lesson_answer(&lessons->run, action, &unused)) {
        /* A call can be spoken at any time. */
        practice_go_to(
            &app->play,
            app->play.table.record.nodes[app->play.table.cursor.node].parent);
        return;
    }
    lessons->verdict = lessons->run.verdict;
    note_action(app);
    set_stage(app, STAGE_ACTING);
    if (lessons->verdict == ANSWER_RIGHT) {
        sounds_play(&app->sounds, SOUND_NOTICE,
                    (float)fmax(app->play.still_at - clock_now(), 0));
    }
}

static bool on_press(void *context, int cell)
{
    struct app *app = context;
    const struct lessons_state *lessons = lessons_of(app);
    (void)cell;
    if (lessons->stage == STAGE_SAYING) {
        show_prompt(app,
                    TR("Press “{1}” to go on.",
                       lessons->offers_retry ? tr("Try again") : tr("Go on")));
    }
    return lessons->stage != STAGE_ASKING;
}

static void on_hint(void *context)
{
    struct app *app = context;
    struct play *play = &app->play;
    struct narrator narrator = {tr};
    if (lessons_of(app)->stage != STAGE_ASKING) {
        return;
    }
    play_put_back(play);
    play->hint = lesson_hint(&lessons_of(app)->run);
    play->has_hint = true;
    app->viewing.hint_taken = false;
    narrate_hint(&narrator, &play->table.cursor.state, &play->hint);
    remarks_tell(&app->remarks, text_string(&narrator.text));
    text_free(&narrator.text);
}

static void on_undo(void *context)
{
    struct app *app = context;
    struct lessons_state *lessons = lessons_of(app);
    lesson_go_back(&lessons->run);
    lessons->has_moved = false;
    set_stage(app, STAGE_ACTING);
}

static void on_go_on(void *app)
{
    tutor_go_on(app);
}

static bool set_table(struct app *app, struct error *error)
{
    struct lessons_state *lessons = lessons_of(app);
    const struct lesson_run *run = &lessons->run;
    const char *players[GAME_MAX_SEATS] = {0};
    const char *names[GAME_MAX_SEATS] = {0};
    struct record record = {0};
    /* At cards the others go by the programs' names, and else by colour. */
    for (int seat = 0; seat < run->state.seats; seat++) {
        players[seat] = seat != run->seat && run->state.seats > 2 ? "1" : "";
    }
    if (!record_of_seats(&record, &run->state, players, names, NULL, error)) {
        record_free(&record);
        return false;
    }
    start_practice(app, &record,
                   (struct practice){.near_seat = run->seat,
                                     .context = app,
                                     .moved = on_move,
                                     .pressed = on_press,
                                     .hint = on_hint,
                                     .undo = on_undo,
                                     .go_on = on_go_on});
    lessons->serial = app->play.serial;
    lessons->verdict = ANSWER_NONE;
    lessons->has_moved = false;
    lessons->words = "";
    return true;
}

static enum lesson_cue next_cue(const struct lessons_state *lessons)
{
    struct lesson_run ahead = lessons->run;
    struct error unused; /* it is met again when the cue is taken */
    return lesson_next(&ahead, &unused);
}

static void speak(struct app *app, const char *words, enum lesson_stage stage)
{
    struct lessons_state *lessons = lessons_of(app);
    lessons->words = words;
    lessons->marks = lessons->run.marks;
    lessons->has_moved = false;
    app->scroll = (struct scroll){0};
    set_stage(app, stage);
    remarks_tell(&app->remarks, tr(words));
    remarks_tell(&app->remarks, marks_in_words(app).text);
    app->viewing.focused = false;
    ui_focus(&app->ui, stage == STAGE_ASKING ? "board" : "next");
    if (stage == STAGE_FINISHED) {
        sounds_play(&app->sounds, SOUND_WIN, 0);
        remarks_tell(&app->remarks, tr("Lesson finished"));
        finish_lesson(app, lessons->entry);
    }
}

static void take_cue(struct app *app)
{
    struct lessons_state *lessons = lessons_of(app);
    struct lesson_run *run = &lessons->run;
    struct error error;
    bool ok = true;
    switch (lesson_next(run, &error)) {
    case LESSON_SETS:
        ok = set_table(app, &error);
        break;
    case LESSON_PLAYS:
        ok = practice_play(&app->play, &run->action) || FAIL_NO_MEMORY(&error);
        note_action(app);
        break;
    case LESSON_SAYS:
        lessons->offers_retry = next_cue(lessons) == LESSON_TAKES_BACK;
        speak(app, run->words,
              next_cue(lessons) == LESSON_ENDS ? STAGE_FINISHED : STAGE_SAYING);
        break;
    case LESSON_ASKS:
        lessons->asked_node = app->play.table.cursor.node;
        lessons->verdict = ANSWER_NONE;
        speak(app, run->words, STAGE_ASKING);
        break;
    case LESSON_TAKES_BACK:
        lessons->verdict = ANSWER_NONE;
        practice_go_to(&app->play, lessons->asked_node);
        break;
    case LESSON_ENDS:
        speak(app, TO_TRANSLATE("Well done!"), STAGE_FINISHED);
        break;
    default:
        ok = false;
    }
    lessons->acts_from = clock_now();
    app->stirred = true;
    if (!ok) {
        show_lesson_list(app);
        show_notice(app, tr("A lesson is faulty"),
                    phrase_of_error(lessons->entry->name, &error).text);
    }
}

void tutor_start(struct app *app, const struct syllabus_entry *entry)
{
    struct lessons_state *lessons = lessons_of(app);
    show_screen(app, &lessons_screen);
    lessons->entry = entry;
    lesson_begin(&lessons->run, &entry->lesson);
    set_stage(app, STAGE_ACTING);
    take_cue(app);
}

void tutor_go_on(struct app *app)
{
    struct lessons_state *lessons = lessons_of(app);
    if (lessons->stage == STAGE_SAYING) {
        remarks_clear(&app->remarks);
        lessons->verdict =
            lessons->verdict == ANSWER_WRONG ? ANSWER_WRONG : ANSWER_NONE;
        set_stage(app, STAGE_ACTING);
    }
}

static double pause_before(const struct app *app, enum lesson_cue cue)
{
    if (cue == LESSON_PLAYS) {
        return app->play.scene->table->lesson_pause;
    }
    return cue != LESSON_SETS           ? BEFORE_WORDS
           : lessons_of(app)->has_moved ? BEFORE_CLEARING
                                        : 0;
}

double tutor_update(struct app *app)
{
    struct lessons_state *lessons = lessons_of(app);
    if (lessons->stage != STAGE_ACTING) {
        return INFINITY;
    }
    enum lesson_cue cue = next_cue(lessons);
    double wait = fmax(lessons->acts_from, app->play.still_at) +
                  pause_before(app, cue) - clock_now();
    if (wait > 0) {
        return wait;
    }
    if (cue == LESSON_PLAYS && access_holds_game(app)) {
        return BEFORE_WORDS;
    }
    if (cue == LESSON_TAKES_BACK && !lessons->run.was_told) {
        lessons->run.was_told = lessons->offers_retry = true;
        speak(app, TO_TRANSLATE("That is not the move. Have another look."),
              STAGE_SAYING);
        lessons->marks.count = 0;
    } else {
        take_cue(app);
    }
    return 0;
}
