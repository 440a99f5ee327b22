#include "app/screens/screens.h"

static void sight_screen(struct app *app)
{
    struct rect page = page_of(&app->ui, 640);
    if (title_bar(&app->ui, &page, "sight")) {
        go_to(app, SCREEN_HOME);
    }
}

const struct room sight_room = {"sight", 0, sight_screen};
