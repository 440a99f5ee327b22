/* What a card game adds to the terminal: calls out of turn, and hands to hide.
 */
#include "cli/play/session.h"

#include "cli/console.h"

#include <unistd.h>

static bool is_attended(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

void cards_open(struct session *session)
{
    /* A script's lines come when it likes, so nothing waits for them. */
    session->table.call_seconds =
        is_attended() ? 2 * session->table.record.start.game->call_seconds : 0;
    session->last_viewer = SEAT_NONE;
}

bool cards_find_call(const struct session *session, const char *word,
                     struct action *call)
{
    const struct table *table = &session->table;
    const struct game_state *state = &table->cursor.state;
    struct text name = {0};
    bool found = false;
    for (int i = 0; !found && game_turn(state) != SEAT_NONE && i < state->seats;
         i++) {
        struct action calls[GAME_MAX_ACTIONS];
        int seat = (game_turn(state) + i) % state->seats;
        if (!table->players[seat] &&
            game_actions(state, seat, ACTION_CALL, calls) > 0) {
            *call = calls[0];
            text_clear(&name);
            game_write_action(state, call, &name);
            found = string_starts(text_string(&name), word);
        }
    }
    text_free(&name);
    return found;
}

char *cards_await_call(struct session *session)
{
    struct action call;
    struct text *out = &session->out;
    cards_find_call(session, "", &call);
    game_write_action(&session->table.cursor.state, &call, out);
    printf("(A moment to type %s, or Enter.) ", text_string(out));
    fflush(stdout);
    text_clear(out);
    enum line_status status = LINE_NOT_YET;
    while (status == LINE_NOT_YET && !console_interrupted(NULL) &&
           table_hold_left(&session->table) > 0) {
        status = line_reader_next(session->input, 0.1, &session->line);
    }
    if (status != LINE_READ) {
        putchar('\n');
    }
    table_release(&session->table);
    return status == LINE_READ ? text_editable(&session->line) : NULL;
}

static bool is_shared(const struct table *table)
{
    int people = 0;
    for (int seat = 0; seat < table->record.start.seats; seat++) {
        people += !table->players[seat];
    }
    return people > 1;
}

bool cards_hand_over(struct session *session)
{
    const struct game *game = session->table.record.start.game;
    int viewer = screen_viewer(session);
    enum line_status status = LINE_NOT_YET;
    if (!game->hide_state || viewer == session->last_viewer ||
        !is_shared(&session->table) || !is_attended()) {
        return true;
    }
    printf("Pass the keyboard to %s, who presses Enter. ",
           game->seat_names[viewer]);
    fflush(stdout);
    while (status == LINE_NOT_YET && !console_interrupted(NULL)) {
        status = line_reader_next(session->input, 0.1, &session->line);
    }
    session->last_viewer = viewer;
    return status == LINE_READ;
}

void cards_cover(struct session *session)
{
    const struct table *table = &session->table;
    if (table->record.start.game->hide_state && is_shared(table) &&
        is_attended()) {
        /* This clears the lines that have scrolled away too. */
        fputs("\033[H\033[2J\033[3J", stdout);
        session->last_viewer = SEAT_NONE;
    }
}
