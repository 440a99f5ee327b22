#include "cli/play/session.h"

#include "base/folders.h"
#include "base/program.h"
#include "cli/console.h"
#include "cli/describe.h"
#include "cli/play/command.h"
#include "cli/setup.h"
#include "coach/endings/forecast.h"
#include "game/family.h"
#include "game/movetext.h"
#include "game/offers.h"

#include <stdlib.h>
#include <string.h>

enum reply { ASK_AGAIN, GAME_CHANGED, LEAVE };

/* Saves after each change, and speaks up only when that stops working. */
static void keep_safe(struct session *session)
{
    struct error error;
    bool ok = session_save(session, &error);
    if (!ok && !session->save_failed) {
        complain(EXIT_OK, "%s%s%s; type 'save FILE' to save elsewhere",
                 text_string(&session->save_path),
                 session->save_path.length ? ": " : "", error.message);
    }
    session->save_failed = !ok;
}

static enum reply refuse(struct session *session, const char *reason)
{
    printf("Sorry, %s.\n", reason);
    tell_aloud(session, reason);
    return ASK_AGAIN;
}

static enum reply give_hint(struct session *session)
{
    struct table *table = &session->table;
    struct player_report report;
    struct error error;
    if (!session->adviser) {
        struct call small = *session->call;
        small.text[OPTION_HASH] = "";
        small.number[OPTION_HASH] = 2;
        if (setup_player(&small, table->record.start.game, STRONGEST_PLAYER,
                         GAME_MAX_SEATS, &session->adviser) != EXIT_OK) {
            return ASK_AGAIN;
        }
    }
    if (!table_hint(table, session->adviser, &report, &error)) {
        return refuse(session, error.message);
    }
    rewards_note_hint(session);
    keep_safe(session);
    tell_hint(session, &report.action);
    struct phrase length = forecast_length_words(
        table->record.start.game,
        forecast_of_report(&table->cursor.state, &report));
    if (session->telling.plain) {
        if (*length.text) {
            puts(length.text);
        }
        return ASK_AGAIN;
    }
    text_add(&session->out, "Hint: ");
    game_write_action(&table->cursor.state, &report.action, &session->out);
    if (*length.text) {
        text_printf(&session->out, ". %s", length.text);
    } else if (report.exact) {
        text_add(&session->out, table->record.start.game->why_over
                                    ? " (best play ends in a "
                                    : " (best play ends ");
        describe_score(table->record.start.game, &report, &session->out);
        text_add(&session->out, " for you).");
    } else {
        text_printf(&session->out, " (about %+.1f for you).", report.score);
    }
    print_line(&session->out);
    return ASK_AGAIN;
}

static enum reply save_now(struct session *session, const char *path)
{
    struct text full = {0};
    struct error error;
    const char *home = user_home();
    bool in_home = home && string_starts(path, "~/");
    text_printf(&full, "%s%s", in_home ? home : "", path + in_home);
    if (*path ? session_save_as(session, text_string(&full), &error)
              : session_save(session, &error)) {
        session->save_failed = false;
        screen_show_saved(session);
    } else {
        complain_about(text_string(*path ? &full : &session->save_path),
                       &error);
    }
    text_free(&full);
    return ASK_AGAIN;
}

static enum reply act(struct session *session, const struct action *action)
{
    struct table *table = &session->table;
    struct error error;
    int before = table->cursor.node;
    if (action->seat >= GAME_MAX_SEATS || table->players[action->seat]) {
        return refuse(session, "that is not yours to do");
    }
    if (!table_act(table, action, &error)) {
        refuse(session, error.message);
        if (table->cursor.node == before) {
            screen_show_moves(session);
            return ASK_AGAIN;
        }
    }
    if (action->kind == ACTION_CALL &&
        table->record.nodes[table->cursor.node].action.kind == ACTION_CALL) {
        screen_show_action(session, &(struct player_report){0});
    }
    return GAME_CHANGED;
}

static enum reply play_move(struct session *session, const char *text)
{
    const struct game_state *state = &session->table.cursor.state;
    struct action action;
    struct error error;
    if (game_turn(state) == SEAT_NONE) {
        return refuse(session, "the game is over: type undo or quit");
    }
    text = movetext_next_move(text);
    if (!game_read_action(state, &text, &action, &error)) {
        error_format(&error, "%s. Type help for the commands", error.message);
        return refuse(session, error.message);
    }
    return *movetext_next_move(text)
               ? refuse(session, "type one move at a time")
               : act(session, &action);
}

/* "draw" accepts the other side's offer, or makes one; "decline" turns it down.
 */
static enum reply make_call(struct session *session, const char *word)
{
    const struct game_state *state = &session->table.cursor.state;
    int seat = game_turn(state);
    bool answers = !string_same(word, "draw");
    enum draw_call answer =
        string_same(word, "accept") ? DRAW_ACCEPT : DRAW_DECLINE;
    struct action call = answers ? draw_action(seat, answer)
                                 : draw_proposal(&state->offers, seat);
    if (seat == SEAT_NONE ||
        !offers_allow(&state->offers, seat, draw_call_of(&call))) {
        return refuse(session, answers ? "no draw is on offer"
                                       : "you cannot offer a draw now");
    }
    return act(session, &call);
}

static enum reply double_stakes(struct session *session, const char *word)
{
    struct action call;
    return cards_find_call(session, word, &call)
               ? act(session, &call)
               : refuse(session, "you cannot make that call now");
}

static bool is_any(const char *word, const char *name, const char *short_name)
{
    return string_same(word, name) || string_same(word, short_name);
}

static bool asks_to_leave(const char *line)
{
    return is_any(line, "quit", "q") || string_same(line, "exit");
}

static enum reply obey(struct session *session, char *line)
{
    struct table *table = &session->table;
    int seat = game_turn(&table->cursor.state);
    line = string_trim(line);
    if (asks_to_leave(line)) {
        return LEAVE;
    }
    if (is_any(line, "undo", "u")) {
        return table_undo(table) ? GAME_CHANGED
                                 : refuse(session, "there is nothing to undo");
    }
    if (is_any(line, "redo", "r")) {
        return table_redo(table) ? GAME_CHANGED
                                 : refuse(session, "there is nothing to redo");
    }
    if (string_same(line, "resign") && seat != SEAT_NONE) {
        return act(session,
                   &(struct action){(uint8_t)seat, ACTION_RESIGN, {0}});
    }
    if (!game_has_offers(table->record.start.game)) {
        if (is_any(line, "mechoune", "méchoune") ||
            string_same(line, "choune")) {
            return double_stakes(session, char_lower(*line) == 'm' ? "mechoune"
                                                                   : "choune");
        }
    } else if (is_any(line, "draw", "accept") || string_same(line, "decline")) {
        return make_call(session, line);
    }
    if (is_any(line, "hint", "h")) {
        return give_hint(session);
    }
    if (string_starts(line, "save") && (!line[4] || char_is_space(line[4]))) {
        return save_now(session, string_trim(line + 4));
    }
    if (is_any(line, "help", "?")) {
        screen_show_help(table->record.start.game);
    } else if (is_any(line, "moves", "m")) {
        screen_show_moves(session);
    } else if (string_same(line, "board")) {
        screen_show_board(session, true);
    } else if (string_same(line, "history")) {
        describe_moves(&table->record, screen_viewer(session), &session->out);
        print_line(&session->out);
    } else if (*line) {
        return play_move(session, line);
    }
    return ASK_AGAIN;
}

/* The turn may be another person's, so a line is no move and gets no hint. */
static enum reply obey_out_of_turn(struct session *session, char *line)
{
    line = string_trim(line);
    if (strstr(line, "choune") || is_any(line, "quit", "q")) {
        return obey(session, line);
    }
    return *line ? refuse(session, "only a call can be made now") : ASK_AGAIN;
}

static bool still_waits(const struct session *session)
{
    int seat = game_turn(&session->table.cursor.state);
    return (seat == SEAT_NONE || table_time_left(&session->table, seat) > 0) &&
           !session_is_behind(session);
}

/* Prompts until something changes. A falling flag is a change, and so is a
 * move that was made elsewhere. */
static enum reply ask_person(struct session *session)
{
    const struct game_state *state = &session->table.cursor.state;
    int seat = game_turn(state);
    enum reply reply = ASK_AGAIN;
    char prompt[40];
    snprintf(prompt, sizeof prompt, "%s> ",
             seat == SEAT_NONE ? "undo or quit"
                               : state->game->seat_names[seat]);
    while (reply == ASK_AGAIN) {
        enum line_status status =
            await_line(session, screen_viewer(session), prompt, still_waits);
        char *line = text_editable(&session->line);
        if (status == LINE_END || console_interrupted(NULL) || !line ||
            (status == LINE_READ && asks_to_leave(string_trim(line)))) {
            return LEAVE;
        }
        /* A line was meant for the position that the person saw. */
        if (session_catch_up(session) || status != LINE_READ) {
            return GAME_CHANGED;
        }
        reply = obey(session, line);
    }
    session->telling.news_is_old = true;
    return reply;
}

/* Shows the end; a person may still take a move back. */
static enum reply conclude(struct session *session)
{
    screen_show_board(session, false);
    if (!session->telling.plain) {
        describe_result(&session->table.cursor.state, &session->out);
        print_line(&session->out);
    }
    rewards_show(session);
    return people_at(&session->table) ? ask_person(session) : LEAVE;
}

static enum reply take_persons_turn(struct session *session)
{
    if (!cards_hand_over(session)) {
        return LEAVE;
    }
    screen_show_board(session, true);
    tell_turn(session);
    enum reply reply = ask_person(session);
    cards_cover(session);
    return reply;
}

static enum reply take_step(struct session *session, enum exit_status *status)
{
    struct table *table = &session->table;
    int seat = game_turn(&table->cursor.state);
    struct player_report report;
    struct error error;
    struct action implied;
    if (seat == SEAT_DEALER && table->cursor.node != RECORD_ROOT) {
        screen_show_board(session, false);
    }
    if (seat != SEAT_NONE && seat != SEAT_DEALER && table->players[seat] &&
        !table->record.start.game->hide_state && !session->telling.plain &&
        !game_implied(&table->cursor.state, &implied)) {
        screen_show_board(session, false);
        progress_show("%s is thinking...",
                      table->cursor.state.game->seat_names[seat]);
    }
    enum table_step step = table_step(table, &report, &error);
    if (!session->telling.plain) {
        progress_clear();
    }
    switch (step) {
    case TABLE_ACTED:
        screen_show_action(session, &report);
        return GAME_CHANGED;
    case TABLE_HELD: {
        char *line = cards_await_call(session);
        if (console_interrupted(NULL)) {
            return LEAVE;
        }
        return line ? obey_out_of_turn(session, line) : ASK_AGAIN;
    }
    case TABLE_WAITING:
        return take_persons_turn(session);
    case TABLE_OVER:
        return conclude(session);
    case TABLE_FAILED:
        *status = complain(EXIT_BAD_INPUT, "%s", error.message);
        return LEAVE;
    default:
        return LEAVE;
    }
}

static enum exit_status leave(struct session *session)
{
    struct error error;
    if (session->unsaved && !session_save(session, &error)) {
        struct text *path = &session->save_path;
        saved_game_format.write(&session->table.record, &session->out,
                                &(struct error){0});
        printf("The game is not saved. Keep these lines in a file to go on "
               "later:\n%s",
               text_string(&session->out));
        return complain_about(path->length ? text_string(path) : "saving",
                              &error);
    }
    if (session->save_path.length > 0) {
        screen_show_saved(session);
    }
    return EXIT_OK;
}

enum exit_status session_run(const struct call *call, struct line_reader *input)
{
    struct session session = {.call = call, .input = input};
    program_catch_interrupts();
    enum exit_status status = session_open(&session);
    if (status == EXIT_OK) {
        session.table.should_stop = console_interrupted;
        cards_open(&session);
        const struct game *game = session.table.record.start.game;
        printf("%s.", game->title);
        if (people_at(&session.table)) {
            printf(" %s, or help.", game->how_to_move);
        }
        putchar('\n');
        telling_open(&session);
        listening_open(&session);
        while (take_step(&session, &status) != LEAVE) {
            rewards_follow(&session);
            keep_safe(&session);
            tell_news(&session);
            if (!people_at(&session.table)) {
                telling_finish(&session);
            }
        }
        rewards_leave(&session);
        listening_close(&session);
        telling_close(&session);
        status = leave(&session) == EXIT_OK ? status : EXIT_BAD_INPUT;
    }
    session_close(&session);
    return status;
}

static enum exit_status run(const struct call *call)
{
    struct line_reader input = {.descriptor = STANDARD_INPUT};
    enum exit_status status = session_run(call, &input);
    line_reader_free(&input);
    return status;
}

const struct command play_command = {
    "play",
    "GAME | FILE",
    1,
    1,
    WITH(SEATS) | WITH(CLOCK) | WITH(RESIGN) | WITH(SAVE) | WITH(NUMBER) |
        WITH_SOURCE | WITH(OPENINGS) | WITH_START | WITH_LIMITS | WITH_ENGINE |
        WITH(PATIENCE) | WITH(NO_DOUBLING) | WITH(VOICE) | WITH(HANDS_FREE) |
        WITH(MICROPHONE) | WITH(SPEAK) | WITH(PLAIN),
    "Play in the terminal, or go on with a saved game",
    "A seat is human, a level from 1 (a first game) to 10 (the whole engine, "
    "and\n"
    "the default), a name such as random or classic, or another engine (see "
    "match).\n"
    "The game is saved after each move. With --openings balanced it starts\n"
    "from a random fair opening. At cards the last seat named fills the "
    "rest.\n\n"
    "Examples:\n"
    "  parlour play othello --seats human,2\n"
    "  parlour play draughts --clock 45+30 --openings balanced\n"
    "  parlour play othello --seats human,8 --clock 15+10,1+0 --resign\n"
    "  parlour play othello6 --seats human,human --clock 5+3 --save "
    "ours.parlour\n"
    "  parlour play othello --clock 30/move/discs\n"
    "  parlour play batarde --seats human,3 --players 5\n"
    "  parlour play othello --hands-free --speak\n"
    "  parlour play ours.parlour\n",
    run};
