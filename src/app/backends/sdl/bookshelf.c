/* The user's books are files in the data folder. */
#include "app/platform/bookshelf.h"

#include "table/books.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum loan bookshelf_lend_own(const struct game *game, struct mapped_file *book,
                             struct error *error)
{
    struct text path = {0};
    enum loan answer = LOAN_LACKING;
    if (books_add_own_path(&path, game, error) && file_exists(path.data)) {
        answer = file_map(path.data, book, error) ? LOAN_MADE : LOAN_FAILED;
    }
    text_free(&path);
    return answer;
}

enum loan bookshelf_lend_shipped(const char *name, struct mapped_file *book,
                                 struct error *error)
{
    (void)name;
    (void)book;
    (void)error;
    return LOAN_LACKING;
}

void bookshelf_take_back(struct mapped_file *book)
{
    file_unmap(book);
}

bool bookshelf_keep(const struct game *game, const struct text *book,
                    struct error *error)
{
    struct text path = {0};
    struct text folder = {0};
    bool ok = books_add_own_path(&path, game, error);
    file_add_folder(&folder, text_string(&path));
    if (ok && book) {
        ok = file_make_folder(text_string(&folder), error) &&
             file_replace(path.data, book, error);
    } else if (ok) {
        ok = remove(path.data) == 0 || errno == ENOENT ||
             FAIL(error, "%s: %s", path.data, strerror(errno));
    }
    text_free(&path);
    text_free(&folder);
    return ok;
}

bool bookshelf_has_dropped(void)
{
    return false;
}
