/* The ways to reach others, and H2Othello's set-up. */
#include "app/features/online/lobby.h"

static void way(struct app *app, struct rect *area, const char *title,
                const char *words)
{
    struct type type = ui_type(&app->ui, STYLE_HEADING);
    type.size = 22;
    ui_label(&app->ui, cut_top(area, 32, 2), type, ALIGN_LEFT, title);
    quiet_words(app, area, words);
}

void ways_page(struct app *app, struct rect *area)
{
    const char *server = *app->settings.online.server
                             ? app->settings.online.server
                             : link_home();
    if (link_can_host()) {
        way(app, area, tr("Nearby"),
            tr("Host any game on this computer. Friends on the same network "
               "join in a phone's browser, with no account."));
        if (wide_button(app, area,
                        (struct button){"nearby", tr("Play nearby"), ICON_PLAY,
                                        LOOK_ACCENT})) {
            online_host_nearby(&app->online);
        }
        cut_top(area, PAD, 0);
    }
    way(app, area, tr("Online"),
        tr("Meet on a Parlour server, as a guest or with an account. Give its "
           "address, or a friend's link to a table."));
    if (*server &&
        wide_button(app, area,
                    (struct button){"connect", server, ICON_GLOBE}) &&
        !online_connect(&app->online, server)) {
        ask_question(app, ASK_SERVER);
    }
    if (wide_button(app, area,
                    (struct button){"server",
                                    *server ? tr("Another address")
                                            : tr("Give an address"),
                                    ICON_PEN})) {
        ask_question(app, ASK_SERVER);
    }
    if (link_can_host()) {
        cut_top(area, PAD, 0);
        way(app, area, "H2Othello",
            tr("Othello against any program that speaks this protocol."));
        if (wide_button(app, area,
                        (struct button){"direct", tr("Host or join")})) {
            online_show(&app->online, PAGE_DIRECT);
        }
    }
}

void direct_page(struct app *app, struct rect *area)
{
    const char *const sides[] = {tr("Host, with Black"),
                                 tr("Join, with White")};
    const char *const kinds[] = {tr("Person"), tr("Computer")};
    struct ui *ui = &app->ui;
    struct online_choices *choices = &app->settings.online;
    bool changed = ui_choices(ui, area, "side", sides, COUNT_OF(sides),
                              &choices->direct_joins);
    if (choices->direct_joins &&
        menu_row(app, area, "address",
                 *choices->direct_address
                     ? TR("Address: {1}", choices->direct_address)
                     : tr("Give an address"),
                 ICON_PEN)) {
        ask_question(app, ASK_DIRECT_ADDRESS);
    }
    if (menu_row(app, area, "port",
                 TR("Port: {1}", DIGITS(choices->direct_port)), ICON_PEN)) {
        ask_question(app, ASK_DIRECT_PORT);
    }
    ui_caption(ui, area, tr("Who plays here"));
    changed |= ui_choices(ui, area, "kind", kinds, COUNT_OF(kinds),
                          &choices->direct_program);
    if (choices->direct_program) {
        changed |= choose_level(ui, area, "level", &choices->level);
    }
    quiet_words(app, area, tr("Each side has 60 seconds for a move."));
    if (wide_button(app, area,
                    (struct button){
                        "play", choices->direct_joins ? tr("Join") : tr("Host"),
                        ICON_PLAY, LOOK_ACCENT})) {
        if (choices->direct_joins && !*choices->direct_address) {
            ask_question(app, ASK_DIRECT_ADDRESS);
        } else {
            online_open_direct(&app->online, !choices->direct_joins);
        }
    }
    app->settings_changed |= changed;
}

void direct_wait_page(struct app *app, struct rect *area)
{
    const struct online_choices *choices = &app->settings.online;
    struct phrase address = phrase_of(choices->direct_address);
    if (app->online.hosts_direct) {
        nearby_own_address(choices->bind, address.text, sizeof address.text);
    }
    way(app, area,
        app->online.hosts_direct ? tr("Waiting for someone to join…")
                                 : tr("Waiting for the host…"),
        TR("{1}, port {2}", address.text, DIGITS(choices->direct_port)));
    draw_exchange(app, area, 4);
    cut_top(area, GAP, 0);
    if (wide_button(app, area, (struct button){"cancel", tr("Cancel")})) {
        online_disconnect(&app->online);
        app->online.page = PAGE_DIRECT;
    }
}
