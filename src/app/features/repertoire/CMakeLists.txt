app_library(
    SOURCES checks.c drilling.c feature.c list.c own_games.c page.c saving.c
    USES drivers rewards shell store study tables
    LINKS parlour_base parlour_coach parlour_table)
