#include "app/scenes/scene.h"

#include "table/catalogue.h"

static const struct scene *const scenes[] = {&othello_scene, &draughts_scene,
                                             &batarde_scene};

const struct scene *scene_at(int index)
{
    return index < COUNT_OF(scenes) ? scenes[index] : NULL;
}

const struct scene *scene_of(const struct game *game)
{
    for (int i = 1; i < COUNT_OF(scenes); i++) {
        if (catalogue_family_of(game) ==
            catalogue_family_of(catalogue_find_game(scenes[i]->usual_game))) {
            return scenes[i];
        }
    }
    return scenes[0];
}

const struct game *game_named(const char *name)
{
    const struct game *game = catalogue_find_game(name);
    return game ? game : catalogue_game_at(0);
}

const struct scene *scene_named(const char *game)
{
    return scene_of(game_named(game));
}

bool seat_is_light(const struct game *game, int seat)
{
    return string_same(game->seat_names[seat], "White");
}
