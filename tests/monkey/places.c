/* Where the monkey has been. */
#include "monkey/monkey.h"

#include "app/designer/designer.h"
#include "app/lessons/classroom.h"
#include "app/progress/state.h"
#include "app/puzzles/puzzles.h"
#include "app/sight/inside.h"
#include "app/study/inside.h"

#include <string.h>

enum { MOST_IN_GROUP = 26 };

enum {
    SCREENS,
    GAMES,
    REMOTE_GAMES,
    LOBBY,
    LESSONS,
    PUZZLES,
    STUDY,
    PROGRESS,
    DESIGNER,
    SIGHT,
    OTHER_ROOMS,
    DIALOGS,
    STUDY_DIALOGS,
    DESIGNER_DIALOGS,
    GROUPS
};

/* Each is in the order of its enum. A place of no name is another group's. */
static const char *const names[GROUPS][MOST_IN_GROUP] = {
    [SCREENS] = {"home", "set-up", NULL, "saved games", "settings", "about"},
    [GAMES] = {"Othello", "draughts", "cards"},
    [REMOTE_GAMES] = {"remote Othello", "remote draughts", "remote cards"},
    [LOBBY] = {"ways to play", "H2Othello", "H2Othello wait", "lobby",
               "new table", "waiting table", "account", "history", "leaders",
               "tournament"},
    [LESSONS] = {"lessons", "lesson"},
    [PUZZLES] = {"puzzles", "puzzle"},
    [STUDY] = {"analysis", "position editor", "collection"},
    [PROGRESS] = {"profile", "achievements", "vault"},
    [DESIGNER] = {"themes", "theme editor"},
    [SIGHT] = {"camera set-up", "camera pointer"},
    [OTHER_ROOMS] = {"rules", "review"},
    [DIALOGS] = {NULL,          "menu?",         "moves?",
                 "resign?",     "say?",          "export?",
                 "draw?",       "game over?",    "card menu?",
                 "scores?",     "deal over?",    "last trick?",
                 "card rules?", "name?",         "delete game?",
                 "open?",       "file chooser?", "encoding?",
                 "rules?",      "notice?",       "typed move?",
                 "consent?",    "question?",     "phrases?",
                 "exchange?",   "review moves?"},
    [STUDY_DIALOGS] = {"analysis menu?", "analysis open?", "new analysis?",
                       "note?", "analysis export?", "delete moves?",
                       "replace analysis?", "discard position?",
                       "damaged games?"},
    [DESIGNER_DIALOGS] = {"theme name?", "leave theme?", "delete theme?"}};

_Static_assert(DIALOG_ROOM + 1 == MOST_IN_GROUP, "a name for each dialog");

static int visits[GROUPS][MOST_IN_GROUP];

static const char *visit(int group, int index)
{
    MUST(index < MOST_IN_GROUP && names[group][index]);
    visits[group][index]++;
    return names[group][index];
}

static const char *visit_room(const struct app *app, const struct room *room)
{
    return room == &lessons_room
               ? visit(LESSONS, classroom_of(app)->stage != STAGE_LIST)
           : room == &puzzles_room  ? visit(PUZZLES, puzzles_of(app)->at_table)
           : room == &study_room    ? visit(STUDY, study_of(app)->page)
           : room == &progress_room ? visit(PROGRESS, progress_of(app)->page)
           : room == &designer_room
               ? visit(DESIGNER, designer_of(app)->is_editing)
           : room == &sight_room
               ? visit(SIGHT, sight_of(app)->stage == SIGHT_PREPARING)
               : visit(OTHER_ROOMS, room == &review_room);
}

static const char *visit_screen(const struct app *app)
{
    const struct play *play = &app->play;
    switch (app->screen) {
    case SCREEN_GAME:
        MUST(play->open);
        return visit(play->remote.send ? REMOTE_GAMES : GAMES,
                     play->scene->has_cards ? 2
                                            : play->scene->carrying != NULL);
    case SCREEN_ONLINE:
        return visit(LOBBY, app->online.page);
    case SCREEN_ROOM:
        return visit_room(app, app->room);
    default:
        return visit(SCREENS, app->screen);
    }
}

const char *note_place(const struct app *app)
{
    const char *screen = visit_screen(app);
    const struct room *room =
        app->dialog_kind == DIALOG_ROOM ? app->room : NULL;
    return app->dialog_kind == DIALOG_NONE ? screen
           : room == &study_room ? visit(STUDY_DIALOGS, study_of(app)->dialog)
           : room == &designer_room
               ? visit(DESIGNER_DIALOGS, designer_of(app)->question)
               : visit(DIALOGS, app->dialog_kind);
}

int report_places(void)
{
    int missed = 0;
    for (int group = 0; group < GROUPS; group++) {
        const char *comma = group < DIALOGS ? "" : "dialogs: ";
        for (int i = 0; i < MOST_IN_GROUP; i++) {
            const char *name = names[group][i];
            if (name) {
                printf("%s%.*s %d", comma, (int)strcspn(name, "?"), name,
                       visits[group][i]);
                missed += visits[group][i] == 0;
                comma = ", ";
            }
        }
        putchar('\n');
    }
    return missed;
}
