/* The dialogs about one player of a tournament, and one board's result. Each
 * keeps what it shows, as the lists change under it. */
#include "app/features/online/tournament.h"

#include <stdlib.h>
#include <string.h>

static bool is_muted(const struct value *tournament, int64_t player)
{
    bool found = false;
    EACH_ITEM (item, tournament, "muted") {
        found |= strtoll(item->text, NULL, 10) == player;
    }
    return found;
}

/* A mute says whether it is on; a bye that is given up is one in no round. */
static void ask_about_player(struct lobby *lobby, const char *type, bool undoes)
{
    struct text request = {0};
    online_begin_about_tournament(lobby->online, &request, type);
    json_integer(&request, "player", lobby->player.number);
    if (string_same(type, "mute")) {
        json_bool(&request, "muted", !undoes);
    } else if (undoes) {
        json_integer(&request, "round", 0);
    }
    online_send(lobby->online, &request);
    close_dialog(lobby->shell);
}

static void player_rows(void *context, struct rect *area)
{
    struct lobby *lobby = context;
    struct ui *ui = lobby->ui;
    const struct chosen_player *player = &lobby->player;
    const struct value *tournament = tournament_of(lobby);
    bool hosts = value_is(tournament, "hosting");
    bool is_on = online_has(tournament, "state", "waiting") ||
                 online_has(tournament, "state", "playing");
    bool muted = is_muted(tournament, player->number);
    if (player->is_another &&
        menu_row(ui, area, "mute", muted ? tr("Unmute") : tr("Mute"),
                 ICON_SPEECH)) {
        ask_about_player(lobby, "mute", muted);
    }
    if (!hosts || !is_on) {
        return;
    }
    if (player->has_left) {
        if (menu_row(ui, area, "take-back", tr("Take them back"), ICON_UNDO)) {
            ask_about_player(lobby, "add", false);
        }
        return;
    }
    if (has_free_rounds(tournament) &&
        menu_row(ui, area, "bye",
                 player->sits_out ? tr("Play the next round after all")
                                  : tr("Sit out the next round"),
                 ICON_PAUSE)) {
        ask_about_player(lobby, "bye", player->sits_out);
    }
    if (player->is_another &&
        menu_row(ui, area, "hand-over", tr("Make them the host"), ICON_STAR)) {
        ask_question(lobby, ASK_HAND_OVER);
    }
    if (menu_row(ui, area, "remove", tr("Remove"), ICON_BIN)) {
        ask_question(lobby, ASK_REMOVE);
    }
}

static struct phrase player_heading(const void *context)
{
    return ((const struct lobby *)context)->player.name;
}

void open_player(struct lobby *lobby, const struct value *row)
{
    static const struct dialog_type dialog = {"entrant", NULL, player_rows,
                                              .heading = player_heading};
    lobby->player = (struct chosen_player){
        value_int(row, "player"), online_player_name(row, 2),
        !value_is(row, "you") && !value_is(row, "added"),
        value_is(row, "withdrawn"), value_field(row, "bye") != NULL};
    if (lobby->player.is_another ||
        !online_has(tournament_of(lobby), "state", "over")) {
        open_dialog(lobby->shell, &dialog, "mute", lobby);
    }
}

/* Whole numbers, with anything between. Returns how many. */
static int add_scores(const char *typed, struct text *request)
{
    int count = 0;
    json_begin_list(request, "scores");
    for (char *at = (char *)typed; *(at += strcspn(at, "0123456789"));
         count++) {
        json_integer(request, NULL, strtoll(at, &at, 10));
    }
    json_end_list(request);
    return count;
}

/* Returns why it will not do, or NULL. */
static const char *add_result(const struct chosen_board *board,
                              const char *typed, struct text *request)
{
    int absent = 0;
    json_integer(request, "round", board->round);
    json_integer(request, "board", board->number);
    json_integer(request, "leg", board->leg);
    json_begin_list(request, "absent");
    for (int seat = 0; seat < board->seats; seat++) {
        if (board->absent[seat]) {
            json_integer(request, NULL, seat + 1);
            absent++;
        }
    }
    json_end_list(request);
    if (absent == board->seats || (absent && board->seats == 2)) {
        return NULL;
    }
    if (board->has_scores) {
        return add_scores(typed, request) == board->seats
                   ? NULL
                   : tr("Give a number for each player, in their order.");
    }
    json_integer(request, "winner",
                 board->verdict == 1 ? 0 : 1 + board->verdict / 2);
    return board->verdict >= 0 ? NULL : tr("Choose a result.");
}

static void result_form(void *context, struct rect *area)
{
    struct lobby *lobby = context;
    struct ui *ui = lobby->ui;
    struct chosen_board *board = &lobby->board;
    bool entered = false;
    ui_text(ui, area, STYLE_STRONG, board->all_names.text, GUTTER);
    if (board->has_scores) {
        entered = ui_text_field(
            ui, cut_top(area, TOUCH, GAP), dialog_field(lobby->shell),
            board->seats > 2 ? tr("Penalties, in that order")
                             : tr("Discs, as in 40-24"));
    } else {
        ui_choices(ui, area, "winner", (const char *[]){"1–0", "½–½", "0–1"}, 3,
                   &board->verdict);
    }
    for (int seat = 0; seat < board->seats; seat++) {
        ui_switch(ui, area, numbered_key("absent.", seat).text,
                  TR("{1} did not come", board->names[seat]),
                  &board->absent[seat]);
    }
    if (*board->table.text &&
        menu_row(ui, area, "watch", tr("Watch"), ICON_PLAY)) {
        close_dialog(lobby->shell);
        online_go_to_table(lobby->online, board->table.text);
    }
    cut_top(area, GAP, 0);
    if (confirm_buttons(lobby->shell, area, tr("Save")) || entered) {
        struct text request = {0};
        online_begin_about_tournament(lobby->online, &request, "result");
        const char *fault =
            add_result(board, dialog_field(lobby->shell)->text, &request);
        if (fault) {
            show_prompt(lobby->shell, fault);
            text_free(&request);
        } else {
            online_send(lobby->online, &request);
            close_dialog(lobby->shell);
        }
    }
}

static struct phrase result_heading(const void *context)
{
    const struct chosen_board *board = &((const struct lobby *)context)->board;
    return TR_WITH("Round {1}, game {2}", DIGITS((int)board->round),
                   DIGITS((int)board->number));
}

void open_result(struct lobby *lobby, const struct value *shown)
{
    static const struct dialog_type typed = {"result", NULL, result_form,
                                             .has_field = true,
                                             .heading = result_heading};
    static const struct dialog_type chosen = {"result", NULL, result_form,
                                              .heading = result_heading};
    struct chosen_board *board = &lobby->board;
    struct text scores = {0};
    *board = (struct chosen_board){
        value_int(shown, "round"), value_int(shown, "board"),
        value_integer(shown, "leg", 1), .all_names = board_names(shown),
        .verdict = -1};
    string_copy(board->table.text, sizeof board->table.text,
                value_string(shown, "table"));
    for (const struct value *player = value_items(shown, "players");
         player && board->seats < GAME_MAX_SEATS; player = player->next) {
        string_copy(board->names[board->seats], sizeof *board->names,
                    name_at_board(player).text);
        board->absent[board->seats++] = value_is(player, "absent");
        if (value_field(player, "score")) {
            text_printf(&scores, scores.length ? "-%d" : "%d",
                        value_int(player, "score"));
        }
    }
    double second = value_real(online_player_at(shown, 2), "points", -1);
    board->verdict = second >= 0 && second <= 1 ? (int)(2 * second) : -1;
    board->has_scores =
        board->seats > 2 ||
        value_field(value_items(tournament_of(lobby), "standings"), "discs") ||
        value_field(value_field(tournament_of(lobby), "own"), "discs");
    text_field_set(dialog_field(lobby->shell), text_string(&scores), 64);
    text_free(&scores);
    open_dialog(lobby->shell, board->has_scores ? &typed : &chosen,
                board->has_scores ? "field" : "winner.0", lobby);
}
