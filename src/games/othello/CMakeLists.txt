add_library(parlour_othello STATIC
    engine/engine.c
    engine/iterate.c
    engine/line.c
    search/line_tables.c
    search/transposition.c
    search/worker.c
    eval/evaluator.c
    eval/network.c
    eval/network_file.c
    eval/patterns.c
    eval/weights.c
    family.c
    formats/board_file.c
    formats/builder.c
    formats/diagram.c
    formats/foreign_books.c
    formats/ggf.c
    formats/json_games.c
    formats/pgn_read.c
    formats/pgn_write.c
    formats/properties.c
    formats/sgf_read.c
    formats/sgf_write.c
    formats/transcript.c
    formats/writing.c
    formats/wthor.c
    kernels/kernel.c
    kernels/kernel_wide.c
    players/abyss.c
    players/books.c
    players/heuristics.c
    players/levels.c
    players/lookahead.c
    players/players.c
    players/strongest.c
    rules/board.c
    rules/game.c
    rules/lines.c
    rules/notation.c
    rules/openings.c
    rules/picture.c
    rules/shape.c
)
target_link_libraries(parlour_othello PUBLIC parlour_game)

# Only these files use the wider instructions, and kernel.c asks the processor
# before it calls them.
foreach(kernel ${processors})
    target_sources(parlour_othello PRIVATE kernels/kernel_${kernel}.c)
    set_source_files_properties(kernels/kernel_${kernel}.c
                                PROPERTIES COMPILE_OPTIONS "${flags_${kernel}}")
endforeach()

set_source_files_properties(kernels/kernel_wide.c PROPERTIES COMPILE_OPTIONS "${flags_scalar}")

if(EMSCRIPTEN)
    target_sources(parlour_othello PRIVATE kernels/kernel_wasm.c)
endif()

embed_asset(parlour_othello othello_shipped_weights othello/8x8.weights)
foreach(board 6x6 8x8 10x10)
    embed_asset(parlour_othello network_${board} othello/${board}-network.weights)
endforeach()
embed_file(parlour_othello othello_openings
           "${PROJECT_SOURCE_DIR}/assets/othello/8x8.openings")
embed_asset(parlour_othello othello_book othello/8x8.book)
