app_library(
    SOURCES backup_file.c draft.c fields.c settings.c stored.c
    USES i18n messages platform
    LINKS parlour_base parlour_game parlour_profile parlour_table)
