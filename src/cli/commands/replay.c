#include "cli/commands/commands.h"

#include "base/json.h"
#include "cli/console.h"
#include "cli/describe.h"
#include "cli/setup.h"
#include "table/catalogue.h"
#include "table/game_folders.h"

struct replay {
    const struct call *call;
    struct game_source source;
    int number;
    enum exit_status status;
    struct text out;
};

static void json_game(const struct record *record, const struct game_state *end,
                      struct text *out)
{
    json_begin_object(out, NULL);
    json_string(out, "game", end->game->name);
    json_moves(out, record);
    json_position(out, end);
    json_result(out, end);
    if (catalogue_opening_name(record, record->end)) {
        json_string(out, "opening",
                    catalogue_opening_name(record, record->end));
    }
    json_begin_object(out, "tags");
    for (int i = 0; i < record->tag_count; i++) {
        json_string(out, record->tags[i].name, record->tags[i].value);
    }
    json_end_object(out);
    json_end_object(out);
}

static void describe_game(const struct record *record,
                          const struct game_state *end, int number,
                          struct text *out)
{
    static const char *const occasion[] = {"Event", "Date"};
    text_printf(out, "%sGame %d: %s", number > 1 ? "\n" : "", number,
                end->game->title);
    for (int i = 0; i < COUNT_OF(occasion); i++) {
        if (record_tag(record, occasion[i])) {
            text_add(out, ", ");
            add_printable(out, record_tag(record, occasion[i]));
        }
    }
    text_add_char(out, '\n');
    for (int seat = 0; seat < end->seats; seat++) {
        const char *name = end->game->seat_names[seat];
        if (record_tag(record, name)) {
            text_printf(out, "%s: ", name);
            add_printable(out, record_tag(record, name));
            text_add_char(out, '\n');
        }
    }
    if (catalogue_opening_name(record, record->end)) {
        text_printf(out, "Opening: %s\n",
                    catalogue_opening_name(record, record->end));
    }
    size_t before = out->length;
    describe_moves(record, EVERY_SEAT, out);
    text_add(out, out->length > before ? "\n" : "");
    describe_board(record, end, record->end, false, out);
    describe_result(end, out);
    if (record_written_result(record)) {
        text_add(out, " The file's result: ");
        add_printable(out, record_written_result(record));
    }
}

static bool show_game(void *context, struct record *record,
                      const struct error *error)
{
    struct replay *replay = context;
    bool as_json = replay->call->text[OPTION_JSON];
    replay->number++;
    if (!record) {
        replay->status = complain_about(replay->source.path, error);
        if (as_json) {
            json_error(&replay->out, error);
            print_line(&replay->out);
        }
        return true;
    }
    struct record_cursor end = record_cursor_at(record, record->end);
    if (as_json) {
        json_game(record, &end.state, &replay->out);
    } else {
        describe_game(record, &end.state, replay->number, &replay->out);
    }
    print_line(&replay->out);
    return true;
}

static enum exit_status run(const struct call *call)
{
    struct replay replay = {call,
                            {call->operands[0], NULL, show_game, &replay}};
    if (setup_source(call, &replay.source) != EXIT_OK) {
        return EXIT_WRONG_CALL;
    }
    game_folders_read(&replay.source, call->all_operands, call->operand_count);
    text_free(&replay.out);
    return replay.status;
}

const struct command replay_command = {
    "replay",
    "FILE...",
    1,
    INT32_MAX,
    WITH_SOURCE | WITH(JSON),
    "Check and show each game in files or folders",
    "Reads saved games, CSV, PDN, FEN, and Othello's transcripts, OBF, GGF, "
    "PGN, SGF,\n"
    "JSON and WTHOR, whatever the file is called. A FILE of - is standard "
    "input.\n\n"
    "Examples:\n"
    "  parlour replay tournament.pgn\n"
    "  echo c2 b2 | parlour replay - --game othello6 --json\n",
    run};
