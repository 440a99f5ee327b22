#include "cli/play/session.h"

#include "base/clock.h"
#include "base/file.h"
#include "cli/console.h"
#include "cli/match/openings.h"
#include "cli/setup.h"
#include "net/engines/protocols.h"
#include "table/catalogue.h"
#include "table/game_files.h"

#include <string.h>

static enum exit_status resume(struct session *session, const char *path)
{
    const struct call *call = session->call;
    if (call->text[OPTION_NO_DOUBLING]) {
        return complain(EXIT_WRONG_CALL, "--no-doubling is for a new game");
    }
    if (call->text[OPTION_POSITION] || call->text[OPTION_OPENINGS]) {
        return complain(EXIT_WRONG_CALL, "give a FILE or a position, not both");
    }
    struct game_lookup finding = {0};
    enum exit_status status = setup_lookup(call, path, &finding);
    if (status != EXIT_OK) {
        return status;
    }
    const struct format *format = finding.format;
    table_resume(&session->table, &finding.record);
    /* Saving over any other file could lose what we do not read from it. */
    const char *save = call->text[OPTION_SAVE];
    bool own =
        format == &saved_game_format && format_for_saving(path) == format;
    if (finding.seen == 1 && strcmp(path, "-") != 0 && own &&
        (!save || file_same(save, path))) {
        text_add(&session->save_path, path);
        session->revision = revision_of(&session->table.record, NULL);
        session->revision_time = file_status(path).changed;
    }
    return setup_moves(call, &session->table);
}

static int count_names(const char *seats)
{
    int count = 1;
    for (; *seats; seats++) {
        count += *seats == ',';
    }
    return count;
}

static enum exit_status start_anew(const struct call *call, struct table *table)
{
    const struct game *game = catalogue_find_game(call->operands[0]);
    const char *seats = call->text[OPTION_SEATS];
    struct call sized = *call;
    /* Where tables differ in size, a list of seats gives it. */
    if (game && game->usual_seats && seats &&
        count_names(seats) >= game->min_seats && !call->text[OPTION_PLAYERS] &&
        !call->text[OPTION_POSITION]) {
        sized.text[OPTION_PLAYERS] = "";
        sized.number[OPTION_PLAYERS] = count_names(seats);
    }
    if (!call->text[OPTION_OPENINGS]) {
        return setup_table(&sized, table);
    }
    struct openings openings;
    struct error error;
    enum exit_status status = openings_load(call, &openings);
    if (status == EXIT_OK) {
        status = openings_set_up(&openings, 0, table, &error)
                     ? setup_moves(call, table)
                     : complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    openings_free(&openings);
    return status;
}

/* A comma starts a new seat, except inside an outside engine's command where
 * what follows is no player. */
static size_t seat_length(const struct game *game, const char *seats)
{
    size_t length = strcspn(seats, ",");
    while (protocol_of(seats) && seats[length]) {
        const char *next = string_skip_space(seats + length + 1);
        char name[16] = "";
        snprintf(name, sizeof name, "%.*s", (int)strcspn(next, ","), next);
        if (protocol_of(next) || string_same(name, "human") ||
            catalogue_has_player(game, name)) {
            break;
        }
        length += 1 + strcspn(seats + length + 1, ",");
    }
    return length;
}

static bool name_seat(struct session *session, int seat, const char *player,
                      struct error *error)
{
    struct record *record = &session->table.record;
    const char *tag = record->start.game->seat_names[seat];
    if (record_tag(record, tag) && !record_tag(record, "Seats")) {
        return true; /* a real name, from another program's file */
    }
    return name_seat_after(record, seat, player, error);
}

static enum exit_status fill_seat(struct session *session, int seat,
                                  const char *name)
{
    struct table *table = &session->table;
    const struct game_state *start = &table->record.start;
    bool from_file = !session->call->text[OPTION_SEATS];
    struct error error;
    if (from_file && protocol_of(name)) {
        /* A file must never be able to run a command. */
        return complain(
            EXIT_BAD_INPUT,
            "this game was against an outside engine; name the players "
            "again with --seats");
    }
    if ((!from_file ||
         !record_tag(&table->record, start->game->seat_names[seat])) &&
        !name_seat(session, seat, name, &error)) {
        return complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    if (string_same(name, "human")) {
        return EXIT_OK;
    }
    if (!game_check_seen(&table->cursor.state, seat, &error)) {
        return complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    enum exit_status status = setup_check_start(name, start);
    if (status == EXIT_OK) {
        struct call call = *session->call;
        /* A search by depth or nodes repeats itself only on one thread. */
        if (!call.text[OPTION_DEPTH] && !call.text[OPTION_NODES]) {
            call_use_every_core(&call);
        }
        status = setup_player(&call, start->game, name, seat,
                              &session->players[seat]);
        table->players[seat] = session->players[seat];
    }
    return from_file && status != EXIT_OK ? EXIT_BAD_INPUT : status;
}

/* By default a person has the turn, and the engine has the other seats. */
static void choose_seats(struct session *session)
{
    const struct table *table = &session->table;
    const char *seats = session->call->text[OPTION_SEATS];
    seats = seats ? seats : record_tag(&table->record, "Seats");
    if (seats) {
        const char *last = strrchr(seats, ',');
        text_add(&session->seats, seats);
        for (int count = count_names(seats);
             table->record.start.game->usual_seats &&
             count < table->record.start.seats;
             count++) {
            text_printf(&session->seats, ",%s", last ? last + 1 : seats);
        }
        return;
    }
    int turn = game_turn(&table->cursor.state);
    int person = turn == SEAT_NONE || turn == SEAT_DEALER ? 0 : turn;
    for (int seat = 0; seat < table->record.start.seats; seat++) {
        text_printf(&session->seats, "%s%s", seat ? "," : "",
                    seat == person ? "human" : STRONGEST_PLAYER);
    }
}

static enum exit_status fill_seats(struct session *session)
{
    const struct game_state *start = &session->table.record.start;
    const char *rest = text_string(&session->seats);
    struct text name = {0};
    enum exit_status status = EXIT_OK;
    for (int seat = 0; status == EXIT_OK && seat < start->seats; seat++) {
        size_t length = seat_length(start->game, rest);
        text_clear(&name);
        text_add_bytes(&name, rest, length);
        if (length == 0 || name.failed ||
            (rest[length] == ',') != (seat < start->seats - 1)) {
            status = complain(
                session->call->text[OPTION_SEATS] ? EXIT_WRONG_CALL
                                                  : EXIT_BAD_INPUT,
                "%s needs %d seats, like human,5, not '%s'", start->game->name,
                start->seats, text_string(&session->seats));
        } else {
            status = fill_seat(session, seat, string_trim(name.data));
            rest = string_skip_space(rest + length + (rest[length] == ','));
        }
    }
    text_free(&name);
    return status;
}

/* Between themselves, computers play every game out. */
static void teach_manners(struct session *session)
{
    struct table *table = &session->table;
    for (int seat = 0; people_at(table) && seat < table->record.start.seats;
         seat++) {
        char name[PLAYER_NAME_SIZE];
        seat_player(&table->record, seat, name);
        table->players[seat] =
            with_manners(&session->mannered[seat], table->players[seat], name,
                         &table->record);
    }
}

/* The record keeps the seats and the clock, so that a resumed game has them. */
static bool note_settings(struct session *session, struct error *error)
{
    struct record *record = &session->table.record;
    const char *clock = session->call->text[OPTION_CLOCK];
    struct stamp date = clock_stamp(STAMP_FOR_TAG, 0);
    return record_set_tag(record, "Seats", text_string(&session->seats),
                          error) &&
           (!clock || record_set_tag(record, "Clock", clock, error)) &&
           (!session->call->text[OPTION_RESIGN] ||
            manners_allow_resigning(record, error)) &&
           /* The app would charge that time to whichever turn comes last. */
           (!record_tag(record, "TurnSeconds") ||
            record_set_tag(record, "TurnSeconds", "0", error)) &&
           (record_tag(record, "Date") ||
            record_set_tag(record, "Date", date.text, error));
}

static enum exit_status set_clock(struct session *session)
{
    struct table *table = &session->table;
    const char *saved = record_tag(&table->record, "Clock");
    int seats = table->record.start.seats;
    if (saved && !session->call->text[OPTION_CLOCK] &&
        !clocks_read(saved, seats, table->clocks)) {
        return complain(EXIT_BAD_INPUT, "%s: its clock, '%s', is not like 5+3",
                        session->call->operands[0], saved);
    }
    return setup_clocks(session->call, table->record.start.game, seats,
                        table->clocks);
}

enum exit_status session_open(struct session *session)
{
    const struct call *call = session->call;
    const char *what = call->operands[0];
    const char *save = call->text[OPTION_SAVE];
    bool is_file = setup_names_file(what);
    struct error error;
    enum exit_status status =
        is_file ? resume(session, what) : start_anew(call, &session->table);
    if (status == EXIT_OK) {
        status = set_clock(session);
    }
    if (status == EXIT_OK) {
        choose_seats(session);
        status = fill_seats(session);
    }
    if (status != EXIT_OK) {
        return status;
    }
    if (!note_settings(session, &error) || !rewards_open(session, &error)) {
        return complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    teach_manners(session);
    if (save && session->save_path.length == 0 &&
        !session_save_as(session, save, &error)) {
        return complain_about(save, &error);
    }
    session->unsaved = call->text[OPTION_AFTER] || call->text[OPTION_POSITION];
    table_go_to(&session->table,
                session->table.cursor.node); /* the clocks start now */
    return EXIT_OK;
}

void session_take_up(struct session *session, struct record *newer)
{
    struct table *table = &session->table;
    struct error error;
    record_free(&table->record);
    table->record = *newer;
    *newer = (struct record){0};
    table_go_to(table, table->record.end);
    session->telling.node = table->cursor.node;
    if (!note_settings(session, &error) || !rewards_open(session, &error)) {
        complain(EXIT_OK, "%s", error.message);
    }
}

void session_close(struct session *session)
{
    for (int seat = 0; seat < GAME_MAX_SEATS; seat++) {
        player_destroy(session->players[seat]);
    }
    player_destroy(session->adviser);
    table_close(&session->table);
    ledger_free(&session->ledger);
    text_free(&session->seats);
    text_free(&session->save_path);
    text_free(&session->line);
    text_free(&session->out);
}
