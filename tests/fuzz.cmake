if(NOT PARLOUR_APP OR NOT PARLOUR_SERVER)
    return()
endif()
add_library(fuzz_targets STATIC
    fuzz/fuzz.c fuzz/games.c fuzz/protocols.c fuzz/sealed.c fuzz/books.c fuzz/server.c fuzz/stored.c
    fuzz/targets.c)
target_sources(fuzz_targets INTERFACE ../src/app/backends/sdl/store.c ../src/app/backends/sdl/shelf.c)
target_include_directories(fuzz_targets PUBLIC .)
target_link_libraries(fuzz_targets PUBLIC
    parlour_app parlour_net parlour_server parlour_train parlour_voice_sound)

add_unit_test(damage fuzz_targets)
set_tests_properties(damage PROPERTIES WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

# It needs Clang: see scripts/fuzz.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/libfuzzer.c)
target_link_libraries(fuzzer PRIVATE fuzz_targets)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

# The same two programs for the targets that need the whole app.
if(TARGET monkey_devices)
    add_library(app_fuzz_target OBJECT fuzz/fuzz.c fuzz/replies.c)
    target_link_libraries(app_fuzz_target PUBLIC monkey_devices)
    target_link_options(app_fuzz_target PUBLIC "LINKER:--wrap=clock_now")

    add_executable(app_damage_test unit/damage_test.c)
    target_link_libraries(app_damage_test PRIVATE test_support app_fuzz_target)
    set_target_properties(app_damage_test PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_test(NAME app_damage COMMAND app_damage_test WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

    add_executable(app_fuzzer EXCLUDE_FROM_ALL fuzz/libfuzzer.c)
    target_link_libraries(app_fuzzer PRIVATE app_fuzz_target)
    target_link_options(app_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
