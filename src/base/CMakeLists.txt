add_library(parlour_base STATIC
    binary.c
    clock.c
    error.c
    file.c
    folders.c
    json.c
    json_reader.c
    line_reader.c
    option.c
    processor.c
    rng.c
    scanner.c
    text.c
    thread_pool.c
    typed.c
    unicode.c
    ${system}/channel.c
    ${system}/charset.c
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

# A link gives a cross compiler this header without the rest of the system's.
find_file(JSMN_HEADER jsmn.h PATHS /usr/include /usr/local/include
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/include")
file(CREATE_LINK "${JSMN_HEADER}" "${CMAKE_CURRENT_BINARY_DIR}/include/jsmn.h" SYMBOLIC)
target_include_directories(parlour_base SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/include")

set(PARLOUR_UTF8PROC_SOURCE "" CACHE PATH "utf8proc's source, for a system that has no package of it")
if(PARLOUR_UTF8PROC_SOURCE)
    add_library(utf8proc STATIC "${PARLOUR_UTF8PROC_SOURCE}/utf8proc.c")
    target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
    target_compile_options(utf8proc PRIVATE -w)
    target_include_directories(utf8proc SYSTEM PUBLIC "${PARLOUR_UTF8PROC_SOURCE}")
    target_link_libraries(parlour_base PUBLIC utf8proc)
else()
    find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
    target_link_libraries(parlour_base PUBLIC "${UTF8PROC_LIBRARY}")
endif()
