/* Playing through a camera: what the rest of the app and the back ends call. */
#ifndef PARLOUR_APP_SIGHT_SIGHT_H
#define PARLOUR_APP_SIGHT_SIGHT_H

#include "app/geometry.h"
#include "base/error.h"

struct app;
struct image;

/* Whether the game is being played through the camera, which lays it out. */
bool sight_has_game(const struct app *app);
void sight_lay_out(struct app *app, struct rect page);
void sight_menu_row(struct app *app, struct rect *area);

/* Whether the file chooser should list a file, for the screen that opened it.
 */
bool sight_wants_file(const struct app *app, const char *name, bool is_game);

/* Takes what the camera has for the app, and returns whether a frame is due. */
bool sight_see(struct app *app);

/* Takes the photo's pixels over. If it is NULL, the error says why. */
void sight_take_photo(struct app *app, struct image *photo,
                      const struct error *error);

#endif
