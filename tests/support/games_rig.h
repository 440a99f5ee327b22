/* Games from text, for the tests of collections and repertoires. */
#ifndef PARLOUR_TESTS_GAMES_RIG_H
#define PARLOUR_TESTS_GAMES_RIG_H

#include "support/check.h"

#include "coach/collection/collection.h"
#include "table/catalogue.h"
#include "table/table.h"

static inline struct text bytes_of(const char *text)
{
    return (struct text){.data = (char *)text, .length = strlen(text)};
}

static inline void add(struct game_collection *collection, struct text bytes)
{
    struct error error;
    REQUIRE(collection_add_file(collection, &bytes,
                                (struct game_source){"/nowhere/file"}, &error));
}

static inline struct game_state after(const char *game, const char *moves)
{
    struct game_state state;
    struct table table;
    struct error error;
    REQUIRE(game_start(&state, catalogue_find_game(game), 0, NULL, &error));
    REQUIRE(table_open(&table, &state, &error) &&
            table_play_text(&table, moves, &error));
    state = table.cursor.state;
    table_close(&table);
    return state;
}

#endif
