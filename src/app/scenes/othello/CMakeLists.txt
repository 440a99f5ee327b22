app_library(
    SOURCES layout.c rules.c scene.c
    USES scene tables
    LINKS parlour_othello)
