#include "coach/analysis/move_text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 1000, MOST_THOUSANDTHS = 200000 };

void move_text_write(const struct game_state *state,
                     const struct scored_line *line, struct text *out)
{
    const struct player_report *report = &line->report;
    text_printf(out, " ; %d %d %d %d %d %ld ", report->step,
                report->is_last_step, report->exact, report->depth,
                report->plies, lround(1000 * report->score));
    line_write(state, &line->pv, out);
}

int64_t move_text_number(const char **text, int64_t least, int64_t most)
{
    char *end = NULL;
    int64_t number = strtoll(*text, &end, 10);
    *text = end;
    number = number < least ? least : number;
    return number > most ? most : number;
}

bool move_text_read(const struct game_state *state, const char **text,
                    struct scored_line *line)
{
    struct player_report *report = &line->report;
    while (*(*text += strcspn(*text, ";\n")) == ';') {
        ++*text;
        *report = (struct player_report){.acts = true};
        report->step = (int)move_text_number(text, 0, MOST_STEPS);
        report->is_last_step = move_text_number(text, 0, 1);
        report->exact = move_text_number(text, 0, 1);
        report->depth = (int)move_text_number(text, 0, MOST_STEPS);
        report->plies = (int)move_text_number(text, 0, MOST_STEPS);
        report->score = (double)move_text_number(text, -MOST_THOUSANDTHS,
                                                 MOST_THOUSANDTHS) /
                        1000;
        line_read(state, text, &line->pv);
        if (line->pv.count > 0) {
            report->action = line->pv.at[0];
            return true;
        }
    }
    return false;
}
