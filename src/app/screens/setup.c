#include "app/screens/screens.h"

#include "table/catalogue.h"

#include <stdio.h>

static const char *const games[] = {"othello4", "othello6", "othello",
                                    "othello10", "reversi"};

static bool choose_board(struct ui *ui, struct rect *area, struct setup *setup)
{
    struct phrase names[COUNT_OF(games)];
    const char *labels[COUNT_OF(games)];
    int chosen = -1;
    for (int i = 0; i < COUNT_OF(games); i++) {
        const struct game *game = catalogue_find_game(games[i]);
        names[i] = i == COUNT_OF(games) - 1 ? phrase_of(game_name(game))
                                            : game_board_name(game);
        labels[i] = names[i].text;
        chosen = string_same(setup->game, games[i]) ? i : chosen;
    }
    ui_caption(ui, area, tr("Board"));
    bool changed =
        ui_choices(ui, area, "board", labels, COUNT_OF(games), &chosen);
    if (changed) {
        string_copy(setup->game, sizeof setup->game, games[chosen]);
    }
    return changed;
}

static const char *seat_title(int seat)
{
    return seat == 0 ? tr("Player one") : tr("Player two");
}

static bool choose_seat(struct app *app, struct rect *area, int seat)
{
    struct ui *ui = &app->ui;
    struct seat_choice *choice = &app->settings.setup.seats[seat];
    const char *const kinds[] = {tr("Person"), tr("Level"), tr("Surface"),
                                 tr("Deep Sea"), tr("The Abyss")};
    const char *const natures[] = {tr("Grabs as many discs as it can."),
                                   tr("Looks far ahead, and prizes corners."),
                                   tr("Dreams up thousands of games.")};
    char keys[2][KEY_SIZE];
    snprintf(keys[0], KEY_SIZE, "seat%d", seat);
    snprintf(keys[1], KEY_SIZE,
             choice->kind == SEAT_LEVEL ? "level%d" : "name%d", seat);
    ui_caption(ui, area, seat_title(seat));
    bool changed =
        ui_choices(ui, area, keys[0], kinds, COUNT_OF(kinds), &choice->kind);
    if (choice->kind == SEAT_LEVEL) {
        struct phrase label =
            TR_WITH("Level {1} of 10", phrase_of_number(choice->level).text);
        return ui_slider(ui, area,
                         (struct slider){keys[1], label.text, 1, 10, 1},
                         &choice->level) ||
               changed;
    }
    struct rect row = cut_top(area, TOUCH, 0);
    if (choice->kind != SEAT_PERSON) {
        ui_label(ui, row, ui_type(ui, STYLE_BODY), ALIGN_LEFT,
                 natures[choice->kind - SEAT_SURFACE]);
    } else if (ui_button(ui, row,
                         (struct button){keys[1],
                                         *choice->name ? choice->name
                                                       : tr("Give a name"),
                                         ICON_PEN, LOOK_ROW})) {
        app->subject = seat;
        text_field_set(&app->field, choice->name, NAME_SIZE);
        open_dialog(app, DIALOG_NAME, "field");
    }
    return changed;
}

static bool choose_starter(struct ui *ui, struct rect *area,
                           struct setup *setup)
{
    const char *const starters[] = {seat_title(0), seat_title(1), tr("By lot")};
    ui_caption(ui, area, tr("Who starts, with Black"));
    return ui_choices(ui, area, "starter", starters, COUNT_OF(starters),
                      &setup->starter);
}

static bool time_slider(struct ui *ui, struct rect *area, struct slider slider,
                        int *value)
{
    struct phrase label = TR_WITH(slider.label, phrase_of_number(*value).text);
    slider.label = label.text;
    return ui_slider(ui, area, slider, value);
}

static bool choose_clock(struct ui *ui, struct rect *area, struct setup *setup)
{
    const char *const clocks[] = {tr("None"), tr("Each move"),
                                  tr("Whole game")};
    ui_caption(ui, area, tr("Clock"));
    bool changed =
        ui_choices(ui, area, "clock", clocks, COUNT_OF(clocks), &setup->clock);
    if (setup->clock == CLOCK_EACH_MOVE) {
        changed |= time_slider(
            ui, area,
            (struct slider){"seconds", TO_TRANSLATE("{1} s a move"), 5, 120, 5},
            &setup->move_seconds);
    } else if (setup->clock == CLOCK_WHOLE_GAME) {
        changed |= time_slider(
            ui, area,
            (struct slider){"minutes", TO_TRANSLATE("{1} min each"), 1, 45, 1},
            &setup->minutes);
        changed |= time_slider(
            ui, area,
            (struct slider){"increment", TO_TRANSLATE("Plus {1} s a move"), 0,
                            30, 1},
            &setup->increment);
    }
    return changed;
}

void setup_screen(struct app *app)
{
    struct ui *ui = &app->ui;
    struct setup *setup = &app->settings.setup;
    bool back = false;
    struct rect page =
        form_page(app, tr("Set up a game"), setup->game, 0, TOUCH + 12, &back);
    struct rect foot = cut_bottom(&page, TOUCH, 12);
    struct rect area = scroll_begin(ui, &app->scroll, page);
    bool changed = choose_board(ui, &area, setup);
    changed |= choose_seat(app, &area, 0);
    changed |= choose_seat(app, &area, 1);
    changed |= choose_starter(ui, &area, setup);
    changed |= choose_clock(ui, &area, setup);
    scroll_end(ui, &app->scroll, area);
    bool watched = setup->seats[0].kind != SEAT_PERSON &&
                   setup->seats[1].kind != SEAT_PERSON;
    if (ui_button(ui, foot,
                  (struct button){"play", watched ? tr("Watch") : tr("Play"),
                                  ICON_PLAY, LOOK_ACCENT})) {
        start_game(app, setup);
        changed = true;
    }
    app->settings_changed |= changed;
    if (back) {
        go_to(app, SCREEN_HOME);
    }
}
