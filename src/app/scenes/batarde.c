/* The card game in the lists. Its table is in app/cards. */
#include "app/scenes/scene.h"

#include "batarde/rules/game.h"

static const char *const games[] = {"batarde", NULL};

static const char *title(const struct game *game)
{
    return game->title;
}

const struct scene batarde_scene = {.family = BATARDE_TITLE,
                                    .games = games,
                                    .usual_game = "batarde",
                                    .copy_format = "parlour",
                                    .has_cards = true,
                                    .title = title};
