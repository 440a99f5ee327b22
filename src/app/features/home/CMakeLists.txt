app_library(
    SOURCES home.c
    USES shell)
