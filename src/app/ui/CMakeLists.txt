app_library(
    SOURCES icons.c labels.c page.c portrait.c readout.c scroll.c text_area.c text_field.c ui.c widgets.c
    USES graphics i18n platform theme
    LINKS parlour_base parlour_table)
