#include "app/screens/screens.h"

static void puzzles_screen(struct app *app)
{
    struct rect page = page_of(&app->ui, 640);
    if (title_bar(&app->ui, &page, "puzzles")) {
        go_to(app, SCREEN_HOME);
    }
}

const struct room puzzles_room = {"puzzles", 0, puzzles_screen};
