#include "app/main/lists.h"

extern const struct screen profile_screen, lessons_screen, rules_screen,
    puzzles_screen, review_screen, reviews_screen, analysis_screen,
    theme_editor_screen, camera_screen, home_screen, setup_screen, game_screen,
    saved_screen, settings_screen, about_screen, endings_screen,
    databases_screen, online_screen, opponent_screen, repertoire_screen;

/* The app starts on the first. The theme editor's draft goes over what the
 * profile wears, so it is later. An open repertoire takes files before the
 * analysis does. */
const struct screen *const app_screens[] = {
    &home_screen,      &profile_screen,      &lessons_screen,
    &rules_screen,     &puzzles_screen,      &review_screen,
    &reviews_screen,   &repertoire_screen,   &analysis_screen,
    &opponent_screen,  &theme_editor_screen, &camera_screen,
    &setup_screen,     &game_screen,         &saved_screen,
    &settings_screen,  &about_screen,        &endings_screen,
    &databases_screen, &online_screen,       NULL};
