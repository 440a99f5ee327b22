/* The card game's part of the set-up, and its picture. */
#include "app/cards/card_table.h"

#include <stdio.h>

void draw_sample_hand(struct ui *ui, struct rect area)
{
    const int cards[] = {
        card_of(SPADES, KING, false), card_of(DIAMONDS, CAT, false),
        card_of(CLUBS, JUGGLER, false), card_of(SPADES, QUEEN, false),
        card_of(HEARTS, FOOL, false)};
    float width = fminf(area.w / 3.7F, area.h / 1.85F);
    struct point centre = centre_of(area);
    for (int i = 0; i < COUNT_OF(cards); i++) {
        float angle = 0.17F * (float)(i - 2);
        struct point at = {centre.x + 3.3F * width * sinf(angle),
                           centre.y +
                               width * (3.3F * (1 - cosf(angle)) - 0.16F)};
        draw_card(ui, cards[i], pose_at(at, width, angle), shade(0));
    }
}

static void name_row(struct app *app, struct rect *area, int person)
{
    char *name = app->settings.setup.cards.names[person];
    char key[KEY_SIZE];
    snprintf(key, sizeof key, "name%d", person);
    if (menu_row(app, area, key,
                 *name ? name
                       : TR_WITH("Give player {1} a name",
                                 phrase_of_number(person + 1).text)
                             .text,
                 ICON_PEN)) {
        ask_for_name(app, name);
    }
}

bool choose_card_table(struct app *app, struct rect *area)
{
    static const char *const numbers[] = {"3", "4", "5", "6", "7"};
    struct ui *ui = &app->ui;
    struct card_setup *setup = &app->settings.setup.cards;
    int size = setup->seats - FEWEST_SEATS;
    ui_paragraph(
        ui, area, ui_type(ui, STYLE_SMALL), ALIGN_LEFT,
        TR_WITH(
            "A game of exact bids by {1}. Five or more play with two packs.",
            BATARDE_AUTHOR)
            .text,
        0);
    ui_caption(ui, area, tr("Seats"));
    bool changed =
        ui_choices(ui, area, "seats", numbers, COUNT_OF(numbers), &size);
    setup->seats = FEWEST_SEATS + size;
    setup->people = setup->people < setup->seats ? setup->people : setup->seats;
    changed |= ui_slider(
        ui, area,
        (struct slider){
            "people",
            TR_WITH("People: {1}", phrase_of_number(setup->people).text).text,
            0, setup->seats, 1},
        &setup->people);
    for (int person = 0; setup->people > 1 && person < setup->people;
         person++) {
        name_row(app, area, person);
    }
    if (setup->people < setup->seats) {
        ui_caption(ui, area, tr("Computer players"));
        changed |= ui_slider(
            ui, area,
            (struct slider){
                "level",
                TR_WITH("Level {1} of 10", phrase_of_number(setup->level).text)
                    .text,
                1, 10, 1},
            &setup->level);
    }
    changed |= ui_switch(ui, area, "doubling", tr("Méchoune and choune"),
                         &setup->doubling);
    return card_options(ui, area, &app->settings.cards) || changed;
}
