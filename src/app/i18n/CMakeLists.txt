app_library(
    SOURCES translate.c
    LINKS parlour_languages)
