app_library(
    SOURCES opponent.c
    USES shell study
    LINKS parlour_base parlour_coach)
