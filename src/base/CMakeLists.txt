add_library(parlour_base STATIC
    binary.c
    clock.c
    crew.c
    error.c
    file.c
    json.c
    line_reader.c
    memory.c
    rng.c
    scanner.c
    text.c
    unicode.c
)
target_link_libraries(parlour_base PUBLIC Threads::Threads m)
