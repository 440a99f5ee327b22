app_library(
    SOURCES about.c
    USES shell)
