#include "app/screens/screens.h"

#include "batarde/rules/game.h"

#include <stdio.h>

enum { OFFER_OTHELLO, OFFER_DRAUGHTS, OFFER_FRIEND, OFFER_CARDS, OFFER_COUNT };

static const int pictured[] = {OFFER_OTHELLO, OFFER_DRAUGHTS, OFFER_CARDS};

enum { PICTURED = COUNT_OF(pictured), BAR_HEIGHT = 72, LINK_COUNT = 8 };

static const struct offer {
    const char *title;
    const char *words;
    const char *sample_game;
    int sample_plies;
    float sample_yaw;
} offers[OFFER_COUNT] = {
    {TO_TRANSLATE("Othello"),
     TO_TRANSLATE("Trap discs and turn them over. Ten levels, on boards from 4 "
                  "× 4 to 10 × 10."),
     "othello", 27, 0.5F},
    {TO_TRANSLATE("Draughts"),
     TO_TRANSLATE("Jump, capture and crown. Brazilian, International, Russian "
                  "or English."),
     "brazilian", 5, 0},
    {TO_TRANSLATE("Two players"),
     TO_TRANSLATE("Share this screen with a friend, with or without a clock."),
     "othello"},
    {BATARDE_TITLE,
     TO_TRANSLATE("Bid your tricks, and take exactly that many. A card game "
                  "for three to seven."),
     "batarde"},
};

/* The last set-up, bent to what an offer promises. */
static struct setup setup_for(const struct app *app, int offer)
{
    struct setup setup = app->settings.setup;
    struct seat_choice *seats = setup.seats;
    if (offer == OFFER_FRIEND ? scene_named(setup.game)->has_cards
                              : scene_named(setup.game) !=
                                    scene_named(offers[offer].sample_game)) {
        string_copy(setup.game, sizeof setup.game, offers[offer].sample_game);
    }
    if (offer == OFFER_CARDS) {
        setup.cards.people += setup.cards.people == 0;
    } else if (offer == OFFER_FRIEND) {
        seats[0].kind = seats[1].kind = SEAT_PERSON;
    } else if ((seats[0].kind == SEAT_PERSON) ==
               (seats[1].kind == SEAT_PERSON)) {
        seats[0].kind = SEAT_PERSON;
        seats[1].kind =
            seats[1].kind == SEAT_PERSON ? SEAT_LEVEL : seats[1].kind;
    }
    return setup;
}

static void continue_bar(struct app *app, struct rect rect)
{
    struct ui *ui = &app->ui;
    const struct shelf_entry *game = &app->last_game;
    struct button button = {"continue", tr("Continue"), .look = LOOK_ACCENT};
    ui_panel(ui, rect);
    paint_outline(ui->paint, rect, PANEL_RADIUS, 1.5F, ui->theme->accent);
    rect = inset(rect, 12, 12);
    if (ui_button(ui, cut_right(&rect, ui_button_width(ui, button), GAP),
                  button)) {
        continue_game(app, game->name);
    }
    if (rect.w > 300) {
        draw_score_disc(ui, centre_of(cut_left(&rect, TOUCH, 12)), 22,
                        game->light, game->points);
    }
    ui_label(ui, cut_top(&rect, 24, 0), ui_type(ui, STYLE_STRONG), ALIGN_LEFT,
             game->title.text);
    ui_label(ui, rect, ui_type(ui, STYLE_QUIET), ALIGN_LEFT, game->detail.text);
}

static float gutter(struct rect row)
{
    return row.w < 900 ? 12 : 24;
}

/* The height of a card under its picture. */
static float words_height(const struct ui *ui, float width, int offer)
{
    return 36 + 12 + TOUCH + 2 * PAD +
           ui_paragraph_height(ui, width - 2 * PAD, ui_type(ui, STYLE_QUIET),
                               tr(offers[offer].words));
}

static void offer_card(struct app *app, struct rect rect, int offer)
{
    struct ui *ui = &app->ui;
    char keys[2][KEY_SIZE];
    snprintf(keys[0], KEY_SIZE, "play.%d", offer);
    snprintf(keys[1], KEY_SIZE, "setup.%d", offer);
    struct button set_up = {keys[1], tr("Set up")};
    bool leads = offer == OFFER_OTHELLO && !can_continue(app);
    bool is_bar = rect.h <= BAR_HEIGHT;
    rect = inset(rect, PAD, is_bar ? 12 : PAD);
    struct rect row = is_bar ? cut_right(&rect, fminf(0.4F * rect.w, 345), PAD)
                             : cut_bottom(&rect, TOUCH, 12);
    struct rect set_up_rect = cut_right(
        &row, fminf(ui_button_width(ui, set_up) + GAP, (row.w - GAP) / 2), GAP);
    ui_label(ui, cut_top(&rect, is_bar ? 24 : 36, 0),
             ui_type(ui, is_bar ? STYLE_STRONG : STYLE_HEADING), ALIGN_LEFT,
             tr(offers[offer].title));
    if (is_bar) {
        ui_label(ui, rect, ui_type(ui, STYLE_QUIET), ALIGN_LEFT,
                 tr(offers[offer].words));
    } else {
        ui_paragraph(ui, &rect, ui_type(ui, STYLE_QUIET), ALIGN_LEFT,
                     tr(offers[offer].words), 0);
    }
    struct setup setup = setup_for(app, offer);
    struct phrase names[] = {
        TR_WITH("{1}: {2}", tr("Play"), tr(offers[offer].title)),
        TR_WITH("{1}: {2}", tr("Set up"), tr(offers[offer].title))};
    set_up.name = names[1].text;
    if (ui_button(ui, row,
                  (struct button){keys[0], tr("Play"), ICON_PLAY,
                                  leads ? LOOK_ACCENT : LOOK_PLAIN,
                                  names[0].text})) {
        start_game(app, &setup);
    }
    if (ui_button(ui, set_up_rect, set_up)) {
        app->settings.setup = setup;
        go_to(app, SCREEN_SETUP);
    }
}

/* Side by side if there is room; else stacked, with a picture for each game. */
static void offer_cards(struct app *app, struct rect *area, bool abreast,
                        float spare_height)
{
    struct ui *ui = &app->ui;
    struct board_view views[PICTURED];
    int view_count = 0;
    float width =
        abreast ? column_of(*area, 0, PICTURED, gutter(*area)).w : area->w;
    float words = 0;
    for (int i = 0; i < PICTURED; i++) {
        words = fmaxf(words, words_height(ui, width - 1, pictured[i]));
    }
    float picture = abreast ? fminf(spare_height - words, 0.82F * width)
                            : fminf(0.42F * width, 0.18F * ui->canvas.height);
    picture = picture < 90 ? 0 : floorf(picture);
    struct rect row =
        abreast ? cut_top(area, picture + words, gutter(*area)) : *area;
    for (int i = 0; i < PICTURED; i++) {
        const struct offer *offer = &offers[pictured[i]];
        struct rect card =
            abreast
                ? column_of(row, i, PICTURED, gutter(row))
                : cut_top(area, picture + words_height(ui, width, pictured[i]),
                          12);
        ui_panel(ui, card);
        struct rect frame = inset(cut_top(&card, picture, 0), PAD, GAP);
        frame.y += 12;
        if (picture > 0 && pictured[i] == OFFER_CARDS) {
            draw_sample_hand(ui, frame);
        } else if (picture > 0 && ui->paint) {
            view_sample_game(ui, offer->sample_game, offer->sample_plies,
                             offer->sample_yaw, frame, &views[view_count++]);
        }
        offer_card(app, card, pictured[i]);
    }
    row = abreast ? cut_top(area, BAR_HEIGHT, gutter(*area))
                  : cut_top(area, words_height(ui, width, OFFER_FRIEND), 12);
    ui_panel(ui, row);
    offer_card(app, row, OFFER_FRIEND);
    draw_boards(app, views, view_count, ui->clip, ui->dragging && ui->down);
}

/* Half of them, from `first`. */
static void links(struct app *app, struct rect *area, int first)
{
    const struct {
        struct button button;
        const struct room *room;
        enum screen screen;
    } links[LINK_COUNT] = {
        {{"lessons", tr("Lessons"), ICON_BOOK, LOOK_TILE}, &lessons_room},
        {{"puzzles", tr("Puzzles"), ICON_PUZZLE, LOOK_TILE}, &puzzles_room},
        {{"study", tr("Analysis"), ICON_SEARCH, LOOK_TILE}, &study_room},
        {{"progress", tr("Profile"), ICON_PERSON, LOOK_TILE}, &progress_room},
        {{"saved", tr("Saved games"), ICON_LIST, LOOK_TILE},
         NULL,
         SCREEN_SAVED},
        {{"open", tr("Open a game"), ICON_FOLDER, LOOK_TILE}},
        {{"sight", tr("Camera"), ICON_CAMERA, LOOK_TILE}, &sight_room},
        {{"about", tr("About"), ICON_ABOUT, LOOK_TILE}, NULL, SCREEN_ABOUT}};
    struct rect row = *area;
    float two_abreast = first == 0 ? 300 : 340; /* the first have short names */
    int columns = area->w >= 760 ? 4 : area->w >= two_abreast ? 2 : 1;
    for (int i = first; i < first + LINK_COUNT / 2; i++) {
        row = i % columns ? row : cut_top(area, TOUCH, GAP);
        if (!ui_button(&app->ui, column_of(row, i % columns, columns, GAP),
                       links[i].button)) {
            continue;
        }
        if (links[i].room) {
            enter_room(app, links[i].room);
        } else if (links[i].screen != SCREEN_HOME) {
            go_to(app, links[i].screen);
        } else {
            text_area_set(&app->field, "");
            open_dialog(app, DIALOG_OPEN, "field");
        }
    }
}

void home_screen(struct app *app)
{
    struct ui *ui = &app->ui;
    struct rect page = page_of(ui, 1180);
    bool abreast = page.w >= 660;
    float gap = abreast && page.h > 500 ? 24 : 12;
    page =
        abreast ? centred(page, page.w, can_continue(app) ? 916 : 820) : page;
    struct rect area = scroll_begin(ui, &app->scroll, page);
    struct rect bar = cut_top(&area, page.h > 500 ? 56 : TOUCH, gap);
    struct button settings = {"settings", abreast ? tr("Settings") : NULL,
                              ICON_SETTINGS};
    struct rect corner = cut_right(&bar, ui_button_width(ui, settings), GAP);
    if (ui_button(ui, centred(corner, corner.w, TOUCH), settings)) {
        go_to(app, SCREEN_SETTINGS);
    }
    struct button others = {"online",
                            abreast        ? tr("Play with others")
                            : page.w > 340 ? tr("Online")
                                           : NULL,
                            ICON_GLOBE};
    corner = cut_right(&bar, ui_button_width(ui, others), GAP);
    if (ui_button(ui, centred(corner, corner.w, TOUCH), others)) {
        online_open(app);
    }
    ui_label(ui, bar, ui_type(ui, STYLE_TITLE), ALIGN_LEFT, "Parlour");
    if (can_continue(app)) {
        continue_bar(app, cut_top(&area, 72, gap));
    }
    /* Under stacked cards, a newcomer would never find the lessons. */
    if (!abreast) {
        links(app, &area, 0);
        cut_top(&area, gap - GAP, 0);
    }
    offer_cards(app, &area, abreast,
                area.h - 2 * (TOUCH + GAP) - BAR_HEIGHT - 2 * gutter(area));
    if (abreast) {
        links(app, &area, 0);
    }
    links(app, &area, LINK_COUNT / 2);
    cut_top(&area, -GAP, 0); /* the last row needs none below it */
    scroll_end(ui, &app->scroll, area);
}
