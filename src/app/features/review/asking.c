#include "app/features/review/asking.h"

#include "game/format.h"

#include <string.h>

/* The first letter of findings tells how they were made. */
enum { ONE_LOOK = '1', CLOSER_LOOKS = '+' };
#define BEFORE_ANSWER ";"

bool ask_about_next(struct engine_client *engine, const struct review *review,
                    const struct record *record, int milliseconds,
                    engine_answer *answer, void *context, struct error *error)
{
    const struct judged_move *move = review_next(review);
    struct text task = {0};
    text_printf(&task, "%d %d %d %d\n", move->ply, (int)move->look.pass,
                move->look.is_continued, milliseconds);
    bool ok = saved_game_format.write(record, &task, error);
    if (ok) {
        engine_start_task(engine, "review", record->start.game,
                          text_string(&task), answer, context);
    }
    text_free(&task);
    return ok;
}

bool enter_answer(struct review *review, const char *answer,
                  struct error *error)
{
    const struct judged_move *move = review_next(review);
    struct comparison comparison;
    if (*answer == '!') {
        return FAIL(error, "%s", answer + 1);
    }
    if (!comparison_read(&move->before, answer, &comparison, error)) {
        return false;
    }
    review_enter(review, move, &comparison);
    return true;
}

void findings_begin(struct text *findings, const struct review *review)
{
    text_clear(findings);
    text_add_char(findings, review->looks_once ? ONE_LOOK : CLOSER_LOOKS);
}

void findings_add(struct text *findings, const char *answer)
{
    text_printf(findings, BEFORE_ANSWER "%s", answer);
}

bool findings_enter(const char *findings, struct review *review,
                    struct error *error)
{
    struct text answer = {0};
    bool ok = true;
    review->looks_once = *findings == ONE_LOOK;
    for (const char *at = findings;
         ok && review_next(review) && (at = strstr(at, BEFORE_ANSWER));) {
        at++;
        text_clear(&answer);
        text_add_bytes(&answer, at, strcspn(at, BEFORE_ANSWER));
        ok = enter_answer(review, text_string(&answer), error);
    }
    text_free(&answer);
    return ok;
}
