/* The review's state, and its parts. */
#ifndef PARLOUR_APP_FEATURES_REVIEW_REVIEWING_H
#define PARLOUR_APP_FEATURES_REVIEW_REVIEWING_H

#include "app/shell/shell.h"
#include "coach/review/commentary.h"
#include "coach/review/report.h"

/* In place of a move's index. */
enum { SUMMARY = -1 };

enum line_kind { LINE_NONE, LINE_BETTER, LINE_PLAYED };

enum departure { STAYS, GOES_BACK, TRIES_AGAIN };

struct review_page {
    struct shell *shell;
    struct ui *ui;
    struct app_settings *settings;
    struct remarks *remarks;
    struct engine_client *engine;
    struct play *play;
    struct viewing *viewing;
    struct tabletop *tabletop;
    struct rewards *rewards;

    struct record record; /* the table has a copy, which lines are played on */
    char name[STORED_NAME_SIZE]; /* among the saved games, or empty */
    int table_serial;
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
};

extern const struct screen review_screen;

/* reviewing.c */
/* Of the given record, to the end of its line; of the saved game that the path
 * names; or else of the game at the table. */
void reviewing_enter(void *context, const struct screen_args *args);
void reviewing_leave(void *context);
bool reviewing_resume(void *context);
void reviewing_ask(struct review_page *screen); /* about the next move */

/* Its review would give its hands and best moves away. */
bool is_being_played(const struct record *record);

void reviewing_end(void *context);
bool reviewing_is_done(const struct review_page *screen);

/* NULL at the summary. */
const struct judged_move *selected_move(const struct review_page *screen);
void select_move(struct review_page *screen, int index);

/* The next move worth a look after the selected one, or SUMMARY. */
int next_mistake(const struct review_page *screen);

/* The seat that leads where the graph is high. */
int graphed_seat(const struct play *play);

/* Only while a line is. */
const struct appraisal *line_on_show(const struct review_page *screen);
void start_line(struct review_page *screen, enum line_kind line);
void step_line(struct review_page *screen, int step);

/* Plays a running line on. Returns the seconds until its next move. */
double run_line(struct review_page *screen);

/* results.c: what becomes of a review. */
/* Keeps a seat's clearest mistakes as puzzles; returns how many. */
int keep_mistakes(struct rewards *rewards, const struct review *review,
                  int seat);
void tell_profile(struct review_page *screen);
bool can_try_again(const struct judged_move *move);
void try_again(struct review_page *screen);
void export_review(struct review_page *screen, const char *extension);
void export_page(struct review_page *screen);

/* Frees the report. */
void export_report(struct shell *shell, const char *name,
                   struct review_report *report,
                   const struct review_tally *tally);

/* marks.c */
struct colour grade_colour(const struct theme *theme, enum grade grade);

/* "31. a6", numbered as in the game's list of moves. */
struct phrase numbered_name(const struct judged_move *move);
struct phrase amount_of(const struct review *review, double points, bool exact,
                        bool is_signed);
void draw_grade(struct ui *ui, enum grade grade, struct point centre,
                float radius);

/* The selected move's grade, and the better move, over the board. */
void mark_board(struct review_page *screen);

/* panel.c: what the screen of many reviews has too. */

/* How far the engine is, or its fault. True if it should be asked again. */
bool show_working(struct ui *ui, struct rect *area,
                  const struct engine_client *engine, const char *fault,
                  const char *words, float share);
void accuracy_heads(struct ui *ui, struct rect head);

/* Cuts them off the right. The counts are from inaccuracies to blunders. */
void accuracy_columns(struct ui *ui, struct rect *row, const char *name,
                      double accuracy, const int counts[3]);

/* Each lays out, draws and reacts. */
void score_graph(struct review_page *screen, struct rect rect);
void review_panel(struct review_page *screen, struct rect rect);
void move_table(struct review_page *screen, struct scroll *scroll,
                struct rect *area, float row_height);

#endif
