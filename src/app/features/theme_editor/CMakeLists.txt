app_library(
    SOURCES colours.c controls.c drafts.c editor.c feature.c gallery.c picker.c
    USES i18n rewards shell store theme ui
    LINKS parlour_base)
