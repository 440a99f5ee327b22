/* Opening books: ours, with their checksums mended, and other programs'. */
#include "fuzz/fuzz.h"

#include "base/binary.h"
#include "table/books.h"
#include "table/catalogue.h"

#include <string.h>

/* What can be read can be written, and then read and looked into again. */
static void insist_sound(const struct book *book)
{
    struct text bytes = {0};
    struct book again = {book->game};
    struct book_file file = {again};
    struct error error;
    book_encode(book, &bytes);
    INSIST(book_decode(&again, bytes.data, bytes.length, &error));
    INSIST(book_file_open_bytes(&file, bytes.data, bytes.length, &error));
    INSIST(again.count == book->count);
    for (int i = 0; i < book->count; i++) {
        struct book_move moves[GAME_MAX_ACTIONS];
        uint64_t key = book->moves[i].from;
        INSIST(again.moves[i].score == book->moves[i].score);
        INSIST(book_file_find(&file, key, moves, &error) ==
               book_find(book, key, &(int){0}));
    }
    book_free(&again);
    book_file_close(&file);
    text_free(&bytes);
}

/* A small book of version 2 is a head, the end of its one bucket, and that. */
static void reseal(const struct text *bytes, struct text *file)
{
    enum { SEAL = 8, END = 4, CHECK = 4 };
    size_t head = strlen("parlour book 2\nbrazilian\n") + 25 + SEAL;
    if (!binary_is_kind(bytes->data, bytes->length, "parlour book 2") ||
        bytes->length < head + END + CHECK) {
        text_add_bytes(file, bytes->data,
                       bytes->length > SEAL ? bytes->length - SEAL : 0);
        binary_seal(file);
        return;
    }
    const char *bucket = bytes->data + head + END;
    size_t length = bytes->length - head - END - CHECK;
    text_add_bytes(file, bytes->data, head - SEAL);
    binary_seal(file);
    binary_add(file, bytes->length - head, END);
    text_add_bytes(file, bucket, length);
    binary_add(file, binary_hash(bucket, length), CHECK);
}

static bool read_book(const struct text *bytes)
{
    struct text file = {0};
    struct book book = {catalogue_find_game("brazilian")};
    struct error error;
    reseal(bytes, &file);
    bool ok = book_decode(&book, file.data, file.length, &error) &&
              book_back_up(&book, &error);
    if (ok) {
        insist_sound(&book);
    }
    book_free(&book);
    text_free(&file);
    return ok;
}

static bool import_book(const struct text *bytes)
{
    struct book_traits traits;
    struct error error;
    INSIST(books_describe(catalogue_find_game("othello"), &traits, &error));
    struct book book = book_of_traits(&traits);
    bool ok = books_import(
        &(struct book_import){"book.egbk", bytes->data, bytes->length}, &book,
        &error);
    if (ok) {
        insist_sound(&book);
    }
    book_free(&book);
    return ok;
}

const struct fuzz_target book_targets[] = {
    {"books", "tests/samples/*.book", read_book},
    {"foreign_books", "tests/fuzz/seeds/books/*", import_book},
    {0}};
