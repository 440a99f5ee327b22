/* The app's state, and what every screen may ask of the shell. */
#ifndef PARLOUR_APP_SHELL_SHELL_H
#define PARLOUR_APP_SHELL_SHELL_H

#include "app/client/online.h"
#include "app/drivers/play.h"
#include "app/drivers/saved_games.h"
#include "app/graphics/graphics.h"
#include "app/shell/dialogs.h"
#include "app/shell/intake.h"
#include "app/shell/saving.h"
#include "app/shell/screen.h"
#include "app/ui/scroll.h"
#include "app/ui/text_field.h"
#include "app/ui/widgets.h"

/* How the player is looking at the game. */
struct viewing {
    struct orbit turned; /* away from the usual view; a zoom of 0 is none */
    struct orbit from;   /* the view is easing from here */
    struct orbit camera;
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
    /* For a table whose choices are controls. */
    int choices_node; /* that they were made at, plus 1 */
    bool hint_taken;
    bool focused; /* one of them has been given the focus */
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
    bool is_opening;  /* the dialog is an opening_form() */
    bool table_shown; /* in the last pass */
    struct rect running_clock;
    int late_frames;
    int frames;
    double last_frame_at;
    double started_at;

    struct app_settings settings;
    struct saving saving;
    struct themes themes;
    struct sounds sounds;
    struct remarks remarks;
    struct rect remark_room; /* they rise from its foot */
    struct engine_client engine;
    struct play play;
    struct online online;
    struct viewing viewing;
    void *table_state;                /* its table type's own */
    char put_aside[STORED_NAME_SIZE]; /* the game that practice has displaced */
    struct accessibility *access;
    struct rewards *rewards;
    /* Takes an event as if from the back end. */
    void (*dispatch)(struct app *app, const struct event *event);

    struct screens screens;
    struct scroll scroll;
    struct {
        struct board_view views[MAX_SCENES];
        int count;
    } samples;                             /* that wait to be drawn */
    const struct dialog_type *dialog_type; /* NULL if none is open */
    void *dialog_context;
    struct dialog dialog;
    struct text_field field;
    struct phrase objection; /* to what is in an opening_form() */
    struct phrase notice[2]; /* a title and its story */
    struct {
        struct text folder;
        struct text listing;
    } chooser;
    struct intake intake;
};

/* game_parts.c */
/* A family of games, and one of them; or one whose positions can be set up. */
bool choose_game(struct ui *ui, struct rect *area, struct setup *setup);
bool choose_board_game(struct ui *ui, struct rect *area, struct setup *setup);

/* Shows nothing for a game with a fixed number. */
bool choose_seat_count(struct ui *ui, struct rect *area,
                       const struct game *game, int *seats);
void rules_paragraphs(struct ui *ui, struct rect *area,
                      const struct game *game);
/* See sample in struct table_type. */
void draw_samples(struct app *app, struct rect area, bool moving);

/* games.c */
bool shows_table(const struct app *app);

void start_game(struct app *app, const struct setup *setup);
void show_game(struct app *app); /* that has just been opened */
void leave_game(struct app *app);

/* Takes up what other programs have saved of the game at the table. */
void catch_up_game(struct app *app);

/* Says why, if others at a remote table would be left waiting or cheated. */
bool must_stay_at_table(struct app *app);

/* Each takes the record over, and puts away the game at the table. The first
 * shows it as a game of its own, and the second leaves the screen as it is. */
void start_game_from(struct app *app, struct record *record);
void start_practice(struct app *app, struct record *record,
                    struct practice practice);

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

void two_line_title(struct ui *ui, struct rect bar, const char *title,
                    const char *subtitle);
bool choose_level(struct ui *ui, struct rect *area, const char *key,
                  int *level);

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

/* viewing.c */
int board_size(const struct app *app); /* 0 at a table with no cells */
bool board_is_flipped(const struct app *app);
/* The middle of a game's cell, on the board as it is turned. */
struct point centre_on_show(const struct app *app, int cell);
struct rect cell_on_screen(const struct app *app, int seen_cell);
void probe_point(const struct app *app, const char *key, struct point at,
                 struct text *out);

/* The seat whose pieces and card are nearer the player. */
int board_near_seat(const struct app *app);

/* Between a game's cells and those on show, either way. */
int board_flipped_cell(const struct app *app, int cell);

/* A game's cell as the voice counts it, from 1 at a1. */
void board_place_of(const struct app *app, int cell, int *file, int *row);

/* browser.c */
void browse_files(struct app *app);

#endif
