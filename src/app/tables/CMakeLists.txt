app_library(
    SOURCES board.c board_dialogs.c board_marks.c board_screen.c board_setup.c board_table.c
            controls.c exercise.c panels.c
    USES access drivers shell ui
    LINKS parlour_base parlour_coach parlour_game parlour_table)
