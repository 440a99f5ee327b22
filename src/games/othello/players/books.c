#include "games/othello/players/books.h"

#include "games/othello/formats/foreign_books.h"
#include "games/othello/rules/game.h"
#include "games/othello/rules/openings.h"

/* Made by embed_asset() in CMakeLists.txt. */
extern const char othello_book[];
extern const size_t othello_book_size;

void othello_describe_book(const struct game *game, struct book_traits *traits)
{
    *traits = (struct book_traits){game, othello_standardise,
                                   .depth = othello_size_of(game) > 8 ? 10 : 16,
                                   .margin = BOOK_POINT};
    if (game == &othello_game) {
        traits->name = "8x8.book";
        traits->bytes = othello_book;
        traits->count = othello_book_size;
        traits->moves_a_second = 300;
        traits->recognises = foreign_book_recognises;
        traits->import = foreign_book_import;
    }
}

/* In about so many of 1,000 tournament games. */
static const struct habit habits[] = {
    {"c4e3f6e6f5c5c3c6d3d2", 85}, /* Comp'Oth */
    {"c4e3f6e6f5c5c3c6b5", 15},
    {"c4e3f6e6f5c5c3b4d3", 35}, /* No-Kung */
    {"c4e3f6e6f5c5c3b4d6c6", 20},
    {"c4e3f6e6f5c5c3g5c6d3", 10}, /* Kung */
    {"c4e3f6e6f5c5f4g6f7d6", 30}, /* Rose-Bill */
    {"c4e3f6e6f5c5f4g6f7g5", 20},
    {"c4e3f6e6f5c5f4g6f7d3", 15}, /* Tamenori */
    {"c4e3f6e6f5c5f4g5", 15},
    {"c4e3f6e6f5c5f4", 20},
    {"c4e3f6e6f5c5d3", 15}, /* Leader's Tiger */
    {"c4e3f6e6f5c5d6", 15}, /* Brightwell */
    {"c4e3f6e6f5g4", 10},
    {"c4e3f6e6f5", 20}, /* Tiger */
    {"c4e3f6c5c3", 20},
    {"c4e3f6b4", 10},             /* Ganglion */
    {"c4e3f4c5d6f3e6c3d3e2", 50}, /* Rose */
    {"c4e3f4c5d6f3e6c6d3", 15},   /* Ralle */
    {"c4e3f4c5d6f3e6b4", 10},
    {"c4e3f4c5d6f3d3", 15},
    {"c4e3f4c5d6", 35},
    {"c4e3f4c5e6d6", 25}, /* Horse */
    {"c4e3f5e6f6c5", 40},
    {"c4e3f5e6f4c5d6c6", 10}, /* Cat */
    {"c4e3f5e6d3c5d6c6", 10}, /* Italian */
    {"c4e3f5b4", 15},         /* No-Cat */
    {"c4e3f5c5", 10},
    {"c4e3f3c5d3", 10},
    {"c4c3d3c5d6f4f5d2f3d7", 20}, /* Tanida */
    {"c4c3d3c5d6f4f5d2", 15},
    {"c4c3d3c5d6f4f5e3", 15}, /* Rose-v-Toth */
    {"c4c3d3c5d6f4f5e6", 10},
    {"c4c3d3c5d6f4b4b6", 20}, /* Bat */
    {"c4c3d3c5d6f4f3e3", 15},
    {"c4c3d3c5d6e3b5", 15}, /* Chimney */
    {"c4c3d3c5d6e3f5", 15},
    {"c4c3d3c5d6", 30},     /* Cow */
    {"c4c3d3c5b4d2c2", 25}, /* Heath */
    {"c4c3d3c5b4d2d6", 20}, /* Heath-Bat */
    {"c4c3d3c5b4d2e2", 10},
    {"c4c3d3c5b4e3", 20},
    {"c4c3d3c5b4b3b5", 10},
    {"c4c3d3c5b3f4b5b4", 15}, /* Snake */
    {"c4c3d3c5b3e3", 15},
    {"c4c3d3c5f6", 20}, /* Buffalo */
    {"c4c3d3c5", 30},
    {"c4c5d6", 10}, /* Parallel */
    {NULL, 0}};

const struct habit *othello_habits(const struct game *game)
{
    return game == &othello_game ? habits : NULL;
}
