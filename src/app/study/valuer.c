#include "app/study/valuer.h"

#include "app/study/findings.h"

static void take_answer(void *context, const char *answer)
{
    struct valuer *valuer = context;
    valuer->has_failed = *answer == '!';
    if (valuer->has_failed) {
        show_trouble(valuer->shell,
                     TR("The computer could not think: {1}", answer + 1));
    } else {
        valuation_take_answer(valuer->asked, answer);
    }
}

static bool is_at_work(const struct valuer *valuer)
{
    return valuer->engine->answer == take_answer &&
           valuer->engine->context == valuer;
}

void valuer_drive(struct valuer *valuer, struct valuation *valuation)
{
    struct text job = {0};
    if (!is_at_work(valuer) && !valuer->has_failed &&
        valuation_write_job(valuation, &job)) {
        valuer->asked = valuation;
        engine_start_task(valuer->engine, "valuation",
                          valuation->record->start.game, text_string(&job),
                          take_answer, valuer);
    }
    text_free(&job);
}

void valuer_stop(struct valuer *valuer)
{
    if (is_at_work(valuer)) {
        engine_cancel(valuer->engine, take_answer);
    }
    valuer->has_failed = false;
}

void valuer_progress(const struct valuer *valuer, struct ui *ui,
                     struct rect *area, const struct valuation *valuation)
{
    if (valuation->done < valuation->wanted) {
        progress_row(ui, area,
                     valuer->engine->loading > 0
                         ? engine_loading_words(valuer->engine).text
                         : TR("The engine is at position {1} of {2}.",
                              DIGITS(valuation->done + 1),
                              DIGITS(valuation->wanted)),
                     (float)valuation->done / (float)valuation->wanted);
    }
}
