#include "app/engine/tasks.h"

#include "coach/analysis/analysis.h"

bool analysis_task(const struct engine_task *task, struct text *answer,
                   struct error *error)
{
    struct analyst analyst = {task->player, task->should_stop, task->context,
                              task->share, task->shares};
    return analysis_do_job(&analyst, task->text, answer, error);
}
