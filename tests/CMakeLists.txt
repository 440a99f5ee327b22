find_library(CMOCKA_LIBRARY cmocka REQUIRED)

add_library(test_support OBJECT
    support/allocations.c support/card_game.c support/card_rig.c
    support/draughts_rig.c
    support/reference.c ../src/games/othello/kernels/kernel_wasm.c)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC parlour_table parlour_train parlour_voice_sound
                      ${CMOCKA_LIBRARY})
foreach(function malloc calloc realloc aligned_alloc strdup)
    target_link_options(test_support PUBLIC "LINKER:--wrap=${function}")
endforeach()
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    target_sources(test_support PRIVATE support/emulated_avx512.c)
    set_source_files_properties(support/emulated_avx512.c PROPERTIES
                                COMPILE_OPTIONS "-mavx2;-mbmi;-mbmi2;-mpopcnt")
endif()

# add_unit_test(NAME LIBRARY...) is unit/NAME_test.c.
function(add_unit_test name)
    add_executable(${name}_test unit/${name}_test.c)
    target_link_libraries(${name}_test PRIVATE test_support ${ARGN})
    set_target_properties(${name}_test PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_test(NAME ${name} COMMAND ${name}_test)
endfunction()

# add_script_test(NAME COMMAND...) has the built programs on its PATH.
function(add_script_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
        SKIP_RETURN_CODE 77)
endfunction()

add_executable(parlour-noughts ../src/cli/parlour/main.c ../examples/noughts.c)
target_link_libraries(parlour-noughts PRIVATE parlour_cli)
add_script_test(new_game bash "${CMAKE_CURRENT_SOURCE_DIR}/cli/new_game_test.sh")

add_executable(check_endings ../bench/check_endings.c)
target_link_libraries(check_endings PRIVATE parlour_draughts)
foreach(game othello draughts)
    add_executable(tune_${game} ../bench/tune_${game}.c ../bench/spsa.c)
    target_link_libraries(tune_${game} PRIVATE parlour_${game})
endforeach()

set(units base rules engine threads players table formats sources train book foreign_books endings
    draughts_rules draughts_engine draughts_network draughts_database draughts_endings
    batarde_rules batarde_knowledge batarde_players
    voice_words voice_sound voice_network)
if(PARLOUR_APP)
    list(APPEND units app online thinker)
endif()
add_executable(voice_trials support/voice_trials.c)
target_link_libraries(voice_trials PRIVATE parlour_voice_sound)
foreach(name ${units})
    add_unit_test(${name})
endforeach()
set_tests_properties(draughts_database PROPERTIES WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

# A program looks for its modules beside itself.
file(CREATE_LINK "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/parlour-hearing.so"
     "${CMAKE_CURRENT_BINARY_DIR}/parlour-hearing.so" SYMBOLIC)

set(PARLOUR_OUTSIDE_FILES "${PROJECT_SOURCE_DIR}/../shared"
    CACHE PATH "Other programs' game files, to test with if they are there")
foreach(name commands training play protocols rhino reversi outside_files
             draughts draughts_protocols outside_draughts batarde h2othello
             pydraughts books listen voice_games adapt_voice checks)
    add_script_test(${name} bash "${CMAKE_CURRENT_SOURCE_DIR}/cli/${name}_test.sh"
                     "${PARLOUR_OUTSIDE_FILES}")
endforeach()

if(PARLOUR_APP)
    target_sources(app_test PRIVATE monkey/lettering.c)
    target_link_libraries(app_test PRIVATE parlour_app)
    target_link_libraries(online_test PRIVATE parlour_online)
    target_link_libraries(thinker_test PRIVATE parlour_app)
    target_sources(thinker_test PRIVATE ../src/app/backends/sdl/engine_thread.c)
    foreach(name games safety draughts batarde book)
        add_script_test(app_${name} bash "${CMAKE_CURRENT_SOURCE_DIR}/app/${name}_test.sh")
    endforeach()
    if(PARLOUR_SERVER)
        foreach(name lobby tournament)
            add_script_test(app_${name} node "${CMAKE_CURRENT_SOURCE_DIR}/app/${name}.test.js")
        endforeach()
    endif()
    add_test(NAME translations COMMAND "${PROJECT_SOURCE_DIR}/scripts/update-po" --check)
endif()

foreach(part camera lessons review analysis puzzles profile install storage monkey fuzz)
    include(${part}.cmake)
endforeach()

if(PARLOUR_SERVER)
    add_executable(storage_test unit/storage_test.c)
    target_link_libraries(storage_test PRIVATE test_support parlour_storage)
    add_unit_test(pairing parlour_storage)
    foreach(name accounts tables tournaments terms durability guards stalls fairness)
        add_script_test(server_${name} node "${CMAKE_CURRENT_SOURCE_DIR}/server/${name}.test.js")
        # They mostly wait, so they start first, while other tests can use the cores.
        set_tests_properties(server_${name} PROPERTIES COST 100)
    endforeach()
endif()
