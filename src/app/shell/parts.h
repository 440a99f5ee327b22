/* What several screens share, and that needs the shell or the list of scenes.
 */
#ifndef PARLOUR_APP_SHELL_PARTS_H
#define PARLOUR_APP_SHELL_PARTS_H

#include "app/graphics/graphics.h"
#include "app/scene/scene.h"
#include "app/ui/page.h"

struct shell;

/* game_parts.c. Each cuts its height off `area`. */

/* A family of games, and one of them; or one whose positions can be set up.
 * True if the choice has changed. */
bool choose_game(struct ui *ui, struct rect *area, struct setup *setup);
bool choose_board_game(struct ui *ui, struct rect *area, struct setup *setup);

/* Shows nothing for a game with a fixed number. */
void choose_seat_count(struct ui *ui, struct rect *area,
                       const struct game *game, int *seats);
void rules_paragraphs(struct ui *ui, struct rect *area,
                      const struct game *game);

/* parts.c */

/* The place for a form that scrolls in page_scroll(), with `foot` more under
 * it. A wide screen shows a sample game beside it. */
struct rect form_page(struct shell *shell, const char *title, const char *game,
                      int plies, float foot, bool *back);

/* Cuts a lane for messages off the foot of a table's place, unless the screen
 * is too small to spare one that is mostly empty. */
void keep_message_lane(struct shell *shell, struct rect *area);

struct game_supply;

/* Cuts a button for them off the right of a row, if there are any. */
void review_all_button(struct shell *shell, struct rect *row,
                       const struct game_supply *games);

/* scroll_begin() and scroll_end() for the page. */
struct rect page_begin(struct shell *shell, struct rect page);
void page_end(struct shell *shell, struct rect rest);

/* Gives the player a file, and frees its bytes. `news` is still to be
 * translated, with {1} for the place; `failure` titles a notice. */
void export_file(struct shell *shell, const char *name, struct text *bytes,
                 const char *news, const char *failure);

/* Cuts off a Cancel button and an accented one; true if the second is pressed.
 */
bool confirm_buttons(struct shell *shell, struct rect *area, const char *label);

/* Cuts off an OK button, which closes the dialog. */
void ok_button(struct shell *shell, struct rect *area);

/* Cuts off some words, Export and Import; true if the first is pressed. */
bool transfer_buttons(struct shell *shell, struct rect *area,
                      const char *words);

/* A dialog's words, a field for a game, and a way to a file. True once what is
 * in dialog_field() should be opened; a paste is left to the app. */
bool opening_form(struct shell *shell, struct rect *area, const char *words,
                  const char *placeholder);

/* Says what is wrong in that dialog, which stays open with its text. */
void object_to_opening(struct shell *shell, const char *why);

/* A game a few moves in, with one in the air, to look at. */
void view_sample_game(const struct ui *ui, const char *game, int plies,
                      float yaw, struct rect area, struct board_view *view);

/* Roughly, if they are `moving` and the quality is low. */
void draw_boards(struct shell *shell, const struct board_view *views, int count,
                 struct rect area, bool moving);

/* NULL while the GL context is lost. */
struct graphics *shell_graphics(struct shell *shell);

/* browser.c: whatever is chosen is then opened. */
void browse_files(struct shell *shell);

#endif
