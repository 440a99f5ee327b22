/* The scene's rules page, and how its positions are set up. */
#ifndef PARLOUR_APP_SCENES_DRAUGHTS_PARTS_H
#define PARLOUR_APP_SCENES_DRAUGHTS_PARTS_H

#include "app/scene/scene.h"

extern const struct rule draughts_rules_page[];

extern const struct setting_up draughts_setting_up;

#endif
