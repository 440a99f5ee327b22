app_library(
    SOURCES setup.c
    USES shell)
