/* The ways to reach others, and the set-up of a direct game. */
#include "app/features/online/lobby.h"

static void way(struct ui *ui, struct rect *area, const char *title,
                const char *words)
{
    struct type type = ui_type_at(ui, STYLE_HEADING, 22);
    ui_label(ui, cut_top(area, 32, HAIR), type, ALIGN_LEFT, title);
    quiet_words(ui, area, words);
}

void ways_page(struct lobby *lobby, struct rect *area)
{
    const char *server = *lobby->settings->online.server
                             ? lobby->settings->online.server
                             : link_home();
    if (link_can_host()) {
        way(lobby->ui, area, tr("Nearby"),
            tr("Host any game on this computer. Friends on the same network "
               "join in a phone's browser, with no account."));
        if (WIDE_BUTTON(lobby->ui, area, "nearby", tr("Play nearby"), ICON_PLAY,
                        LOOK_ACCENT)) {
            online_host_nearby(lobby->online);
        }
        cut_top(area, PAD, 0);
    }
    way(lobby->ui, area, tr("Online"),
        tr("Meet on a Parlour server, as a guest or with an account. Give its "
           "address, or a friend's link to a table."));
    if (*server &&
        WIDE_BUTTON(lobby->ui, area, "connect", server, ICON_GLOBE) &&
        !online_connect(lobby->online, server)) {
        ask_question(lobby, ASK_SERVER);
    }
    if (WIDE_BUTTON(lobby->ui, area, "server",
                    *server ? tr("Another address") : tr("Give an address"),
                    ICON_PEN)) {
        ask_question(lobby, ASK_SERVER);
    }
    if (link_can_host()) {
        cut_top(area, PAD, 0);
        way(lobby->ui, area, direct_protocol.name, tr(direct_protocol.story));
        if (WIDE_BUTTON(lobby->ui, area, "direct", tr("Host or join"))) {
            online_show(lobby->online, PAGE_DIRECT);
        }
    }
}

void direct_page(struct lobby *lobby, struct rect *area)
{
    const char *const sides[] = {tr("Host, with Black"),
                                 tr("Join, with White")};
    const char *const kinds[] = {tr("Person"), tr("Computer")};
    struct ui *ui = lobby->ui;
    struct online_choices *choices = &lobby->settings->online;
    ui_choices(ui, area, "side", sides, COUNT_OF(sides),
               &choices->direct_joins);
    if (choices->direct_joins &&
        menu_row(ui, area, "address",
                 *choices->direct_address
                     ? TR("Address: {1}", choices->direct_address)
                     : tr("Give an address"),
                 ICON_PEN)) {
        ask_question(lobby, ASK_DIRECT_ADDRESS);
    }
    if (menu_row(ui, area, "port",
                 TR("Port: {1}", DIGITS(choices->direct_port)), ICON_PEN)) {
        ask_question(lobby, ASK_DIRECT_PORT);
    }
    ui_caption(ui, area, tr("Who plays here"));
    ui_choices(ui, area, "kind", kinds, COUNT_OF(kinds),
               &choices->direct_program);
    if (choices->direct_program) {
        choose_level(ui, area, "level", &choices->level);
    }
    quiet_words(ui, area, tr("Each side has 60 seconds for a move."));
    if (WIDE_BUTTON(ui, area, "play",
                    choices->direct_joins ? tr("Join") : tr("Host"), ICON_PLAY,
                    LOOK_ACCENT)) {
        if (choices->direct_joins && !*choices->direct_address) {
            ask_question(lobby, ASK_DIRECT_ADDRESS);
        } else {
            online_open_direct(lobby->online, !choices->direct_joins);
        }
    }
}

void direct_wait_page(struct lobby *lobby, struct rect *area)
{
    const struct online_choices *choices = &lobby->settings->online;
    struct phrase address = phrase_of(choices->direct_address);
    if (lobby->online->hosts_direct) {
        nearby_own_address(choices->bind, address.text, sizeof address.text);
    }
    way(lobby->ui, area,
        lobby->online->hosts_direct ? tr("Waiting for someone to join…")
                                    : tr("Waiting for the host…"),
        TR("{1}, port {2}", address.text, DIGITS(choices->direct_port)));
    draw_exchange(lobby, area, 4);
    cut_top(area, GAP, 0);
    if (WIDE_BUTTON(lobby->ui, area, "cancel", tr("Cancel"))) {
        online_disconnect(lobby->online);
        lobby->online->page = PAGE_DIRECT;
    }
}
