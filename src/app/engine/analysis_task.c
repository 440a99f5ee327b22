#include "app/engine/tasks.h"

#include "coach/analysis/analysis.h"

bool analysis_task(const struct engine_task *task, struct text *answer,
                   struct error *error)
{
    struct appraiser appraiser = {task->player,
                                  .should_stop = task->should_stop,
                                  .context = task->context};
    return analysis_do_job(appraiser, task->text, answer, error);
}
