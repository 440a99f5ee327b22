/* The task is the line "PLY CLOSENESS CONTINUED MILLISECONDS" and a saved game;
 * the answer is that move's comparison. */
#include "app/engine/tasks.h"

#include "coach/review/comparison.h"
#include "table/game_files.h"

#include <string.h>

static bool compare_at(const struct engine_task *task,
                       const struct record *record, int64_t ply,
                       struct comparison_options look, double seconds,
                       struct text *answer, struct error *error)
{
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    while (--ply > 0 && record_step(record, &cursor)) {
    }
    int node = record_next(record, cursor.node);
    struct appraiser appraiser = {task->player, .seconds = seconds,
                                  .should_stop = task->should_stop,
                                  .context = task->context};
    struct comparison comparison;
    if (node == RECORD_NONE || record->start.game != task->game) {
        return FAIL(error, "the game has no such move");
    }
    if (!compare_move(appraiser, &cursor.state, &record->nodes[node].action,
                      look, &comparison, error)) {
        return false;
    }
    comparison_write(&cursor.state, &comparison, answer);
    return true;
}

bool review_task(const struct engine_task *task, struct text *answer,
                 struct error *error)
{
    char line[32];
    char *rest = line;
    int64_t ply = 0;
    int64_t pass = 0;
    int64_t continued = 0;
    int64_t milliseconds = 0;
    string_copy(line, sizeof line, task->text);
    line[strcspn(line, "\n")] = '\0';
    const char *game = task->text + strlen(line);
    if (!string_to_integer(string_next_word(&rest), 1, INT32_MAX, &ply) ||
        !string_to_integer(string_next_word(&rest), 0, DEEPEST_PASS, &pass) ||
        !string_to_integer(string_next_word(&rest), 0, 1, &continued) ||
        !string_to_integer(rest, 0, INT32_MAX, &milliseconds)) {
        return FAIL(error, "the task is garbled");
    }
    struct record record = {0};
    bool ok = game_from_text(game, &record, error) &&
              compare_at(task, &record, ply,
                         (struct comparison_options){(enum review_pass)pass,
                                                     continued},
                         (double)milliseconds / 1000, answer, error);
    record_free(&record);
    return ok;
}
