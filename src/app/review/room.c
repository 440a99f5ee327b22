#include "app/review/review.h"

static void review_screen(struct app *app)
{
    struct rect page = page_of(&app->ui, 640);
    if (title_bar(&app->ui, &page, "review")) {
        go_to(app, SCREEN_HOME);
    }
}

const struct room review_room = {"review", 0, review_screen};

void review_game(struct app *app)
{
    go_to_room(app, &review_room);
}
