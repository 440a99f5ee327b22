add_library(parlour_game STATIC
    book.c
    format.c
    game.c
    movetext.c
    player.c
    record.c
    saved_game.c
)
target_link_libraries(parlour_game PUBLIC parlour_base)
