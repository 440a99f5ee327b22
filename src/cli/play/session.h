/* A game played in the terminal. */
#ifndef PARLOUR_CLI_PLAY_SESSION_H
#define PARLOUR_CLI_PLAY_SESSION_H

#include "base/line_reader.h"
#include "cli/options.h"
#include "play/hand_over.h"
#include "play/manners.h"
#include "play/narration.h"
#include "play/requests.h"
#include "profile/ledger.h"
#include "profile/revision.h"
#include "table/table.h"
#include "voice/dialogue/dialogue.h"

/* The game in sentences, printed or spoken. */
struct telling {
    struct narrator narrator;
    struct speaker *speaker; /* NULL unless it speaks */
    struct text news;        /* since a person last chose, to be repeated */
    bool news_is_old;
    bool plain;
    int node; /* up to which the record has been told */
    struct clock_watch clock;
};

struct listening_post {
    struct listener *listener;     /* NULL until it is first needed */
    struct microphone *microphone; /* the same */
    struct text choice;            /* of microphone; empty for the usual one */
    struct dialogue dialogue;
    bool on_enter;
    bool hands_free;
    bool shows_meter;
};

struct session {
    const struct call *call;
    struct line_reader *input;
    struct table table;
    struct player *players[GAME_MAX_SEATS]; /* which the table borrows */
    struct mannered_player mannered[GAME_MAX_SEATS];
    struct text seats;        /* their players' names, separated by commas */
    struct player *adviser;   /* made at the first hint */
    struct text save_path;    /* empty until the first save, unless given */
    struct revision revision; /* of that file */
    double revision_time;
    int last_viewer;
    bool unsaved;
    bool save_failed;
    struct text line;
    struct text out;
    struct telling telling;
    struct listening_post post;
    struct ledger ledger;
    struct earnings earnings; /* that have yet to be shown */
    bool is_counted;
};

/* Plays `call`'s game, reading from `input`. */
enum exit_status session_run(const struct call *call,
                             struct line_reader *input);

/* opening.c: a new game or a saved one, with its seats, clock and file. */
enum exit_status session_open(struct session *session);
void session_close(struct session *session);

/* Takes over a later state of the same game, and keeps the seats. */
void session_take_up(struct session *session, struct record *newer);

/* saving.c */

/* Makes `path` the game's file. What it held is kept as "PATH~". */
bool session_save_as(struct session *session, const char *path,
                     struct error *error);

/* Saves, choosing a file in the user's data folder if there is none yet, or if
 * another program has saved other moves in the game's own. */
bool session_save(struct session *session, struct error *error);

/* Whether the game has gone on elsewhere, and now waits for no computer. */
bool session_is_behind(const struct session *session);

/* Takes up the game as it has gone on elsewhere, if it has, and says so. */
bool session_catch_up(struct session *session);

/* Adds the path of the last game saved in the user's data folder, if any. */
bool add_latest_save(struct text *out);

/* rewards.c: the game's part in the profile. */
bool rewards_open(struct session *session, struct error *error);
void rewards_note_hint(struct session *session);

/* Counts the game if it has just ended. */
void rewards_follow(struct session *session);
void rewards_leave(struct session *session);
void rewards_show(struct session *session);

/* cards.c */
void cards_open(struct session *session);

/* A call that a person could make, and whose text starts with `word`. */
bool cards_find_call(const struct session *session, const char *word,
                     struct action *call);

/* Waits while the table holds the turn back. NULL if nothing was typed. */
char *cards_await_call(struct session *session);

/* Whether several people share the terminal, and have hands to hide. */
bool cards_are_shared(const struct table *table);

/* Where people share the terminal, before and after a person's turn. The first
 * is false if they leave instead. */
bool cards_hand_over(struct session *session);
void cards_cover(struct session *session);

/* telling.c */
void telling_open(struct session *session);
void telling_close(struct session *session);

/* Obeys "plain" and "speak"; false for any other line. */
bool telling_obey(struct session *session, const char *line);

/* Tells what has happened since the last call. */
void tell_news(struct session *session);

/* Tells a person that it is their turn. */
void tell_turn(struct session *session);
void tell_hint(struct session *session, const struct action *action);
void tell_again(struct session *session);
void tell_low_clock(struct session *session);

/* Prints and speaks what the narrator holds. */
void tell_reply(struct session *session);

/* Speaks words that have been printed some other way. */
void tell_aloud(struct session *session, const char *words);
bool telling_is_speaking(const struct session *session);
void telling_hush(struct session *session);

/* Waits until all has been said. */
void telling_finish(struct session *session);

/* listening.c */
void listening_open(struct session *session);
void listening_close(struct session *session);

/* Prompts, and waits for a line from a seat's person until `goes_on` is false.
 * It answers questions itself, and gives what was spoken as if it were typed.
 */
enum line_status await_line(struct session *session, int seat,
                            const char *prompt,
                            bool (*goes_on)(const struct session *session));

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
