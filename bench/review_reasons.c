/* Gives each mistake of a review its reason, and as a control the reason that
 * the best move would get if it were the mistake. A test that says something
 * true of bad moves seldom passes the control. See bench/review.sh.
 *
 * Reads, for each move: PLY|MOVE|LOSS|BEST LINE|PLAYED LINE, with no lines for
 * a move that is no mistake. Writes: REASON|CONTROL|POSITION|LOSS|LINE|LINE. */
#include "coach/review/adapter.h"
#include "table/catalogue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PLY, MOVE, LOSS, BEST, PLAYED, FIELDS };

static void explain(const struct game_state *state, char *const *fields)
{
    const struct review_adapter *adapter = review_adapter_of(state->game);
    struct comparison both = {{strtod(fields[LOSS], NULL)}};
    struct text position = {0};
    appraisal_read_line(state, &(const char *){fields[BEST]}, &both.best);
    appraisal_read_line(state, &(const char *){fields[PLAYED]}, &both.played);
    struct comparison swapped = {both.played, both.best};
    swapped.best.score = both.best.score;
    swapped.played.score = 0;
    state->game->write_position(state, &position);
    printf("%s|%s|%s|%s|%s|%s\n", adapter->reason(state, &both).text,
           adapter->reason(state, &swapped).text, text_string(&position),
           fields[LOSS], fields[BEST], fields[PLAYED]);
    text_free(&position);
}

int main(int count, char **arguments)
{
    const struct game *game =
        count == 2 ? catalogue_find_game(arguments[1]) : NULL;
    struct game_state state = {0};
    struct error error = {.message = "usage: review_reasons GAME <MOVES"};
    bool ok = game != NULL;
    for (char line[4096]; ok && fgets(line, sizeof line, stdin);) {
        char *fields[FIELDS];
        char *rest = line;
        for (int i = 0; i < FIELDS; i++) {
            fields[i] = rest;
            rest += strcspn(rest, "|\n");
            if (*rest) {
                *rest++ = '\0';
            }
        }
        struct action move;
        ok = (state.game && strcmp(fields[PLY], "1") != 0) ||
             game_start(&state, game, 0, NULL, &error);
        if (ok && *fields[BEST]) {
            explain(&state, fields);
        }
        ok = ok &&
             game_read_action(&state, &(const char *){fields[MOVE]}, &move,
                              &error) &&
             game_play(&state, &move, &error);
    }
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }
    return !ok;
}
