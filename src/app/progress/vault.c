/* The vault: things to look at from all sides, to unlock and to wear. */
#include "app/progress/state.h"

#include "app/cards/faces.h"
#include "base/clock.h"

#include <stdio.h>
#include <string.h>

enum { COLUMNS = 3, ROWS = SHELF_PLACES / COLUMNS, WORDS_HEIGHT = 46 };

/* The boards of one pass, which are drawn together. */
struct showcase {
    struct board_view views[1 + SHELF_PLACES];
    int count;
};

_Static_assert(1 + SHELF_PLACES <= MAX_BOARD_VIEWS, "room for the showcase");

/* The first place of a shelf is for the theme's own. */
static int treasure_at(int slot, int place)
{
    return place ? slot * TREASURES_A_SLOT + place - 1 : NO_TREASURE;
}

static int place_of(int treasure)
{
    return treasure == NO_TREASURE ? 0 : 1 + treasure % TREASURES_A_SLOT;
}

static const char *title_of(int treasure)
{
    return treasure == NO_TREASURE ? tr("As in the theme")
                                   : tr(treasures[treasure].title);
}

static const struct theme *chosen_theme(const struct app *app)
{
    return themes_find(&app->themes, app->settings.theme);
}

static const struct theme *sample_theme(struct app *app, int place)
{
    struct progress *progress = progress_of(app);
    int worn[SLOT_COUNT];
    memcpy(worn, progress->ledger.standing.worn, sizeof worn);
    worn[progress->slot] = treasure_at(progress->slot, place);
    return outfit_make(&progress->samples[place], chosen_theme(app), worn);
}

/* Three cards in a fan, which turn over as `yaw` goes round. */
static void draw_backs(struct ui *ui, const struct theme *theme,
                       struct rect area, int count, float yaw)
{
    const struct theme *usual = ui->theme;
    float width = fminf(area.w / (1.1F + 0.55F * (float)(count - 1)),
                        area.h / (count > 1 ? 1.75F : 1.5F));
    struct point centre = centre_of(area);
    width = fminf(width, 260); /* beyond which the picture is soft */
    ui->theme = theme;
    for (int i = 0; i < count; i++) {
        float side = (float)i - (float)(count - 1) / 2;
        struct pose pose =
            pose_at((struct point){centre.x + 0.42F * width * side,
                                   centre.y + 0.06F * width * side * side},
                    width, 0.2F * side);
        pose.face = -cosf(yaw);
        draw_card(ui, card_of(i, QUEEN, false), pose, shade(0));
    }
    ui->theme = usual;
}

static void view_miniature(const struct ui *ui, int slot, struct rect area,
                           struct board_view *view)
{
    memset(view, 0, sizeof *view);
    view->size = slot == SLOT_BOARD ? 4 : 2;
    view->lens = lens_fit((struct camera){0.3F, 0.85F, 1},
                          board_half_width(view->size), area, ui->canvas);
    for (; slot == SLOT_PIECES && view->piece_count < 4; view->piece_count++) {
        int cell = view->piece_count;
        view->pieces[cell] = (struct piece){
            cell_centre(2, cell), .turn = cell % 3 ? PI : 0, .scale = 1};
    }
}

static void turn_by_hand(struct ui *ui, struct rect area, float *yaw)
{
    struct touch touch = ui_control(ui, "preview", area);
    ui_describe(ui, "preview",
                (struct part){ROLE_BUTTON, tr("Turn the preview")});
    ui_focus_ring(ui, touch, inset(area, 6, 6), RADIUS);
    /* A finger that sets off up or down is scrolling. */
    ui->drag_taken |= touch.held && ui->dragging &&
                      fabsf(ui->pointer.x - ui->pressed_at.x) >
                          fabsf(ui->pointer.y - ui->pressed_at.y);
    if (touch.held && ui->drag_taken) {
        *yaw -= ui->moved.x / 110;
    } else if (touch.clicked && !ui->dragging) {
        *yaw += PI / 4;
    }
}

static void preview(struct app *app, struct rect area,
                    struct showcase *showcase)
{
    struct progress *progress = progress_of(app);
    struct ui *ui = &app->ui;
    const struct theme *theme = sample_theme(app, place_of(progress->viewed));
    if (progress->slot == SLOT_CARDS) {
        turn_by_hand(ui, area, &progress->yaw);
        draw_backs(ui, theme, inset(area, GAP, GAP), 3, progress->yaw);
        return;
    }
    const char *const labels[] = {tr("Othello"), tr("Draughts")};
    struct rect row = centred(cut_bottom(&area, 44, 0), 280, 44);
    struct board_view *view = &showcase->views[showcase->count++];
    turn_by_hand(ui, area, &progress->yaw);
    ui_choices(ui, &row, "sample", labels, 2, &progress->on_chequers);
    view_sample_game(ui,
                     progress->on_chequers          ? "brazilian"
                     : progress->slot == SLOT_BOARD ? "othello"
                                                    : "othello6",
                     progress->on_chequers ? 5 : 15, 0.3F + progress->yaw,
                     inset(area, GAP, GAP), view);
    view->theme = theme;
}

static void shelf_tile(struct app *app, struct rect rect, int place,
                       struct showcase *showcase)
{
    struct progress *progress = progress_of(app);
    const struct standing *standing = &progress->ledger.standing;
    struct ui *ui = &app->ui;
    int treasure = treasure_at(progress->slot, place);
    bool is_worn = standing->worn[progress->slot] == treasure;
    char key[KEY_SIZE];
    snprintf(key, sizeof key, "thing.%d", place);
    if (ui_button(ui, rect, (struct button){key, .look = LOOK_TILE})) {
        progress->viewed = treasure;
    }
    if (progress->viewed == treasure) {
        paint_outline(ui->paint, rect, PANEL_RADIUS, 2, ui->theme->accent);
    }
    rect = inset(rect, 6, 6);
    struct rect words = cut_bottom(&rect, WORDS_HEIGHT - 6, 0);
    struct type type = {FACE_BOLD, rect.w > 130 ? 15 : 13, ui->theme->text};
    ui_label(ui, cut_top(&words, 20, 0), type, ALIGN_CENTRE,
             title_of(treasure));
    type = ui_type(ui, STYLE_SMALL);
    if (treasure != NO_TREASURE && !standing->unlocked[treasure]) {
        draw_price(ui, words, type, ALIGN_CENTRE, treasures[treasure].price);
    } else {
        type.colour = is_worn ? ui->theme->text : type.colour;
        ui_label(ui, words, type, ALIGN_CENTRE,
                 is_worn ? tr("In use")
                 : place ? tr("Unlocked")
                         : "");
    }
    if (progress->slot == SLOT_CARDS) {
        draw_backs(ui, sample_theme(app, place), inset(rect, 2, 2), 1, 0);
    } else {
        struct board_view *view = &showcase->views[showcase->count++];
        view_miniature(ui, progress->slot, rect, view);
        view->theme = sample_theme(app, place);
    }
}

static void unlock(struct app *app, int treasure)
{
    struct earnings earnings =
        profile_unlock(&progress_of(app)->ledger, treasure);
    progress_explain(app);
    if (earnings.deeds > 0) {
        sounds_play(&app->sounds, SOUND_WIN, 0);
        remarks_add(&app->remarks, REMARK_SAID,
                    TR_WITH("Unlocked: {1}", title_of(treasure)).text);
        banner_show(app, earnings, "", clock_now());
    }
}

static void main_button(struct app *app, struct rect rect)
{
    struct progress *progress = progress_of(app);
    const struct standing *standing = &progress->ledger.standing;
    int treasure = progress->viewed;
    bool is_locked = treasure != NO_TREASURE && !standing->unlocked[treasure];
    int price = is_locked ? treasures[treasure].price : 0;
    struct phrase label = phrase_of(tr("Use this one"));
    struct button button = {"use", label.text, ICON_TICK, LOOK_ACCENT};
    if (price > standing->diamonds) {
        label =
            TR_COUNT("You need {1} more diamond", "You need {1} more diamonds",
                     price - standing->diamonds);
        button = (struct button){"use", label.text, ICON_LOCK};
    } else if (is_locked) {
        label = TR_COUNT("Unlock for {1} diamond", "Unlock for {1} diamonds",
                         price);
        button = (struct button){"use", label.text, ICON_DIAMOND, LOOK_ACCENT};
    } else if (standing->worn[progress->slot] == treasure) {
        button = (struct button){"use", tr("In use"), ICON_TICK, LOOK_SPENT};
    }
    if (!ui_button(&app->ui, rect, button)) {
        return;
    }
    if (price > standing->diamonds) {
        remarks_add(
            &app->remarks, REMARK_GAME,
            tr("Win games, finish lessons or solve puzzles to earn diamonds."));
    } else if (is_locked) {
        unlock(app, treasure);
    } else if (button.look == LOOK_ACCENT) {
        profile_wear(&progress->ledger, progress->slot, treasure);
        progress_explain(app);
        remarks_tell(&app->remarks, tr("In use"));
    }
}

static void choose_slot(struct app *app, struct rect *area)
{
    struct progress *progress = progress_of(app);
    const char *const labels[] = {tr("Boards"), tr("Pieces"), tr("Card backs")};
    if (ui_choices(&app->ui, area, "slot", labels, SLOT_COUNT,
                   &progress->slot)) {
        progress->viewed = progress->ledger.standing.worn[progress->slot];
        progress->yaw = 0;
    }
}

static void shelf(struct app *app, struct rect *area, struct showcase *showcase)
{
    struct ui *ui = &app->ui;
    float picture =
        clamp((area->h - 2 * (TOUCH + GAP)) / ROWS - WORDS_HEIGHT - GAP, 68,
              0.95F * area->w / COLUMNS);
    for (int row = 0; row < ROWS; row++) {
        struct rect strip = cut_top(area, roundf(picture) + WORDS_HEIGHT, GAP);
        for (int i = 0; i < COLUMNS; i++) {
            shelf_tile(app, column_of(strip, i, COLUMNS, GAP),
                       row * COLUMNS + i, showcase);
        }
    }
    main_button(app, cut_top(area, TOUCH, GAP));
    if (chosen_theme(app)->refuses_vault) {
        ui_paragraph(ui, area, ui_type(ui, STYLE_QUIET), ALIGN_LEFT,
                     tr("Your theme is kept plain so that it is easy to see. "
                        "Choose another in Settings to play with these."),
                     GAP);
    }
    if (ui_button(ui, cut_top(area, TOUCH, 0),
                  (struct button){"design", tr("Design your own, for free"),
                                  ICON_PALETTE, LOOK_BARE})) {
        enter_room(app, &designer_room);
    }
}

void vault_page(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    struct showcase showcase = {0};
    if (area->w >= 700) {
        struct rect left = *area;
        struct rect right = cut_right(&left, fminf(0.5F * left.w, 520), 24);
        choose_slot(app, &right);
        shelf(app, &right, &showcase);
        left.h = clamp(left.h, 260, right.y - left.y);
        preview(app, left, &showcase);
        cut_top(area, right.y - area->y, 0);
    } else {
        choose_slot(app, area);
        preview(app, cut_top(area, clamp(area->h - 366, 220, 420), GAP),
                &showcase);
        shelf(app, area, &showcase);
    }
    draw_boards(app, showcase.views, showcase.count, ui->clip,
                ui->dragging && ui->down);
}
