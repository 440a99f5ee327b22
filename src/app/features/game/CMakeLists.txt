app_library(
    SOURCES game.c
    USES shell)
