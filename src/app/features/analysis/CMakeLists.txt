app_library(
    SOURCES book.c book_taking.c
            dialogs.c drafts.c editing.c editor.c explorer.c feature.c game_list.c keeping.c lines.c
            scores.c score_list.c screen.c taking.c thinking.c thinking_settings.c walking.c
    USES access drivers engine i18n platform shell store study tables
    LINKS parlour_base parlour_coach parlour_table)
