add_library(parlour_table STATIC
    balanced.c
    books.c
    catalogue.c
    duplicate_score.c
    families.c
    foreign_files.c
    game_files.c
    game_folders.c
    match_score.c
    portraits.c
    sheet.c
    sheet_columns.c
    table.c
    time_control.c
    time_out.c
)
list(TRANSFORM games PREPEND parlour_ OUTPUT_VARIABLE game_libraries)
target_link_libraries(parlour_table PUBLIC parlour_game ${game_libraries})
