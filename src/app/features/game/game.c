/* A game's screen, which its kind of table lays out. */
#include "app/shell/shell.h"

static void run(struct app *app)
{
    app->play.scene->table->screen(app);
}

static void leave(struct app *app)
{
    play_save(&app->play);
    play_cover(&app->play);
    remarks_clear(&app->remarks);
}

/* A screen above may have borrowed the table. */
static bool resume(struct app *app)
{
    if (practice_has_table(&app->play) && *app->put_aside) {
        continue_game(app, app->put_aside);
    }
    return app->play.open && !practice_has_table(&app->play);
}

const struct screen game_screen = {"game", 0, run, .leave = leave,
                                   .resume = resume};
