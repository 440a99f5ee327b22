#include "app/screens/screens.h"

#include "table/balanced.h"
#include "table/catalogue.h"

#include <stdio.h>

enum { MOST_CHOICES = 8 };

static bool choose_family(struct ui *ui, struct rect *area, struct setup *setup,
                          bool with_cards)
{
    const char *labels[MOST_CHOICES];
    int count = 0;
    int chosen = 0;
    /* The card games come last. */
    for (; scene_at(count) && (with_cards || !scene_at(count)->has_cards);
         count++) {
        labels[count] = tr(scene_at(count)->family);
        chosen = scene_at(count) == scene_named(setup->game) ? count : chosen;
    }
    bool changed = ui_choices(ui, area, "family", labels, count, &chosen);
    if (changed) {
        string_copy(setup->game, sizeof setup->game,
                    scene_at(chosen)->usual_game);
    }
    return changed;
}

static bool choose_board(struct ui *ui, struct rect *area, struct setup *setup)
{
    const struct scene *scene = scene_named(setup->game);
    struct phrase names[MOST_CHOICES];
    const char *labels[MOST_CHOICES];
    int count = 0;
    int chosen = -1;
    for (; scene->games[count]; count++) {
        const struct game *game = catalogue_find_game(scene->games[count]);
        names[count] = string_same(scene->title(game), scene->family)
                           ? game_board_name(game)
                           : phrase_of(game_name(game));
        labels[count] = names[count].text;
        chosen = game == game_named(setup->game) ? count : chosen;
    }
    ui_caption(ui, area, tr(scene->choice_caption));
    bool changed = ui_choices(ui, area, "board", labels, count, &chosen);
    if (changed) {
        string_copy(setup->game, sizeof setup->game, scene->games[chosen]);
    }
    if (scene->rules_in_brief) {
        ui_paragraph(ui, area, ui_type(ui, STYLE_SMALL), ALIGN_LEFT,
                     tr(scene->rules_in_brief(game_named(setup->game))), GAP);
    }
    return changed;
}

bool choose_game(struct ui *ui, struct rect *area, struct setup *setup)
{
    bool changed = choose_family(ui, area, setup, true);
    return (!scene_named(setup->game)->has_cards &&
            choose_board(ui, area, setup)) ||
           changed;
}

bool choose_board_game(struct ui *ui, struct rect *area, struct setup *setup)
{
    bool changed = choose_family(ui, area, setup, false);
    return choose_board(ui, area, setup) || changed;
}

static const char *seat_title(int seat)
{
    return seat == 0 ? tr("Player one") : tr("Player two");
}

static bool choose_kind(struct ui *ui, struct rect *area, const char *key,
                        struct setup *setup, int seat)
{
    const char *const names[] = {tr("Person"),    tr("Level"),
                                 tr("Surface"),   tr("Deep Sea"),
                                 tr("The Abyss"), tr("Classic")};
    const char *labels[COUNT_OF(names)];
    int kinds[COUNT_OF(names)];
    int count = 0;
    int chosen = 0;
    struct setup trial = *setup;
    for (int kind = 0; kind < COUNT_OF(names); kind++) {
        trial.seats[seat].kind = kind;
        if ((int)setup_seat_kind(&trial, seat) == kind) {
            chosen = (int)setup_seat_kind(setup, seat) == kind ? count : chosen;
            labels[count] = names[kind];
            kinds[count++] = kind;
        }
    }
    bool changed = ui_choices(ui, area, key, labels, count, &chosen);
    setup->seats[seat].kind = changed ? kinds[chosen] : setup->seats[seat].kind;
    return changed;
}

static bool choose_seat(struct app *app, struct rect *area, int seat)
{
    struct ui *ui = &app->ui;
    struct seat_choice *choice = &app->settings.setup.seats[seat];
    const char *const natures[] = {
        tr("Grabs as many discs as it can."),
        tr("Looks far ahead, and prizes corners."),
        tr("Dreams up thousands of games."),
        tr("Counts men, tempo, centre and columns.")};
    char keys[2][KEY_SIZE];
    ui_caption(ui, area, seat_title(seat));
    snprintf(keys[0], KEY_SIZE, "seat%d", seat);
    bool changed = choose_kind(ui, area, keys[0], &app->settings.setup, seat);
    enum seat_kind kind = setup_seat_kind(&app->settings.setup, seat);
    snprintf(keys[1], KEY_SIZE, kind == SEAT_LEVEL ? "level%d" : "name%d",
             seat);
    if (kind == SEAT_LEVEL) {
        struct phrase label =
            TR_WITH("Level {1} of 10", phrase_of_number(choice->level).text);
        return ui_slider(ui, area,
                         (struct slider){keys[1], label.text, 1, 10, 1},
                         &choice->level) ||
               changed;
    }
    struct rect row = cut_top(area, TOUCH, 0);
    if (kind != SEAT_PERSON) {
        ui_label(ui, row, ui_type(ui, STYLE_BODY), ALIGN_LEFT,
                 natures[kind - SEAT_SURFACE]);
    } else if (ui_button(ui, row,
                         (struct button){keys[1],
                                         *choice->name ? choice->name
                                                       : tr("Give a name"),
                                         ICON_PEN, LOOK_ROW})) {
        ask_for_name(app, choice->name);
    }
    return changed;
}

static bool choose_starter(struct ui *ui, struct rect *area,
                           struct setup *setup)
{
    const char *const starters[] = {seat_title(0), seat_title(1), tr("By lot")};
    ui_caption(ui, area,
               seat_is_light(game_named(setup->game), 0)
                   ? tr("Who starts, with White")
                   : tr("Who starts, with Black"));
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

static bool choose_usual_time(struct ui *ui, struct rect *area,
                              struct setup *setup)
{
    static const char *const labels[] = {"5 + 3", "15 + 10", "45 + 30"};
    static const int times[][2] = {{5, 3}, {15, 10}, {45, 30}};
    int chosen = -1;
    for (int i = 0; i < COUNT_OF(times); i++) {
        chosen =
            setup->minutes == times[i][0] && setup->increment == times[i][1]
                ? i
                : chosen;
    }
    bool changed =
        ui_choices(ui, area, "time", labels, COUNT_OF(labels), &chosen);
    if (changed) {
        setup->minutes = times[chosen][0];
        setup->increment = times[chosen][1];
    }
    return changed;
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
        changed |= choose_usual_time(ui, area, setup);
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
    bool changed = choose_game(ui, &area, setup);
    bool cards = scene_named(setup->game)->has_cards;
    if (cards) {
        changed |= choose_card_table(app, &area);
    } else {
        changed |= balanced_count(game_named(setup->game)) > 0 &&
                   ui_switch(ui, &area, "balanced",
                             tr("Random balanced opening"), &setup->balanced);
        changed |= choose_seat(app, &area, 0);
        changed |= choose_seat(app, &area, 1);
        changed |= choose_starter(ui, &area, setup);
        changed |= choose_clock(ui, &area, setup);
    }
    scroll_end(ui, &app->scroll, area);
    bool watched = cards ? setup->cards.people == 0
                         : setup->seats[0].kind != SEAT_PERSON &&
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
