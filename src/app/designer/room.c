#include "app/screens/screens.h"

static void designer_screen(struct app *app)
{
    struct rect page = page_of(&app->ui, 640);
    if (title_bar(&app->ui, &page, "designer")) {
        go_to(app, SCREEN_HOME);
    }
}

const struct room designer_room = {"designer", 0, designer_screen};
