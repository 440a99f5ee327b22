add_library(parlour_base STATIC
    binary.c
    clock.c
    crew.c
    error.c
    file.c
    folders.c
    json.c
    line_reader.c
    memory.c
    option.c
    processor.c
    rng.c
    scanner.c
    text.c
    unicode.c
)
target_link_libraries(parlour_base PUBLIC m)
if(NOT EMSCRIPTEN)
    find_package(Threads REQUIRED)
    target_link_libraries(parlour_base PUBLIC Threads::Threads)
endif()
