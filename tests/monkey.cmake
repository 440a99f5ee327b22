# The real app and its store, in the made-up world of monkey/world.h.
if(NOT PARLOUR_APP OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()
add_library(monkey_devices OBJECT
    monkey/builder.c monkey/chance.c monkey/desk.c monkey/hands.c monkey/lettering.c monkey/link.c monkey/null_gl.c
    monkey/senses.c monkey/engine_thread.c ../src/app/backends/sdl/store.c
    ../src/app/backends/sdl/shelf.c ../src/app/backends/sdl/bookshelf.c)
target_sources(monkey_devices INTERFACE $<TARGET_OBJECTS:monkey_devices>)
target_compile_definitions(monkey_devices PUBLIC _GNU_SOURCE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(monkey_devices PUBLIC parlour_app camera_rigs)

# The same with a made-up clock and a disk that can fail, which libFuzzer must not have.
add_library(monkey_world OBJECT monkey/disk.c monkey/stored.c)
target_link_libraries(monkey_world PUBLIC monkey_devices)
foreach(function clock_gettime time rng_fresh_seed write fsync rename realpath)
    target_link_options(monkey_world PUBLIC "LINKER:--wrap=${function}")
endforeach()

add_executable(monkey monkey/antics.c monkey/main.c monkey/places.c)
target_link_libraries(monkey PRIVATE monkey_world)
set_target_properties(monkey PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_test(NAME monkey COMMAND monkey 1 1000)

add_executable(layout_test layout/judge.c layout/main.c monkey/places.c)
target_link_libraries(layout_test PRIVATE monkey_world)
set_target_properties(layout_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
foreach(language en de fr es pt)
    add_test(NAME layout_${language} COMMAND layout_test ${language})
endforeach()

add_unit_test(app_faults monkey_world)
add_unit_test(app_events monkey_world)
add_library(two_windows OBJECT support/two_windows.c)
target_link_libraries(two_windows PRIVATE test_support monkey_world)
foreach(name windows drafts backup)
    add_unit_test(app_${name} two_windows monkey_world)
endforeach()
add_unit_test(app_touch monkey_world)

add_unit_test(app_new_game monkey_world)
target_sources(app_new_game_test PRIVATE ../examples/noughts.c ../examples/noughts_scene.c)
