/* The review room's state, and its parts. */
#ifndef PARLOUR_APP_REVIEW_REVIEWING_H
#define PARLOUR_APP_REVIEW_REVIEWING_H

#include "app/screens/screens.h"
#include "coach/review/commentary.h"

/* In place of a move's index. */
enum { SUMMARY = -1 };

enum line_kind { LINE_NONE, LINE_BETTER, LINE_PLAYED };

enum departure { STAYS, GOES_BACK, TRIES_AGAIN };

struct reviewing {
    struct record record; /* the table has a copy, which lines are played on */
    char name[STORED_NAME_SIZE]; /* on the shelf, or empty */
    const struct room *opener;   /* NULL for the game screen */
    struct seat seats[GAME_MAX_SEATS];
    int own_seat; /* of the one person who played it here, or SEAT_NONE */
    struct review review;
    struct phrase fault; /* that stopped the engine */

    int selected;
    int revealed; /* in the table of moves */
    enum line_kind line;
    int line_step; /* how many of its moves are on the board */
    bool line_runs;

    enum departure departure; /* at the end of this pass */
    struct scroll panel;
    struct scroll moves;
    bool lists_moves; /* in the dialog, which else offers the exports */
};

struct reviewing *reviewing_of(const struct app *app);

/* reviewing.c */
void reviewing_ask(struct app *app); /* about the next move */
void reviewing_take_answer(struct app *app, const char *answer);
void reviewing_end(struct app *app);
bool reviewing_is_done(const struct reviewing *reviewing);

/* NULL at the summary. */
const struct judged_move *selected_move(const struct reviewing *reviewing);
void select_move(struct app *app, int index);

/* The next move worth a look after the selected one, or SUMMARY. */
int next_mistake(const struct reviewing *reviewing);

/* The seat that leads where the graph is high. */
int graphed_seat(const struct app *app);

const struct appraisal *line_on_show(const struct reviewing *reviewing);
void start_line(struct app *app, enum line_kind line);
void step_line(struct app *app, int step);

/* Plays a running line on. Returns the seconds until its next move. */
double run_line(struct app *app);

/* sequel.c: what becomes of a review. */
void tell_profile(struct app *app);
bool can_try_again(const struct judged_move *move);
void try_again(struct app *app);
void export_review(struct app *app, const char *extension);
void return_to_game(struct app *app);

/* marks.c */
struct tongue readers_tongue(void);
struct colour grade_colour(const struct theme *theme, enum grade grade);
struct phrase action_name(const struct game_state *state,
                          const struct action *action);

/* "31. a6", numbered as in the game's list of moves. */
struct phrase numbered_name(const struct judged_move *move);
struct phrase amount_of(const struct review *review, double points, bool exact,
                        bool is_signed);
void draw_grade(struct ui *ui, enum grade grade, struct point centre,
                float radius);

/* The selected move's grade, and the better move, over the board. */
void mark_board(struct app *app);

/* Each lays out, draws and reacts. */
void score_graph(struct app *app, struct rect rect);
void review_panel(struct app *app, struct rect rect);
void move_table(struct app *app, struct scroll *scroll, struct rect *area,
                float row_height);

#endif
