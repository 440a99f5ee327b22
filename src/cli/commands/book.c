#include "cli/commands/commands.h"

#include "base/json.h"
#include "base/program.h"
#include "cli/console.h"
#include "cli/setup.h"
#include "game/family.h"
#include "train/book.h"

enum { USUAL_MOVES = 1000, USUAL_SEED = 1 };

static void show_progress(void *context, const struct book *book)
{
    const struct book_plan *plan = context;
    progress_show("move %d of %d", book->count, plan->moves);
}

static void print_summary(const struct book *book, const char *path,
                          bool as_json)
{
    struct text line = {0};
    int positions = 0;
    for (int i = 0; i < book->count; i++) {
        positions += i == 0 || book->moves[i].from != book->moves[i - 1].from;
    }
    if (as_json) {
        json_begin_object(&line, NULL);
        json_string(&line, "file", path);
        json_integer(&line, "size", book->count);
        json_integer(&line, "positions", positions);
        json_integer(&line, "depth", book->depth);
        json_end_object(&line);
    } else {
        add_printable(&line, path);
        text_printf(&line, ": %d moves in %d positions, searched to depth %d",
                    book->count, positions, book->depth);
    }
    progress_clear();
    print_line(&line);
    text_free(&line);
}

static enum exit_status run(const struct call *call)
{
    const struct game *game = NULL;
    struct player *judge = NULL;
    if (setup_game(call->operands[0], &game) != EXIT_OK) {
        return EXIT_WRONG_CALL;
    }
    if (game->deal) {
        return complain(EXIT_WRONG_CALL, "a card game has no openings");
    }
    struct text output = {0};
    struct book book = {0};
    struct error error;
    text_printf(&output, "%s.book", game->name);
    struct book_plan plan = {
        .output = call->text[OPTION_OUTPUT] ? call->text[OPTION_OUTPUT]
                                            : text_string(&output),
        .moves = call_integer(call, OPTION_SIZE, USUAL_MOVES),
        .depth = call_integer(call, OPTION_DEPTH, 0),
        .seed = call->text[OPTION_SEED] ? call->seed : USUAL_SEED,
        .should_stop = console_interrupted,
        .on_progress = show_progress,
        .context = &plan};
    enum exit_status status =
        setup_player(call, game, STRONGEST_PLAYER, 0, &judge);
    program_catch_interrupts();
    if (status == EXIT_OK && !train_book(game, judge, &plan, &book, &error)) {
        status = complain(EXIT_BAD_INPUT, "%s", error.message);
    } else if (status == EXIT_OK) {
        print_summary(&book, plan.output, call->text[OPTION_JSON]);
    }
    book_free(&book);
    player_destroy(judge);
    text_free(&output);
    return status;
}

const struct command book_command = {
    "book",
    "GAME",
    1,
    1,
    WITH_SEARCH | WITH(SIZE) | WITH(DEPTH) | WITH(OUTPUT) | WITH(JSON),
    "Work out an opening book",
    "Searches one move after another, along the lines that look best, and "
    "writes\n"
    "GAME.book. Run it again, or with a greater --size, to go on; Ctrl-C keeps "
    "what\n"
    "is done. The defaults take a few minutes. Play from the book with "
    "--book.\n\n"
    "Example:\n"
    "  parlour book othello6 --size 200 --output small.book\n",
    run};
