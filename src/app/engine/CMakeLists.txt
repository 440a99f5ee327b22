app_library(
    SOURCES analysis_task.c books.c client.c puzzle_task.c review_task.c valuation_task.c worker.c
    USES i18n platform
    LINKS parlour_base parlour_coach parlour_game parlour_play parlour_table)
