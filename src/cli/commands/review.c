#include "cli/commands/commands.h"

#include "base/file.h"
#include "base/program.h"
#include "cli/backup.h"
#include "cli/console.h"
#include "cli/describe.h"
#include "cli/describe_review.h"
#include "cli/setup.h"
#include "coach/review/commentary.h"
#include "coach/review/report.h"
#include "coach/review/reviewers.h"
#include "table/game_folders.h"

#include <stdlib.h>
#include <string.h>

/* Games are read so far ahead of their reviews, whatever files they are in. */
enum { BATCH_GAMES = 256 };

/* A game, or a fault to report in its place. */
struct waiting_game {
    struct record record;
    struct error *fault;
    struct game_origin origin; /* with a path of its own */
    unsigned seats;            /* to sum up; none if it is not to be reviewed */
    bool is_in_place;
};

struct reviewing {
    const struct call *call;
    const char *output; /* or NULL */
    bool writes_page;
    struct reviewers reviewers;
    struct game_source source;
    struct game_origin origin;
    /* The file being read is the output, so all its games must go back. */
    bool is_in_place;
    struct waiting_game *batch;
    int waiting;
    int reviewed;
    bool is_cut_short;
    enum exit_status status;
    struct review_tally tally;
    struct review_report report;
    struct text annotated;
};

static void show_progress(void *context, int index, int done, int count)
{
    const struct reviewing *reviewing = context;
    progress_show("game %d: %d of %d moves",
                  reviewing->batch[index].origin.number, done, count);
}

static bool keep_game(struct reviewing *reviewing, const struct record *record,
                      struct error *error)
{
    return format_for_saving(reviewing->output)
        ->write(record, &reviewing->annotated, error);
}

static bool put_out(struct reviewing *reviewing, const struct review *review,
                    struct waiting_game *game, struct error *error)
{
    const char *const *given = reviewing->call->text;
    if (given[OPTION_JSON] && !given[OPTION_SUMMARY]) {
        print_review_json(review, &game->record, game->origin);
    } else if (!given[OPTION_SUMMARY]) {
        fputs(reviewing->reviewed > 0 ? "\n" : "", stdout);
        print_review_table(review, &game->record, game->origin);
    }
    if (reviewing->writes_page) {
        report_add_game(&reviewing->report, review, &game->record);
    } else if (reviewing->output &&
               !(review_annotate(review, &game->record, error) &&
                 keep_game(reviewing, &game->record, error))) {
        return false;
    }
    reviewing->reviewed++;
    return tally_add(&reviewing->tally, review, &game->record, game->seats,
                     error);
}

static void report_fault(struct reviewing *reviewing, const char *path,
                         const struct error *error)
{
    struct text line = {0};
    reviewing->status = complain_about(path, error);
    if (reviewing->call->text[OPTION_JSON]) {
        json_error(&line, error);
        print_line(&line);
    }
    text_free(&line);
}

static bool begin_game(void *context, int index, struct review *review,
                       struct error *error)
{
    const struct waiting_game *game =
        &((struct reviewing *)context)->batch[index];
    return !game->seats ||
           review_begin(review, &game->record, REVIEW_EVERY_SEAT, error);
}

/* Ctrl-C is no failure, but ends the reviews at the first that is unfinished.
 */
static void end_game(void *context, int index, struct review *review,
                     const struct error *fault)
{
    struct reviewing *reviewing = context;
    struct waiting_game *game = &reviewing->batch[index];
    struct error error;
    progress_clear();
    fault = game->fault ? game->fault : fault;
    reviewing->is_cut_short |= !fault && review_next(review);
    if (!fault && game->seats && !reviewing->is_cut_short) {
        fault = put_out(reviewing, review, game, &error) ? NULL : &error;
    } else if (!fault && game->is_in_place) {
        fault = keep_game(reviewing, &game->record, &error) ? NULL : &error;
    }
    if (fault) {
        report_fault(reviewing, game->origin.path, fault);
    }
}

static void review_batch(struct reviewing *reviewing)
{
    struct review_queue queue = {reviewing->waiting, begin_game, end_game,
                                 show_progress};
    struct error error;
    if (reviewing->waiting > 0) {
        program_catch_interrupts();
        if (!reviewers_work(&reviewing->reviewers, &queue, &error)) {
            report_fault(reviewing, reviewing->batch->origin.path, &error);
        }
    }
    while (reviewing->waiting > 0) {
        struct waiting_game *game = &reviewing->batch[--reviewing->waiting];
        record_free(&game->record);
        free(game->fault);
        free((char *)game->origin.path);
    }
}

/* Takes over a record, or copies a fault. */
static void enqueue(struct reviewing *reviewing, struct record *record,
                    unsigned seats, const struct error *fault)
{
    struct waiting_game game = {.fault = fault ? malloc(sizeof *fault) : NULL,
                                .origin = reviewing->origin,
                                .seats = seats,
                                .is_in_place = reviewing->is_in_place};
    char *path = strdup(reviewing->source.path);
    if (!path || (fault && !game.fault)) {
        reviewing->status =
            complain(EXIT_BAD_INPUT, "there is not enough memory");
        free(path);
        free(game.fault);
        return;
    }
    if (fault) {
        *game.fault = *fault;
    } else if (record) {
        game.record = *record;
        *record = (struct record){0};
    }
    game.origin.path = path;
    reviewing->batch[reviewing->waiting++] = game;
    if (reviewing->waiting == BATCH_GAMES) {
        review_batch(reviewing);
    }
}

static void note_fault(struct reviewing *reviewing, const struct error *error)
{
    if (!reviewing->origin.has_company ||
        !game_path_is_stray(reviewing->source.path, error)) {
        enqueue(reviewing, NULL, 0, error);
    }
}

static bool take_game(void *context, struct record *record,
                      const struct error *error)
{
    struct reviewing *reviewing = context;
    const char *player = reviewing->call->text[OPTION_PLAYER];
    int wanted = call_integer(reviewing->call, OPTION_NUMBER, 0);
    int number = ++reviewing->origin.number;
    bool is_wanted =
        (wanted == 0 || number == wanted) && !program_is_interrupted();
    unsigned seats = is_wanted ? REVIEW_EVERY_SEAT : 0;
    seats &= record && player ? seats_of_player(record, player) : seats;
    if (!record && (is_wanted || reviewing->is_in_place)) {
        note_fault(reviewing, error);
    } else if (record && (seats || reviewing->is_in_place)) {
        enqueue(reviewing, record, seats, NULL);
    }
    return reviewing->is_in_place ||
           (number != wanted && !program_is_interrupted());
}

static void review_file(struct reviewing *reviewing, const char *path)
{
    int wanted = call_integer(reviewing->call, OPTION_NUMBER, 0);
    struct error error;
    reviewing->source.path = path;
    reviewing->origin.number = 0;
    reviewing->is_in_place = reviewing->output && !reviewing->writes_page &&
                             file_same(path, reviewing->output);
    if ((program_is_interrupted() && !reviewing->is_in_place) ||
        (reviewing->origin.has_company && game_path_holds_names(path))) {
        return;
    }
    if (!game_file_read(&reviewing->source, &error)) {
        note_fault(reviewing, &error);
    } else if (reviewing->origin.number < wanted && !program_is_interrupted()) {
        error_format(&error, "it has no game %d: its last is number %d", wanted,
                     reviewing->origin.number);
        note_fault(reviewing, &error);
    }
}

/* An earlier run's output is no part of its folder. */
static void review_operand(struct reviewing *reviewing, const char *operand)
{
    bool is_folder = file_status(operand).kind == PATH_FOLDER;
    struct text paths = {0};
    struct error error;
    reviewing->origin.has_company =
        is_folder || reviewing->call->operand_count > 1;
    reviewing->source.path = operand;
    if (!game_paths_add(&paths, operand, &error)) {
        note_fault(reviewing, &error);
    }
    for (const char *path = NULL; (path = game_paths_next(&paths, path));) {
        if (!is_folder || !reviewing->output ||
            !file_same(path, reviewing->output)) {
            review_file(reviewing, path);
        }
    }
    text_free(&paths);
}

/* A file that is there is replaced only if no game was faulty. Else the others
 * go beside it. */
static enum exit_status export_games(struct reviewing *reviewing)
{
    const char *output = reviewing->output;
    const char *extension = file_extension(output);
    bool is_spared = reviewing->status != EXIT_OK && file_exists(output);
    enum exit_status status = reviewing->status;
    struct text path = {0};
    struct error error;
    if (reviewing->reviewed == 0) {
        return complain(status, "%s is left as it was", output);
    }
    if (reviewing->writes_page) {
        report_write_page(&reviewing->report, &reviewing->tally,
                          &reviewing->annotated);
    }
    text_printf(&path, "%.*s%s%s", (int)(extension - output), output,
                is_spared ? "part." : "", extension);
    if (!replace_with_backup(text_string(&path), &reviewing->annotated,
                             &error)) {
        status = complain_about(text_string(&path), &error);
    } else if (is_spared) {
        complain(status, "%s is left as it was; the good games are in %s",
                 output, text_string(&path));
    } else if (program_is_interrupted()) {
        complain(status, "stopped; %s has the reviews that were finished: %d",
                 output, reviewing->reviewed);
    }
    text_free(&path);
    return status;
}

static void sum_up(struct reviewing *reviewing)
{
    const char *const *given = reviewing->call->text;
    if (reviewing->reviewed == 0) {
        if (given[OPTION_PLAYER] && !program_is_interrupted()) {
            reviewing->status = complain(
                EXIT_BAD_INPUT, "there is no game of a player named '%s'",
                given[OPTION_PLAYER]);
        }
    } else if (given[OPTION_SUMMARY]) {
        (given[OPTION_JSON] ? print_tally_json
                            : print_tally_table)(&reviewing->tally);
    } else if (!given[OPTION_JSON] && reviewing->reviewed > 1) {
        putchar('\n');
        print_tally_table(&reviewing->tally);
    }
}

static enum exit_status run(const struct call *call)
{
    const char *output = call->text[OPTION_OUTPUT];
    struct reviewing reviewing = {
        call, output,
        output && (string_same(file_extension(output), "html") ||
                   string_same(file_extension(output), "htm")),
        .reviewers = {call_player_options(call),
                      call_integer(call, OPTION_DEPTH, 0),
                      call->number[OPTION_TIME], console_interrupted,
                      &reviewing},
        .source = {.on_game = take_game, .context = &reviewing}};
    struct player_options *options = &reviewing.reviewers.options;
    struct error error;
    options->seed = call->text[OPTION_SEED] ? options->seed : REVIEW_SEED;
    options->threads = call_integer(call, OPTION_THREADS, processor_count());
    if (output && !reviewing.writes_page &&
        !format_keeps_notes(file_extension(output))) {
        return complain(EXIT_WRONG_CALL,
                        "%s: to hold notes, the name must end in .parlour, "
                        ".pgn, .sgf, .pdn or .html",
                        output);
    }
    if (setup_source(call, &reviewing.source) != EXIT_OK) {
        return EXIT_WRONG_CALL;
    }
    if (output && !check_destination(output, &error)) {
        return complain_about(output, &error);
    }
    if (!(reviewing.batch = calloc(BATCH_GAMES, sizeof *reviewing.batch))) {
        return complain(EXIT_BAD_INPUT, "there is not enough memory");
    }
    for (int i = 0; i < call->operand_count; i++) {
        review_operand(&reviewing, call->all_operands[i]);
    }
    review_batch(&reviewing);
    sum_up(&reviewing);
    enum exit_status status =
        output ? export_games(&reviewing) : reviewing.status;
    reviewers_close(&reviewing.reviewers);
    text_free(&reviewing.annotated);
    tally_free(&reviewing.tally);
    report_free(&reviewing.report);
    free(reviewing.batch);
    return status;
}

const struct command review_command = {
    "review",
    "FILE...",
    1,
    INT32_MAX,
    WITH_SOURCE | WITH(NUMBER) | WITH(PLAYER) | WITH(SUMMARY) | WITH(OUTPUT) |
        WITH(TIME) | WITH(DEPTH) | WITH_SEARCH | WITH(JSON),
    "Find a game's mistakes, better moves and accuracy",
    "Reviews each game in files and folders that `parlour replay` reads, on "
    "every\n"
    "core, and sums several up by player. A move's loss is in discs, men or "
    "penalty\n"
    "points. Cards are judged only on what their player could know. --output "
    "writes\n"
    "the games with notes and the better lines to a .parlour, .pgn, .sgf or "
    ".pdn file,\n"
    "or one page with graphs and diagrams to .html. Ctrl-C keeps those "
    "printed.\n\n"
    "Examples:\n"
    "  parlour review game.pdn --output annotated.pdn\n"
    "  parlour review club.pgn --player NAME --time 0.1 --output "
    "player.html\n"
    "  parlour review WTH_2024.wtb --number 17 --json\n"
    "  echo f5 f6 e6 f4 g7 | parlour review -\n",
    run,
    .option_help = {[OPTION_NUMBER] = "review only this game of each file",
                    [OPTION_PLAYER] =
                        "only the games of a player with these names",
                    [OPTION_TIME] = "about so long a move, in a board game",
                    [OPTION_THREADS] = "how many threads (default all)",
                    [OPTION_OUTPUT] = "where to write the games with notes"}};
