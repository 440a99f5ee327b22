app_library(
    SOURCES rules.c
    USES access)
