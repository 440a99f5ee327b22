app_library(
    SOURCES home.c
    USES client platform shell)
