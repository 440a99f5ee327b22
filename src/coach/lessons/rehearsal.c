/* Tries every way through a lesson, so that none can fail before a learner. */
#include "coach/lessons/run.h"

#include <stdlib.h>

enum { MAX_WAYS = 5000 };

/* The runs that have yet to be followed, each just past an answer. */
struct rehearsal {
    struct lesson_run *runs;
    int count;
    int capacity;
    int ways;
};

static bool keep(struct rehearsal *rehearsal, const struct lesson_run *run,
                 struct error *error)
{
    if (++rehearsal->ways > MAX_WAYS) {
        return FAIL_AT(error, run->lesson->steps[run->question].line,
                       "there are more than %d ways through the lesson",
                       MAX_WAYS);
    }
    if (rehearsal->count == rehearsal->capacity) {
        int capacity = 2 * rehearsal->capacity + 16;
        struct lesson_run *runs =
            realloc(rehearsal->runs, (size_t)capacity * sizeof *runs);
        if (!runs) {
            return FAIL_NO_MEMORY(error);
        }
        rehearsal->runs = runs;
        rehearsal->capacity = capacity;
    }
    rehearsal->runs[rehearsal->count++] = *run;
    return true;
}

static bool give_every_answer(struct rehearsal *rehearsal,
                              const struct lesson_run *asked,
                              struct error *error)
{
    struct action actions[GAME_MAX_ACTIONS];
    int step = asked->question;
    if (game_implied(&asked->state, actions)) {
        return FAIL_AT(error, asked->lesson->steps[step].line,
                       "a forced pass cannot be asked for: write 'play pass'");
    }
    while ((step = lesson_answer_after(asked, step))) {
        int count = lesson_answer_actions(asked, step, actions, error);
        if (count == 0) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            struct lesson_run run = *asked;
            if (!lesson_answer(&run, &actions[i], error) ||
                !keep(rehearsal, &run, error)) {
                return false;
            }
        }
    }
    return true;
}

/* Names the answer that led to a fault, as its line may suit other answers. */
static bool blame(const struct lesson_run *answered, struct error *error)
{
    struct text move = {0};
    int line = error->line;
    if (answered->verdict != ANSWER_NONE) {
        game_write_action(&answered->asked, &answered->action, &move);
        error_format(error, "after the answer %s: %s", text_string(&move),
                     error->message);
        error->line = line;
    }
    text_free(&move);
    return false;
}

/* As far as a question, or to where all the ways meet again. */
static bool follow(struct rehearsal *rehearsal, struct lesson_run run,
                   struct error *error)
{
    const struct lesson_run start = run;
    enum lesson_cue cue;
    do {
        cue = lesson_next(&run, error);
    } while (cue == LESSON_PLAYS || cue == LESSON_SAYS);
    return cue == LESSON_ASKS
               ? give_every_answer(rehearsal, &run, error)
               : cue != LESSON_FAILS ||
                     (run.position == start.position && blame(&start, error));
}

static bool rehearse(const struct lesson *lesson, struct claim_judge *judge,
                     struct error *error)
{
    struct rehearsal rehearsal = {0};
    bool ok = true;
    for (int step = 0; ok && step < lesson->step_count; step++) {
        if (lesson->steps[step].command != STEP_POSITION) {
            continue;
        }
        struct lesson_run run = {lesson, judge, .step = step};
        ok = lesson_next(&run, error) == LESSON_SETS &&
             follow(&rehearsal, run, error);
        while (ok && rehearsal.count > 0) {
            ok = follow(&rehearsal, rehearsal.runs[--rehearsal.count], error);
        }
    }
    free(rehearsal.runs);
    return ok;
}

bool lesson_read(const struct text *bytes, struct lesson *lesson,
                 struct error *error)
{
    bool ok =
        lesson_parse(bytes, lesson, error) && rehearse(lesson, NULL, error);
    if (!ok) {
        lesson_free(lesson);
    }
    return ok;
}

bool lesson_prove(const struct lesson *lesson, struct error *error)
{
    struct claim_judge judge = {0};
    bool ok = rehearse(lesson, &judge, error);
    claim_judge_free(&judge);
    return ok;
}
