#include "table/books.h"

#include "base/folders.h"
#include "table/catalogue.h"

bool books_describe(const struct game *game, struct book_traits *traits,
                    struct error *error)
{
    const struct game_family *family = catalogue_family_of(game);
    if (!family->describe_book) {
        return FAIL(error, "%s has no openings to make a book of", game->name);
    }
    family->describe_book(game, traits);
    return true;
}

bool books_open(struct opening_book *book, const struct game *game,
                const char *own, struct error *error)
{
    struct book_traits traits;
    *book = (struct opening_book){0};
    return books_describe(game, &traits, error)
               ? opening_book_open(book, &traits, own, error)
               : !own || string_same(own, PLAYER_NO_BOOK);
}

bool books_add_own_path(struct text *path, const struct game *game,
                        struct error *error)
{
    bool ok = add_user_folder(path, USER_DATA, error);
    text_printf(path, "/books/%s.book", game->name);
    return ok && (!path->failed || FAIL_NO_MEMORY(error));
}

const struct game *books_game_of(const struct book_import *file)
{
    const struct game *game = NULL;
    for (int i = 0; (game = catalogue_game_at(i)); i++) {
        struct book_traits traits;
        if (books_describe(game, &traits, &(struct error){0}) &&
            (book_file_is_for(game, file->bytes, file->count) ||
             (traits.recognises && traits.recognises(file)))) {
            break;
        }
    }
    return game;
}

bool books_import(const struct book_import *file, struct book *book,
                  struct error *error)
{
    const struct game *game = books_game_of(file);
    struct book_traits traits;
    if (!game) {
        return FAIL(error, "this is not a book of Parlour, Edax or Egaroucid");
    }
    if (game != book->game) {
        return FAIL(error, "this book is for %s, not %s", game->name,
                    book->game->name);
    }
    if (!book_file_is_for(game, file->bytes, file->count)) {
        return books_describe(game, &traits, error) &&
               traits.import(file, book, error);
    }
    struct book other = {book->game, book->standardise};
    bool ok = book_decode(&other, file->bytes, file->count, error);
    for (int i = 0; i < other.count; i++) {
        other.moves[i].flags &= ~BOOK_FRESH;
    }
    ok = ok && book_add(book, other.moves, other.count, error);
    book_free(&other);
    return ok;
}
