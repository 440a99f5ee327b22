/* What is known of a move, as the analysis passes it round:
 * " ; STEP IS_LAST EXACT DEPTH PLIES THOUSANDTHS LINE". */
#ifndef PARLOUR_COACH_ANALYSIS_MOVE_TEXT_H
#define PARLOUR_COACH_ANALYSIS_MOVE_TEXT_H

#include "coach/lines/lines.h"

void move_text_write(const struct game_state *state,
                     const struct scored_line *line, struct text *out);

/* Reads the next sound one on this line of text, and steps over it. */
bool move_text_read(const struct game_state *state, const char **text,
                    struct scored_line *line);

/* Steps over a whole number, which it brings within the limits. */
int64_t move_text_number(const char **text, int64_t least, int64_t most);

#endif
