/* A round's games and their results. */
#include "app/features/online/tournament.h"

static int seats_at(const struct value *board)
{
    int seats = 0;
    EACH_ITEM (player, board, "players") {
        seats++;
    }
    return seats;
}

struct phrase name_at_board(const struct value *player)
{
    return value_field(player, "computer") ? phrase_of(tr("Computer"))
                                           : online_player_name(player, 2);
}

struct phrase board_names(const struct value *board)
{
    struct phrase names = {0};
    EACH_ITEM (player, board, "players") {
        struct phrase name = name_at_board(player);
        if (value_field(player, "score") && seats_at(board) > 2) {
            name = TR_WITH("{1}: {2}", name.text,
                           DIGITS(value_int(player, "score")));
        }
        names = *names.text
                    ? FILLED(seats_at(board) > 2 ? "{1} · {2}" : "{1} – {2}",
                             names.text, name.text)
                    : name;
    }
    return names;
}

static struct phrase score_at(const struct value *player)
{
    double points = value_real(player, "points", 0);
    if (value_field(player, "score")) {
        return phrase_of_number(value_int(player, "score"));
    }
    return points == 0.5 ? phrase_of("½") : points_phrase(points);
}

/* What a press would do, or else how it stands. */
static const char *state_of(const struct value *board, bool hosts)
{
    if (!online_has(board, "outcome", "awaited")) {
        return online_has(board, "outcome", "forfeited") ? tr("Forfeit")
                                                         : tr("Finished");
    }
    if (value_is(board, "over_the_board")) {
        return hosts ? tr("Result?") : tr("Real board");
    }
    return value_field(board, "table") ? tr("Playing") : tr("To come");
}

static void draw_pair(struct ui *ui, struct rect rect,
                      const struct value *board, struct type state_type,
                      const char *state)
{
    const struct value *pair[] = {online_player_at(board, 1),
                                  online_player_at(board, 2)};
    float side = (rect.w - 84) / 2 - THIN;
    for (int seat = 0; seat < 2; seat++) {
        bool has_lost = value_real(pair[seat], "points", 1) == 0;
        ui_label(
            ui,
            seat ? cut_right(&rect, side, THIN) : cut_left(&rect, side, THIN),
            ui_type(ui, has_lost ? STYLE_QUIET : STYLE_STRONG),
            seat ? ALIGN_LEFT : ALIGN_RIGHT, name_at_board(pair[seat]).text);
    }
    if (online_has(board, "outcome", "played")) {
        struct phrase score =
            FILLED("{1}–{2}", score_at(pair[0]).text, score_at(pair[1]).text);
        ui_label(ui, rect, ui_type(ui, STYLE_STRONG), ALIGN_CENTRE, score.text);
    } else {
        ui_label(ui, rect, state_type, ALIGN_CENTRE, state);
    }
}

static void board_row(struct lobby *lobby, struct rect *area,
                      const struct value *board, int index)
{
    struct ui *ui = lobby->ui;
    int seats = seats_at(board);
    struct phrase names = board_names(board);
    float height =
        seats > 2 ? ui_paragraph_height(ui, area->w - 130,
                                        ui_type(ui, STYLE_STRONG), names.text)
                  : 0;
    struct rect rect = cut_top(area, fmaxf(ROW, height + INSET), THIN);
    bool hosts = value_is(tournament_of(lobby), "hosting") && seats > 1;
    bool is_awaited = online_has(board, "outcome", "awaited");
    if (!row_is_near(ui, rect)) {
        return;
    }
    if (list_row(ui, rect,
                 hosts || value_field(board, "table")
                     ? numbered_key("board.", index).text
                     : NULL,
                 names.text, value_int(board, "you") > 0)) {
        if (hosts) {
            open_result(lobby, board);
        } else {
            online_go_to_table(lobby->online, value_string(board, "table"));
        }
    }
    struct type state = ui_type(ui, STYLE_SMALL);
    state.colour = hosts && is_awaited && value_is(board, "over_the_board")
                       ? ui->theme->accent
                       : state.colour;
    rect = inset(rect, GAP, 0);
    ui_label(ui, cut_left(&rect, 24, GAP), ui_type_at(ui, STYLE_QUIET, 15),
             ALIGN_RIGHT, seats > 1 ? DIGITS(value_int(board, "board")) : "");
    if (seats == 2) {
        draw_pair(ui, rect, board, state, state_of(board, hosts));
    } else if (seats > 2) {
        ui_label(ui, cut_right(&rect, 74, GAP), state, ALIGN_RIGHT,
                 state_of(board, hosts));
        rect = centred(rect, rect.w, height);
        ui_text(ui, &rect, STYLE_STRONG, names.text, 0);
    } else {
        ui_label(ui, rect, ui_type(ui, STYLE_QUIET), ALIGN_CENTRE,
                 TR("{1} has a bye", names.text));
    }
}

void board_rows(struct lobby *lobby, struct rect *area)
{
    struct followed_tournament *following = &lobby->online->following;
    const struct value *tournament = tournament_of(lobby);
    const struct value *board = value_items(tournament, "boards");
    int last = (int)(value_int(tournament, "round") % 1000);
    int round = (int)(value_integer(tournament, "boards_of", last) % 1000);
    if (last == 0) {
        quiet_words(lobby->ui, area,
                    tr("The first round is paired when the host starts."));
        return;
    }
    int step = stepper(lobby->ui, area, "round.",
                       TR("Round {1}", DIGITS(round)), round > 1, round < last);
    if (step) {
        following->round = round + step < last ? round + step : 0;
        online_follow(lobby->online, following->code.text);
    }
    page_buttons(lobby, area, value_int(tournament, "board_count"));
    if (*value_string(board, "opening")) {
        ui_paragraph(lobby->ui, area, ui_type(lobby->ui, STYLE_QUIET),
                     ALIGN_CENTRE,
                     TR("Opening: {1}", value_string(board, "opening")), GAP);
    }
    for (int index = 0; board; board = board->next) {
        board_row(lobby, area, board, index++);
    }
}
