/* A tournament's page: where it stands, what one can do, and its lists. */
#include "app/features/online/tournament.h"

#include "table/catalogue.h"

#include <stdio.h>

enum { TAB_STANDINGS, TAB_BOARDS, TAB_CHAT, TAB_MORE, TABS };

bool has_free_rounds(const struct value *tournament)
{
    return online_has(tournament, "system", "swiss") ||
           value_integer(tournament, "seats", 2) > 2;
}

static bool has_rounds_to_come(const struct value *tournament)
{
    return online_has(tournament, "state", "waiting") ||
           (online_has(tournament, "state", "playing") &&
            has_free_rounds(tournament) &&
            value_int(tournament, "round") < value_int(tournament, "rounds"));
}

static void card(struct ui *ui, struct rect *area, enum icon icon,
                 const char *title, const char *detail, bool stands_out)
{
    const float indent = 52;
    float width = area->w - indent - PAD;
    float height =
        ui_paragraph_height(ui, width, ui_type(ui, STYLE_STRONG), title) +
        (*detail
             ? ui_paragraph_height(ui, width, ui_type(ui, STYLE_QUIET), detail)
             : 0);
    struct rect rect = cut_top(area, height + 2 * GUTTER, GAP);
    paint_rect(ui->paint, rect, RADIUS, ui->theme->panel);
    if (stands_out) {
        paint_outline(ui->paint, rect, RADIUS, 1.5F, ui->theme->accent);
    }
    icon_draw(ui->paint, icon, centre_of(cut_left(&rect, indent, 0)), 26,
              ui->theme->accent);
    rect = (struct rect){rect.x, rect.y + GUTTER, width, height};
    ui_text(ui, &rect, STYLE_STRONG, title, 0);
    if (*detail) {
        ui_text(ui, &rect, STYLE_QUIET, detail, 0);
    }
}

static void winner_card(struct ui *ui, struct rect *area,
                        const struct value *tournament)
{
    const struct value *winner = value_items(tournament, "winners");
    const struct value *own = value_field(tournament, "own");
    struct phrase names = phrase_of(winner->text);
    struct phrase detail =
        own ? TR_WITH("Your place: {1} of {2}", DIGITS(value_int(own, "place")),
                      DIGITS(value_int(tournament, "entrants")))
            : phrase_of("");
    for (const struct value *other = winner->next; other; other = other->next) {
        names = TR_WITH("{1}, {2}", names.text, other->text);
    }
    card(ui, area, ICON_TROPHY,
         winner->next ? TR("First place is shared: {1}", names.text)
                      : TR("{1} wins the tournament.", names.text),
         detail.text, true);
}

static struct phrase sides_at(const struct value *tournament,
                              const struct value *board)
{
    const struct game *game =
        catalogue_find_game(value_string(tournament, "game"));
    int seat = value_int(board, "you") == 2;
    if (!game || game->max_seats > 2) {
        return board_names(board);
    }
    struct phrase rival =
        online_player_name(online_player_at(board, 2 - seat), 2);
    return seat_is_light(game, seat)
               ? TR_WITH("With White, against {1}", rival.text)
               : TR_WITH("With Black, against {1}", rival.text);
}

static void next_card(struct lobby *lobby, struct rect *area)
{
    const struct value *tournament = tournament_of(lobby);
    const struct value *board = value_field(tournament, "next");
    bool is_awaited = online_has(board, "outcome", "awaited");
    card(lobby->ui, area, is_awaited ? ICON_PLAY : ICON_PAUSE,
         online_next_board(tournament).text,
         is_awaited ? sides_at(tournament, board).text : "", is_awaited);
    if (is_awaited && value_field(board, "table") &&
        WIDE_BUTTON(lobby->ui, area, "sit", tr("Go to your game"), ICON_PLAY,
                    LOOK_ACCENT)) {
        online_go_to_table(lobby->online, value_string(board, "table"));
    }
}

static void status(struct lobby *lobby, struct rect *area)
{
    struct ui *ui = lobby->ui;
    const struct value *tournament = tournament_of(lobby);
    struct phrase terms =
        TR_WITH("{1} · {2}", online_game_title(tournament).text,
                online_has(tournament, "system", "swiss") ? tr("Swiss")
                                                          : tr("Round robin"));
    ui_label(ui, cut_top(area, 32, 0), ui_type_at(ui, STYLE_HEADING, 22),
             ALIGN_LEFT, online_progress(tournament).text);
    quiet_words(ui, area,
                TR("{1} · {2}", terms.text, online_terms(tournament).text));
    if (value_items(tournament, "winners")) {
        winner_card(ui, area, tournament);
    } else if (value_field(tournament, "next")) {
        next_card(lobby, area);
    } else if (value_is(tournament, "entered") &&
               online_has(tournament, "state", "playing")) {
        card(ui, area, ICON_PAUSE, tr("You play from the next round."), "",
             false);
    } else if (online_has(tournament, "state", "waiting") &&
               !value_is(tournament, "hosting") &&
               value_is(tournament, "entered")) {
        card(ui, area, ICON_TICK, tr("You are entered."),
             tr("Waiting for the host to start…"), false);
    }
}

static void first_steps(struct lobby *lobby, struct rect *area)
{
    struct ui *ui = lobby->ui;
    struct online *online = lobby->online;
    const struct value *tournament = tournament_of(lobby);
    bool hosts = value_is(tournament, "hosting");
    if (!has_rounds_to_come(tournament)) {
        return;
    }
    if (!hosts && !value_is(tournament, "entered") &&
        WIDE_BUTTON(ui, area, "enter", tr("Enter"), ICON_PLAY, LOOK_ACCENT)) {
        online_ask_tournament(online, "enter", NULL, 0);
    }
    bool waits = online_has(tournament, "state", "waiting");
    if (online->is_guest && !hosts &&
        (waits || !value_field(tournament, "next")) &&
        WIDE_BUTTON(ui, area, "rename", tr("Change my name"), ICON_PEN)) {
        ask_question(lobby, ASK_GUEST_NAME);
    }
    if (!hosts || !waits) {
        return;
    }
    bool can_start = value_int(tournament, "entrants") > 1;
    int pressed =
        button_pair(ui, area,
                    (struct button){"begin", tr("Start"), ICON_PLAY,
                                    can_start ? LOOK_ACCENT : LOOK_SPENT},
                    (struct button){"add", tr("Add a name"), ICON_PLUS});
    if (pressed == 0 && can_start) {
        online_ask_tournament(online, "begin", NULL, 0);
    } else if (pressed == 0) {
        show_prompt(lobby->shell, tr("A tournament needs two players."));
    } else if (pressed == 1) {
        ask_question(lobby, ASK_PLAYER_NAME);
    }
}

static void sharing_rows(struct lobby *lobby, struct rect *area)
{
    static const char *const files[][2] = {
        {"crosstable.csv", TO_TRANSLATE("Crosstable, for a spreadsheet")},
        {"crosstable.html", TO_TRANSLATE("Crosstable, as a web page")},
        {"games", TO_TRANSLATE("All the games")}};
    struct online *online = lobby->online;
    struct phrase page =
        FILLED("{1}" ONLINE_TOURNAMENTS_PATH "{2}?lang={3}",
               online_shared_address(online), online->following.code.text,
               translate_language());
    if (menu_row(lobby->ui, area, "projector", tr("Show on a projector"),
                 ICON_GLOBE) &&
        !link_browse(page.text)) {
        share_link(lobby->shell, page.text);
    }
    for (int i = 0;
         value_int(tournament_of(lobby), "round") > 0 && i < COUNT_OF(files);
         i++) {
        if (menu_row(lobby->ui, area, files[i][0], tr(files[i][1]),
                     ICON_EXPORT)) {
            online_download(online, files[i][0], 1);
        }
    }
}

static void more_rows(struct lobby *lobby, struct rect *area)
{
    struct ui *ui = lobby->ui;
    const struct value *tournament = tournament_of(lobby);
    bool waits = online_has(tournament, "state", "waiting");
    bool is_on = waits || online_has(tournament, "state", "playing");
    bool hosts = value_is(tournament, "hosting");
    bool is_entered = value_is(tournament, "entered");
    bool rests = value_field(value_field(tournament, "own"), "bye");
    if (!waits && has_rounds_to_come(tournament) &&
        menu_row(ui, area, "copy",
                 TR("Copy the link to {1}", lobby->online->following.code.text),
                 ICON_COPY)) {
        share_link(lobby->shell, online_link(lobby->online,
                                             lobby->online->following.code.text)
                                     .text);
    }
    sharing_rows(lobby, area);
    if (hosts && is_on && lobby->online->is_guest &&
        menu_row(ui, area, "rename", tr("Change my name"), ICON_PEN)) {
        ask_question(lobby, ASK_GUEST_NAME);
    }
    if (hosts && !waits && has_rounds_to_come(tournament) &&
        menu_row(ui, area, "add", tr("Add a name"), ICON_PLUS)) {
        ask_question(lobby, ASK_PLAYER_NAME);
    }
    if (hosts && !is_entered && has_rounds_to_come(tournament) &&
        menu_row(ui, area, "enter", tr("Enter"), ICON_PLAY)) {
        online_ask_tournament(lobby->online, "enter", NULL, 0);
    }
    if (is_entered && has_free_rounds(tournament) &&
        has_rounds_to_come(tournament) &&
        menu_row(ui, area, "bye",
                 rests ? tr("Play the next round after all")
                       : tr("Sit out the next round"),
                 ICON_PAUSE)) {
        online_ask_tournament(lobby->online, "bye", rests ? "round" : NULL, 0);
    }
    if (is_on && is_entered && !(hosts && waits) &&
        menu_row(ui, area, "withdraw", tr("Withdraw"), ICON_FLAG)) {
        ask_question(lobby, ASK_WITHDRAW);
    }
    if (is_on && hosts &&
        menu_row(ui, area, "finish",
                 waits ? tr("Call it off") : tr("End it now"), ICON_CLOSE)) {
        ask_question(lobby, ASK_FINISH);
    }
}

static void chat_rows(struct lobby *lobby, struct rect *area)
{
    struct ui *ui = lobby->ui;
    const struct value *lines[ONLINE_PAGE_ROWS];
    int count = 0;
    if (!value_field(tournament_of(lobby), "chat")) {
        quiet_words(ui, area,
                    tr("Those who have entered can type to each other here."));
        return;
    }
    if (WIDE_BUTTON(ui, area, "type", tr("Say something"), ICON_SPEECH)) {
        ask_question(lobby, ASK_LINE);
    }
    for (const struct value *line = value_items(tournament_of(lobby), "chat");
         line && count < COUNT_OF(lines); line = line->next) {
        lines[count++] = line;
    }
    while (count-- > 0) {
        ui_text(ui, area, STYLE_SMALL, value_string(lines[count], "name"), 0);
        ui_text(ui, area, STYLE_BODY, value_string(lines[count], "text"), GAP);
    }
}

static int64_t last_line_at(const struct value *tournament)
{
    const struct value *line = value_items(tournament, "chat");
    while (line && line->next) {
        line = line->next;
    }
    return value_integer(line, "at", 0);
}

/* A wide page has the last tab's rows beside the others. */
static void tabs(struct lobby *lobby, struct rect *area, bool is_wide_page)
{
    struct followed_tournament *following = &lobby->online->following;
    const struct value *tournament = tournament_of(lobby);
    bool has_begun = value_int(tournament, "round") > 0;
    struct phrase chat = phrase_of(tr("Chat"));
    following->read_until = following->tab == TAB_CHAT
                                ? last_line_at(tournament)
                                : following->read_until;
    chat = last_line_at(tournament) > following->read_until
               ? TR_WITH("{1} {2}", chat.text, "•")
               : chat;
    const char *const names[TABS] = {has_begun ? tr("Standings")
                                               : tr("Players"),
                                     tr("Games"), chat.text, tr("More")};
    following->tab = is_wide_page && following->tab == TAB_MORE
                         ? TAB_STANDINGS
                         : following->tab;
    if (ui_choices(lobby->ui, area, "tab", names, TABS - is_wide_page,
                   &following->tab) &&
        following->page) {
        following->page = 0;
        online_follow(lobby->online, following->code.text);
    }
    void (*const contents[TABS])(struct lobby *, struct rect *) = {
        standings_rows, board_rows, chat_rows, more_rows};
    contents[following->tab](lobby, area);
}

void tournament_page(struct lobby *lobby, struct rect *area)
{
    const struct value *tournament = tournament_of(lobby);
    bool is_wide_page = area->w > 800;
    bool invites = online_has(tournament, "state", "waiting") &&
                   (is_wide_page || value_is(tournament, "hosting"));
    struct rect lists = *area;
    struct rect side = is_wide_page ? cut_left(&lists, 380, 2 * MARGIN) : *area;
    if (!tournament) {
        return;
    }
    status(lobby, &side);
    first_steps(lobby, &side);
    if (invites) {
        cut_top(&side, GAP, 0);
        invitation(lobby, &side, lobby->online->following.code.text);
    }
    if (is_wide_page) {
        more_rows(lobby, &side);
    } else {
        lists = side;
        cut_top(&lists, THIN, 0);
    }
    tabs(lobby, &lists, is_wide_page);
    cut_top(area, fmaxf(side.y, lists.y) - area->y, 0);
}
