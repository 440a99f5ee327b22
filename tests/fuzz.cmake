if(NOT PARLOUR_APP OR NOT PARLOUR_SERVER)
    return()
endif()
add_library(fuzz_targets STATIC
    fuzz/fuzz.c fuzz/games.c fuzz/protocols.c fuzz/sealed.c fuzz/server.c fuzz/stored.c)
target_sources(fuzz_targets INTERFACE ../src/app/platform/sdl/store.c)
target_include_directories(fuzz_targets PUBLIC .)
target_link_libraries(fuzz_targets PUBLIC parlour_app parlour_net parlour_server parlour_voice_sound)

add_unit_test(damage fuzz_targets)
set_tests_properties(damage PROPERTIES WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

# It needs Clang: see scripts/fuzz.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/libfuzzer.c)
target_link_libraries(fuzzer PRIVATE fuzz_targets)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
