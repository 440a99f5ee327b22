/* The table of any game for two on a board of square cells. */
#ifndef PARLOUR_APP_TABLES_BOARD_H
#define PARLOUR_APP_TABLES_BOARD_H

#include "app/tables/controls.h"

#define BOARD_QUESTIONS "moves, score, board, row 4"

extern const struct table_type board_table;

/* board.c: the board of the game on show, with its pointer and keys. */
void board_widget(struct app *app, struct rect area, float usual_pitch);
void board_toggle_view(struct app *app);

/* board_marks.c */
void board_draw_marks(const struct app *app, const struct board_view *view,
                      int pointed, bool has_cursor);
void board_draw_lesson_marks(const struct app *app,
                             const struct lesson_marks *marks);

/* board_screen.c, board_setup.c: see struct table_type. */
void board_screen(struct app *app);
bool choose_two_seats(struct app *app, struct rect *area);

/* board_dialogs.c */
extern const struct dialog_type menu_dialog, resign_dialog, offer_dialog,
    game_over_dialog;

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

#endif
