/* The book's tab: which book it is, and its moves with their lines. */
#include "app/features/analysis/inside.h"

#include "table/books.h"

void book_put_away(struct board_book *book)
{
    opening_book_close(&book->book);
    bookshelf_take_back(&book->lent);
    lines_free(&book->lines);
    book->lines = (struct lines){0};
    book->game = NULL;
    book->has_lines = false;
    *book->fault.text = '\0';
}

static void note_fault(struct board_book *book, const struct error *error)
{
    book->fault = TR_WITH("This cannot be opened: {1}", error->message);
}

/* Leaves it without a game while it is on its way. */
static void open_book(struct board_book *book, const struct game *game)
{
    struct error error;
    book_put_away(book);
    books_open(&book->book, game, NULL, &error); /* only one's own can fail */
    const struct book_traits *traits = &book->book.traits;
    enum loan answer = bookshelf_lend_own(game, &book->lent, &error);
    book->is_own = answer == LOAN_MADE || answer == LOAN_FAILED;
    if (answer == LOAN_LACKING && traits->name && traits->count == 0) {
        answer = bookshelf_lend_shipped(traits->name, &book->lent, &error);
    }
    book->game = answer == LOAN_COMING ? NULL : game;
    book->book.awaits_shipped &= answer == LOAN_LACKING && traits->count > 0;
    if (answer == LOAN_FAILED ||
        (answer == LOAN_MADE &&
         !book_file_open_bytes(&book->book.file, book->lent.bytes,
                               book->lent.count, &error))) {
        note_fault(book, &error);
    }
}

const struct lines *book_lines(struct analysis_board *board)
{
    struct board_book *book = &board->book;
    const struct game_state *state = &board->analysis.state;
    struct error error;
    if (book->game != state->game) {
        open_book(book, state->game);
    }
    if (book->game && !book->has_lines &&
        !lines_of_book(&book->book, state, &book->lines, &error)) {
        book->lines.count = 0;
        note_fault(book, &error);
    }
    book->has_lines = book->game != NULL;
    return &book->lines;
}

static void heading(struct analysis_board *board, struct rect bar)
{
    struct ui *ui = board->ui;
    struct board_book *book = &board->book;
    const struct game *game = book->game;
    struct error error;
    bool opens = BUTTON(ui, cut_right(&bar, ROW, 0), "book.open", NULL,
                        ICON_FOLDER, LOOK_BARE, tr("Open a book of your own"));
    bool removes = book->is_own &&
                   BUTTON(ui, cut_right(&bar, ROW, 0), "book.remove", NULL,
                          ICON_CLOSE, LOOK_BARE, tr("Stop using your book"));
    cut_left(&bar, GAP, 0);
    if (book->is_own || book->book.traits.name) {
        ui_label(ui, cut_top(&bar, 22, 0), ui_type_at(ui, STYLE_STRONG, 15),
                 ALIGN_LEFT,
                 book->is_own ? tr("Your book") : tr("Built-in book"));
        ui_line(ui, bar, STYLE_SMALL,
                TR_COUNT("{1} position", "{1} positions",
                         book->book.file.position_count)
                    .text);
    } else {
        ui_line(ui, bar, STYLE_SMALL, tr("No book comes with this game."));
    }
    if (opens) {
        browse_files(board->shell);
    } else if (removes) {
        book_put_away(book);
        if (!bookshelf_keep(game, NULL, &error)) {
            analysis_complain(board->shell, &error);
        }
    }
}

static void remark(struct ui *ui, struct rect *area, const char *words)
{
    *area = inset(*area, GAP, 0);
    cut_top(area, GAP, 0);
    ui_text(ui, area, STYLE_QUIET, words, GAP);
}

void book_list(struct analysis_board *board, struct rect *area,
               float row_height)
{
    struct board_book *book = &board->book;
    const struct lines *lines = book_lines(board);
    if (!book->game) {
        remark(board->ui, area, tr("Loading the book…"));
        return;
    }
    heading(board, cut_top(area, ROW, 0));
    if (*book->fault.text) {
        remark(board->ui, area, book->fault.text);
    } else if (lines->count > 0) {
        scores_rows(board, lines, area, row_height);
    } else if (book->book.file.move_count > 0) {
        remark(board->ui, area, tr("This position is not in the book."));
    }
}
