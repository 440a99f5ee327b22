add_library(parlour_puzzles STATIC
    adapter.c
    attempt.c
    draughts.c
    mine.c
    othello.c
    puzzle.c
    second_try.c
    set.c
    shipped.c
)
target_link_libraries(parlour_puzzles PUBLIC parlour_table)
foreach(game othello brazilian international russian english)
    embed_file(parlour_puzzles puzzles_${game}
               "${PROJECT_SOURCE_DIR}/assets/puzzles/${game}.puzzles")
endforeach()
target_link_libraries(parlour_coach INTERFACE parlour_puzzles)
