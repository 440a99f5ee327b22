/* A game played in the terminal. */
#ifndef PARLOUR_CLI_PLAY_SESSION_H
#define PARLOUR_CLI_PLAY_SESSION_H

#include "base/line_reader.h"
#include "cli/options.h"
#include "table/table.h"

struct session {
    const struct call *call;
    struct line_reader *input;
    struct table table;
    struct text seats;      /* their players' names, separated by commas */
    struct player *adviser; /* made at the first hint */
    struct text save_path;  /* empty until the first save, unless given */
    int last_viewer;
    bool unsaved;
    bool save_failed;
    struct text line;
    struct text out;
};

/* Plays `call`'s game, reading from `input`. */
enum exit_status session_run(const struct call *call,
                             struct line_reader *input);

/* opening.c: a new game or a saved one, with its seats, clock and file. */
enum exit_status session_open(struct session *session);
void session_close(struct session *session);

/* saving.c */

/* Makes `path` the game's file. What it held is kept as "PATH~". */
bool session_save_as(struct session *session, const char *path,
                     struct error *error);

/* Saves, choosing a file in the user's data folder if there is none yet. */
bool session_save(struct session *session, struct error *error);

/* Adds the path of the last game saved in the user's data folder, if any. */
bool add_latest_save(struct text *out);

/* cards.c */
void cards_open(struct session *session);

/* A call that a person could make, and whose text starts with `word`. */
bool cards_find_call(const struct session *session, const char *word,
                     struct action *call);

/* Waits while the table holds the turn back. NULL if nothing was typed. */
char *cards_await_call(struct session *session);

/* Where people share the terminal, before and after a person's turn. The first
 * is false if they leave instead. */
bool cards_hand_over(struct session *session);
void cards_cover(struct session *session);

/* screen.c */

/* The seat whose cards the terminal may show; SEAT_NONE if none. */
int screen_viewer(const struct session *session);
void screen_show_board(struct session *session, bool mark_moves);
void screen_show_action(struct session *session,
                        const struct player_report *report);
void screen_show_moves(struct session *session);
void screen_show_help(const struct game *game);

/* Prints how to go on with the saved game. */
void screen_show_saved(struct session *session);

#endif
