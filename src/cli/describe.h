/* Games in words, and as JSON. */
#ifndef PARLOUR_CLI_DESCRIBE_H
#define PARLOUR_CLI_DESCRIBE_H

#include "game/player.h"
#include "game/record.h"

/* "Black wins 34-30.", "White wins: Black resigned.", "Unfinished at 4-1." */
void describe_result(const struct game_state *state, struct text *out);

/* "black", "white", "draw" or "unfinished"; for cards, the totals by seat. */
void json_result(struct text *out, const struct game_state *state);

void json_action(struct text *out, const char *key,
                 const struct game_state *state, const struct action *action);
void json_position(struct text *out, const struct game_state *state);

/* The moves as played, without an ending such as a resignation. */
void json_moves(struct text *out, const struct record *record);

enum { EVERY_SEAT = -2 };

/* The same, as a seat saw them. */
void describe_moves(const struct record *record, int seat, struct text *out);

/* The fields "move", "score", "depth", "exact", "nodes" and "seconds"; and
 * "result" where an exact one is a win, a draw or a loss. */
void json_report(struct text *out, const struct game_state *state,
                 const struct player_report *report);

/* The list "pv". */
void json_pv(struct text *out, const struct game_state *state,
             const struct player_line *line);

/* The fields of json_report() but "nodes" and "seconds". */
void json_scored_move(struct text *out, const struct game_state *state,
                      const struct player_report *report);

/* Its moves, broken into lines of a terminal's width. The first goes on at
 * column `indent`, where the others start. */
void describe_line(const struct game_state *state,
                   const struct player_line *line, int indent,
                   struct text *out);

/* A whole object, of "error" and "line". */
void json_error(struct text *out, const struct error *error);

/* "+4" or "win" if exact, else "+3.75". */
void describe_score(const struct game *game, const struct player_report *report,
                    struct text *out);

/* The board at a record's node, with its last move marked. */
void describe_board(const struct record *record, const struct game_state *state,
                    int node, bool mark_moves, struct text *out);

/* "win", "draw" or "loss", for the side with that lead. */
const char *result_name(double lead);

/* An on_report() that shows a search's progress. */
void show_search_progress(void *unused, const struct player_report *report);

#endif
