app_library(
    SOURCES own_themes.c sounds.c theme.c
    USES i18n platform store
    LINKS parlour_base)

foreach(theme wood candy jewel sea contrast)
    embed_file(parlour_app_theme theme_${theme} "${PROJECT_SOURCE_DIR}/assets/themes/${theme}.theme")
endforeach()
