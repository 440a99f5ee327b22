#include "app/study/study.h"

static void study_screen(struct app *app)
{
    struct rect page = page_of(&app->ui, 640);
    if (title_bar(&app->ui, &page, "study")) {
        go_to(app, SCREEN_HOME);
    }
}

const struct room study_room = {"study", 0, study_screen};

void analyse_game(struct app *app, const struct record *record, int node)
{
    (void)record;
    (void)node;
    go_to_room(app, &study_room);
}
