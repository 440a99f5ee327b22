add_library(parlour_game STATIC
    book.c
    book_file.c
    format.c
    level_openings.c
    losses.c
    game.c
    movetext.c
    movetext_write.c
    offers.c
    opening_book.c
    player.c
    record.c
    result.c
    saved_game.c
)
target_link_libraries(parlour_game PUBLIC parlour_base)
