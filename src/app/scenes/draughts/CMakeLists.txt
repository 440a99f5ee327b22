app_library(
    SOURCES layout.c rules.c scene.c words.c
    USES scene tables
    LINKS parlour_draughts)
