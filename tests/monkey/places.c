/* Where the monkey has been. */
#include "monkey/monkey.h"

#include "app/features/analysis/inside.h"
#include "app/features/camera/inside.h"
#include "app/features/endings/endings.h"
#include "app/features/lessons/state.h"
#include "app/features/profile/state.h"
#include "app/features/puzzles/puzzles.h"
#include "app/features/repertoire/repertoires.h"
#include "app/features/theme_editor/state.h"

#include <string.h>

/* A screen's name and its page, a game's family, or a dialog's name and '?'. */
static const char *const places[] = {"home",
                                     "setup",
                                     "saved",
                                     "settings",
                                     "about",
                                     "rules",
                                     "review",
                                     "reviews",
                                     "game othello",
                                     "game brazilian",
                                     "game batarde",
                                     "remote othello",
                                     "remote brazilian",
                                     "remote batarde",
                                     "online 0",
                                     "online 1",
                                     "online 2",
                                     "online 3",
                                     "online 4",
                                     "online 5",
                                     "online 6",
                                     "online 7",
                                     "online 8",
                                     "online 9",
                                     "online 10",
                                     "lessons 0",
                                     "lessons 1",
                                     "puzzles 0",
                                     "puzzles 1",
                                     "endings 0",
                                     "endings 1",
                                     "databases",
                                     "analysis 0",
                                     "analysis 1",
                                     "analysis 2",
                                     "opponent",
                                     "repertoire 0",
                                     "repertoire 1",
                                     "repertoire 2",
                                     "profile 0",
                                     "profile 1",
                                     "profile 2",
                                     "theme-editor 0",
                                     "theme-editor 1",
                                     "camera 0",
                                     "camera 1",
                                     "menu?",
                                     "moves?",
                                     "resign?",
                                     "say?",
                                     "export?",
                                     "offer?",
                                     "game over?",
                                     "card menu?",
                                     "scores?",
                                     "deal over?",
                                     "last trick?",
                                     "past deal?",
                                     "portrait?",
                                     "card rules?",
                                     "name?",
                                     "delete game?",
                                     "open?",
                                     "file chooser?",
                                     "encoding?",
                                     "which rules?",
                                     "notice?",
                                     "typed move?",
                                     "consent?",
                                     "question?",
                                     "phrases?",
                                     "chat?",
                                     "entrant?",
                                     "result?",
                                     "exchange?",
                                     "review moves?",
                                     "review export?",
                                     "analysis menu?",
                                     "analysis open?",
                                     "analysis new?",
                                     "analysis engine?",
                                     "analysis note?",
                                     "analysis export?",
                                     "analysis delete?",
                                     "analysis replace?",
                                     "analysis discard?",
                                     "analysis damage?",
                                     "game databases?",
                                     "game filters?",
                                     "which player?",
                                     "games export?",
                                     "save repertoire?",
                                     "delete repertoire?",
                                     "theme name?",
                                     "leave theme?",
                                     "delete theme?"};

static int visits[COUNT_OF(places)];

static const char *visit(const char *name)
{
    int i = 0;
    while (strcmp(places[i], name) != 0) {
        MUST(++i < COUNT_OF(places));
    }
    visits[i]++;
    return places[i];
}

static const char *visit_screen(const struct app *app)
{
    const struct {
        const char *screen;
        int page;
    } pages[] = {
        {"online", app->online.page},
        {"lessons", STATE_OF(app, "lessons", lessons)->stage != STAGE_LIST},
        {"endings", STATE_OF(app, "endings", endings)->at_table},
        {"puzzles", STATE_OF(app, "puzzles", puzzles)->at_table},
        {"analysis", STATE_OF(app, "analysis", analysis_board)->page},
        {"repertoire", STATE_OF(app, "repertoire", repertoires)->page},
        {"profile", STATE_OF(app, "profile", profile_page)->page},
        {"theme-editor",
         STATE_OF(app, "theme-editor", theme_editor)->is_editing},
        {"camera", STATE_OF(app, "camera", camera)->stage == CAMERA_PREPARING}};
    if (is_showing(&app->shell, "game")) {
        MUST(app->play.open);
        return visit(TR_WITH("{1} {2}",
                             remote_has_table(&app->play) ? "remote" : "game",
                             app->play.scene->usual_game)
                         .text);
    }
    for (int i = 0; i < COUNT_OF(pages); i++) {
        if (is_showing(&app->shell, pages[i].screen)) {
            return visit(TR_WITH("{1} {2}", pages[i].screen,
                                 phrase_of_number(pages[i].page).text)
                             .text);
        }
    }
    return visit(screen_on_show(&app->shell)->name);
}

const char *note_place(const struct app *app)
{
    const char *screen = visit_screen(app);
    return dialog_on_show(&app->shell)
               ? visit(TR_WITH("{1}?", dialog_on_show(&app->shell)->name).text)
               : screen;
}

int report_places(void)
{
    int missed = 0;
    for (int i = 0; i < COUNT_OF(places); i++) {
        printf("%s: %d\n", places[i], visits[i]);
        missed += visits[i] == 0;
    }
    return missed;
}

int report_missed_places(void)
{
    int missed = 0;
    for (int i = 0; i < COUNT_OF(places); i++) {
        if (visits[i] == 0) {
            printf("Nothing has led to '%s'.\n", places[i]);
            missed++;
        }
    }
    return missed;
}
