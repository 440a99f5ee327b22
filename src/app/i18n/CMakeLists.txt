app_library(
    SOURCES translate.c
    LINKS parlour_base)

foreach(language de fr es pt)
    embed_file(parlour_app_i18n po_${language} "${PROJECT_SOURCE_DIR}/po/${language}.po")
endforeach()
