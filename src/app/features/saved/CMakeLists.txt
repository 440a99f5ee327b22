app_library(
    SOURCES saved.c
    USES shell)
