/* The app's state, and the screens that show it. */
#ifndef PARLOUR_APP_SCREENS_SCREENS_H
#define PARLOUR_APP_SCREENS_SCREENS_H

#include "app/access/access.h"
#include "app/cards/card_view.h"
#include "app/graphics/graphics.h"
#include "app/model/play.h"
#include "app/model/shelf.h"
#include "app/online/online.h"
#include "app/screens/intake.h"
#include "app/screens/room.h"
#include "app/ui/scroll.h"
#include "app/ui/text_field.h"
#include "app/ui/widgets.h"

enum screen {
    SCREEN_HOME,
    SCREEN_SETUP,
    SCREEN_GAME,
    SCREEN_SAVED,
    SCREEN_SETTINGS,
    SCREEN_ABOUT,
    SCREEN_ONLINE,
    SCREEN_ROOM,
};

enum { ROOM_COUNT = 8 };

enum dialog_kind {
    DIALOG_NONE,
    DIALOG_MENU,
    DIALOG_MOVES,
    DIALOG_RESIGN,
    DIALOG_SAY,
    DIALOG_EXPORT,
    DIALOG_OFFER,
    DIALOG_GAME_OVER,
    DIALOG_CARD_MENU,
    DIALOG_SCORES,
    DIALOG_DEAL_OVER,
    DIALOG_LAST_TRICK,
    DIALOG_CARD_RULES,
    DIALOG_NAME,   /* the one at `naming` */
    DIALOG_DELETE, /* the saved game in `subject` */
    DIALOG_OPEN,
    DIALOG_BROWSE,
    DIALOG_ENCODING,
    DIALOG_RULES,
    DIALOG_NOTICE,
    DIALOG_TYPED_MOVE,
    DIALOG_CONSENT, /* to a browser's recogniser */
    DIALOG_QUESTION,
    DIALOG_PHRASES,
    DIALOG_EXCHANGE,
    DIALOG_ROOM,
};

/* Of DIALOG_QUESTION. A password comes straight after what it goes with. */
enum question {
    ASK_SERVER,
    ASK_CODE,
    ASK_FRIEND,
    ASK_DIRECT_ADDRESS,
    ASK_DIRECT_PORT,
    ASK_GUEST_NAME,
    ASK_SIGN_UP_NAME,
    ASK_SIGN_UP_PASSWORD,
    ASK_LOG_IN_NAME,
    ASK_LOG_IN_PASSWORD,
    ASK_OLD_PASSWORD,
    ASK_NEW_PASSWORD,
    ASK_DELETE,
    ASK_DELETE_GUEST,
    ASK_LEAVE,
    ASK_LEAVE_DIRECT,
    ASK_LEAVE_UNSENT,
};

/* How the player is looking at the game. */
struct viewing {
    struct camera turned; /* away from the usual view; a zoom of 0 is none */
    struct camera from;   /* the view is easing from here */
    struct camera camera;
    double eased_at;
    double handled_at;
    struct lens lens;
    int cursor;    /* the keys' cell, as the board is seen */
    bool swapped;  /* the player has turned the board round */
    bool grasping; /* a piece follows the pointer */
    struct scroll moves;
    int revealed_node;
    bool result_seen;
    struct rect result_room;
};

struct app {
    struct fonts *fonts;
    struct graphics *graphics; /* NULL while the context is lost */
    struct ui ui;
    float units_per_point;
    bool hidden;
    bool stirred; /* since the last frame, by anything but a clock's tick */
    bool slow;    /* found to be, for the automatic quality */
    bool settings_changed;
    bool settings_unsaved;
    bool store_is_failing;
    bool warned_of_closing;
    bool is_opening;  /* the dialog is an opening_form() */
    bool table_shown; /* in the last pass */
    bool leaves_game; /* a remote one, once its screen is done with it */
    struct rect running_clock;
    int late_frames;
    int frames;
    double last_frame_at;
    double started_at;
    double saves_again_at; /* 0 while all is saved */
    double caught_up_at;
    double touched_at;

    struct settings settings;
    struct settings stored_settings;
    char noted_game[STORED_NAME_SIZE]; /* that we last made the last game */
    struct themes themes;
    struct sounds sounds;
    struct remarks remarks;
    struct rect remark_room; /* they rise from its foot */
    struct shelf shelf;
    struct shelf_entry last_game;
    struct play play;
    struct online online;
    struct viewing viewing;
    struct card_view cards;
    struct access access;

    void *room_states[ROOM_COUNT];

    enum screen screen;
    int pages_turned;
    const struct room *room; /* of SCREEN_ROOM */
    enum screen settings_opener;
    struct scroll scroll;
    enum dialog_kind dialog_kind;
    struct dialog dialog;
    int subject;
    enum question question;
    char first_answer[FIELD_SIZE];
    char *naming; /* NAME_SIZE bytes of the settings */
    struct text_field field;
    struct phrase objection; /* to what is in an opening_form() */
    struct phrase notice[2]; /* a title and its story */
    struct text folder;      /* being browsed */
    struct text listing;
    struct intake intake;
};

/* Each lays out, draws and reacts: see ui/ui.h. */
void home_screen(struct app *app);
void setup_screen(struct app *app);
void game_screen(struct app *app);
void saved_screen(struct app *app);
void settings_screen(struct app *app);
void about_screen(struct app *app);
void game_dialog(struct app *app);
void general_dialog(struct app *app);

/* In app/cards. Those that return a truth say whether they changed a setting.
 */
void card_screen(struct app *app);
void card_dialog(struct app *app);
void show_next_hand(struct app *app); /* where people share the screen */
void card_rules(struct ui *ui, struct rect *area);
bool card_options(struct ui *ui, struct rect *area,
                  struct card_options *options);
bool choose_card_table(struct app *app, struct rect *area);
void draw_sample_hand(struct ui *ui, struct rect area);

/* In app/lobby. */
void online_screen(struct app *app);
void online_dialog(struct app *app);
void online_draw_banner(struct app *app);
void online_follow_cue(struct app *app);
void online_open(struct app *app);
void online_leave_table(struct app *app); /* but not its server */
bool online_offers_rematch(const struct app *app);
void ask_question(struct app *app, enum question question);

/* setup.c: a family of games, and one of them. */
bool choose_game(struct ui *ui, struct rect *area, struct setup *setup);
bool choose_board_game(struct ui *ui, struct rect *area, struct setup *setup);

/* navigation.c */
bool can_continue(const struct app *app);
bool shows_table(const struct app *app);
void go_to(struct app *app, enum screen screen);
void leave_screen(struct app *app);
void open_dialog(struct app *app, enum dialog_kind kind, const char *focus);
void close_dialog(struct app *app);
void show_notice(struct app *app, const char *title, const char *story);
void ask_for_name(struct app *app, char name[NAME_SIZE]);
void start_game(struct app *app, const struct setup *setup);
void show_game(struct app *app); /* that has just been opened */
void leave_game(struct app *app);

/* Takes up what other programs have saved of the game at the table. */
void catch_up_game(struct app *app);

/* Reads again what the screen shows of the saved games. */
void list_saved_games(struct app *app);

/* From a room to the game of this name, which may be empty, or else to where
 * the player came from. */
void return_from_room(struct app *app, const char *name);

/* Says why, if others at a remote table would be left waiting or cheated. */
bool must_stay_at_table(struct app *app);

/* Each takes the record over, and puts away the game at the table. The first
 * shows it as a game of its own, and the second leaves the screen as it is. */
void start_game_from(struct app *app, struct record *record);
void start_practice(struct app *app, struct record *record,
                    struct practice practice);

/* Starts a task of model/tasks.h by its name, such as "review", in place of the
 * last. The room on show gets the answer, or '!' and what went wrong. */
void ask_engine(const char *task, const struct game *game, const char *text);

/* The button for what follows a game: mostly a rematch. */
struct button rematch_button(const struct app *app, enum look look);
void start_rematch(struct app *app);
void continue_game(struct app *app, const char *name);

/* From a file or the clipboard; `path` may be NULL. */
void open_game_from(struct app *app, const struct text *bytes,
                    const char *path);
void open_game_file(struct app *app, const char *path);

/* parts.c: what several screens share. */

/* The screen inside its margins, no wider than `width`. */
struct rect page_of(const struct ui *ui, float width);

/* Cuts off a bar with a way back, which Escape takes too. */
bool title_bar(struct ui *ui, struct rect *page, const char *title);

/* The place for a form that scrolls in app->scroll, with `foot` more under it.
 * A wide screen shows a sample game beside it. */
struct rect form_page(struct app *app, const char *title, const char *game,
                      int plies, float foot, bool *back);

/* Cuts off a Cancel button and an accented one; true if the second is pressed.
 */
bool confirm_buttons(struct app *app, struct rect *area, const char *label);

/* Cuts off an OK button, which closes the dialog. */
void ok_button(struct app *app, struct rect *area);

/* Cuts off some words, Export and Import; true if the first is pressed. */
bool transfer_buttons(struct app *app, struct rect *area, const char *words);

/* A dialog's words, a field for a game, and a way to a file. True once what is
 * in app->field should be opened; a paste is left to the app. */
bool opening_form(struct app *app, struct rect *area, const char *words,
                  const char *placeholder);

/* Says what is wrong in that dialog, which stays open with its text. */
void object_to_opening(struct app *app, const char *why);

bool menu_row(struct app *app, struct rect *area, const char *key,
              const char *label, enum icon icon);

/* Where a dialog goes: high up if it has a field, to clear a keyboard. */
struct rect dialog_room(const struct app *app, bool has_field);

/* A piece seen from above, with a number on it. */
void draw_score_disc(struct ui *ui, struct point centre, float radius,
                     bool light, int points);

/* A game a few moves in, with one in the air, to look at. */
void view_sample_game(const struct ui *ui, const char *game, int plies,
                      float yaw, struct rect area, struct board_view *view);

/* Roughly, if they are `moving` and the quality is low. */
void draw_boards(struct app *app, const struct board_view *views, int count,
                 struct rect area, bool moving);
void draw_remarks(struct app *app);

/* board.c: the table of the game on show, with its pointer and keys. */
void board_widget(struct app *app, struct rect area, float usual_pitch);
void board_toggle_view(struct app *app);
int board_size(const struct app *app);

/* The seat whose pieces and card are nearer the player. */
int board_near_seat(const struct app *app);

/* Between a game's cells and those on show, either way. */
int board_flipped_cell(const struct app *app, int cell);

/* A game's cell as the voice counts it, from 1 at a1. */
void board_place_of(const struct app *app, int cell, int *file, int *row);

/* board_marks.c */
void board_draw_marks(const struct app *app, const struct board_view *view,
                      int pointed, bool has_cursor);

/* game_dialogs.c */
void ask_for_remark(struct app *app);
void coach_menu_rows(struct app *app, struct rect *area);
void copy_game(struct app *app);
void export_game(struct app *app, const char *extension);
void export_record(struct app *app, const struct record *record,
                   const char *extension);

/* A rematch, a pause or a plain word, where no hint can be had. Else false. */
bool button_instead_of_hint(struct app *app, struct rect rect);
void after_game_buttons(struct app *app, struct rect buttons);

/* panels.c */
void player_card(struct app *app, struct rect rect, int seat);
void move_stepper(struct app *app, struct rect rect);

/* The plate of a move in a list, which can be pressed. It gives `type` for the
 * move's name, at `size`. */
bool move_plate(struct ui *ui, struct rect rect, int number, bool shown,
                float size, struct type *type);

/* Cuts the moves off `area`, and keeps the one on show in sight. */
void move_list(struct app *app, struct scroll *scroll, struct rect *area,
               float row_height);

/* browser.c */
void browse_files(struct app *app);
void browser_dialog(struct app *app, struct rect *area);

#endif
