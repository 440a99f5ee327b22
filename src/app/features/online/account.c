#include "app/features/online/lobby.h"

#include "app/shell/portraits.h"

static void sign_up_rows(struct lobby *lobby, struct rect *area)
{
    quiet_words(lobby->ui, area,
                tr("You play as a guest, on this device alone. Sign up to keep "
                   "your games and ratings, and to be on the leaderboard."));
    int pressed = button_pair(
        lobby->ui, area,
        (struct button){"sign-up", tr("Sign up"), .look = LOOK_ACCENT},
        (struct button){"log-in", tr("Log in")});
    if (pressed >= 0) {
        ask_question(lobby, pressed ? ASK_LOG_IN_NAME : ASK_SIGN_UP_NAME);
    }
}

static void member_rows(struct lobby *lobby, struct rect *area)
{
    if (online_is_private(lobby->online) &&
        menu_row(lobby->ui, area, "password", tr("Change my password"),
                 ICON_PEN)) {
        ask_question(lobby, ASK_OLD_PASSWORD);
    }
    if (menu_row(lobby->ui, area, "log-out", tr("Log out"), ICON_BACK)) {
        ONLINE_ASK(lobby->online, "log_out");
        online_show(lobby->online, PAGE_LOBBY);
    }
}

void account_page(struct lobby *lobby, struct rect *area)
{
    struct ui *ui = lobby->ui;
    struct online *online = lobby->online;
    struct rect top = cut_top(area, 56, GAP);
    draw_portrait(ui, cut_left(&top, top.h, GUTTER),
                  online_portrait(online->name, online->picture), 0);
    ui_line(ui, top, STYLE_HEADING, online->name);
    EACH_ITEM (rating, value_field(online->lobby.root, "account"), "ratings") {
        tile_row(
            ui, area,
            (struct tile){.title = online_game_title(rating).text,
                          .aside = TR("{1} ± {2}",
                                      DIGITS(value_int(rating, "rating")),
                                      DIGITS(value_int(rating, "deviation")))});
    }
    if (!online_is_private(online)) {
        quiet_words(
            ui, area,
            tr("This connection is not encrypted, so it takes no password."));
    } else if (online->is_guest) {
        sign_up_rows(lobby, area);
    }
    if (!online->is_guest) {
        member_rows(lobby, area);
    } else if (menu_row(ui, area, "rename", tr("Change my name"), ICON_PEN)) {
        ask_question(lobby, ASK_GUEST_NAME);
    }
    if (menu_row(ui, area, "picture", tr("Choose a picture"), ICON_PERSON)) {
        ask_for_portrait(lobby->shell, 0);
    }
    if (menu_row(ui, area, "export", tr("Export my account and games"),
                 ICON_EXPORT)) {
        online_ask_page(online, "export", 1);
    }
    if ((online->is_guest || online_is_private(online)) &&
        menu_row(ui, area, "delete", tr("Delete my account"), ICON_BIN)) {
        ask_question(lobby, online->is_guest ? ASK_DELETE_GUEST : ASK_DELETE);
    }
}
