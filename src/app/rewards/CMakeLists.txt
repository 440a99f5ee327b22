app_library(
    SOURCES banner.c keeping.c rewards.c
    USES shell
    LINKS parlour_base parlour_profile)
