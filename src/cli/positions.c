#include "cli/positions.h"

#include "cli/console.h"
#include "cli/describe.h"
#include "cli/setup.h"
#include "game/family.h"

struct position_reading {
    const struct position_work *work;
    const struct game *game;
    struct player *engine;
    enum exit_status status;
    int seen;
};

static bool run_at_end(struct position_reading *reading,
                       const struct record *record, struct error *error)
{
    const struct position_work *work = reading->work;
    struct game_state end = record_last_position(record);
    int line = record->line ? record->line : reading->seen;
    bool ok = (end.game == reading->game ||
               FAIL(error, "this is a position of %s, not of %s",
                    end.game->name, reading->game->name)) &&
              work->run(work->context, reading->engine, &end, line, error);
    error->line = line;
    return ok;
}

static bool take_game(void *context, struct record *record,
                      const struct error *fault)
{
    struct position_reading *reading = context;
    const struct call *call = reading->work->call;
    struct error error;
    reading->seen++;
    if (!record || !run_at_end(reading, record, &error)) {
        fault = record ? &error : fault;
        if (call->text[OPTION_JSON]) {
            struct text out = {0};
            json_error(&out, fault);
            print_line(&out);
            text_free(&out);
        }
        reading->status = complain_about(call->operands[1], fault);
    }
    return !console_interrupted(NULL);
}

enum exit_status positions_work_through(const struct position_work *work)
{
    const struct call *call = work->call;
    const char *path = call->operands[1];
    if (path && (call->text[OPTION_POSITION] || call->text[OPTION_AFTER])) {
        return complain(EXIT_WRONG_CALL, "give a FILE or a position, not both");
    }
    struct position_reading reading = {work};
    struct table table;
    struct error error;
    reading.status = setup_table(call, &table);
    reading.game = table.record.start.game;
    if (reading.status == EXIT_OK) {
        reading.status =
            !work->suits || work->suits(reading.game, &error)
                ? setup_player(call, reading.game, STRONGEST_PLAYER, 0,
                               &reading.engine)
                : complain(EXIT_WRONG_CALL, "%s", error.message);
    }
    if (reading.status == EXIT_OK && path) {
        struct game_source source = {path, reading.game, take_game, &reading};
        setup_source(call, &source);
        if (!game_file_read(&source, &error)) {
            take_game(&reading, NULL, &error);
        }
    } else if (reading.status == EXIT_OK &&
               !work->run(work->context, reading.engine, &table.cursor.state, 1,
                          &error)) {
        reading.status = complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    player_destroy(reading.engine);
    table_close(&table);
    return reading.status;
}
