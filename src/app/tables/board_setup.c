/* Choosing two seats and their clock. */
#include "app/tables/board.h"

#include "app/shell/portraits.h"
#include "play/manners.h"
#include "table/balanced.h"
#include "table/time_out.h"

#include <stdio.h>

static const char *seat_title(int seat)
{
    return seat == 0 ? tr("Player one") : tr("Player two");
}

static void choose_kind(struct ui *ui, struct rect *area, const char *key,
                        struct setup *setup, int seat)
{
    const char *labels[SEAT_KINDS] = {tr("Person"), tr("Level")};
    int kinds[SEAT_KINDS] = {SEAT_PERSON, SEAT_LEVEL};
    int count = 2;
    int chosen = setup->seats[seat].kind != SEAT_PERSON;
    for (const struct opponent *opponent = scene_named(setup->game)->opponents;
         opponent && opponent->player; opponent++) {
        chosen = opponent == setup_opponent(setup, seat) ? count : chosen;
        labels[count] = tr(opponent->title);
        kinds[count++] = opponent->kind;
    }
    if (ui_choices(ui, area, key, labels, count, &chosen)) {
        setup->seats[seat].kind = kinds[chosen];
    }
}

static void choose_seat(struct tabletop *tabletop, struct rect *area, int seat)
{
    struct ui *ui = tabletop->ui;
    struct seat_choice *choice = &tabletop->settings->setup.seats[seat];

    char keys[2][KEY_SIZE];
    ui_caption(ui, area, seat_title(seat));
    snprintf(keys[0], KEY_SIZE, "seat%d", seat);
    choose_kind(ui, area, keys[0], &tabletop->settings->setup, seat);
    const struct opponent *opponent =
        setup_opponent(&tabletop->settings->setup, seat);
    bool is_level = !opponent && choice->kind != SEAT_PERSON;
    snprintf(keys[1], KEY_SIZE, is_level ? "level%d" : "name%d", seat);
    if (is_level) {
        choose_level(ui, area, keys[1], &choice->level);
        return;
    }
    struct rect row = cut_top(area, TOUCH, THIN);
    struct rect picture = cut_left(&row, TOUCH, GAP);
    if (opponent) {
        draw_portrait(ui, inset(picture, 3, 3),
                      opponent->portrait ? opponent->portrait : PORTRAIT_ROBOT,
                      0);
        ui_line(ui, row, STYLE_BODY, tr(opponent->nature));
        return;
    }
    portrait_button(tabletop->shell, picture,
                    seat &&
                        tabletop->settings->setup.seats[0].kind == SEAT_PERSON);
    if (BUTTON(ui, row, keys[1],
               *choice->name ? choice->name : tr("Give a name"), ICON_PEN,
               LOOK_ROW)) {
        ask_for_name(tabletop->shell, choice->name);
    }
}

static void choose_starter(struct ui *ui, struct rect *area,
                           struct setup *setup)
{
    const char *const starters[] = {seat_title(0), seat_title(1), tr("By lot")};
    ui_caption(ui, area,
               seat_is_light(game_named(setup->game), 0)
                   ? tr("Who starts, with White")
                   : tr("Who starts, with Black"));
    ui_choices(ui, area, "starter", starters, COUNT_OF(starters),
               &setup->starter);
}

static void time_slider(struct ui *ui, struct rect *area, struct slider slider,
                        int *value)
{
    struct phrase label = TR_WITH(slider.label, DIGITS(*value));
    slider.label = label.text;
    ui_slider(ui, area, slider, value);
}

static void choose_usual_time(struct ui *ui, struct rect *area,
                              struct clock_choice *time)
{
    static const char *const labels[] = {"5 + 3", "15 + 10", "45 + 30"};
    static const int times[][2] = {{5, 3}, {15, 10}, {45, 30}};
    int chosen = -1;
    for (int i = 0; i < COUNT_OF(times); i++) {
        chosen = time->minutes == times[i][0] && time->increment == times[i][1]
                     ? i
                     : chosen;
    }
    if (ui_choices(ui, area, "time", labels, COUNT_OF(labels), &chosen)) {
        time->minutes = times[chosen][0];
        time->increment = times[chosen][1];
    }
}

static void choose_time(struct ui *ui, struct rect *area, struct setup *setup,
                        int seat)
{
    struct clock_choice *time = &setup->times[seat];
    if (setup->clocks_differ) {
        ui_caption(ui, area, seat_title(seat));
    } else if (setup->clock == CLOCK_WHOLE_GAME) {
        choose_usual_time(ui, area, time);
    }
    if (setup->clock == CLOCK_EACH_MOVE) {
        time_slider(ui, area,
                    (struct slider){seat ? "seconds1" : "seconds",
                                    TO_TRANSLATE("{1} s a move"), 5, 120, 5},
                    &time->move_seconds);
        return;
    }
    time_slider(ui, area,
                (struct slider){seat ? "minutes1" : "minutes",
                                setup->clocks_differ
                                    ? TO_TRANSLATE("{1} min")
                                    : TO_TRANSLATE("{1} min each"),
                                1, 45, 1},
                &time->minutes);
    time_slider(ui, area,
                (struct slider){seat ? "increment1" : "increment",
                                TO_TRANSLATE("Plus {1} s a move"), 0, 30, 1},
                &time->increment);
}

static void choose_clock(struct ui *ui, struct rect *area, struct setup *setup)
{
    const char *const clocks[] = {tr("None"), tr("Each move"),
                                  tr("Whole game")};
    ui_caption(ui, area, tr("Clock"));
    ui_choices(ui, area, "clock", clocks, COUNT_OF(clocks), &setup->clock);
    if (setup->clock == CLOCK_NONE) {
        return;
    }
    ui_switch(ui, area, "by-side", tr("A different time for each"),
              &setup->clocks_differ);
    for (int seat = 0; seat <= setup->clocks_differ; seat++) {
        choose_time(ui, area, setup, seat);
    }
    if (time_out_can_go_by_discs(game_named(setup->game))) {
        ui_switch(ui, area, "by-discs", tr("At a time-out, more discs win"),
                  &setup->by_discs);
    }
}

static bool could_resign(const struct setup *setup, int seat)
{
    return setup->seats[!seat].kind == SEAT_PERSON &&
           setup->seats[seat].kind != SEAT_PERSON &&
           !setup_opponent(setup, seat) &&
           setup->seats[seat].level >= FIRST_LEVEL_WITH_MANNERS;
}

void choose_two_seats(struct tabletop *tabletop, struct rect *area)
{
    struct ui *ui = tabletop->ui;
    struct setup *setup = &tabletop->settings->setup;
    if (balanced_count(game_named(setup->game)) > 0) {
        ui_switch(ui, area, "balanced", tr("Random balanced opening"),
                  &setup->balanced);
    }
    choose_seat(tabletop, area, 0);
    choose_seat(tabletop, area, 1);
    if (could_resign(setup, 0) || could_resign(setup, 1)) {
        ui_switch(ui, area, "resigns", tr("The computer may resign"),
                  &setup->computer_resigns);
    }
    choose_starter(ui, area, setup);
    choose_clock(ui, area, setup);
}

static struct phrase time_of(const struct setup *setup, int seat)
{
    const struct clock_choice *time = &setup->times[seat];
    return setup->clock == CLOCK_EACH_MOVE
               ? TR_WITH("{1} s a move", DIGITS(time->move_seconds))
               : TR_WITH("{1} min + {2} s", DIGITS(time->minutes),
                         DIGITS(time->increment));
}

struct phrase terms_of_two_seats(const struct setup *setup)
{
    struct phrase terms = game_board_name(game_named(setup->game));
    for (int seat = 0; seat < 2; seat++) {
        const struct opponent *opponent = setup_opponent(setup, seat);
        if (setup->seats[seat].kind != SEAT_PERSON) {
            terms = TR_WITH(
                "{1} · {2}", terms.text,
                opponent ? tr(opponent->title)
                         : TR("Level {1}", DIGITS(setup->seats[seat].level)));
        }
    }
    for (int seat = 0;
         setup->clock != CLOCK_NONE && seat <= setup->clocks_differ; seat++) {
        terms = TR_WITH("{1} · {2}", terms.text, time_of(setup, seat).text);
    }
    if (setup->clock != CLOCK_NONE && setup->by_discs &&
        time_out_can_go_by_discs(game_named(setup->game))) {
        terms = TR_WITH("{1} · {2}", terms.text, tr("By discs"));
    }
    return terms;
}
