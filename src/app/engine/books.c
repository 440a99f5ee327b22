#include "app/engine/books.h"

#include "game/level_openings.h"
#include "table/books.h"

bool engine_player_has_book(const char *player)
{
    return string_to_integer(player, FIRST_LEVEL_WITH_BOOK, INT32_MAX,
                             &(int64_t){0});
}

struct file_status engine_find_own_book(const struct game *game,
                                        bool is_browser, struct text *path)
{
    if (is_browser) {
        text_printf(path, "own-%s.book", game->name);
    } else if (!books_add_own_path(path, game, &(struct error){0})) {
        return (struct file_status){PATH_ABSENT};
    }
    return file_status(text_string(path));
}
