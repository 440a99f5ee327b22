#include "app/engine/tasks.h"

#include "coach/preparation/valuation.h"

bool valuation_task(const struct engine_task *task, struct text *answer,
                    struct error *error)
{
    return valuation_do_job((struct appraiser){task->player,
                                               .should_stop = task->should_stop,
                                               .context = task->context},
                            task->game, task->text, answer, error);
}
