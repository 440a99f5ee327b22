#include "camera/games/adapter.h"

const struct camera_adapter *camera_adapter_of(const struct game *game,
                                               struct error *error)
{
    static const struct camera_adapter *const adapters[] = {&othello_camera,
                                                            &draughts_camera};
    for (int i = 0; i < COUNT_OF(adapters); i++) {
        if (adapters[i]->plays(game)) {
            return adapters[i];
        }
    }
    error_format(error, "%s has no board for a camera to see", game->title);
    return NULL;
}
