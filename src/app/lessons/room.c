#include "app/lessons/lessons.h"

static void lessons_screen(struct app *app)
{
    struct rect page = page_of(&app->ui, 640);
    if (title_bar(&app->ui, &page, "lessons")) {
        go_to(app, SCREEN_HOME);
    }
}

const struct room lessons_room = {"lessons", 0, lessons_screen};

static void rules_screen(struct app *app)
{
    struct rect page = page_of(&app->ui, 640);
    if (title_bar(&app->ui, &page, "rules")) {
        go_to(app, SCREEN_HOME);
    }
}

const struct room rules_room = {"rules", 0, rules_screen};

void show_rules(struct app *app, const struct game *game)
{
    (void)game;
    go_to_room(app, &rules_room);
}
