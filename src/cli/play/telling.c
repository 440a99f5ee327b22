/* The game in sentences: printed in plain mode, and spoken. */
#include "cli/play/session.h"

#include "base/clock.h"
#include "cli/console.h"
#include "voice/sound/speaker.h"

void tell_aloud(struct session *session, const char *words)
{
    if (session->telling.speaker && *words) {
        speaker_say(session->telling.speaker, words, "en");
    }
}

/* Without plain mode, the screen shows most things in its own way. */
static void tell(struct session *session, bool prints)
{
    struct text *text = &session->telling.narrator.text;
    tell_aloud(session, text_string(text));
    if (prints && text->length > 0) {
        print_line(text);
    }
    text_clear(text);
}

void tell_reply(struct session *session)
{
    tell(session, true);
}

static void start_speaking(struct session *session)
{
    struct error error;
    session->telling.speaker = speaker_open(&error);
    if (!session->telling.speaker) {
        complain(EXIT_OK, "cannot speak: %s", error.message);
    }
}

/* Hands that share a terminal are told only on their own turn. */
static int audience(const struct session *session)
{
    return cards_are_shared(&session->table) ? SEAT_NONE
                                             : screen_viewer(session);
}

void telling_open(struct session *session)
{
    struct telling *telling = &session->telling;
    const struct game_state *state = &session->table.cursor.state;
    struct game_view view = game_view(state, audience(session));
    telling->plain = session->call->text[OPTION_PLAIN];
    telling->node = session->table.cursor.node;
    if (session->call->text[OPTION_SPEAK]) {
        start_speaking(session);
    }
    if (state->game->hide_state && view.seat != SEAT_NONE &&
        game_turn(state) != SEAT_DEALER) {
        narrate_hand(&telling->narrator, &view);
    }
    narrate_result(&telling->narrator, state);
    tell(session, telling->plain);
}

void telling_close(struct session *session)
{
    speaker_close(session->telling.speaker);
    session->telling.speaker = NULL;
    text_free(&session->telling.narrator.text);
    text_free(&session->telling.news);
}

bool telling_obey(struct session *session, const char *line)
{
    struct telling *telling = &session->telling;
    if (string_same(line, "plain")) {
        telling->plain = !telling->plain;
        printf("Plain mode is %s.\n", telling->plain ? "on" : "off");
        return true;
    }
    if (!string_same(line, "speak")) {
        return false;
    }
    if (telling->speaker) {
        speaker_close(telling->speaker);
        telling->speaker = NULL;
    } else {
        start_speaking(session);
    }
    text_printf(&telling->narrator.text, "Speech is %s.",
                telling->speaker ? "on" : "off");
    tell_reply(session);
    return true;
}

static bool leads_to_end(const struct record *record, int node)
{
    int at = record->end;
    while (at != node && at != RECORD_ROOT) {
        at = record->nodes[at].parent;
    }
    return at == node;
}

void tell_news(struct session *session)
{
    struct telling *telling = &session->telling;
    struct narrator *narrator = &telling->narrator;
    const struct record *record = &session->table.record;
    if (telling->node == record->end) {
        return;
    }
    if (leads_to_end(record, telling->node)) {
        struct record_cursor cursor = record_cursor_at(record, telling->node);
        for (int next; (next = record_next(record, cursor.node)) != RECORD_NONE;
             record_enter(record, &cursor, next)) {
            narrate_action(narrator, &cursor.state, &record->nodes[next].action,
                           audience(session));
        }
    } else {
        narrate_undo(narrator);
    }
    if (telling->news_is_old) {
        text_clear(&telling->news);
    }
    text_printf(&telling->news, "%s%s", telling->news.length ? " " : "",
                text_string(&narrator->text));
    telling->news_is_old = false;
    telling->node = record->end;
    telling->seconds_left = 0;
    tell(session, telling->plain);
}

void tell_turn(struct session *session)
{
    const struct game_state *state = &session->table.cursor.state;
    narrate_turn(&session->telling.narrator, state);
    if (cards_are_shared(&session->table)) {
        struct game_view view = game_view(state, game_turn(state));
        narrate_hand(&session->telling.narrator, &view);
    }
    tell(session, session->telling.plain);
}

void tell_hint(struct session *session, const struct action *action)
{
    narrate_hint(&session->telling.narrator, &session->table.cursor.state,
                 action);
    tell(session, session->telling.plain);
}

void tell_again(struct session *session)
{
    struct telling *telling = &session->telling;
    text_add(&telling->narrator.text, text_string(&telling->news));
    narrate_turn(&telling->narrator, &session->table.cursor.state);
    tell_reply(session);
}

void tell_clocks(struct session *session)
{
    const struct table *table = &session->table;
    int seats = table->clock.initial > 0 ? table->cursor.state.seats : 1;
    for (int seat = 0; seat < seats; seat++) {
        narrate_clock(&session->telling.narrator, &table->cursor.state, seat,
                      table_time_left(table, seat));
    }
    tell_reply(session);
}

void tell_low_clock(struct session *session)
{
    struct telling *telling = &session->telling;
    const struct table *table = &session->table;
    int seat = game_turn(&table->cursor.state);
    if (seat == SEAT_NONE || seat == SEAT_DEALER || table->players[seat]) {
        return;
    }
    double left = table_time_left(table, seat);
    /* A full clock that starts on a mark is not news. */
    if (telling->seconds_left < table->clock.initial - 1 &&
        clock_turned_low(telling->seconds_left, left)) {
        narrate_clock(&telling->narrator, &table->cursor.state, seat, left);
        tell(session, telling->plain);
    }
    telling->seconds_left = left;
}

bool telling_is_speaking(const struct session *session)
{
    return session->telling.speaker &&
           speaker_is_busy(session->telling.speaker);
}

void telling_hush(struct session *session)
{
    if (session->telling.speaker) {
        speaker_hush(session->telling.speaker);
    }
}

void telling_finish(struct session *session)
{
    while (telling_is_speaking(session) && !console_interrupted(NULL)) {
        table_pause(&session->table, true);
        clock_sleep(0.02);
    }
    table_pause(&session->table, false);
}
