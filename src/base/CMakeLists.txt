add_library(parlour_base STATIC
    binary.c
    clock.c
    crew.c
    error.c
    file.c
    folders.c
    json.c
    line_reader.c
    option.c
    processor.c
    rng.c
    scanner.c
    text.c
    unicode.c
    ${system}/channel.c
    ${system}/disk.c
    ${system}/folders.c
    ${system}/memory.c
    ${system}/program.c
)
target_link_libraries(parlour_base PUBLIC m)
if(WIN32)
    target_sources(parlour_base PRIVATE windows/input.c windows/output.c windows/win32.c)
    target_link_libraries(parlour_base PUBLIC ws2_32 winmm)
    target_link_options(parlour_base PUBLIC LINKER:--wrap=free,--undefined=__wrap_free) # see windows/memory.c
endif()
if(NOT EMSCRIPTEN)
    find_package(Threads REQUIRED)
    target_link_libraries(parlour_base PUBLIC Threads::Threads)
endif()
