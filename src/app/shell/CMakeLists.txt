app_library(
    SOURCES browser.c dialogs.c game_parts.c games.c intake.c intake_questions.c links.c messages.c
            parts.c portraits.c saving.c screen.c viewing.c
    USES client drivers graphics i18n messages platform scene store ui
    LINKS parlour_base parlour_game parlour_profile parlour_table)
