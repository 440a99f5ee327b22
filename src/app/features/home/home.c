#include "app/client/online.h"
#include "app/platform/window.h"
#include "app/shell/shell.h"

#include <stdio.h>
#include <string.h>

enum { BAR_HEIGHT = 64, LINK_COUNT = 8 };

struct home {
    struct shell *shell;
    struct ui *ui;
    struct app_settings *settings;
    struct play *play;
    struct online *online;

    struct saved_game last; /* that was played */
};

/* A card for each scene, and one with none for two people at any board. */
struct offer {
    const struct scene *scene;
    const char *key;
    const char *title;
    const char *words;
};

static const struct offer two_players = {
    NULL, "friend", TO_TRANSLATE("Two players"),
    TO_TRANSLATE("Share this screen with a friend, with or without a clock.")};

static struct offer offer_of(const struct scene *scene)
{
    return (struct offer){scene, scene->usual_game, scene->family,
                          scene->blurb};
}

static bool can_continue(const struct home *home)
{
    const struct saved_game *last = &home->last;
    return last->readable && !last->over;
}

static bool is_awaited_online(const struct home *home)
{
    return *home->settings->online.table != '\0';
}

/* The last set-up, bent to what an offer promises. */
static struct setup setup_for(const struct app_settings *settings,
                              struct offer offer)
{
    const struct setup *last = &settings->setup;
    const struct scene *scene = offer.scene ? offer.scene : scene_at(0);
    bool suits = offer.scene ? scene_named(last->game) == scene
                             : game_named(last->game)->max_seats == 2;
    struct setup setup =
        suits ? *last : setup_for_game(last, scene->usual_game);
    if (offer.scene) {
        scene->table->seat_person(&setup, 0);
    } else {
        setup.seats[0].kind = setup.seats[1].kind = SEAT_PERSON;
    }
    return setup;
}

/* What its Play would start. */
static struct phrase terms_of(const struct home *home, struct offer offer)
{
    struct setup setup = setup_for(home->settings, offer);
    struct phrase terms = scene_named(setup.game)->table->terms(&setup);
    return offer.scene
               ? terms
               : TR_WITH("{1} · {2}", tr(scene_named(setup.game)->family),
                         terms.text);
}

/* Cuts off a bar that leads back to a game; true if its button is pressed. */
static bool continue_bar(struct ui *ui, struct rect *area, struct button button,
                         const char *title, const char *detail)
{
    float side = fminf(ui_button_width(ui, button), 0.36F * area->w);
    float words =
        ui_entry_height(ui, area->w - side - 2 * GAP - PAD, title, detail);
    struct rect rect = cut_top(area, fmaxf(words, ROW) + 2 * GAP, GAP);
    ui_panel(ui, rect);
    paint_outline(ui->paint, rect, PANEL_RADIUS, 1.5F, ui->theme->accent);
    cut_left(&rect, PAD, 0);
    cut_right(&rect, GAP, 0);
    bool pressed =
        ui_button(ui, centred(cut_right(&rect, side, GAP), side, ROW), button);
    ui_entry(ui, rect, title, detail);
    return pressed;
}

/* The online game comes first, as others wait. Only a large screen has room for
 * both. */
static void games_under_way(struct home *home, struct rect *area)
{
    struct ui *ui = home->ui;
    struct online_choices *online = &home->settings->online;
    bool is_awaited = is_awaited_online(home);
    if (is_awaited &&
        continue_bar(
            ui, area,
            (struct button){"rejoin", tr("Go on"), .look = LOOK_ACCENT},
            tr("Your online game"),
            game_title(game_named(online->table_game)).text)) {
        online_connect(home->online, phrase_of(online->table).text);
        online->table[0] =
            '\0'; /* until the server says that it still goes on */
    }
    if (can_continue(home) && (!is_awaited || ui->canvas.height >= 700) &&
        continue_bar(
            ui, area,
            (struct button){"continue", tr("Continue"),
                            .look = is_awaited ? LOOK_PLAIN : LOOK_ACCENT},
            home->last.title.text,
            area->w < 480 ? home->last.standing.text
                          : home->last.detail.text)) {
        continue_game(home->shell, home->last.name);
    }
}

static float gutter(struct rect row)
{
    return row.w < 900 ? 12 : 24;
}

static void offer_buttons(struct home *home, struct rect row,
                          struct offer offer)
{
    struct ui *ui = home->ui;
    char keys[2][KEY_SIZE];
    snprintf(keys[0], KEY_SIZE, "play.%s", offer.key);
    snprintf(keys[1], KEY_SIZE, "setup.%s", offer.key);
    struct phrase names[] = {
        TR_WITH("{1}: {2}", tr("Play"), tr(offer.title)),
        TR_WITH("{1}: {2}", tr("Set up"), tr(offer.title))};
    bool leads = offer.scene == scene_at(0) && !can_continue(home) &&
                 !is_awaited_online(home);
    struct button play = {keys[0], tr("Play"), ICON_PLAY,
                          leads ? LOOK_ACCENT : LOOK_PLAIN, names[0].text};
    struct button set_up = {keys[1], tr("Set up"), .name = names[1].text};
    if (ui_button_width(ui, play) + ui_button_width(ui, set_up) > row.w) {
        set_up = (struct button){keys[1], NULL, ICON_SETTINGS,
                                 .name = names[1].text};
    }
    struct rect side = cut_right(&row, ui_button_width(ui, set_up), GAP);
    struct setup setup = setup_for(home->settings, offer);
    if (ui_button(ui, row, play)) {
        start_game(home->shell, &setup);
    }
    if (ui_button(ui, side, set_up)) {
        home->settings->setup = setup;
        open_screen(home->shell, "setup");
    }
}

static void two_players_bar(struct home *home, struct rect *area)
{
    struct ui *ui = home->ui;
    struct phrase terms = terms_of(home, two_players);
    float side = clamp(0.3F * area->w, 130, 345);
    struct phrase detail =
        area->w < 900 ? terms
                      : TR_WITH("{1} {2}", tr(two_players.words), terms.text);
    float words = ui_entry_height(ui, area->w - side - 2 * GAP - PAD,
                                  tr(two_players.title), detail.text);
    struct rect rect = cut_top(area, fmaxf(words + 2 * GAP, BAR_HEIGHT), GAP);
    ui_panel(ui, rect);
    cut_left(&rect, PAD, 0);
    cut_right(&rect, GAP, 0);
    struct rect buttons = centred(cut_right(&rect, side, GAP), side, ROW);
    ui_entry(ui, rect, tr(two_players.title), detail.text);
    offer_buttons(home, buttons, two_players);
}

/* The least that a game's card needs, inside its margins. */
static const float CARD_WORDS = 26 + 18 + THIN + ROW;

static void card_words(struct home *home, struct rect rect, struct offer offer,
                       bool has_blurb)
{
    struct ui *ui = home->ui;
    struct type title = ui_type(ui, STYLE_HEADING);
    struct rect buttons = cut_bottom(&rect, has_blurb ? TOUCH : ROW, THIN);
    title.size = has_blurb ? title.size : 22;
    ui_label(ui, cut_top(&rect, has_blurb ? 36 : 26, 0), title, ALIGN_LEFT,
             tr(offer.title));
    if (has_blurb) {
        ui_text(ui, &rect, STYLE_QUIET, tr(offer.words), 0);
    }
    ui_line(ui, has_blurb ? cut_bottom(&rect, 26, 0) : cut_top(&rect, 18, 0),
            STYLE_SMALL, terms_of(home, offer).text);
    offer_buttons(home, buttons, offer);
}

static void picture(struct ui *ui, const struct scene *scene, struct rect frame,
                    struct showcase *showcase)
{
    scene->table->sample(ui, scene->usual_game, scene->sample_plies,
                         scene->sample_yaw, frame, showcase);
}

/* `rest` is the height that should be left under them, if the screen has it. */
static void cards_abreast(struct home *home, struct rect *area, float rest,
                          struct showcase *showcase)
{
    struct ui *ui = home->ui;
    int count = scene_count();
    float width = column_of(*area, 0, count, gutter(*area)).w;
    bool has_blurb = !is_low(ui->room);
    float margin = has_blurb ? PAD : 10;
    float words = CARD_WORDS + 2 * margin;
    for (int i = 0; has_blurb && i < count; i++) {
        words = fmaxf(words, 36 + 26 + THIN + TOUCH + 2 * PAD +
                                 ui_paragraph_height(ui, width - 1 - 2 * PAD,
                                                     ui_type(ui, STYLE_QUIET),
                                                     tr(scene_at(i)->blurb)));
    }
    /* A phone on its side must scroll anyway, so it keeps the pictures. */
    float height =
        floorf(fminf(area->h - words - (has_blurb ? rest : 32), 0.82F * width));
    height = height < 70 ? 0 : height;
    struct rect row = cut_top(area, height + words, gutter(*area));
    for (int i = 0; i < count; i++) {
        struct rect card = column_of(row, i, count, gutter(row));
        ui_panel(ui, card);
        struct rect frame = inset(cut_top(&card, height, 0), PAD, THIN);
        frame.y += GAP;
        if (height > 0) {
            picture(ui, scene_at(i), frame, showcase);
        }
        card_words(home, inset(card, margin, margin), offer_of(scene_at(i)),
                   has_blurb);
    }
}

/* A row for each, with its picture on the left, so that all are in sight. */
static void cards_stacked(struct home *home, struct rect *area, float rest,
                          struct showcase *showcase)
{
    int count = scene_count();
    float height = floorf(clamp((area->h - rest) / (float)count - GAP,
                                CARD_WORDS + 2 * GAP, 150));
    for (int i = 0; i < count; i++) {
        struct rect card = cut_top(area, height, GAP);
        ui_panel(home->ui, card);
        card = inset(card, GAP, GAP);
        picture(home->ui, scene_at(i),
                cut_left(&card, floorf(0.35F * card.w), GAP), showcase);
        card_words(home, centred(card, card.w, CARD_WORDS + GAP),
                   offer_of(scene_at(i)), false);
    }
}

static void opening(void *context, struct rect *area)
{
    struct home *home = context;
    if (opening_form(home->shell, area,
                     tr("Type or paste a game, or choose a file: a transcript, "
                        "PDN, PGN, GGF, SGF, OBF or WTHOR. You can drop a file "
                        "on the window too."),
                     "f5 d6 c3 d3") &&
        !intake_holds_back(home->shell, dialog_field(home->shell)->text)) {
        open_game_from(
            home->shell,
            &(struct text){.data = dialog_field(home->shell)->text,
                           .length = strlen(dialog_field(home->shell)->text)},
            NULL);
    }
}

static const struct dialog_type open_game_dialog = {
    "open", TO_TRANSLATE("Open a game"), opening, .has_field = true};

/* Half of them, from `first`. Their keys name screens, but for one. */
static void links(struct home *home, struct rect *area, int first)
{
    const struct button links[LINK_COUNT] = {
        {"lessons", tr("Lessons"), ICON_BOOK, LOOK_TILE},
        {"puzzles", tr("Puzzles"), ICON_PUZZLE, LOOK_TILE},
        {"analysis", tr("Analysis"), ICON_SEARCH, LOOK_TILE},
        {"profile", tr("Profile"), ICON_PERSON, LOOK_TILE},
        {"saved", tr("Saved games"), ICON_LIST, LOOK_TILE},
        {"open", tr("Open a game"), ICON_FOLDER, LOOK_TILE},
        {"camera", tr("Camera"), ICON_CAMERA, LOOK_TILE},
        {"about", tr("About"), ICON_ABOUT, LOOK_TILE}};
    struct rect row = *area;
    int columns = area->w >= 760 ? 4 : 2;
    for (int i = first; i < first + LINK_COUNT / 2; i++) {
        row = i % columns ? row : cut_top(area, TOUCH, GAP);
        if (!ui_button(home->ui, column_of(row, i % columns, columns, GAP),
                       links[i])) {
            continue;
        }
        if (string_same(links[i].key, "open")) {
            text_area_set(dialog_field(home->shell), "");
            open_dialog(home->shell, &open_game_dialog, "field", home);
        } else {
            open_screen(home->shell, links[i].key);
        }
    }
}

static void exit_button(struct ui *ui, struct rect rect, struct button button)
{
    if (ui_button(ui, rect, button)) {
        platform_close_window();
    }
}

/* Else it ends the page. */
static bool exit_is_in_header(struct rect page)
{
    return page.w >= 460;
}

static void header(struct home *home, struct rect bar, bool is_roomy)
{
    struct ui *ui = home->ui;
    struct button buttons[] = {
        {"settings", is_roomy ? tr("Settings") : NULL, ICON_SETTINGS},
        {"online", is_roomy ? tr("Play with others") : tr("Online"),
         ICON_GLOBE}};
    struct button leave = {"exit", bar.w >= 800 ? tr("Exit") : NULL, ICON_EXIT,
                           .name = tr("Exit")};
    buttons[1].label = bar.w > 340 ? buttons[1].label : NULL;
    if (platform_has_window() && exit_is_in_header(bar)) {
        struct rect corner = cut_right(&bar, ui_button_width(ui, leave), GAP);
        exit_button(ui, centred(corner, corner.w, TOUCH), leave);
    }
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        struct rect corner =
            cut_right(&bar, ui_button_width(ui, buttons[i]), GAP);
        if (ui_button(ui, centred(corner, corner.w, TOUCH), buttons[i])) {
            open_screen(home->shell, buttons[i].key);
        }
    }
    struct type title = ui_type(ui, STYLE_TITLE);
    title.size = is_roomy ? title.size : 38;
    ui_label(ui, bar, title, ALIGN_LEFT, "Parlour");
}

static void run(void *context)
{
    struct home *home = context;
    struct ui *ui = home->ui;
    struct showcase showcase = {0};
    struct rect page = page_of(ui, 1180);
    bool abreast = page.w >= 660 || is_wide(page);
    bool is_roomy = abreast && !is_low(page);
    page =
        abreast ? centred(page, page.w, can_continue(home) ? 916 : 840) : page;
    struct rect area = page_begin(home->shell, page);
    header(home, cut_top(&area, is_roomy ? 56 : TOUCH, is_roomy ? PAD : GAP),
           page.w >= 660);
    games_under_way(home, &area);
    cut_top(&area, is_roomy ? GAP : 0, 0);
    float rest = BAR_HEIGHT + (area.w >= 760 ? 2.0F : 4.0F) * (TOUCH + GAP) +
                 (abreast ? gutter(area) : 0);
    (abreast ? cards_abreast : cards_stacked)(home, &area, rest, &showcase);
    draw_boards(home->shell, showcase.views, showcase.count, ui->clip,
                ui->dragging && ui->down);
    /* Under stacked cards, a newcomer must still find the lessons. */
    if (!abreast) {
        links(home, &area, 0);
    }
    two_players_bar(home, &area);
    if (abreast) {
        links(home, &area, 0);
    }
    links(home, &area, LINK_COUNT / 2);
    if (platform_has_window() && !exit_is_in_header(area)) {
        exit_button(ui, cut_top(&area, TOUCH, GAP),
                    (struct button){"exit", tr("Exit"), ICON_EXIT, LOOK_TILE});
    }
    cut_top(&area, -GAP, 0); /* the last row needs none below it */
    page_end(home->shell, area);
}

/* Among the latest, for when the last game is over or has been deleted. */
static void find_unfinished(struct saved_game *found)
{
    enum { MOST_READ = 20 };
    struct saved_games games = {0};
    saved_games_refresh(&games);
    for (int i = 0; i < games.count && i < MOST_READ; i++) {
        saved_game_describe(&games.entries[i]);
        if (games.entries[i].readable && !games.entries[i].over) {
            *found = games.entries[i];
            break;
        }
    }
    saved_games_free(&games);
}

static void refresh(void *context)
{
    struct home *home = context;
    struct saved_game *last = &home->last;
    string_copy(last->name, STORED_NAME_SIZE,
                *home->play->name ? home->play->name
                                  : home->settings->last_game);
    if (home->play->save_failed) {
        saved_game_describe_record(last, &home->play->table.record);
    } else {
        saved_game_describe(last);
    }
    if (*last->name && !can_continue(home)) {
        find_unfinished(last);
    }
}

static const char *focus(const void *home)
{
    static char key[KEY_SIZE];
    snprintf(key, sizeof key, "play.%s", scene_at(0)->usual_game);
    if (is_awaited_online(home)) {
        return "rejoin";
    }
    return can_continue(home) ? "continue" : key;
}

static void open_home(void *context, const struct services *services)
{
    *(struct home *)context =
        (struct home){services->shell, services->ui, services->settings,
                      services->play, services->online};
}

const struct screen home_screen = {"home", sizeof(struct home), open_home,
                                   run,    .refresh = refresh,  .focus = focus};
