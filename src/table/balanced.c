#include "table/balanced.h"

#include "table/catalogue.h"

#include <string.h>

static const char *list_of(const struct game *game)
{
    const struct game_family *family = catalogue_family_of(game);
    return family && family->balanced_openings ? family->balanced_openings(game)
                                               : "";
}

int balanced_count(const struct game *game)
{
    int count = 0;
    for (const char *at = list_of(game); (at = strchr(at, '\n')); at++) {
        count++;
    }
    return count;
}

bool balanced_play(struct table *table, int index, struct error *error)
{
    const char *at = list_of(table->record.start.game);
    for (; index > 0 && *at; at++) {
        index -= *at == '\n';
    }
    struct text moves = {0};
    text_add_bytes(&moves, at, strcspn(at, "\n"));
    bool ok = table_play_text(table, text_string(&moves), error);
    text_free(&moves);
    return ok;
}
