/* Between the files of the study: the analysis board, the position editor and
 * the list of a file's games. */
#ifndef PARLOUR_APP_STUDY_INSIDE_H
#define PARLOUR_APP_STUDY_INSIDE_H

#include "app/model/draft.h"
#include "app/model/helped.h"
#include "app/study/study.h"
#include "coach/analysis/analysis.h"
#include "coach/analysis/notebook.h"
#include "coach/collection/search.h"

enum study_page { PAGE_BOARD, PAGE_EDITOR, PAGE_GAMES };
enum study_tab { TAB_SCORES, TAB_LINES, TAB_GAMES, TAB_COUNT };

enum study_dialog {
    STUDY_MENU,
    STUDY_OPEN,
    STUDY_NEW,
    STUDY_NOTE,
    STUDY_EXPORT,
    STUDY_DELETE,
    STUDY_REPLACE,
    STUDY_DISCARD, /* the editor's position */
    STUDY_DAMAGE,
};

enum { EDITOR_STEPS = 128, NEXT_PIECE = OCCUPANT_KINDS };

struct editor {
    struct layout layout;
    struct layout earlier[EDITOR_STEPS]; /* to undo; the latest is last */
    int steps;
    struct objection objection;
    bool doubtful[MAX_CELLS];
    int brush;                 /* an enum occupant, or NEXT_PIECE */
    const struct room *caller; /* may be NULL */
    struct draft stored;
};

/* A move of the notebook, as it is written in the tree. */
struct written_move {
    int node;
    int depth; /* 0 on the main line */
    bool starts_line;
    int number;    /* 0 if it goes without */
    bool is_reply; /* the second move of that number */
    char name[64]; /* empty for a pass */
};

struct archive {
    struct game_collection collection;
    struct phrase name;
    bool has_several_files; /* so that each fault names its own */
    struct text name_lists[COLLECTION_NAME_LISTS];
    struct text_field player;
    int follows_board; /* the list has only the games that reach the position */
    struct findings listed;
    struct findings here; /* for the position on the board */
    struct scroll scroll;
};

struct study {
    enum study_page page;
    enum study_dialog dialog;
    int tab;
    struct scroll scrolls[TAB_COUNT];
    int table_serial;
    char came_from[STORED_NAME_SIZE]; /* a saved game; empty for the home screen
                                       */

    struct notebook notebook;
    struct notebook incoming; /* waits for the answer to STUDY_REPLACE */
    struct written_move *written;
    int written_count;
    int revealed_node;
    bool passes_soon;
    bool save_failed;
    struct revision revision; /* of the stored notebook */
    struct games_in_play games_in_play;

    struct analysis analysis;
    bool paused;
    double asked_slice; /* of the job that the engine has; 0 if it has none */
    int asked_serial;

    struct editor editor;
    struct archive archive;
    const struct game *chosen_game; /* in STUDY_NEW */
};

struct study *study_of(const struct app *app);

/* room.c */

/* Goes to a page, from anywhere in the app. */
void study_show(struct app *app, enum study_page page);
void study_leave(struct app *app);

/* Puts a state on the table, with no moves before it. */
void study_seat(struct app *app, const struct game_state *state,
                struct practice practice);
void study_complain(struct app *app, const struct error *error);

/* keeping.c */

/* Makes sure that there is a notebook: the stored one, or else a new one. */
bool study_restore(struct app *app);

/* After a change to the notebook's tree. */
void study_keep(struct app *app);

/* See catch_up in struct room. */
void study_catch_up(struct app *app, const char *overtaken);

/* Opens a copy of a record, after a question if that would lose something. */
void study_open(struct app *app, const struct record *record, int node,
                bool is_own_work);
void study_open_state(struct app *app, const struct game_state *state,
                      bool is_own_work);
void study_accept_incoming(struct app *app);
bool study_shelve(struct app *app);

/* Starts a real game, against the last set-up's opponent. */
void study_play_from(struct app *app, const struct game_state *state);

/* walking.c */
void study_seat_notebook(struct app *app);
void study_go_to(struct app *app, int node); /* accepts RECORD_NONE */
void study_step_back(struct app *app);
void study_step_on(struct app *app);
void study_play(struct app *app, const struct action *moves, int count);
void study_delete(struct app *app);
void study_tell_best(struct app *app);
double study_update(struct app *app);
void study_take_answer(struct app *app, const char *answer);

/* taking.c */
bool study_take(struct app *app, const struct event *event);
void study_take_typed(struct app *app, const char *text);

/* screen.c */
void analysis_page(struct app *app);

/* Draws the table and its title, and gives the rest of the screen. `buttons`
 * gets the room for so many beside the title. */
struct rect study_table(struct app *app, const char *title,
                        const char *subtitle, float least_rest,
                        int button_count, struct rect *buttons, bool *back);

/* Where a cell is on the screen, and how wide. */
struct point study_cell_on_screen(const struct app *app, struct point place,
                                  float *width);
struct point study_cell_centre(const struct app *app, int cell);

/* A row of a list, which is left out while it is far from sight. */
bool study_row_is_near(const struct ui *ui, struct rect row);
bool study_row(struct ui *ui, struct rect row, const char *key,
               const char *name);

/* scores.c */
struct phrase scores_words(const struct game *game,
                           const struct appraisal *appraisal);
void scores_draw_on_board(struct app *app);
void scores_status(struct app *app, struct rect bar);
void scores_list(struct app *app, struct rect *area, float row_height);

/* lines.c */
void lines_rewrite(struct study *study);
void lines_list(struct app *app, struct rect *area, float row_height);

/* explorer.c */
void explorer_refresh(struct app *app);
void explorer_list(struct app *app, struct rect *area, float row_height);

/* game_list.c */
void game_list_page(struct app *app);
void game_list_refresh(struct app *app);

/* editing.c */
void position_seat(struct app *app);
void position_change(struct app *app, const struct layout *layout);
void position_set_state(struct app *app, const struct game_state *state);
void position_set_game(struct app *app, const struct game *game);
void position_undo(struct app *app);
void position_leave(struct app *app);
void position_finish(struct app *app, bool plays);

/* drafts.c */
void position_store(struct app *app);
void position_resume(struct app *app);
void position_catch_up(struct app *app);

/* editor.c */
void position_page(struct app *app);

/* dialogs.c */
void study_ask(struct app *app, enum study_dialog dialog);
void study_dialog(struct app *app);
void study_copy(struct app *app);

#endif
