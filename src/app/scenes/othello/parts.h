/* The scene's rules page, and how its positions are set up. */
#ifndef PARLOUR_APP_SCENES_OTHELLO_PARTS_H
#define PARLOUR_APP_SCENES_OTHELLO_PARTS_H

#include "app/scene/scene.h"

extern const struct rule othello_rules_page[];

extern const struct setting_up othello_setting_up;

#endif
