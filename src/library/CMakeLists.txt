add_library(parlour_library STATIC parlour.c)
target_link_libraries(parlour_library PUBLIC parlour_table)

# One object with only the public names, so that ours cannot clash with a program's.
set(parts library table batarde draughts othello game base)
list(TRANSFORM parts PREPEND parlour_)
list(TRANSFORM parts REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
# Where a system has no archive of utf8proc to take in, parlour.pc names the library.
find_library(UTF8PROC_ARCHIVE libutf8proc.a)
if(UTF8PROC_ARCHIVE)
    list(APPEND archives "${UTF8PROC_ARCHIVE}")
else()
    set(further_libraries " -lutf8proc" PARENT_SCOPE)
endif()
add_custom_command(
    OUTPUT libparlour.a
    COMMAND "${CMAKE_LINKER}" -r -u parlour_open -o libparlour.o ${archives}
    COMMAND "${CMAKE_OBJCOPY}" --wildcard --keep-global-symbol=parlour_* libparlour.o
    COMMAND "${CMAKE_AR}" rcs libparlour.a libparlour.o
    DEPENDS ${parts}
    VERBATIM)
add_custom_target(libparlour ALL DEPENDS libparlour.a)

add_executable(parlour-example EXCLUDE_FROM_ALL example.c)
target_include_directories(parlour-example PRIVATE .)
target_link_libraries(parlour-example PRIVATE parlour_library)
