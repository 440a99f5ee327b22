/* Beside the board: the players, and the moves. */
#include "app/tables/board.h"
#include "app/ui/portrait.h"
#include "coach/review/commentary.h"

#include <stdio.h>

static struct phrase status_of(const struct play *play, int seat)
{
    const struct game_state *state = &play->table.cursor.state;
    bool program = *play->seats[seat].player;
    const struct seat *sitter = &play->seats[seat];
    if (*sitter->note.text && (sitter->is_absent || game_turn(state) != seat) &&
        !*play_countdown(play).text) {
        return sitter->note;
    }
    if (play_is_over(play)) {
        return phrase_of(play_result(play).winner == seat
                             ? tr("Winner")
                             : seat_colour(&play->table.record, seat));
    }
    if (!play_is_live(play)) {
        return phrase_of(seat_colour(&play->table.record, seat));
    }
    if (play_answering_seat(play) == seat) {
        return phrase_of(tr("Weighing a draw…"));
    }
    if (game_turn(state) != seat) {
        struct phrase countdown = play_countdown(play);
        const char *idle =
            program && !sitter->is_elsewhere ? tr("Computer") : tr("Waiting");
        return *countdown.text ? countdown : phrase_of(idle);
    }
    if (play->engine->loading > 0) {
        return engine_loading_words(play->engine);
    }
    if (program) {
        return phrase_of(play->paused ? tr("Paused") : tr("Thinking…"));
    }
    struct phrase duty =
        play->scene->duty ? play->scene->duty(state) : phrase_of("");
    duty = *duty.text ? duty : phrase_of(tr("Your move"));
    return play->thinking == THINKING_HINT ? phrase_of(tr("Finding a hint…"))
                                           : duty;
}

void player_card(struct tabletop *tabletop, struct rect rect, int seat)
{
    struct ui *ui = tabletop->ui;
    const struct play *play = tabletop->play;
    const struct theme *theme = ui->theme;
    bool on_turn = game_turn(&play->table.cursor.state) == seat;
    bool is_tight = rect.w < 300 && table_has_clocks(&play->table);
    float picture = fminf(is_tight ? 36 : 52, rect.h - GUTTER);
    float disc = is_tight ? 28 : 36;
    ui_panel(ui, rect);
    if (on_turn) {
        tabletop->viewing->running_clock = rect;
        paint_outline(ui->paint, rect, PANEL_RADIUS, 2,
                      faded(theme->accent, play_is_live(play)));
    }
    rect = centred(inset(rect, rect.w < 300 ? GAP : GUTTER, 0), rect.w, 40);
    struct rect place = cut_left(&rect, picture, is_tight ? -GAP : -SNUG);
    draw_portrait(ui, square_round(centre_of(place), picture / 2),
                  play_portrait(play, seat), play->seats[seat].tint);
    draw_score_disc(ui, centre_of(cut_left(&rect, disc, is_tight ? SNUG : 10)),
                    disc / 2, seat_is_light(play->shown.state.game, seat),
                    game_result(&play->shown.state).points[seat]);
    if (table_has_clocks(&play->table)) {
        char time[32];
        int left = (int)ceil(table_time_left(&play->table, seat));
        struct colour running = left <= 10 ? theme->mistake : theme->text;
        struct type type = {FACE_BOLD, rect.w < 230 ? 21 : 25,
                            on_turn ? running : theme->quiet, true};
        snprintf(time, sizeof time, "%d:%02d", left / 60, left % 60);
        ui_label(ui, cut_right(&rect, ui_width(ui, type, time) + 4, GAP), type,
                 ALIGN_LEFT, time);
    }
    struct phrase status = status_of(play, seat);
    bool wraps =
        0.85F * ui_width(ui, ui_type(ui, STYLE_SMALL), status.text) > rect.w;
    struct type name = ui_type(ui, STYLE_STRONG);
    name.size = wraps ? 14 : name.size;
    rect = inset(rect, 0, wraps ? -1.5F : 0);
    ui_label(ui, cut_top(&rect, wraps ? 17 : 22, 0), name, ALIGN_LEFT,
             play->seats[seat].name.text);
    ui_line(ui, rect, STYLE_SMALL, status.text);
}

void move_stepper(struct tabletop *tabletop, struct rect rect)
{
    static const struct button buttons[] = {
        {"first", NULL, ICON_FIRST, LOOK_BARE},
        {"previous", NULL, ICON_PREVIOUS, LOOK_BARE},
        {"next", NULL, ICON_NEXT, LOOK_BARE},
        {"last", NULL, ICON_LAST, LOOK_BARE}};
    static const int keys[] = {KEY_HOME, ',', '.', KEY_END};
    struct play *play = tabletop->play;
    const struct record *record = &play->table.record;
    const int nodes[] = {RECORD_ROOT, record->nodes[play->shown.node].parent,
                         record_next(record, play->shown.node), record->end};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        bool pressed =
            rect.h > 0 &&
            ui_button(tabletop->ui, column_of(rect, i, 4, THIN), buttons[i]);
        if ((pressed || ui_take_key(tabletop->ui, keys[i])) &&
            nodes[i] != RECORD_NONE) {
            play_show(play, nodes[i]);
        }
    }
}

bool move_plate(struct ui *ui, struct rect rect, int number, bool shown,
                float size, struct type *type)
{
    struct touch touch =
        ui_pointer_target(ui, numbered_key("move.", number).text, rect);
    *type = ui_type(ui, shown ? STYLE_STRONG : STYLE_BODY);
    type->size = size;
    type->colour = shown ? ui->theme->accent : type->colour;
    paint_rect(ui->paint, rect, 8,
               faded(type->colour, highlight(shown, touch)));
    return touch.clicked;
}

static void move_entry(struct tabletop *tabletop, struct rect rect,
                       const struct game_state *before, int node)
{
    struct ui *ui = tabletop->ui;
    struct play *play = tabletop->play;
    const struct record_node *entry = &play->table.record.nodes[node];
    struct type type;
    bool pressed =
        move_plate(ui, rect, node, node == play->shown.node, 15, &type);
    rect = inset(rect, 10, 0);
    if (entry->comment) {
        icon_draw(ui->paint, ICON_SPEECH, centre_of(cut_right(&rect, 14, 0)),
                  14, ui->theme->quiet);
    }
    ui_label(ui, rect, type, ALIGN_LEFT,
             play_move_name(before, &entry->action).text);
    if (pressed) {
        play_show(play, node);
    }
    if (pressed && entry->comment) {
        struct text words = {0};
        add_without_signatures(&words, entry->comment);
        show_news(tabletop->shell, text_string(&words));
        text_free(&words);
    }
}

static void move_rows(struct tabletop *tabletop, struct scroll *scroll,
                      struct rect *area)
{
    struct play *play = tabletop->play;
    struct ui *ui = tabletop->ui;
    const struct record *record = &tabletop->play->table.record;
    struct rect row = {0};
    int number = 0;
    int rows = 0;
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    for (int node; (node = record_next(record, cursor.node)) != RECORD_NONE;
         record_enter(record, &cursor, node)) {
        int seat = record->nodes[node].action.seat;
        if (record->nodes[node].action.kind != ACTION_MOVE) {
            continue;
        }
        /* A scoresheet gives a pass no number, so its row has the reply's. */
        bool passes = game_implied(&cursor.state, &(struct action){0});
        number += !passes;
        if (rows == 0 || seat == 0) {
            row = cut_top(area, ROW, 0);
            rows++;
            ui_line(ui, cut_left(&row, 28, 0), STYLE_SMALL,
                    DIGITS(play->scene->counts_pairs ? rows : number + passes));
        }
        move_entry(tabletop, column_of(row, seat, 2, THIN), &cursor.state,
                   node);
        if (node == play->shown.node &&
            node != tabletop->viewing->revealed_node && !ui->inert) {
            scroll_reveal(scroll, row);
            tabletop->viewing->revealed_node = node;
        }
    }
    if (rows == 0) {
        ui_text(ui, area, STYLE_QUIET, tr(play->scene->how_to_play), GAP);
    }
    if (rows == 0 && play->scene->rules_in_brief) {
        ui_text(ui, area, STYLE_QUIET,
                tr(play->scene->rules_in_brief(record->start.game)), 0);
    }
}

void move_list(struct tabletop *tabletop, struct rect rect)
{
    struct scroll *scroll = &tabletop->viewing->moves;
    struct rect area = scroll_begin(tabletop->ui, scroll, rect);
    move_rows(tabletop, scroll, &area);
    scroll_end(tabletop->ui, scroll, area);
}
