#include "app/screens/screens.h"

static void progress_screen(struct app *app)
{
    struct rect page = page_of(&app->ui, 640);
    if (title_bar(&app->ui, &page, "progress")) {
        go_to(app, SCREEN_HOME);
    }
}

const struct room progress_room = {"progress", 0, progress_screen};
