app_library(
    SOURCES feature.c list.c screen.c tutor.c
    USES access rewards shell
    LINKS parlour_base parlour_coach)
