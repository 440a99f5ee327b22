#include "app/features/online/lobby.h"

#include <stdio.h>

bool wide_button(struct app *app, struct rect *area, struct button button)
{
    return ui_button(&app->ui, cut_top(area, TOUCH, GAP), button);
}

int button_pair(struct app *app, struct rect *area, struct button first,
                struct button second)
{
    struct ui *ui = &app->ui;
    bool abreast =
        2 * fmaxf(ui_button_width(ui, first), ui_button_width(ui, second)) +
            GAP <=
        area->w + PAD;
    struct rect row = cut_top(area, TOUCH, GAP);
    bool is_first =
        ui_button(ui, abreast ? column_of(row, 0, 2, GAP) : row, first);
    return ui_button(ui,
                     abreast ? column_of(row, 1, 2, GAP)
                             : cut_top(area, TOUCH, GAP),
                     second)
               ? 1
           : is_first ? 0
                      : -1;
}

bool tile_row(struct app *app, struct rect *area, struct tile tile)
{
    struct ui *ui = &app->ui;
    struct rect rect = cut_top(area, tile.detail ? 62 : 44, 6);
    struct type aside = ui_type(ui, tile.key ? STYLE_STRONG : STYLE_QUIET);
    char key[KEY_SIZE];
    snprintf(key, sizeof key, "%s.%d", tile.key ? tile.key : "", tile.index);
    if (!row_is_near(ui, rect)) {
        return false;
    }
    bool pressed = tile.key && BUTTON(ui, rect, key);
    if (!tile.key) {
        paint_rect(ui->paint, rect, RADIUS, faded(ui->theme->text, 0.05F));
    }
    if (tile.stands_out) {
        paint_outline(ui->paint, rect, RADIUS, 1.5F, ui->theme->accent);
    }
    rect = inset(rect, 14, 9);
    aside.colour = tile.key ? ui->theme->accent : aside.colour;
    aside.size = 15;
    if (tile.aside) {
        ui_label(
            ui,
            cut_right(&rect,
                      fminf(ui_width(ui, aside, tile.aside) + 1, rect.w / 2),
                      GAP),
            aside, ALIGN_RIGHT, tile.aside);
    }
    ui_line(ui, tile.detail ? cut_top(&rect, 24, 0) : rect, STYLE_STRONG,
            tile.title);
    if (tile.detail) {
        ui_line(ui, rect, STYLE_SMALL, tile.detail);
    }
    return pressed;
}

void draw_exchange(struct app *app, struct rect *area, int last_lines)
{
    const struct text *exchange = &app->online.exchange;
    const char *start = text_string(exchange);
    for (const char *end = start + exchange->length;
         end > start && last_lines-- > 0;) {
        const char *line = --end;
        while (line > start && line[-1] != '\n') {
            line--;
        }
        struct phrase words;
        snprintf(words.text, sizeof words.text, "%.*s", (int)(end - line),
                 line);
        ui_text(&app->ui, area, STYLE_SMALL,
                *line == '>'   ? TR("Sent {1}", words.text + 2)
                : *line == '<' ? TR("Received {1}", words.text + 2)
                               : words.text,
                2);
        end = line;
    }
}

static void turn_back(struct app *app)
{
    struct online *online = &app->online;
    enum online_page page = online->page;
    if (page > PAGE_LOBBY) {
        if (page == PAGE_WAITING &&
            value_integer(online->summary.root, "you", 0)) {
            ONLINE_ASK(online, "leave", "table", online->table.text);
        }
        online_look_away(online);
        online_show(online, PAGE_LOBBY);
        return;
    }
    online_disconnect(online);
    online->page = page == PAGE_DIRECT_WAIT ? PAGE_DIRECT : PAGE_WAYS;
    if (page == PAGE_WAYS || (page == PAGE_LOBBY && !link_can_host())) {
        online->cue = CUE_NONE;
        open_screen(app, "home", NULL);
    }
}

static void run(struct app *app)
{
    /* In the order of enum online_page. */
    static const struct {
        const char *title;
        void (*contents)(struct app *app, struct rect *area);
    } pages[] = {{TO_TRANSLATE("Play with others"), ways_page},
                 {"H2Othello", direct_page},
                 {"H2Othello", direct_wait_page},
                 {TO_TRANSLATE("Lobby"), lobby_page},
                 {TO_TRANSLATE("A new table"), new_table_page},
                 {TO_TRANSLATE("Your table"), waiting_page},
                 {TO_TRANSLATE("Account"), account_page},
                 {TO_TRANSLATE("Your games"), history_page},
                 {TO_TRANSLATE("Leaderboard"), leaders_page},
                 {TO_TRANSLATE("Tournament"), tournament_page}};
    struct online *online = &app->online;
    enum online_page shown = online->page;
    const struct value *terms = shown == PAGE_TOURNAMENT
                                    ? online->standings.root
                                    : online->summary.root;
    const char *game = terms ? value_string(terms, "game")
                       : shown == PAGE_DIRECT || shown == PAGE_DIRECT_WAIT
                           ? "othello"
                           : app->settings.online.setup.game;
    bool back = false;
    struct rect page =
        form_page(app, tr(pages[shown].title), game, 0, 0, &back);
    struct rect area = scroll_begin(&app->ui, &app->scroll, page);
    if (shown >= PAGE_LOBBY && !online->has_been_ready) {
        quiet_words(app, &area, TR("Connecting to {1}…", online->address.base));
    } else {
        pages[shown].contents(app, &area);
    }
    scroll_end(&app->ui, &app->scroll, area);
    if (back) {
        turn_back(app);
    }
}

static void enter(struct app *app, const struct screen_args *args)
{
    (void)args;
    const char *server = *app->settings.online.server
                             ? app->settings.online.server
                             : link_home();
    app->online.cue = CUE_SHOW_PAGE;
    if (app->online.stage == ONLINE_OFF && !link_can_host() && *server) {
        online_connect(&app->online, server);
    }
}

/* What the player has asked of a remote game. */
static void grant_wish(struct app *app, enum wish wish)
{
    struct online *online = &app->online;
    const struct remote *remote = &app->play.remote;
    if (wish == WISH_TALK) {
        open_dialog(app, remote->is_direct ? &exchange_dialog : &phrases_dialog,
                    online_phrases[0]);
    } else if (wish == WISH_CLAIM || wish == WISH_REMATCH) {
        ONLINE_ASK(online, wish == WISH_CLAIM ? "claim" : "rematch", "table",
                   online->table.text);
    } else if (wish == WISH_GIVE_UP_SEAT) {
        ask_question(app, ASK_LEAVE);
    } else if (remote->is_direct && !play_can(&app->play, CAN_LEAVE)) {
        ask_question(app, ASK_LEAVE_DIRECT);
    } else if (online->unanswered_move.length) {
        ask_question(app, ASK_LEAVE_UNSENT);
    } else {
        lobby_of(app)->leaves_game = true;
    }
}

static void follow_cue(struct app *app)
{
    struct online *online = &app->online;
    enum wish wish = app->play.remote.wish;
    app->play.remote.wish = WISH_NONE;
    if (wish != WISH_NONE) {
        grant_wish(app, wish);
    }
    if (lobby_of(app)->leaves_game) {
        lobby_of(app)->leaves_game = false;
        online_leave_table(online);
        show_screen(app, &online_screen);
    }
    online->is_aside = screen_on_show(app)->holds_work;
    enum online_cue cue = online->cue;
    online->cue = CUE_NONE;
    if (cue == CUE_SHOW_GAME && app->play.open) {
        show_game(app);
        if (online->page == PAGE_HISTORY && !app->play.remote.replaying) {
            play_show(&app->play, RECORD_ROOT);
        }
    } else if (cue == CUE_SHOW_PAGE ||
               (is_showing(app, "game") && !app->play.open)) {
        show_screen(app, &online_screen);
    }
    if (cue == CUE_SHOW_TROUBLE) {
        show_notice(app, tr("That did not work"), online->trouble.text);
    }
    app->stirred |= cue != CUE_NONE;
}

static void draw_banner(struct app *app)
{
    struct ui *ui = &app->ui;
    struct type type = {FACE_BOLD, 15, ui->theme->text};
    if (!online_is_out_of_touch(&app->online)) {
        return;
    }
    const char *words = tr("Out of touch. Reconnecting…");
    struct rect rect = centred((struct rect){0, 16, ui->canvas.width, 40},
                               ui_width(ui, type, words) + 2 * PAD, 40);
    paint_rect(ui->paint, rect, 20, panel_colour(ui, 1));
    paint_outline(ui->paint, rect, 20, 2, ui->theme->mistake);
    ui_label(ui, inset(rect, GAP, 0), type, ALIGN_CENTRE, words);
}

const struct screen online_screen = {
    "online",       sizeof(struct lobby), run,
    .enter = enter, .settle = follow_cue, .overlay = draw_banner};

void quiet_words(struct app *app, struct rect *area, const char *words)
{
    ui_text(&app->ui, area, STYLE_QUIET, words, 12);
}
