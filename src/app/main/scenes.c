/* Alone in its file, so that a program can link a list of its own instead. */
#include "app/main/lists.h"

extern const struct scene othello_scene, draughts_scene, batarde_scene;

const struct scene *const app_scenes[] = {&othello_scene, &draughts_scene,
                                          &batarde_scene, NULL};
