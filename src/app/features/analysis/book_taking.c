/* A book's file, opened from any screen, becomes the user's book of its game.
 */
#include "app/features/analysis/inside.h"

#include "table/books.h"

/* As much as a browser hands over of a file. */
enum { MOST_MEGABYTES = 64 };

bool book_take(struct analysis_board *board, const struct event *event)
{
    struct board_book *book = &board->book;
    if (!event->path || !books_game_of(&(struct book_import){
                            event->path, event->text, event->length})) {
        return false;
    }
    text_clear(&book->incoming);
    text_clear(&book->incoming_path);
    text_add_bytes(&book->incoming, event->text, event->length);
    text_add(&book->incoming_path, event->path);
    book->frames_to_wait = 2;
    close_dialog(board->shell);
    show_prompt(board->shell, tr("Reading the book…"));
    return true;
}

static bool install(struct board_book *shown, const struct book_import *file,
                    const struct game *game, struct error *error)
{
    struct book_traits traits;
    if (file->count >= (size_t)MOST_MEGABYTES << 20) {
        return FAIL(error,
                    "the app reads books of less than %d MB; `parlour book "
                    "--import` reads larger ones",
                    MOST_MEGABYTES);
    }
    if (!books_describe(game, &traits, error)) {
        return false;
    }
    struct book book = book_of_traits(&traits);
    struct text bytes = {0};
    bool ok = books_import(file, &book, error);
    if (ok) {
        book_encode(&book, &bytes);
        book_put_away(shown);
    }
    book_free(&book);
    ok = ok && bookshelf_keep(game, &bytes, error);
    text_free(&bytes);
    return ok;
}

static void read_incoming(struct analysis_board *board)
{
    struct board_book *book = &board->book;
    struct book_import file = {text_string(&book->incoming_path),
                               text_string(&book->incoming),
                               book->incoming.length};
    const struct game *game = books_game_of(&file);
    struct error error;
    remarks_clear(board->remarks);
    if (game ? install(book, &file, game, &error) : FAIL_NO_MEMORY(&error)) {
        board->tab = TAB_BOOK;
        show_prompt(board->shell,
                    TR("{1} now has your book, in the analysis and at levels 9 "
                       "and 10.",
                       game_title(game).text));
    } else {
        struct incoming named = {book->incoming_path};
        show_notice(board->shell, tr("Cannot open the book"),
                    phrase_of_error(incoming_name(&named).text, &error).text);
    }
    text_free(&book->incoming);
}

bool book_update(struct analysis_board *board)
{
    struct board_book *book = &board->book;
    if (bookshelf_has_dropped()) {
        show_trouble(board->shell, tr("The browser could not keep your book, "
                                      "so it lasts only for this visit."));
    }
    if (book->frames_to_wait > 0 && --book->frames_to_wait == 0) {
        read_incoming(board);
    }
    return book->frames_to_wait > 0;
}

void book_close(struct board_book *book)
{
    book_put_away(book);
    text_free(&book->incoming);
    text_free(&book->incoming_path);
}
