add_library(parlour_table STATIC
    balanced.c
    catalogue.c
    duplicate_score.c
    families.c
    foreign_files.c
    game_files.c
    game_folders.c
    match_score.c
    sheet.c
    sheet_columns.c
    table.c
    time_control.c
)
target_link_libraries(parlour_table PUBLIC parlour_game parlour_othello parlour_draughts
                      parlour_batarde)
