#include "app/features/online/lobby.h"

#include <stdio.h>
#include <string.h>

static bool has_tournament_in_play(const struct online *online)
{
    const struct value *tournament =
        value_items(online->lobby.root, "tournaments");
    while (tournament && !online_has(tournament, "state", "playing")) {
        tournament = tournament->next;
    }
    return tournament != NULL;
}

static void turn_back(struct lobby *lobby)
{
    struct online *online = lobby->online;
    enum online_page page = online->page;
    if (page == PAGE_WAITING &&
        value_field(online->summary.root, "tournament")) {
        online_leave_table(online);
        return;
    }
    if (page > PAGE_LOBBY) {
        if (page == PAGE_WAITING && value_int(online->summary.root, "you")) {
            ONLINE_ASK(online, "leave", "table", online->table.text);
        }
        online_follow(online, "");
        online_look_away(online);
        online_show(online, PAGE_LOBBY);
        return;
    }
    if (*online->nearby.own && has_tournament_in_play(online)) {
        ask_question(lobby, ASK_STOP_HOSTING);
        return;
    }
    online_disconnect(online);
    online->page = page == PAGE_DIRECT_WAIT ? PAGE_DIRECT : PAGE_WAYS;
    if (page == PAGE_WAYS || (page == PAGE_LOBBY && !link_can_host())) {
        online->cue = CUE_NONE;
        open_screen(lobby->shell, "home");
    }
}

static void run(void *context)
{
    struct lobby *lobby = context;
    /* In the order of enum online_page. */
    const struct {
        const char *title;
        void (*contents)(struct lobby *lobby, struct rect *area);
    } pages[] = {{TO_TRANSLATE("Play with others"), ways_page},
                 {direct_protocol.name, direct_page},
                 {direct_protocol.name, direct_wait_page},
                 {TO_TRANSLATE("Lobby"), lobby_page},
                 {TO_TRANSLATE("A new table"), new_table_page},
                 {TO_TRANSLATE("Your table"), waiting_page},
                 {TO_TRANSLATE("Account"), account_page},
                 {TO_TRANSLATE("Your games"), history_page},
                 {TO_TRANSLATE("Leaderboard"), leaders_page},
                 {TO_TRANSLATE("Tournament"), tournament_page},
                 {TO_TRANSLATE("A new tournament"), new_tournament_page}};
    struct online *online = lobby->online;
    enum online_page shown = online->page;
    const struct value *terms = shown == PAGE_TOURNAMENT
                                    ? online->standings.root
                                    : online->summary.root;
    bool is_direct = shown == PAGE_DIRECT || shown == PAGE_DIRECT_WAIT;
    const char *game =
        is_direct ? direct_protocol.game : lobby->settings->online.setup.game;
    game = terms ? value_string(terms, "game") : game;
    bool back = false;
    const char *title = *value_string(terms, "title")
                            ? value_string(terms, "title")
                            : tr(pages[shown].title);
    struct rect page =
        page_of(lobby->ui, is_large(lobby->ui, 900) ? 1280 : 640);
    if (shown == PAGE_TOURNAMENT) {
        back = title_bar(lobby->ui, &page, title);
    } else {
        page = form_page(lobby->shell, title, game, 0, 0, &back);
    }
    struct rect area = page_begin(lobby->shell, page);
    if (shown >= PAGE_LOBBY && !online->has_been_ready) {
        quiet_words(lobby->ui, &area,
                    TR("Connecting to {1}…", online->address.base));
    } else {
        pages[shown].contents(lobby, &area);
    }
    page_end(lobby->shell, area);
    if (back) {
        turn_back(lobby);
    }
}

/* The path is a table's code, on the server that was last used. */
static void enter(void *context, const struct screen_args *args)
{
    struct lobby *lobby = context;
    const char *server = *lobby->settings->online.server
                             ? lobby->settings->online.server
                             : link_home();
    lobby->online->cue = CUE_SHOW_PAGE;
    char link[2 * ADDRESS_SIZE];
    snprintf(link, sizeof link, "%s/#%s", server, args->path);
    bool has_code = code_read(args->path);
    if (lobby->online->stage == ONLINE_OFF && (has_code || !link_can_host()) &&
        *server) {
        online_connect(lobby->online, has_code ? link : server);
    } else if (has_code && lobby->online->stage == ONLINE_READY) {
        online_go_to_table(lobby->online, args->path);
    }
}

/* What the player has asked of a remote game. */
static void handle_request(struct lobby *lobby, enum play_request request)
{
    struct online *online = lobby->online;
    const struct remote *remote = &lobby->play->remote;
    if (request == PLAY_TALK) {
        open_talk(lobby);
    } else if (request == PLAY_CLAIM || request == PLAY_REMATCH) {
        ONLINE_ASK(online, request == PLAY_CLAIM ? "claim" : "rematch", "table",
                   online->table.text);
    } else if (request == PLAY_GIVE_UP_SEAT) {
        ask_question(lobby, ASK_LEAVE);
    } else if (remote->is_direct && !play_can(lobby->play, CAN_LEAVE)) {
        ask_question(lobby, ASK_LEAVE_DIRECT);
    } else if (online->unanswered_move.length) {
        ask_question(lobby, ASK_LEAVE_UNSENT);
    } else {
        lobby->leaves_game = true;
    }
}

/* For the first screen, which leads back to it. */
static void note_game_under_way(struct lobby *lobby)
{
    const struct online *online = lobby->online;
    const struct play *play = lobby->play;
    struct online_choices *kept = &lobby->settings->online;
    if (!remote_has_table(play) || !*online->table.text ||
        *online->nearby.own) {
        return;
    }
    struct phrase link = online_link(online, online->table.text);
    bool gives_up = lobby->leaves_game && lobby->question == ASK_LEAVE;
    if (!play_can(play, CAN_LEAVE) && play_people(play) && !gives_up) {
        string_copy(kept->table, sizeof kept->table, link.text);
        string_copy(kept->table_game, sizeof kept->table_game,
                    play->shown.state.game->name);
    } else if (strcmp(kept->table, link.text) == 0) {
        kept->table[0] = kept->table_game[0] = '\0';
    }
}

static void follow_cue(void *context)
{
    struct lobby *lobby = context;
    struct online *online = lobby->online;
    enum play_request request = lobby->play->remote.request;
    lobby->play->remote.request = PLAY_NONE;
    if (request != PLAY_NONE) {
        handle_request(lobby, request);
    }
    note_game_under_way(lobby);
    online_hear_aloud(online,
                      lobby->settings->speaks || lobby->settings->hands_free);
    take_verdict(lobby);
    if (lobby->leaves_game) {
        lobby->leaves_game = false;
        lobby->question = ASK_SERVER;
        online_leave_table(online);
        show_screen(lobby->shell, &online_screen);
    }
    online->is_aside = screen_on_show(lobby->shell)->holds_work;
    enum online_cue cue = online->cue;
    online->cue = CUE_NONE;
    if (cue == CUE_SHOW_GAME && lobby->play->open) {
        show_game(lobby->shell);
        if (online->wants_review && play_is_over(lobby->play)) {
            open_screen(lobby->shell, "review");
        }
        online->wants_review = false;
    } else if (cue == CUE_SHOW_PAGE ||
               (is_showing(lobby->shell, "game") && !lobby->play->open)) {
        show_screen(lobby->shell, &online_screen);
    }
    if (cue == CUE_SHOW_TROUBLE) {
        show_notice(lobby->shell, tr("That did not work"),
                    online->trouble.text);
    }
    lobby->ui->dirty |= cue != CUE_NONE;
}

static void tell_of_outage(void *context)
{
    struct lobby *lobby = context;
    if (online_is_out_of_touch(lobby->online)) {
        remarks_hold(lobby->play->remarks, REMARK_TROUBLE,
                     tr("Out of touch. Reconnecting…"));
    }
}

static struct screen_address address(const void *context)
{
    const struct lobby *lobby = context;
    return address_of("online", online_place(lobby->online));
}

static void probe(const void *context, struct text *json)
{
    const struct online *online = ((const struct lobby *)context)->online;
    const struct value *tournament = online->standings.root;
    json_string(json, "server", online->address.base);
    if (value_items(online->history.root, "games")) {
        json_string(
            json, "last_played",
            start_of_game(value_items(online->history.root, "games")).text);
    }
    if (tournament) {
        json_begin_object(json, "tournament");
        json_string(json, "code", value_string(tournament, "tournament"));
        json_string(json, "state", value_string(tournament, "state"));
        json_integer(json, "round", value_int(tournament, "round"));
        json_integer(json, "entrants", value_int(tournament, "entrants"));
        json_string(json, "first_line",
                    value_string(value_items(tournament, "chat"), "text"));
        json_end_object(json);
    }
}

static void open_online(void *context, const struct services *services)
{
    *(struct lobby *)context =
        (struct lobby){services->shell, services->ui, services->settings,
                       services->play, services->online};
}

static int depth(const void *context)
{
    const struct lobby *lobby = context;
    return lobby->online->page > PAGE_LOBBY;
}

const struct screen online_screen = {"online",
                                     sizeof(struct lobby),
                                     open_online,
                                     run,
                                     .enter = enter,
                                     .address = address,
                                     .settle = follow_cue,
                                     .overlay = tell_of_outage,
                                     .probe = probe,
                                     .depth = depth};
