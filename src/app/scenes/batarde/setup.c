/* The card game's part of the set-up, and its picture. */
#include "app/scenes/batarde/card_table.h"

#include "app/shell/portraits.h"

/* The three players of CartomENS-IA. */
static const struct {
    const char *player;
    const char *title;
    int deals;
} monte_carlo[] = {{"mc:50", TO_TRANSLATE("Easy"), 50},
                   {"mc:400", TO_TRANSLATE("Medium"), 400},
                   {"mc:2000", TO_TRANSLATE("Hard"), 2000}};

struct phrase card_opponents(const struct card_setup *setup)
{
    return setup->monte_carlo
               ? TR_WITH("{1}: {2}", "Monte Carlo",
                         tr(monte_carlo[setup->monte_carlo - 1].title))
               : TR_WITH("Level {1}", DIGITS(setup->level));
}

static void choose_opponents(struct ui *ui, struct rect *area,
                             struct card_setup *setup)
{
    const char *const kinds[] = {tr("Level"), "Monte Carlo"};
    const char *titles[COUNT_OF(monte_carlo)];
    int kind = setup->monte_carlo > 0;
    ui_caption(ui, area, tr("Computer players"));
    if (ui_choices(ui, area, "opponents", kinds, COUNT_OF(kinds), &kind)) {
        setup->monte_carlo = kind;
    }
    if (!setup->monte_carlo) {
        choose_level(ui, area, "level", &setup->level);
        return;
    }
    int chosen = setup->monte_carlo - 1;
    for (int i = 0; i < COUNT_OF(titles); i++) {
        titles[i] = tr(monte_carlo[i].title);
    }
    ui_choices(ui, area, "monte-carlo", titles, COUNT_OF(titles), &chosen);
    setup->monte_carlo = chosen + 1;
    ui_text(ui, area, STYLE_SMALL,
            TR("They try each choice in {1} random deals, and never double.",
               DIGITS(monte_carlo[chosen].deals)),
            GAP);
}

void draw_sample_hand(struct ui *ui, const char *game, int plies, float yaw,
                      struct rect area, struct showcase *showcase)
{
    (void)game, (void)plies, (void)yaw, (void)showcase;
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

static void name_row(struct tabletop *tabletop, struct rect *area, int person)
{
    char *name = tabletop->settings->setup.cards.names[person];
    struct rect row = cut_top(area, TOUCH, THIN);
    portrait_button(tabletop->shell, cut_left(&row, TOUCH, GAP), person);
    if (tabletop->settings->setup.cards.people == 1) {
        ui_line(tabletop->ui, row, STYLE_BODY, tr("You"));
    } else if (BUTTON(tabletop->ui, row, numbered_key("name", person).text,
                      *name ? name
                            : TR("Give player {1} a name", DIGITS(person + 1)),
                      ICON_PEN, LOOK_ROW)) {
        ask_for_name(tabletop->shell, name);
    }
}

void choose_card_table(struct tabletop *tabletop, struct rect *area)
{
    struct ui *ui = tabletop->ui;
    struct card_setup *setup = &tabletop->settings->setup.cards;

    ui_text(ui, area, STYLE_SMALL,
            TR("A game of exact bids by {1}. Five or more play with two packs.",
               BATARDE_AUTHOR),
            0);
    choose_seat_count(ui, area, &batarde_game, &setup->seats);
    setup->people = setup->people < setup->seats ? setup->people : setup->seats;
    ui_slider(ui, area,
              (struct slider){"people",
                              TR("People: {1}", DIGITS(setup->people)), 0,
                              setup->seats, 1},
              &setup->people);
    for (int person = 0; person < setup->people; person++) {
        name_row(tabletop, area, person);
    }
    if (setup->people < setup->seats) {
        choose_opponents(ui, area, setup);
    }
    ui_switch(ui, area, "doubling", tr("Méchoune and choune"),
              &setup->doubling);
    card_options(ui, area, &tabletop->settings->cards);
}

bool record_of_card_setup(const struct setup *choices, struct record *record,
                          struct error *error)
{
    const struct game *game = game_named(choices->game);
    const struct card_setup *setup = &choices->cards;
    const char *players[GAME_MAX_SEATS] = {0};
    const char *names[GAME_MAX_SEATS] = {0};
    struct phrase level = phrase_of_number(setup->level);
    const char *computer = setup->monte_carlo
                               ? monte_carlo[setup->monte_carlo - 1].player
                               : level.text;
    struct game_state start;
    if (!game_start(&start, game, setup->seats, NULL, error)) {
        return false;
    }
    for (int seat = 0; seat < start.seats; seat++) {
        players[seat] = seat < setup->people ? "" : computer;
        names[seat] = setup->people > 1 ? setup->names[seat] : NULL;
    }
    if (!setup->doubling) {
        game->forbid_calls(&start);
    }
    return record_of_seats(record, &start, players, names, NULL, error);
}
