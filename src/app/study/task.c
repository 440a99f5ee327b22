#include "app/model/tasks.h"

bool study_task(const struct task *task, struct text *answer,
                struct error *error)
{
    (void)task;
    (void)answer;
    return FAIL(error, "there is no such task");
}
