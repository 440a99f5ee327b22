#include "cli/commands/commands.h"

#include "base/file.h"
#include "base/json.h"
#include "cli/backup.h"
#include "cli/console.h"
#include "cli/game_output.h"
#include "cli/setup.h"
#include "table/game_folders.h"

#include <string.h>

struct convert_job {
    struct game_source source;
    const struct format *format;
    struct text out;
    struct losses losses;
    int games;
    int faults;
};

static bool convert_game(void *context, struct record *record,
                         const struct error *error)
{
    struct convert_job *conversion = context;
    struct error refusal;
    if (record &&
        conversion->format->write(record, &conversion->out, &refusal)) {
        conversion->games++;
        losses_count(&conversion->losses, conversion->format, record);
    } else {
        complain_about(conversion->source.path, record ? &refusal : error);
        conversion->faults++;
    }
    return true;
}

static enum exit_status deliver(const struct call *call,
                                const struct convert_job *conversion)
{
    const char *to = call->all_operands[call->operand_count - 1];
    struct error error;
    if (conversion->faults > 0 && (conversion->games == 0 || file_exists(to))) {
        return complain(EXIT_BAD_INPUT, "%s is left as it was", to);
    }
    if (strcmp(to, "-") == 0) {
        fputs(text_string(&conversion->out), stdout);
    } else if (!replace_with_backup(to, &conversion->out, &error)) {
        return complain_about(to, &error);
    } else if (call->text[OPTION_JSON]) {
        struct text line = {0};
        json_begin_object(&line, NULL);
        json_integer(&line, "games", conversion->games);
        json_integer(&line, "errors", conversion->faults);
        json_end_object(&line);
        print_line(&line);
        text_free(&line);
    }
    report_losses(to, conversion->format, &conversion->losses);
    return conversion->faults == 0
               ? EXIT_OK
               : complain(EXIT_BAD_INPUT, "%s has %d of the %d games", to,
                          conversion->games,
                          conversion->games + conversion->faults);
}

static enum exit_status run(const struct call *call)
{
    const char *to = call->all_operands[call->operand_count - 1];
    struct convert_job conversion = {
        .source = {call->operands[0], NULL, convert_game, &conversion,
                   .left_out = to},
        .format =
            strcmp(to, "-") == 0 ? &saved_game_format : format_for_output(to)};
    if (!conversion.format ||
        setup_source(call, &conversion.source) != EXIT_OK) {
        return EXIT_WRONG_CALL;
    }
    game_folders_read(&conversion.source, call->all_operands,
                      call->operand_count - 1);
    enum exit_status status = deliver(call, &conversion);
    text_free(&conversion.out);
    return status;
}

const struct command convert_command = {
    "convert",
    "IN... OUT",
    2,
    INT32_MAX,
    WITH_SOURCE | WITH(JSON),
    "Write the games of files or folders in another format",
    "OUT's extension sets the format: .parlour; for draughts .pdn or .fen; for "
    "Othello\n"
    ".ggf, .sgf, .pgn, .txt (a transcript) or .obf. FEN and OBF hold each "
    "game's last\n"
    "position. If some games are faulty, the rest are written, but never over "
    "an\n"
    "existing file. What OUT held is kept as OUT~.\n\n"
    "Example:\n"
    "  parlour convert WTH_2024.wtb 2024.pgn\n",
    run};
