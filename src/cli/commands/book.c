#include "cli/commands/commands.h"

#include "base/json.h"
#include "base/program.h"
#include "base/thread_pool.h"
#include "cli/console.h"
#include "cli/setup.h"
#include "game/family.h"
#include "table/books.h"
#include "table/game_folders.h"
#include "train/book/grow.h"

enum { USUAL_MOVES = 1000, USUAL_PLIES = 24 };

static const char BUILT_IN[] = "built-in";

struct book_job {
    const struct call *call;
    struct book_traits traits;
    struct book book;
    struct book_lines lines;
    struct game_source source;
    struct book_plan plan;
    struct player *judges[MAX_THREADS];
    enum exit_status status;
};

static void show_growth(void *context, int moves, int wanted)
{
    (void)context;
    progress_show(wanted < BOOK_MOST_MOVES ? "move %d of %d" : "move %d", moves,
                  wanted);
}

static void show_import(void *context, double share)
{
    (void)context;
    progress_show("importing: %.0f%%", 100 * share);
}

static void print_summary(const struct book *book, const char *path,
                          bool as_json)
{
    struct text line = {0};
    int positions = book_count_positions(book);
    if (as_json) {
        json_begin_object(&line, NULL);
        json_string(&line, "file", path);
        json_integer(&line, "size", book->count);
        json_integer(&line, "positions", positions);
        json_integer(&line, "depth", book->depth);
        json_end_object(&line);
    } else {
        add_printable(&line, path);
        text_printf(&line, ": %d moves in %d positions; it grows at depth %d",
                    book->count, positions, book->depth);
    }
    progress_clear();
    print_line(&line);
    text_free(&line);
}

static bool take_game(void *context, struct record *record,
                      const struct error *fault)
{
    struct book_job *job = context;
    int plies = call_integer(job->call, OPTION_PLIES, USUAL_PLIES);
    struct error error;
    if (!record) {
        job->status = complain_about(job->source.path, fault);
    } else if (record->start.game != job->book.game) {
        (void)FAIL_AT(&error, record->line, "this is a game of %s, not %s",
                      record->start.game->name, job->book.game->name);
        job->status = complain_about(job->source.path, &error);
    } else if (!book_lines_add_game(&job->lines, record, plies, &error)) {
        job->status = complain_about(job->source.path, &error);
        return false;
    }
    return true;
}

/* A faulty game is named, and the others still count. */
static bool gather_lines(struct book_job *job)
{
    const struct call *call = job->call;
    struct error error;
    if (call->text[OPTION_AFTER] || call->text[OPTION_POSITION]) {
        struct table table;
        job->status = setup_table(call, &table);
        if (job->status == EXIT_OK &&
            !book_lines_add_way(&job->lines, &table.record, &error)) {
            job->status = complain(EXIT_BAD_INPUT, "%s", error.message);
        }
        table_close(&table);
    }
    if (job->status != EXIT_OK || call->operand_count == 1) {
        return job->status == EXIT_OK;
    }
    job->source = (struct game_source){NULL, job->book.game, take_game, job};
    setup_source(call, &job->source);
    game_folders_read(&job->source, call->all_operands + 1,
                      call->operand_count - 1);
    return job->lines.count > 0;
}

static bool import(struct book_job *job, const char *path)
{
    struct book_import file = {path, job->traits.bytes, job->traits.count,
                               console_interrupted, show_import};
    struct mapped_file map = {0};
    struct error error;
    bool ok = true;
    if (string_same(path, BUILT_IN)) {
        ok =
            file.count > 0 || FAIL(&error, "%s has none", job->book.game->name);
    } else {
        ok = file_map(path, &map, &error);
        file.bytes = map.bytes;
        file.count = map.count;
    }
    ok = ok && books_import(&file, &job->book, &error);
    file_unmap(&map);
    progress_clear();
    job->status = ok ? job->status : complain_about(path, &error);
    return ok;
}

/* Each search starts with an empty table, which should stay in the cache. */
static bool add_judges(struct book_job *job)
{
    enum { SMALL_TABLE_DEPTH = 14, MOST_DOUBLINGS = 7 };
    struct call one = *job->call;
    int threads = call_integer(&one, OPTION_THREADS, processor_count());
    int doublings = (job->book.depth - SMALL_TABLE_DEPTH) / 2;
    doublings = doublings < MOST_DOUBLINGS ? doublings : MOST_DOUBLINGS;
    one.text[OPTION_THREADS] = NULL;
    one.text[OPTION_BOOK] = PLAYER_NO_BOOK;
    if (!one.text[OPTION_HASH]) {
        one.text[OPTION_HASH] = "";
        one.number[OPTION_HASH] = doublings > 0 ? 2 << doublings : 2;
    }
    for (; job->plan.judge_count < threads; job->plan.judge_count++) {
        enum exit_status status =
            setup_player(&one, job->book.game, STRONGEST_PLAYER, 0,
                         &job->judges[job->plan.judge_count]);
        if (status != EXIT_OK) {
            job->status = status;
            return false;
        }
    }
    return true;
}

static void make_book(struct book_job *job, const char *output)
{
    const struct call *call = job->call;
    const char *foreign = call->text[OPTION_IMPORT];
    struct error error;
    if (!book_begin(output, call_integer(call, OPTION_DEPTH, 0),
                    call->text[OPTION_SEED] ? &call->seed : NULL, &job->book,
                    &error)) {
        job->status = complain(EXIT_BAD_INPUT, "%s", error.message);
        return;
    }
    if (!gather_lines(job)) {
        return;
    }
    program_catch_interrupts();
    if (foreign && !import(job, foreign)) {
        return;
    }
    bool has_lines = job->lines.count > 0;
    bool grows = !foreign || has_lines || call->text[OPTION_SIZE];
    job->plan = (struct book_plan){
        .output = output,
        .moves = call_integer(call, OPTION_SIZE,
                              has_lines ? BOOK_MOST_MOVES : USUAL_MOVES),
        .moves_past_lines =
            has_lines && !call->text[OPTION_SIZE] ? USUAL_MOVES : 0,
        .lines = job->lines.at,
        .line_count = job->lines.count,
        .judges = job->judges,
        .should_stop = console_interrupted,
        .on_progress = show_growth};
    if (grows && !add_judges(job)) {
        return;
    }
    if (grows ? book_grow(&job->book, &job->plan, &error)
              : book_write(&job->book, output, &error)) {
        print_summary(&job->book, output, call->text[OPTION_JSON]);
    } else {
        job->status = complain(EXIT_BAD_INPUT, "%s", error.message);
    }
}

static enum exit_status run(const struct call *call)
{
    const struct game *game = NULL;
    struct book_job job = {call};
    struct error error;
    if (setup_game(call->operands[0], &game) != EXIT_OK) {
        return EXIT_WRONG_CALL;
    }
    if (game->deal) {
        return complain(EXIT_WRONG_CALL, "a card game has no openings");
    }
    if (!books_describe(game, &job.traits, &error)) {
        return complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    struct text output = {0};
    text_printf(&output, "%s.book", game->name);
    job.book = book_of_traits(&job.traits);
    make_book(&job, call->text[OPTION_OUTPUT] ? call->text[OPTION_OUTPUT]
                                              : text_string(&output));
    for (int i = 0; i < job.plan.judge_count; i++) {
        player_destroy(job.judges[i]);
    }
    book_free(&job.book);
    book_lines_free(&job.lines);
    text_free(&output);
    return job.status;
}

const struct command book_command = {
    "book",
    "GAME [FILE...]",
    1,
    INT32_MAX,
    WITH_SEARCH | WITH(SIZE) | WITH(DEPTH) | WITH(OUTPUT) | WITH(JSON) |
        WITH(AFTER) | WITH(POSITION) | WITH(PLIES) | WITH(ENCODING) |
        WITH(IMPORT),
    "Work out an opening book, or import one",
    "Searches one move after another, along the lines that look best, and "
    "writes\n"
    "GAME.book. Run it again with a greater --size to go on; Ctrl-C keeps what "
    "is\n"
    "done. With --after it grows from that position. With files of games it "
    "scores\n"
    "their openings and grows from all their positions. Use the book with "
    "--book,\n"
    "or open it in the app.\n\n"
    "Examples:\n"
    "  parlour book othello6 --size 200 --output small.book\n"
    "  parlour book othello --import built-in --after \"f5 f6 e6 f4 g6\"\n"
    "  parlour book international club.pdn --plies 16\n"
    "  parlour book othello --import book.dat --output edax.book\n",
    run,
    .option_help = {
        [OPTION_SIZE] = "moves in all (default 1000, or 1000 past given lines)",
        [OPTION_PLIES] = "how many moves of each game (default 24)",
        [OPTION_IMPORT] = "add a book: ours, Edax's, Egaroucid's or 'built-in'",
        [OPTION_THREADS] = "how many threads (default all)",
        [OPTION_HASH] = "the size of each thread's transposition table"}};
