app_library(
    SOURCES layout_file.c scene.c
    USES graphics i18n platform store
    LINKS parlour_game parlour_table)
