add_library(parlour_draughts STATIC
    endgames/endgames.c
    endgames/index.c
    endgames/material.c
    endgames/runs.c
    engine/verdict.c
    endgames/version_1.c
    engine/engine.c
    eval/network.c
    eval/network_file.c
    eval/patterns.c
    eval/weights.c
    family.c
    formats/fen_list.c
    formats/pdn.c
    formats/pdn_game.c
    formats/pdn_outline.c
    formats/pdn_tokens.c
    formats/pdn_write.c
    formats/rule_sets.c
    kernels/kernel.c
    players/books.c
    players/ending.c
    players/levels.c
    players/line.c
    players/players.c
    players/prover.c
    players/race.c
    players/strongest.c
    retrograde/army.c
    retrograde/build.c
    retrograde/distances.c
    retrograde/solver.c
    rules/board.c
    rules/draws.c
    rules/fen.c
    rules/game.c
    rules/moves.c
    rules/notation.c
    rules/picture.c
    rules/routes.c
    rules/standing.c
    shipped/shipped.c
)
target_link_libraries(parlour_draughts PUBLIC parlour_game)

set(rule_sets brazilian international russian english)

# kernel.c asks the processor before it calls the wider instructions.
function(add_kernels instructions)
    list(TRANSFORM rule_sets REPLACE ".+" "kernels/kernel_\\0.c" OUTPUT_VARIABLE sources)
    add_library(draughts_${instructions} OBJECT ${sources} ${ARGN})
    target_compile_definitions(draughts_${instructions} PRIVATE INSTRUCTIONS=${instructions})
    target_compile_options(draughts_${instructions} PRIVATE ${flags_${instructions}})
    target_sources(parlour_draughts PRIVATE $<TARGET_OBJECTS:draughts_${instructions}>)
endfunction()
add_kernels(scalar retrograde/grid.c)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    add_kernels(avx2 retrograde/grid.c)
    add_kernels(avx512) # a grid is only 256 bits wide
endif()

foreach(rules ${rule_sets})
    string(TOUPPER ${rules} upper)
    add_library(draughts_${rules} OBJECT rules/generator.c)
    target_compile_definitions(draughts_${rules} PRIVATE
                               RULES=RULES_${upper} GENERATOR=${rules}_generator)
    target_sources(parlour_draughts PRIVATE $<TARGET_OBJECTS:draughts_${rules}>)

    embed_asset(parlour_draughts ${rules}_weights draughts/${rules}.weights)
    embed_asset(parlour_draughts ${rules}_network draughts/${rules}-network.weights)
    embed_asset(parlour_draughts ${rules}_endgames draughts/${rules}.endgames)
    embed_asset(parlour_draughts ${rules}_distances draughts/${rules}.distances)
    embed_asset(parlour_draughts ${rules}_book draughts/${rules}.book)
    embed_file(parlour_draughts ${rules}_openings
               "${PROJECT_SOURCE_DIR}/assets/draughts/${rules}.openings")
endforeach()
