/* Lists of tables, games and players. */
#include "app/features/online/lobby.h"

#include <string.h>

/* All but ourselves. */
static struct phrase names_at(const struct value *table)
{
    struct phrase names = {0};
    EACH_ITEM (player, table, "players") {
        struct phrase name =
            online_player_name(player, (int)value_integer(table, "seats", 2));
        if (value_int(player, "seat") != value_int(table, "you")) {
            names =
                *names.text ? TR_WITH("{1}, {2}", names.text, name.text) : name;
        }
    }
    return *names.text ? names : phrase_of(tr("Nobody yet"));
}

static struct phrase outcome_of(const struct value *table)
{
    const struct value *own = online_player_at(table, value_int(table, "you"));
    int64_t place = value_int(own, "place");
    int64_t rivals = value_int(
        online_player_at(table, 3 - value_int(table, "you")), "place");
    int gain = value_int(own, "gain");
    const char *decided = place == 1 ? tr("Won") : tr("Lost");
    struct phrase words = phrase_of(place == rivals ? tr("Drawn") : decided);
    if (value_integer(table, "seats", 2) > 2) {
        words = TR_WITH("Place {1}", DIGITS((int)place));
    }
    return gain ? TR_WITH("{1} {2}", words.text,
                          phrase_of_real(gain, 0, true).text)
                : words;
}

static void table_rows(struct lobby *lobby, struct rect *area,
                       const struct value *message, const char *key,
                       const char *caption)
{
    int index = 0;
    if (value_items(message, key)) {
        ui_caption(lobby->ui, area, caption);
    }
    EACH_ITEM (table, message, key) {
        int64_t you = value_int(table, "you");
        bool invited = value_is(online_player_at(table, you), "invited");

        if (you && (string_same(key, "open") || string_same(key, "live"))) {
            continue;
        }
        const char *seated = invited ? tr("Accept") : tr("Go on");
        const char *unseated =
            online_has(table, "state", "waiting") ? tr("Join") : tr("Watch");
        struct phrase verb = phrase_of(you ? seated : unseated);

        struct rect row = *area;
        struct rect cross = invited ? cut_right(&row, TOUCH, THIN) : row;
        if (tile_row(
                lobby->ui, &row,
                (struct tile){key, index, names_at(table).text,
                              TR("{1} · {2}", online_game_title(table).text,
                                 online_terms(table).text),
                              verb.text, you != 0})) {
            online_go_to_table(lobby->online, value_string(table, "table"));
        }
        if (invited && BUTTON(lobby->ui, cut_top(&cross, 62, 0),
                              numbered_key("decline.", index).text, NULL,
                              ICON_CLOSE, LOOK_BARE)) {
            ONLINE_ASK(lobby->online, "leave", "table",
                       value_string(table, "table"));
            ONLINE_ASK(lobby->online, "lobby");
        }
        cut_top(area, row.y - area->y, 0);
        index++;
    }
}

static void tournament_rows(struct lobby *lobby, struct rect *area)
{
    const struct value *tournament =
        value_items(lobby->online->lobby.root, "tournaments");
    if (tournament) {
        ui_caption(lobby->ui, area, tr("Tournaments"));
    }
    for (int index = 0; tournament; tournament = tournament->next) {
        const char *host = *value_string(tournament, "host")
                               ? value_string(tournament, "host")
                               : tr("Someone");
        if (tile_row(lobby->ui, area,
                     (struct tile){"tournament", index++,
                                   *value_string(tournament, "title")
                                       ? value_string(tournament, "title")
                                       : host,
                                   TR("{1} · {2}",
                                      online_game_title(tournament).text,
                                      online_terms(tournament).text),
                                   online_progress(tournament).text,
                                   value_is(tournament, "entered") ||
                                       value_is(tournament, "hosting")})) {
            online_follow(lobby->online, "");
            online_follow(lobby->online,
                          value_string(tournament, "tournament"));
        }
    }
}

static void ask_for_leaders(struct lobby *lobby)
{
    message_free(&lobby->online->leaders);
    ONLINE_ASK(lobby->online, "leaderboard", "game",
               game_named(lobby->settings->online.setup.game)->name);
}

void lobby_page(struct lobby *lobby, struct rect *area)
{
    struct online *online = lobby->online;
    const struct value *lists = online->lobby.root;
    if (tile_row(lobby->ui, area,
                 (struct tile){"account", 0, online->name,
                               *online->nearby.shared ? online->nearby.shared
                                                      : online->address.base,
                               tr("Account")})) {
        online_show(online, PAGE_ACCOUNT);
    }
    cut_top(area, SNUG, 0);
    int pressed =
        button_pair(lobby->ui, area,
                    (struct button){"new", tr("Play"), ICON_PLAY, LOOK_ACCENT},
                    (struct button){"code", tr("Enter a code")});
    if (pressed == 0) {
        online_show(online, PAGE_NEW_TABLE);
    } else if (pressed == 1) {
        ask_question(lobby, ASK_CODE);
    }
    pressed = button_pair(lobby->ui, area,
                          (struct button){"history", tr("Your games")},
                          (struct button){"leaders", tr("Leaderboard")});
    if (pressed == 0) {
        message_free(&online->history);
        online_ask_page(online, "history", 1);
    } else if (pressed == 1) {
        ask_for_leaders(lobby);
    }
    if (pressed >= 0) {
        online_show(online, pressed ? PAGE_LEADERS : PAGE_HISTORY);
    }
    offer_tournament(lobby, area);
    table_rows(lobby, area, lists, "yours", tr("Your tables"));
    table_rows(lobby, area, lists, "open", tr("Open tables"));
    tournament_rows(lobby, area);
    table_rows(lobby, area, lists, "live", tr("Being played"));
    if (lists && !value_items(lists, "yours") && !value_items(lists, "open")) {
        cut_top(area, GAP, 0);
        quiet_words(
            lobby->ui, area,
            tr("No table is waiting. Open one, and send a friend its link."));
    }
}

struct stamp start_of_game(const struct value *game)
{
    double age =
        ((double)clock_unix_ms() - (double)value_integer(game, "made", 0)) /
        1000;
    return clock_stamp(STAMP_FOR_LOG, (int)-fmax(0, fmin(age, INT32_MAX)));
}

/* Under a heading for each day. */
static void game_rows(struct lobby *lobby, struct rect *area,
                      const struct value *game)
{
    struct ui *ui = lobby->ui;
    struct online *online = lobby->online;
    struct stamp last = {0};
    for (int index = 0; game; game = game->next, index++) {
        const char *code = value_string(game, "table");
        struct stamp day = start_of_game(game);
        char *time = day.text + strcspn(day.text, " ");
        struct phrase hour = phrase_of(string_skip_space(time));
        *time = hour.text[sizeof "00:00" - 1] = '\0';
        if (!string_same(day.text, last.text)) {
            ui_caption(ui, area, day.text);
            last = day;
        }
        struct rect row = *area;
        struct rect buttons =
            cut_right(&row, area->w < 480 ? TOUCH : 2 * TOUCH, THIN);
        buttons.h = 62;
        struct phrase terms =
            TR_WITH("{1} · {2}", hour.text, online_game_title(game).text);
        bool opens = tile_row(
            ui, &row,
            (struct tile){"games", index, names_at(game).text,
                          TR("{1} · {2}", terms.text, online_terms(game).text),
                          outcome_of(game).text});
        if (BUTTON(ui, cut_right(&buttons, TOUCH, 0),
                   numbered_key("link.", index).text, NULL, ICON_COPY,
                   LOOK_BARE, tr("Copy a link to its review"))) {
            share_link(lobby->shell, FILLED("{1}" ONLINE_REVIEW_ENDING,
                                            online_link(online, code).text)
                                         .text);
        }
        bool reviews = buttons.w > 0 &&
                       BUTTON(ui, buttons, numbered_key("review.", index).text,
                              NULL, ICON_GRAPH, LOOK_BARE, tr("Review"));
        if (opens || reviews) {
            online_go_to_table(online, code);
            online->wants_review = reviews;
        }
        cut_top(area, row.y - area->y, 0);
    }
}

void history_page(struct lobby *lobby, struct rect *area)
{
    const struct value *history = lobby->online->history.root;
    int64_t page = value_integer(history, "page", 1);
    if (history && !value_items(history, "games")) {
        quiet_words(
            lobby->ui, area,
            tr("Your finished games will be here, to play through again."));
    }
    if (page > 1 && WIDE_BUTTON(lobby->ui, area, "newer", tr("Newer games"))) {
        online_ask_page(lobby->online, "history", page - 1);
    }
    game_rows(lobby, area, value_items(history, "games"));
    if (value_is(history, "more") &&
        WIDE_BUTTON(lobby->ui, area, "older", tr("Older games"))) {
        online_ask_page(lobby->online, "history", page + 1);
        page_scroll(lobby->shell)->offset = 0;
    }
}

void leaders_page(struct lobby *lobby, struct rect *area)
{
    if (choose_game(lobby->ui, area, &lobby->settings->online.setup)) {
        ask_for_leaders(lobby);
    }
    const struct value *leaders = lobby->online->leaders.root;
    int rank = 0;
    cut_top(area, GAP, 0);
    if (leaders && !value_items(leaders, "players")) {
        quiet_words(lobby->ui, area,
                    tr("Sign up and play a rated game to be the first."));
    }
    EACH_ITEM (player, leaders, "players") {
        struct phrase rating =
            FILLED(value_is(player, "provisional") ? "{1}?" : "{1}",
                   DIGITS(value_int(player, "rating")));
        tile_row(lobby->ui, area,
                 (struct tile){.title = TR("{1}. {2}", DIGITS(++rank),
                                           value_string(player, "name")),
                               .aside = rating.text,
                               .stands_out = online_has(player, "name",
                                                        lobby->online->name)});
    }
}
