add_library(parlour_lessons STATIC
    claims.c
    marks.c
    parse.c
    rehearsal.c
    run.c
    syllabus.c
    "${CMAKE_CURRENT_BINARY_DIR}/shipped.c"
)
target_link_libraries(parlour_lessons PUBLIC parlour_table)
target_link_libraries(parlour_coach INTERFACE parlour_lessons)

# Every file of assets/lessons ships, so a new lesson needs no change here.
file(GLOB lessons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/lessons/*.lesson")
set(declarations "")
set(rows "")
foreach(lesson ${lessons})
    get_filename_component(name "${lesson}" NAME_WLE)
    string(MAKE_C_IDENTIFIER "lesson_text_${name}" symbol)
    embed_file(parlour_lessons ${symbol} "${lesson}")
    string(APPEND declarations "extern const char ${symbol}[];\n")
    string(APPEND rows "    {\"${name}\", ${symbol}},\n")
endforeach()
file(CONFIGURE OUTPUT shipped.c CONTENT [[
#include "coach/lessons/syllabus.h"
@declarations@
const struct shipped_lesson shipped_lessons[] = {
@rows@    {0}};
]] @ONLY)
