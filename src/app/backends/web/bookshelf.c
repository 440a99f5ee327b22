/* `host.bookshelf` is web/public/bookshelf.js. */
#include "app/platform/bookshelf.h"

#include "game/game.h"

#include <emscripten.h>
#include <stdlib.h>

/* clang-format off */
EM_JS(int, host_book_answer, (const char *name, bool is_own), {
    return Module.host.bookshelf.ask(UTF8ToString(name), Boolean(is_own));
})
EM_JS(int, host_book_size, (void), {
    return Module.host.bookshelf.lent.byteLength;
})
EM_JS(void, host_book_copy, (void *bytes), {
    HEAPU8.set(new Uint8Array(Module.host.bookshelf.lent), bytes);
})
EM_JS(void, host_book_keep, (const char *game, const char *bytes, int count), {
    Module.host.bookshelf.keep(UTF8ToString(game), bytes ? HEAPU8.slice(bytes, bytes + count).buffer : undefined);
})
EM_JS(bool, host_book_dropped, (void), {
    return Module.host.bookshelf.hasDropped();
})
/* clang-format on */

static enum loan lend(const char *name, bool is_own, struct mapped_file *book,
                      struct error *error)
{
    enum loan answer = host_book_answer(name, is_own);
    if (answer == LOAN_FAILED) {
        (void)FAIL(error, "the book did not load");
    }
    if (answer != LOAN_MADE) {
        return answer;
    }
    size_t count = (size_t)host_book_size();
    void *bytes = malloc(count + 1);
    if (!bytes) {
        (void)FAIL_NO_MEMORY(error);
        return LOAN_FAILED;
    }
    host_book_copy(bytes);
    *book = (struct mapped_file){bytes, count};
    return LOAN_MADE;
}

enum loan bookshelf_lend_own(const struct game *game, struct mapped_file *book,
                             struct error *error)
{
    return lend(game->name, true, book, error);
}

enum loan bookshelf_lend_shipped(const char *name, struct mapped_file *book,
                                 struct error *error)
{
    return lend(name, false, book, error);
}

void bookshelf_take_back(struct mapped_file *book)
{
    free((void *)book->bytes);
    *book = (struct mapped_file){0};
}

bool bookshelf_keep(const struct game *game, const struct text *book,
                    struct error *error)
{
    if (book && book->failed) {
        return FAIL_NO_MEMORY(error);
    }
    host_book_keep(game->name, book ? book->data : NULL,
                   book ? (int)book->length : 0);
    return true;
}

bool bookshelf_has_dropped(void)
{
    return host_book_dropped();
}
