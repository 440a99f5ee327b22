/* The rules of one game, on a page. */
#include "app/lessons/lessons.h"

#include "app/cards/card_widget.h"
#include "app/lessons/classroom.h"

#include <stdio.h>
#include <string.h>

#define OTHELLOS " othello othello4 othello6 othello10 "
#define FLYING " brazilian international russian "

static const struct rule {
    const char *games;   /* each between spaces */
    const char *heading; /* NULL: it goes on from the last */
    const char *words;
} rules[] = {
    {OTHELLOS "reversi ", TO_TRANSLATE("The aim"),
     TO_TRANSLATE("Have more discs of your colour when the game ends. Black "
                  "starts.")},
    {" reversi ", NULL,
     TO_TRANSLATE("The board starts empty. The first four discs fill the "
                  "centre, and turn nothing over.")},
    {OTHELLOS "reversi ", TO_TRANSLATE("Moving"),
     TO_TRANSLATE("Put a disc on an empty square, so that an unbroken line of "
                  "the other colour lies between it and another of yours. The "
                  "line may run across, down or diagonally.")},
    {OTHELLOS "reversi ", NULL,
     TO_TRANSLATE("Every line that the new disc traps turns over. Discs that "
                  "have just turned trap nothing more.")},
    {OTHELLOS "reversi ", TO_TRANSLATE("Passing"),
     TO_TRANSLATE("If you can trap nothing, you pass. If you can move, you "
                  "must.")},
    {OTHELLOS "reversi ", TO_TRANSLATE("The end"),
     TO_TRANSLATE("The game ends when neither side can move, even if the board "
                  "is not full. Equal numbers are a draw.")},

    {FLYING "english ", TO_TRANSLATE("The aim"),
     TO_TRANSLATE("Leave your opponent with no move, by capturing or blocking "
                  "every piece.")},
    {FLYING, TO_TRANSLATE("Moving"),
     TO_TRANSLATE("White starts. A man moves one square diagonally forwards.")},
    {" english ", TO_TRANSLATE("Moving"),
     TO_TRANSLATE("Black starts. A man moves one square diagonally forwards.")},
    {FLYING "english ", TO_TRANSLATE("Capturing"),
     TO_TRANSLATE("Jump over an opposing piece to the empty square behind it. "
                  "If you can capture you must, and you jump on for as long as "
                  "you can. The captured pieces are lifted afterwards, and "
                  "none is jumped twice.")},
    {" brazilian international ", NULL,
     TO_TRANSLATE("Men capture backwards too. You must take as many pieces as "
                  "you can, and a king counts as one.")},
    {" russian ", NULL,
     TO_TRANSLATE("Men capture backwards too. You may choose any capture, "
                  "large or small.")},
    {" english ", NULL,
     TO_TRANSLATE("Men capture only forwards. You may choose any capture, "
                  "large or small.")},
    {" brazilian international ", TO_TRANSLATE("Kings"),
     TO_TRANSLATE("A man that ends its move on the far row becomes a king. One "
                  "that only passes through in a capture stays a man.")},
    {" russian ", TO_TRANSLATE("Kings"),
     TO_TRANSLATE("A man that reaches the far row becomes a king at once, and "
                  "goes on capturing as a king.")},
    {FLYING, NULL,
     TO_TRANSLATE("A king goes any distance along a free diagonal, and "
                  "captures from afar. It must land where it can capture "
                  "again, if there is such a square.")},
    {" english ", TO_TRANSLATE("Kings"),
     TO_TRANSLATE("A man that reaches the far row becomes a king, and the move "
                  "ends. A king moves one square and captures, both forwards "
                  "and backwards.")},
    {FLYING "english ", TO_TRANSLATE("Drawn games"),
     TO_TRANSLATE("A game is drawn by agreement, or when the same position "
                  "comes up a third time.")},
    {" brazilian russian ", NULL,
     TO_TRANSLATE("It is also drawn after 15 moves each with only kings and no "
                  "capture, or if three kings have not caught one in 15. Some "
                  "smaller endings allow only 5. The table counts down for "
                  "you.")},
    {" international ", NULL,
     TO_TRANSLATE("It is also drawn after 25 moves each with only kings and no "
                  "capture, or if three pieces with a king have not caught a "
                  "lone king in 16. Some smaller endings allow only 5. The "
                  "table counts down for you.")},
    {" english ", NULL,
     TO_TRANSLATE("It is also drawn after 40 moves each with only kings and no "
                  "capture. The table counts down for you.")},
};

struct rules_page {
    const struct game *game;
    enum screen opener;
    const struct room *opening_room;
    bool is_read_out;
};

static void board_rules(struct ui *ui, struct rect *area,
                        const struct game *game)
{
    char name[40];
    struct type heading = ui_type(ui, STYLE_STRONG);
    heading.colour = ui->theme->accent;
    snprintf(name, sizeof name, " %s ", game->name);
    for (const struct rule *rule = rules; rule < rules + COUNT_OF(rules);
         rule++) {
        if (!strstr(rule->games, name)) {
            continue;
        }
        if (rule->heading) {
            cut_top(area, 6, 0);
            ui_paragraph(ui, area, heading, ALIGN_LEFT, tr(rule->heading), 2);
        }
        ui_paragraph(ui, area, ui_type(ui, STYLE_BODY), ALIGN_LEFT,
                     tr(rule->words), GAP);
    }
}

static void go_back(struct app *app, const struct rules_page *page)
{
    if (page->opening_room) {
        go_to_room(app, page->opening_room);
    } else {
        /* An online game may have gone meanwhile. */
        go_to(app, page->opener == SCREEN_GAME && !app->play.open
                       ? SCREEN_HOME
                       : page->opener);
    }
}

static void screen(struct app *app)
{
    const struct rules_page *page = room_state(app, &rules_room);
    const struct game *game = page->game;
    struct ui *ui = &app->ui;
    bool has_cards = scene_of(game)->has_cards;
    /* A lesson takes the table, which others may be sitting at. */
    bool offers_lesson = !app->play.remote.send && !page->opening_room;
    bool back = false;
    struct rect rect = form_page(app, tr("Rules"), game->name, 12,
                                 offers_lesson ? TOUCH + 12 : 0, &back);
    struct rect foot = offers_lesson ? cut_bottom(&rect, TOUCH, 12) : rect;
    app->scroll.offset +=
        TOUCH * (float)(ui_take_key(ui, KEY_DOWN) - ui_take_key(ui, KEY_UP));
    struct rect area = scroll_begin(ui, &app->scroll, rect);
    ui_label(ui, cut_top(&area, 36, 0), ui_type(ui, STYLE_HEADING), ALIGN_LEFT,
             has_cards ? game_name(game)
                       : TR_WITH("{1} · {2}", game_name(game),
                                 game_board_name(game).text)
                             .text);
    if (has_cards) {
        card_ranks(ui, &area, NO_SUIT);
        card_rules(ui, &area);
    } else {
        board_rules(ui, &area, game);
    }
    scroll_end(ui, &app->scroll, area);
    if (offers_lesson &&
        ui_button(ui, foot,
                  (struct button){"learn", tr("Take a lesson"), ICON_BOOK})) {
        take_next_lesson(app, game);
    } else if (back) {
        go_back(app, page);
    }
}

/* The whole page is read out, once its heading has been. */
static double update(struct app *app)
{
    struct rules_page *page = room_state(app, &rules_room);
    const struct readout *readout = &app->ui.readout;
    if (room_on_show(app) != &rules_room || page->is_read_out ||
        !app->settings.speaks) {
        return INFINITY;
    }
    page->is_read_out = app->access.telling.page == app->pages_turned;
    for (int i = 0; page->is_read_out && i < readout->count; i++) {
        if (readout->parts[i].role == ROLE_TEXT) {
            remarks_tell(&app->remarks, readout->parts[i].name);
        }
    }
    return 0;
}

const struct room rules_room = {"rules", sizeof(struct rules_page), screen,
                                .update = update};

void show_rules(struct app *app, const struct game *game)
{
    struct rules_page *page = room_state(app, &rules_room);
    *page = (struct rules_page){game, app->screen, room_on_show(app)};
    go_to_room(app, &rules_room);
}
