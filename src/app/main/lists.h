/* All that the app is made of. Each list ends with NULL. */
#ifndef PARLOUR_APP_MAIN_LISTS_H
#define PARLOUR_APP_MAIN_LISTS_H

#include "app/scene/scene.h"
#include "app/shell/screen.h"

extern const struct screen *const app_screens[];
extern const struct scene *const app_scenes[];

#endif
