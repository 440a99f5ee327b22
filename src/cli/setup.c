#include "cli/setup.h"

#include "base/file.h"
#include "base/unicode.h"
#include "cli/console.h"
#include "net/engines/protocols.h"
#include "table/catalogue.h"
#include "table/time_out.h"

#include <string.h>

void add_game_names(struct text *out)
{
    for (int i = 0; catalogue_game_at(i); i++) {
        text_printf(out, "%s%s", i ? ", " : "", catalogue_game_at(i)->name);
    }
}

void add_player_names(struct text *out, const struct game *game)
{
    text_add(out, "1 to " STRONGEST_PLAYER ", random");
    for (const char *const *name = catalogue_family_of(game)->player_names;
         *name; name++) {
        if (!char_is_digit(**name)) {
            text_printf(out, ", %s", *name);
        }
    }
    for (int i = 0; protocol_at(i); i++) {
        if (protocol_at(i)->plays(game)) {
            text_printf(out, ", %s:%s", protocol_at(i)->name,
                        protocol_at(i)->over_tcp ? "PORT" : "COMMAND");
        }
    }
}

enum exit_status setup_game(const char *name, const struct game **game)
{
    *game = name ? catalogue_find_game(name) : NULL;
    if (*game || !name) {
        return EXIT_OK;
    }
    struct text names = {0};
    add_game_names(&names);
    complain(EXIT_WRONG_CALL, "there is no game '%s'; there are %s", name,
             text_string(&names));
    text_free(&names);
    return EXIT_WRONG_CALL;
}

static void report_doubt(const struct game_source *source,
                         const struct doubt *doubt)
{
    struct text names = {0};
    struct error notice;
    const char *at = doubt->fitting;
    int taken = (int)strcspn(at, " ");
    for (; *at; at++) {
        if (*at == ' ') {
            text_add(&names, strchr(at + 1, ' ') ? ", " : " and ");
        } else {
            text_add_char(&names, *at);
        }
    }
    (void)FAIL_AT(
        &notice, doubt->line,
        "%d game%s no rules; %s fit%s; read as %.*s. Choose with --game",
        doubt->games, doubt->games == 1 ? " names" : "s name",
        text_string(&names),
        doubt->fitting[taken]
            ? ""
            : "s, though much of the file fits none that Parlour plays",
        taken, doubt->fitting);
    complain_about(source->path, &notice);
    text_free(&names);
}

enum exit_status setup_source(const struct call *call,
                              struct game_source *source)
{
    source->encoding = call->text[OPTION_ENCODING];
    source->on_doubt = report_doubt;
    return source->game ? EXIT_OK
                        : setup_game(call->text[OPTION_GAME], &source->game);
}

bool setup_names_file(const char *operand)
{
    return !catalogue_find_game(operand) &&
           (file_exists(operand) || strpbrk(operand, "./\\") ||
            !strcmp(operand, "-"));
}

static bool look_at_game(void *context, struct record *record,
                         const struct error *error)
{
    struct game_lookup *finding = context;
    if (++finding->seen == finding->wanted && record) {
        finding->record = *record;
        *record = (struct record){0};
    } else if (finding->seen == finding->wanted) {
        finding->error = *error;
    }
    return finding->seen <= finding->wanted;
}

enum exit_status setup_lookup(const struct call *call, const char *path,
                              struct game_lookup *finding)
{
    struct game_source source = {path, NULL, look_at_game, finding};
    if (setup_source(call, &source) != EXIT_OK) {
        return EXIT_WRONG_CALL;
    }
    source.game = finding->game ? finding->game : source.game;
    finding->wanted = call_integer(call, OPTION_NUMBER, 1);
    finding->format = game_file_read(&source, &finding->error);
    if (finding->format && finding->seen < finding->wanted) {
        error_format(&finding->error, "it has only %d game%s", finding->seen,
                     finding->seen == 1 ? "" : "s");
    }
    return finding->record.nodes ? EXIT_OK
                                 : complain_about(path, &finding->error);
}

bool setup_text(const struct call *call, const char *path, struct text *out,
                struct error *error)
{
    if (file_read_text(path, call->text[OPTION_ENCODING], out, error)) {
        return true;
    }
    int line = error->line;
    return error->code == ERROR_ENCODING &&
           FAIL_AT(error, line, "%s; %s", error->message, ENCODING_ADVICE);
}

static bool take_end(void *context, struct record *record,
                     const struct error *unused)
{
    struct game_state *state = context;
    (void)unused;
    if (record && record->start.game == state->game) {
        *state = record_last_position(record);
    }
    return false;
}

/* Besides the game's own notation, a position may be in any format that holds
 * one. */
static bool start_at(struct game_state *start, const struct game *game,
                     int seats, const char *position, struct error *error)
{
    if (game_start(start, game, seats, position, error) || !position) {
        return true;
    }
    struct text bytes = {(char *)position, strlen(position)};
    *start = (struct game_state){.game = game};
    game_file_parse(&(struct game_source){"-", game, take_end, start}, &bytes,
                    &(struct error){0});
    return start->seats > 0 && (!seats || start->seats == seats);
}

enum exit_status setup_moves(const struct call *call, struct table *table)
{
    struct error error;
    const char *moves = call->text[OPTION_AFTER];
    table->move_seconds = call->number[OPTION_TIME];
    table->depth = call_integer(call, OPTION_DEPTH, 0);
    /* A resumed game must not get its first cards again. */
    table->dealer =
        rng_stream(call->seed, SEAT_DEALER + (uint64_t)table->cursor.node);
    if (moves && !table_play_text(table, moves, &error)) {
        return complain(EXIT_BAD_INPUT, "--after: %s", error.message);
    }
    return EXIT_OK;
}

enum exit_status setup_undealt_table(const struct call *call,
                                     struct table *table)
{
    const struct game *game = NULL;
    int seats = call_integer(call, OPTION_PLAYERS, 0);
    struct game_state start;
    struct error error;
    *table = (struct table){0};
    if (setup_game(call->operands[0], &game) != EXIT_OK) {
        return EXIT_WRONG_CALL;
    }
    if (!game_start(&start, game, seats, NULL, &error)) {
        return complain(EXIT_WRONG_CALL, "--players: %s", error.message);
    }
    if (!start_at(&start, game, seats, call->text[OPTION_POSITION], &error)) {
        return complain(EXIT_BAD_INPUT, "--position: %s", error.message);
    }
    if (call->text[OPTION_NO_DOUBLING]) {
        if (!start.game->forbid_calls) {
            return complain(EXIT_WRONG_CALL, "%s has no doubling",
                            start.game->name);
        }
        start.game->forbid_calls(&start);
    }
    if (!table_open(table, &start, &error)) {
        return complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    return setup_moves(call, table);
}

enum exit_status setup_table(const struct call *call, struct table *table)
{
    struct error error;
    enum exit_status status = setup_undealt_table(call, table);
    return status != EXIT_OK || table->cursor.node != RECORD_ROOT ||
                   call->text[OPTION_POSITION] || table_deal(table, &error)
               ? status
               : complain(EXIT_BAD_INPUT, "%s", error.message);
}

static double patience_of(const struct call *call)
{
    /* Without a time to hold it to, an engine's own settings may be slow. */
    double usual =
        call->text[OPTION_TIME] ? 3 + 4 * call->number[OPTION_TIME] : 30;
    return call->text[OPTION_PATIENCE] ? call->number[OPTION_PATIENCE] : usual;
}

enum exit_status setup_player(const struct call *call, const struct game *game,
                              const char *name, int stream,
                              struct player **player)
{
    struct error error;
    struct player_options options = call_player_options(call);
    options.seed = rng_stream(call->seed, (uint64_t)stream).state;
    if (protocol_of(name) && strchr(name, ':')) {
        if (protocol_of(name)->over_tcp) {
            complain(EXIT_OK,
                     "waiting for an engine to connect to %s on 127.0.0.1",
                     name);
        }
        *player = outside_player_create(game, name, patience_of(call), &error);
    } else if (catalogue_has_player(game, name)) {
        *player = catalogue_create_player(game, name, &options, &error);
    } else {
        struct text names = {0};
        add_player_names(&names, game);
        complain(EXIT_WRONG_CALL,
                 "there is no computer player '%s'; there are %s", name,
                 text_string(&names));
        text_free(&names);
        return EXIT_WRONG_CALL;
    }
    return *player ? EXIT_OK : complain(EXIT_BAD_INPUT, "%s", error.message);
}

enum exit_status setup_check_start(const char *name,
                                   const struct game_state *start)
{
    const struct protocol *protocol = protocol_of(name);
    if (protocol && !protocol->sets_positions && !game_is_at_start(start)) {
        return complain(
            EXIT_BAD_INPUT,
            "%s cannot set up a position; give the moves that lead to it",
            protocol->name);
    }
    return EXIT_OK;
}

enum exit_status setup_clocks(const struct call *call, const struct game *game,
                              int sides,
                              struct time_control clocks[GAME_MAX_SEATS])
{
    const char *text = call->text[OPTION_CLOCK];
    struct error error;
    if (text && !clocks_read(text, sides, clocks)) {
        return complain(EXIT_WRONG_CALL,
                        "--clock is like 5+3 (minutes, and seconds a move), "
                        "%snot '%s'",
                        sides > 1 ? "or one for each side like 5+3,1+0, " : "",
                        text);
    }
    return time_out_check(clocks, game, &error)
               ? EXIT_OK
               : complain(EXIT_WRONG_CALL, "%s", error.message);
}
