/* The tournament that we follow, and the boards that any gives us. */
#include "app/client/online.h"

#include <stdio.h>
#include <string.h>

void online_begin_about_tournament(const struct online *online,
                                   struct text *request, const char *type)
{
    online_begin(request, type);
    json_string(request, "tournament", online->following.code.text);
    json_integer(request, "page", 1 + online->following.page);
    if (online->following.round) {
        json_integer(request, "boards_of", online->following.round);
    }
}

void online_ask_tournament(struct online *online, const char *type,
                           const char *key, int64_t value)
{
    struct text request = {0};
    online_begin_about_tournament(online, &request, type);
    if (key) {
        json_integer(&request, key, value);
    }
    online_send(online, &request);
}

void online_follow(struct online *online, const char *code)
{
    struct code wanted = *code ? code_write(code_read(code)) : (struct code){0};
    if (strcmp(wanted.text, online->following.code.text) != 0) {
        online->following = (struct followed_tournament){wanted};
        message_free(&online->standings);
    }
    if (*code && online->stage == ONLINE_READY) {
        online_ask_tournament(online, "standings", NULL, 0);
    }
}

struct phrase online_next_board(const struct value *tournament)
{
    const struct value *board = value_field(tournament, "next");
    struct phrase number = phrase_of_number(value_int(board, "board"));
    if (value_is(board, "bye")) {
        return phrase_of(tr("You have a bye this round."));
    }
    if (!online_has(board, "outcome", "awaited")) {
        return phrase_of(tr("The next round starts when every game is over."));
    }
    return value_integer(tournament, "seats", 2) > 2
               ? TR_WITH("You play at table {1}.", number.text)
               : TR_WITH("You play on board {1}.", number.text);
}

/* One who is at another table, or looks at a result, is only told. One who has
 * left the table is not taken back to it. */
void online_mind_next_board(struct online *online,
                            const struct value *tournament)
{
    const struct value *board = value_field(tournament, "next");
    const char *table = value_string(board, "table");
    char name[sizeof online->told_board];
    if (!online_has(board, "outcome", "awaited") && !value_is(board, "bye")) {
        return;
    }
    snprintf(name, sizeof name, "%.8s %d %d",
             value_string(tournament, "tournament"), value_int(board, "round"),
             value_int(board, "leg"));
    if (*table && strcmp(table, online->table.text) == 0) {
        string_copy(online->sat_at.text, sizeof online->sat_at.text, table);
    } else if (*table && !*online->table.text && !online->is_aside &&
               strcmp(table, online->sat_at.text) != 0) {
        string_copy(online->sat_at.text, sizeof online->sat_at.text, table);
        online_go_to_table(online, table);
    } else if (strcmp(name, online->told_board) != 0) {
        remarks_add(online->play->remarks, REMARK_SAID,
                    *table ? tr("Your next game of the tournament is ready.")
                           : online_next_board(tournament).text);
        sounds_play(online->play->sounds, SOUND_NOTICE, 0);
    }
    string_copy(online->told_board, sizeof online->told_board, name);
}

void online_take_standings(struct online *online, struct message *message)
{
    const struct value *reply = message->root;
    bool is_new = online_has(reply, "to", "organise");
    if (!value_field(reply, "standings") ||
        !(is_new || *online->following.code.text)) {
        return;
    }
    bool is_first = !online->standings.root || is_new;
    online->following =
        is_new ? (struct followed_tournament){0} : online->following;
    online->following.code =
        code_write(code_read(value_string(reply, "tournament")));
    online_keep(&online->standings, message);
    if (!*online->table.text) {

        nearby_make_qr(online_link(online, online->following.code.text).text,
                       &online->qr);
    }
    if (online->is_aside) {
        online->page = PAGE_TOURNAMENT;
    } else if (is_first && !*online->table.text) {
        online_show(online, PAGE_TOURNAMENT);
    }
    online_mind_next_board(online, online->standings.root);
}

void online_download(struct online *online, const char *file, int64_t page)
{
    struct text request = {0};
    string_copy(online->export_file, sizeof online->export_file, file);
    online_begin(&request, "download");
    json_string(&request, "tournament", online->following.code.text);
    json_string(&request, "file", online->export_file);
    json_string(&request, "language", translate_language());
    json_integer(&request, "page", page);
    online_send(online, &request);
}

struct phrase online_progress(const struct value *tournament)
{
    if (online_has(tournament, "state", "playing")) {
        return TR_WITH("Round {1} of {2}",
                       DIGITS(value_int(tournament, "round")),
                       DIGITS(value_int(tournament, "rounds")));
    }
    if (online_has(tournament, "state", "waiting")) {
        return phrase_of(tr("Taking entries"));
    }
    return phrase_of(online_has(tournament, "state", "over")
                         ? tr("Finished")
                         : tr("Called off"));
}
