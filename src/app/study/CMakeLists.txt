app_library(
    SOURCES archive.c archive_dialogs.c archive_search.c findings.c remembered.c valuer.c
    USES engine platform shell store ui
    LINKS parlour_base parlour_coach parlour_profile parlour_table)
