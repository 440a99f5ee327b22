#include "app/features/lessons/state.h"

#include "app/access/access.h"
#include "base/clock.h"

/* Seconds, once the table is still. */
static const double BEFORE_WORDS = 0.1;

static const double BEFORE_CLEARING = 1.1;

static void set_stage(struct lessons *lessons, enum lesson_stage stage)
{
    lessons->stage = stage;
    lessons->acts_from = clock_now();
    lessons->play->practice.movers =
        stage == STAGE_ASKING ? 1U << lessons->run.seat : 0;
    lessons->ui->dirty = true;
    if (stage == STAGE_ACTING) {
        lessons->marks.count = 0;
        lessons->offers_retry = false;
    }
}

static void note_action(struct lessons *lessons)
{
    lessons->has_moved = true;
    play_animate(lessons->play);
}

static void on_move(void *context, const struct action *action)
{
    struct lessons *lessons = context;
    struct play *play = lessons->play;
    struct error unused; /* the table has found it legal */
    if (lessons->stage != STAGE_ASKING ||
        !lesson_answer(&lessons->run, action, &unused)) {
        /* A call can be spoken at any time. */
        practice_go_to(
            play, play->table.record.nodes[play->table.cursor.node].parent);
        return;
    }
    lessons->verdict = lessons->run.verdict;
    note_action(lessons);
    set_stage(lessons, STAGE_ACTING);
    if (lessons->verdict == ANSWER_RIGHT) {
        sounds_play(lessons->sounds, SOUND_NOTICE,
                    (float)fmax(play->still_at - clock_now(), 0));
    }
}

static bool on_press(void *context, int cell)
{
    struct lessons *lessons = context;
    (void)cell;
    if (lessons->stage == STAGE_SAYING) {
        show_prompt(lessons->shell,
                    TR("Press “{1}” to go on.",
                       lessons->offers_retry ? tr("Try again") : tr("Go on")));
    }
    return lessons->stage != STAGE_ASKING;
}

static void on_hint(void *context)
{
    struct lessons *lessons = context;
    struct play *play = lessons->play;
    if (lessons->stage != STAGE_ASKING) {
        return;
    }
    play_put_back(play);
    play->hint = lesson_hint(&lessons->run);
    play->has_hint = true;
    lessons->viewing->hint_taken = false;
    play_tell_hint(play);
}

static void on_undo(void *context)
{
    struct lessons *lessons = context;
    lesson_go_back(&lessons->run);
    lessons->has_moved = false;
    set_stage(lessons, STAGE_ACTING);
}

static bool set_table(struct lessons *lessons, struct error *error)
{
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
    start_practice(lessons->shell, &record,
                   (struct practice){.near_seat = run->seat,
                                     .context = lessons,
                                     .moved = on_move,
                                     .pressed = on_press,
                                     .hint = on_hint,
                                     .undo = on_undo,
                                     .go_on = tutor_go_on});
    lessons->serial = lessons->play->serial;
    lessons->verdict = ANSWER_NONE;
    lessons->has_moved = false;
    lessons->words = "";
    return true;
}

static enum lesson_cue next_cue(const struct lessons *lessons)
{
    struct lesson_run ahead = lessons->run;
    struct error unused; /* it is met again when the cue is taken */
    return lesson_next(&ahead, &unused);
}

static void speak(struct lessons *lessons, const char *words,
                  enum lesson_stage stage)
{
    lessons->words = words;
    lessons->marks = lessons->run.marks;
    lessons->has_moved = false;
    *page_scroll(lessons->shell) = (struct scroll){0};
    set_stage(lessons, stage);
    remarks_tell(lessons->remarks, tr(words));
    remarks_tell(lessons->remarks, marks_in_words(lessons).text);
    lessons->viewing->focused = false;
    ui_focus(lessons->ui, stage == STAGE_ASKING ? "board" : "next");
    if (stage == STAGE_FINISHED) {
        sounds_play(lessons->sounds, SOUND_WIN, 0);
        remarks_tell(lessons->remarks, tr("Lesson finished"));
        finish_lesson(lessons->rewards, lessons->entry);
    }
}

static void take_cue(struct lessons *lessons)
{
    struct lesson_run *run = &lessons->run;
    struct error error;
    bool ok = true;
    switch (lesson_next(run, &error)) {
    case LESSON_SETS:
        ok = set_table(lessons, &error);
        break;
    case LESSON_PLAYS:
        ok = practice_play(lessons->play, &run->action) ||
             FAIL_NO_MEMORY(&error);
        note_action(lessons);
        break;
    case LESSON_SAYS:
        lessons->offers_retry = next_cue(lessons) == LESSON_TAKES_BACK;
        speak(lessons, run->words,
              next_cue(lessons) == LESSON_ENDS ? STAGE_FINISHED : STAGE_SAYING);
        break;
    case LESSON_ASKS:
        lessons->asked_node = lessons->play->table.cursor.node;
        lessons->verdict = ANSWER_NONE;
        speak(lessons, run->words, STAGE_ASKING);
        break;
    case LESSON_TAKES_BACK:
        lessons->verdict = ANSWER_NONE;
        practice_go_to(lessons->play, lessons->asked_node);
        break;
    case LESSON_ENDS:
        speak(lessons, TO_TRANSLATE("Well done!"), STAGE_FINISHED);
        break;
    default:
        ok = false;
    }
    lessons->acts_from = clock_now();
    lessons->ui->dirty = true;
    if (!ok) {
        show_lesson_list(lessons);
        report_lesson_fault(lessons->shell, lessons->entry->name, &error);
    }
}

void tutor_start(struct lessons *lessons, const struct syllabus_entry *entry)
{
    show_screen(lessons->shell, &lessons_screen);
    lessons->entry = entry;
    lesson_begin(&lessons->run, &entry->lesson);
    set_stage(lessons, STAGE_ACTING);
    take_cue(lessons);
}

void tutor_go_on(void *context)
{
    struct lessons *lessons = context;
    if (lessons->stage == STAGE_SAYING) {
        remarks_clear(lessons->remarks);
        lessons->verdict =
            lessons->verdict == ANSWER_WRONG ? ANSWER_WRONG : ANSWER_NONE;
        set_stage(lessons, STAGE_ACTING);
    }
}

static double pause_before(const struct lessons *lessons, enum lesson_cue cue)
{
    if (cue == LESSON_PLAYS) {
        return lessons->play->scene->table->lesson_pause;
    }
    return cue == LESSON_SETS ? BEFORE_CLEARING * lessons->has_moved
                              : BEFORE_WORDS;
}

double tutor_update(struct lessons *lessons)
{
    if (lessons->stage != STAGE_ACTING) {
        return INFINITY;
    }
    enum lesson_cue cue = next_cue(lessons);
    double wait = fmax(lessons->acts_from, lessons->play->still_at) +
                  pause_before(lessons, cue) - clock_now();
    if (wait > 0) {
        return wait;
    }
    if (cue == LESSON_PLAYS && access_holds_game(lessons->access)) {
        return BEFORE_WORDS;
    }
    if (cue == LESSON_TAKES_BACK && !lessons->run.was_told) {
        lessons->run.was_told = lessons->offers_retry = true;
        speak(lessons, TO_TRANSLATE("That is not the move. Have another look."),
              STAGE_SAYING);
        lessons->marks.count = 0;
    } else {
        take_cue(lessons);
    }
    return 0;
}
