app_library(
    SOURCES log.c remarks.c
    USES i18n platform
    LINKS parlour_base)
