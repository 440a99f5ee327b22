/* Judges a second try. The task is "LOSS BEST MOVE POSITION", and the answer is
 * '+' for a move that is as good, or '-' and any reply. */
#include "app/engine/tasks.h"

#include "coach/puzzles/second_try.h"

static const double SEARCH_SECONDS = 0.3;

static bool read_try(const struct game *game, char *text,
                     struct second_try *attempt, struct error *error)
{
    const char *loss = string_next_word(&text);
    const char *best = string_next_word(&text);
    const char *move = string_next_word(&text);
    return (string_to_real(loss, 0, 1e9, &attempt->loss) ||
            FAIL(error, "the task is garbled")) &&
           game_start(&attempt->start, game, 0, text, error) &&
           game_read_action(&attempt->start, &best, &attempt->best, error) &&
           game_read_action(&attempt->start, &move, &attempt->move, error);
}

bool puzzle_task(const struct engine_task *task, struct text *answer,
                 struct error *error)
{
    struct player_request limits = {.seconds = SEARCH_SECONDS,
                                    .should_stop = task->should_stop,
                                    .context = task->context};
    struct second_try attempt;
    struct second_verdict verdict;
    char text[1024];
    string_copy(text, sizeof text, task->text);
    if (!read_try(task->game, text, &attempt, error) ||
        !second_try_judge(task->player, &attempt, limits, &verdict, error)) {
        return false;
    }
    text_add_char(answer, verdict.is_as_good ? '+' : '-');
    if (verdict.has_reply && game_play(&attempt.start, &attempt.move, error)) {
        game_write_action(&attempt.start, &verdict.reply, answer);
    }
    return true;
}
