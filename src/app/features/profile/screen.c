/* The profile's screen: a purse, and three pages. */
#include "app/features/profile/state.h"

static void profile_turn_to(struct app *app, enum profile_page page)
{
    struct profile_state *state = profile_state_of(app);
    state->page = page;
    state->viewed = app->rewards->ledger.standing.worn[state->slot];
    show_screen(app, &profile_screen);
}

void profile_enter(struct app *app, const struct screen_args *args)
{
    (void)args;
    struct profile_state *state = profile_state_of(app);
    profile_turn_to(app, PAGE_STATISTICS);
    rewards_refresh(app);
    const struct game *last = app->rewards->ledger.standing.last_played;
    state->game = last ? last : game_named(app->settings.setup.game);
}

void draw_price(struct ui *ui, struct rect rect, struct type type, float align,
                int diamonds)
{
    struct phrase number = phrase_of_number(diamonds);
    float sign = 1.25F * type.size;
    float width = sign + 5 + ui_width(ui, type, number.text);
    ui_note(ui, rect, TR_COUNT("{1} diamond", "{1} diamonds", diamonds).text);
    cut_left(&rect, align * (rect.w - width), 0);
    draw_diamond(ui, centre_of(cut_left(&rect, sign, 5)), sign);
    rect.w += 1;
    ui_lettering(ui, rect, type, ALIGN_LEFT, number.text);
}

static void choose_page(struct app *app, struct rect *area)
{
    const char *const labels[] = {tr("Statistics"), tr("Achievements"),
                                  tr("Vault")};
    static const char *const keys[] = {"page.0", "page.1", "page.2"};
    int page = (int)profile_state_of(app)->page;
    if (ui_choices(&app->ui, area, "page", labels, COUNT_OF(labels), &page)) {
        profile_turn_to(app, page);
        ui_focus(&app->ui, keys[page]);
    }
}

void run_profile(struct app *app)
{
    static void (*const pages[])(struct app *, struct rect *) = {
        statistics_page, achievements_page, vault_page};
    struct profile_state *state = profile_state_of(app);
    struct ui *ui = &app->ui;
    struct rect page = page_of(ui, 1200);
    struct rect bar = cut_top(&page, TOUCH, 12);
    struct rect purse = inset(cut_right(&bar, 104, PAD), 0, 2);
    bool abreast = page.w >= 800;
    struct rect tabs = abreast ? inset(cut_right(&bar, 450, GAP), 0, 2) : page;
    if (title_bar(ui, &bar, tr("Profile"))) {
        open_screen(app, "home", NULL);
        return;
    }
    ui_panel(ui, purse);
    draw_price(ui, purse, (struct type){FACE_BOLD, 19, ui->theme->text},
               ALIGN_CENTRE, app->rewards->ledger.standing.diamonds);
    choose_page(app, abreast ? &tabs : &page);
    cut_top(&page, 4, 0);
    struct rect area = scroll_begin(ui, &app->scroll, page);
    pages[state->page](app, &area);
    scroll_end(ui, &app->scroll, area);
}
