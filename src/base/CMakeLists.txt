add_library(parlour_base STATIC
    binary.c
    clock.c
    error.c
    file.c
    folders.c
    json.c
    json_reader.c
    line_reader.c
    markup.c
    option.c
    phrase.c
    processor.c
    rng.c
    scanner.c
    text.c
    thread_pool.c
    translation.c
    typed.c
    unicode.c
    layers.c
    ${system}/channel.c
    ${system}/charset.c
    ${system}/disk.c
    ${system}/folders.c
    ${system}/memory.c
    ${system}/module.c
    ${system}/program.c
)
target_link_libraries(parlour_base PUBLIC m ${CMAKE_DL_LIBS})
if(WIN32)
    target_sources(parlour_base PRIVATE windows/input.c windows/output.c windows/win32.c)
    target_link_libraries(parlour_base PUBLIC ws2_32 winmm)
    target_link_options(parlour_base PUBLIC LINKER:--wrap=free,--undefined=__wrap_free) # see windows/memory.c
endif()
if(NOT EMSCRIPTEN)
    find_package(Threads REQUIRED)
    target_link_libraries(parlour_base PUBLIC Threads::Threads)
endif()

set(PARLOUR_LIBRARY_SOURCES "" CACHE PATH
    "The sources of utf8proc and cJSON, for a system that has no packages of them")
if(PARLOUR_LIBRARY_SOURCES)
    set(sources "${PARLOUR_LIBRARY_SOURCES}")
    add_library(from_source STATIC "${sources}/utf8proc/utf8proc.c" "${sources}/cjson/cJSON.c")
    target_compile_definitions(from_source PUBLIC UTF8PROC_STATIC CJSON_HIDE_SYMBOLS)
    target_compile_options(from_source PRIVATE -w)
    target_include_directories(from_source SYSTEM PUBLIC "${sources}/utf8proc" "${sources}/cjson")
    target_link_libraries(parlour_base PUBLIC from_source)
else()
    find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
    find_library(CJSON_LIBRARY cjson REQUIRED)
    find_path(CJSON_HEADERS cJSON.h PATH_SUFFIXES cjson REQUIRED)
    target_include_directories(parlour_base SYSTEM PRIVATE "${CJSON_HEADERS}")
    target_link_libraries(parlour_base PUBLIC "${UTF8PROC_LIBRARY}" "${CJSON_LIBRARY}")
endif()

# What a loadable module has its own copy of.
if(NOT EMSCRIPTEN AND NOT WIN32)
    add_library(parlour_module_base STATIC error.c text.c translation.c unicode.c posix/charset.c)
    set_target_properties(parlour_module_base PROPERTIES
        POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
    target_link_libraries(parlour_module_base PUBLIC m "${UTF8PROC_LIBRARY}")
endif()
