app_library(
    SOURCES asking.c batch.c batch_screen.c feature.c graph.c marks.c move_table.c panel.c reviewing.c results.c
    USES engine rewards shell tables
    LINKS parlour_base parlour_coach parlour_game)
