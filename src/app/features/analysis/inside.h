/* Between the files of the analysis: the analysis board, the position editor
 * and the list of a file's games. */
#ifndef PARLOUR_APP_FEATURES_ANALYSIS_INSIDE_H
#define PARLOUR_APP_FEATURES_ANALYSIS_INSIDE_H

#include "app/drivers/helped.h"
#include "app/features/analysis/book.h"
#include "app/shell/shell.h"
#include "app/store/draft.h"
#include "app/study/archive.h"
#include "coach/analysis/findings.h"
#include "coach/analysis/notebook.h"

enum analysis_page { PAGE_BOARD, PAGE_EDITOR, PAGE_GAMES };
enum analysis_tab { TAB_SCORES, TAB_LINES, TAB_BOOK, TAB_GAMES, TAB_COUNT };

enum { EDITOR_STEPS = 128, NEXT_PIECE = OCCUPANT_KINDS };

struct editor {
    struct piece_layout layout;
    struct piece_layout earlier[EDITOR_STEPS]; /* to undo; the latest is last */
    int steps;
    struct objection objection;
    bool doubtful[MAX_CELLS];
    int brush;          /* an enum occupant, or NEXT_PIECE */
    bool is_boards_own; /* else another screen has opened it */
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

struct game_list {
    int serial;        /* the archive's, at the last search */
    int follows_board; /* it has only the games that reach the position */
    struct search_results found;
    struct scroll scroll;
};

/* For the position on the board. */
struct explorer {
    int serial; /* as above */
    struct search_results found;
};

/* A note goes into the notebook as it is typed, so Cancel needs what it was. */
struct note_in_hand {
    struct text before;
    bool was_edited; /* the notebook */
    bool is_changed;
    struct digest field; /* when it was last taken in */
};

struct thinking {
    bool paused;
    double since;       /* the position's seconds when its allowance began */
    double asked_slice; /* of the job that the engine has; 0 if it has none */
    int asked_serial;
    struct findings findings;
    bool has_read_findings;
    double unstored_seconds; /* of thought that the stored findings lack */
};

struct analysis_board {
    struct shell *shell;
    struct ui *ui;
    struct app_settings *settings;
    struct sounds *sounds;
    struct remarks *remarks;
    struct engine_client *engine;
    struct play *play;
    struct viewing *viewing;
    struct tabletop *tabletop;
    struct accessibility *access;
    struct archive *archive;

    enum analysis_page page;
    int tab;
    struct scroll scrolls[TAB_COUNT];
    int table_serial;

    struct notebook notebook;
    struct notebook incoming; /* waits for the answer to its question */
    struct written_move *written;
    int written_count;
    int revealed_node;
    bool passes_soon;
    bool save_failed;
    struct revision revision; /* of the stored notebook */
    struct games_in_play games_in_play;

    struct analysis analysis;
    struct thinking thinking;
    struct action unfolded;          /* the move whose line is shown whole */
    const struct lines *unfolded_in; /* NULL if there is none */
    struct board_book book;

    struct note_in_hand note;
    struct editor editor;
    struct game_list list;
    struct explorer explorer;
    const struct game *chosen_game; /* for a new analysis */
};

extern const struct screen analysis_screen;

/* feature.c */

/* Goes to a page, from anywhere in the app. */
bool analysis_has_board(const struct game *game);
struct screen_address position_address(const struct game_state *state);
void analysis_show(struct analysis_board *board, enum analysis_page page);

/* Puts a state on the table, with no moves before it. */
void analysis_seat(struct analysis_board *board, const struct game_state *state,
                   struct practice practice);
void analysis_complain(struct shell *shell, const struct error *error);

/* keeping.c */

/* Makes sure that there is a notebook: the stored one, or else a new one. */
bool analysis_restore(struct analysis_board *board);

/* After a change to the notebook's tree. */
void analysis_keep(struct analysis_board *board);

/* See catch_up in struct screen. */
void analysis_catch_up(void *context, const char *overtaken);

/* Opens a copy of a record, after a question if that would lose something. */
void analysis_open(struct analysis_board *board, const struct record *record,
                   int node, bool is_own_work);
void analysis_open_state(struct analysis_board *board,
                         const struct game_state *state, bool is_own_work);
void analysis_accept_incoming(struct analysis_board *board);
bool analysis_save_as_game(struct analysis_board *board);

/* Starts a real game, against the last set-up's opponent. */
void analysis_play_from(struct analysis_board *board,
                        const struct game_state *state);

/* walking.c */
void analysis_seat_notebook(struct analysis_board *board);
void analysis_go_to(struct analysis_board *board,
                    int node); /* accepts RECORD_NONE */
void analysis_step_back(struct analysis_board *board);
void analysis_step_on(struct analysis_board *board);
void analysis_play_moves(struct analysis_board *board,
                         const struct action *moves, int count);
void analysis_delete(struct analysis_board *board);
void analysis_tell_best(struct analysis_board *board);
double analysis_update(void *context);

/* Adds a line from the position on the board, and goes to its first move. */
void analysis_add_line(struct analysis_board *board,
                       const struct player_line *line);

/* thinking.c */

/* Turns to the notebook's position. */
void thinking_follow(struct analysis_board *board);

/* Gives the engine its next job, or takes back one that is not wanted. */
void thinking_drive(struct analysis_board *board);

/* Whether it is paused, or has had its time for this position. */
bool thinking_rests(const struct analysis_board *board);
void thinking_toggle(struct analysis_board *board);

/* These store what has been found. */
void thinking_leave(struct analysis_board *board);
void thinking_close(struct analysis_board *board);

/* thinking_settings.c */
extern const struct dialog_type analysis_engine_dialog;

/* The settings, within what this computer has. */
struct analysis_choices thinking_choices(const struct analysis_board *board);

/* taking.c */
/* Goes to the database's list. `game` is what it holds, and may be NULL. */
void analysis_show_games(struct analysis_board *board, const struct game *game);

/* False if they hold no games, or if one file holds only one. */
bool analysis_take_files(void *context, const struct incoming *files,
                         int count);
bool analysis_take(void *context, const struct event *event);
void analysis_take_typed(struct analysis_board *board, const char *text);

/* screen.c */
void analysis_page(struct analysis_board *board);

/* Draws the table and its title, and gives the rest of the screen. `buttons`
 * gets the room for so many beside the title. */
struct rect analysis_table(struct analysis_board *board, const char *title,
                           const char *subtitle, float least_rest,
                           int button_count, struct rect *buttons, bool *back);

/* Where a cell is on the screen, and how wide. */
struct point analysis_cell_on_screen(const struct viewing *viewing,
                                     struct point place, float *width);

bool analysis_row(struct ui *ui, struct rect row, const char *key,
                  const char *name);

/* scores.c */
struct phrase scores_words(const struct game *game,
                           const struct player_report *report);

/* For one of the engine's or the book's moves. Returns the colour to write on
 * it. */
struct colour scores_badge(struct ui *ui, const struct lines *lines, int index,
                           struct rect rect, struct colour ground);
void scores_draw_on_board(struct analysis_board *board,
                          const struct lines *lines);

/* score_list.c */
void scores_status(struct analysis_board *board, struct rect bar);
void scores_rows(struct analysis_board *board, const struct lines *lines,
                 struct rect *area, float row_height);
void scores_list(struct analysis_board *board, struct rect *area,
                 float row_height);

/* lines.c */
void lines_rewrite(struct analysis_board *board);
void lines_list(struct analysis_board *board, struct rect *area,
                float row_height);

/* explorer.c */
void explorer_refresh(struct analysis_board *board);
void explorer_list(struct analysis_board *board, struct rect *area,
                   float row_height);

/* In place of the games, while there are none or they are not open yet. */
void explorer_invitation(struct analysis_board *board, struct rect *area,
                         bool is_open);

/* game_list.c */
void game_list_page(struct analysis_board *board);
void game_list_refresh(struct analysis_board *board);

/* editing.c */
/* See struct screen_args. */
void edit_position(struct analysis_board *board, const struct game_state *state,
                   const bool doubtful[MAX_CELLS]);
void position_seat(struct analysis_board *board);
void position_change(struct analysis_board *board,
                     const struct piece_layout *layout);
void position_set_state(struct analysis_board *board,
                        const struct game_state *state);
void position_set_game(struct analysis_board *board, const struct game *game);
void position_undo(struct analysis_board *board);
void position_leave(struct analysis_board *board);
void position_finish(struct analysis_board *board, bool plays);

/* drafts.c */
void position_store(struct analysis_board *board);
void position_resume(struct analysis_board *board);
void position_catch_up(struct analysis_board *board);

/* editor.c */
void position_page(struct analysis_board *board);

/* dialogs.c */
extern const struct dialog_type analysis_menu_dialog, analysis_open_dialog,
    analysis_new_dialog, analysis_note_dialog, analysis_export_dialog,
    analysis_delete_dialog, analysis_replace_dialog, analysis_discard_dialog,
    analysis_damage_dialog;
void analysis_ask(struct analysis_board *board,
                  const struct dialog_type *dialog, const char *focus);
void analysis_copy(struct analysis_board *board);

#endif
