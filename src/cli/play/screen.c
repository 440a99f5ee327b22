#include "cli/play/session.h"

#include "base/unicode.h"
#include "cli/console.h"
#include "cli/describe.h"
#include "game/offers.h"

#include <math.h>
#include <string.h>

static void add_clock(struct text *out, double seconds)
{
    int whole = (int)ceil(seconds - 0.05);
    if (seconds < 10) {
        text_printf(out, "   0:%04.1f", floor(seconds * 10) / 10);
    } else {
        text_printf(out, "  %2d:%02d", whole / 60, whole % 60);
    }
}

static void add_seat(const struct table *table, int seat, struct text *out)
{
    const struct game_state *state = &table->cursor.state;
    const char *title = state->game->seat_names[seat];
    const char *name = record_tag(&table->record, title);
    bool on_turn = game_turn(state) == seat;
    bool colour = console_has_colour(stdout);
    text_printf(out, "%s %c %s%s %3d", on_turn && colour ? "\033[1m" : "",
                on_turn ? '>' : ' ', title,
                colour ? "" : state->game->seat_marks[seat],
                game_result(state).points[seat]);
    if (table_has_clocks(table)) {
        add_clock(out, table_time_left(table, seat));
    }
    text_add(out, "  ");
    add_printable(out, name ? name : "");
    text_add(out, on_turn && colour ? "\033[0m\n" : "\n");
}

int screen_viewer(const struct session *session)
{
    return rightful_viewer(&session->table.cursor.state,
                           people_at(&session->table));
}

void screen_show_board(struct session *session, bool mark_moves)
{
    const struct table *table = &session->table;
    const struct game_state *state = &table->cursor.state;
    struct game_view view = game_view(state, screen_viewer(session));
    if (session->telling.plain) {
        return;
    }
    text_add_char(&session->out, '\n');
    describe_board(&table->record, &view.known, table->cursor.node, mark_moves,
                   &session->out);
    text_add_char(&session->out, '\n');
    for (int i = 0; i < state->seats; i++) {
        add_seat(table, i, &session->out);
    }
    print_line(&session->out);
}

void screen_show_action(struct session *session,
                        const struct player_report *report)
{
    const struct record *record = &session->table.record;
    const struct record_node *node = &record->nodes[record->end];
    const struct action *action = &node->action;
    struct record_cursor before = record_cursor_at(record, node->parent);
    struct text *out = &session->out;
    if (action->kind == ACTION_FORFEIT && node->comment) {
        complain(EXIT_OK, "%s", node->comment);
    }
    if (action->kind == ACTION_DEAL || action_ends_game(action) ||
        session->telling.plain) {
        return;
    }
    static const char *const about_draw[DRAW_CALLS] = {
        "offers a draw", "accepts the draw", "declines the draw"};
    const struct game *game = before.state.game;
    if (action->kind == ACTION_CALL) {
        text_printf(out, "%s %s.", game->seat_names[action->seat],
                    game_has_offers(game) ? about_draw[draw_call_of(action)]
                                          : game->in_words(action));
        print_line(out);
        return;
    }
    const char *verb = "has no choice:";
    if (report->acts) {
        verb = game->in_words ? game->in_words(action) : "plays";
    }
    text_printf(out, "%s %s ", game->seat_names[action->seat], verb);
    game_write_action(&before.state, action, out);
    text_add_char(out, '.');
    print_line(out);
}

void screen_show_moves(struct session *session)
{
    const struct game_state *state = &session->table.cursor.state;
    struct action moves[GAME_MAX_ACTIONS];
    int count = game_actions(state, game_turn(state), ACTION_MOVE, moves);
    if (session->telling.plain) {
        struct game_view view = game_view(state, game_turn(state));
        narrate_moves(&session->telling.narrator, &view);
        tell_reply(session);
        return;
    }
    text_add(&session->out,
             count > 0 ? "You can play" : "There is no move to play");
    for (int i = 0; i < count; i++) {
        const char *joint = i < count - 1 ? ", " : " or ";
        text_add(&session->out, i == 0 ? " " : joint);
        game_write_action(state, &moves[i], &session->out);
    }
    text_add_char(&session->out, '.');
    print_line(&session->out);
}

void screen_show_help(const struct game *game)
{
    puts("Type a move, or:\n"
         "  moves        list your moves\n"
         "  hint         ask the engine\n"
         "  undo, redo   take a move back, or play it again\n"
         "  board        show the board and the clocks\n"
         "  history      show the moves so far\n"
         "  save [FILE]  save now, or from now on in FILE\n"
         "  score, clock, repeat\n"
         "               say the score, the time left or the last moves\n"
         "  v            say a move; hands-free listens all the time\n"
         "  microphone [NAME]\n"
         "               list the microphones, or choose one\n"
         "  speak, plain turn speech, or text for screen readers, on or off\n"
         "  resign       give up\n"
         "  quit         save and leave; so do Ctrl-C and Ctrl-D");
    if (game->call_seconds > 0) {
        puts("  mechoune     double the proposal, and fix its mode\n  choune   "
             "    double it again, if it is yours\n"
             "  hand, table  say your cards, or the bids and the trick");
    } else {
        puts("  square D4    say what is on it; row 4 says a whole row");
    }
    if (game_has_offers(game)) {
        puts("  draw         offer a draw, or accept one\n"
             "  decline      turn an offer down");
    }
}

/* Quoted if need be, so that the line can be pasted into a shell. */
static void add_shell_word(struct text *out, const char *word)
{
    bool plain = true;
    for (const char *at = word; *at; at++) {
        plain &=
            char_is_letter(*at) || char_is_digit(*at) || strchr("/._-", *at);
    }
    size_t start = out->length;
    text_add(out, plain ? "" : "'");
    for (; *word; word++) {
        text_add_bytes(out, *word == '\'' ? "'\\''" : word,
                       *word == '\'' ? 4 : 1);
    }
    text_add(out, plain ? "" : "'");
    if (out->length > start) {
        unicode_make_printable(out->data + start);
    }
}

void screen_show_saved(struct session *session)
{
    bool over = game_turn(&session->table.cursor.state) == SEAT_NONE;
    text_add(&session->out, over ? "Saved. To see it again:\n  parlour replay "
                                 : "Saved. To go on later:\n  parlour play ");
    add_shell_word(&session->out, text_string(&session->save_path));
    print_line(&session->out);
}
