# Gives each program its icon, version and manifest.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(resources "${PROJECT_BINARY_DIR}/resources")
set(drawing "${PROJECT_SOURCE_DIR}/web/public/icon.svg")
set(manifest "${CMAKE_CURRENT_LIST_DIR}/parlour.manifest")

foreach(side 16 24 32 48 64 256)
    list(APPEND draw COMMAND "${RSVG_CONVERT}" -w ${side} -h ${side} -o ${side}.png "${drawing}")
endforeach()
add_custom_command(
    OUTPUT "${resources}/parlour.ico"
    ${draw}
    COMMAND "${ICOTOOL}" -c -o parlour.ico 16.png 24.png 32.png 48.png 64.png --raw=256.png
    DEPENDS "${drawing}"
    WORKING_DIRECTORY "${resources}"
    VERBATIM)

enable_language(RC)
configure_file("${CMAKE_CURRENT_LIST_DIR}/parlour.rc.in" "${resources}/parlour.rc" @ONLY)
set_source_files_properties("${resources}/parlour.rc" PROPERTIES
                            OBJECT_DEPENDS "${resources}/parlour.ico;${manifest}")
add_library(parlour_resources OBJECT "${resources}/parlour.rc")
set_target_properties(parlour_resources PROPERTIES COMPILE_OPTIONS "")
foreach(target parlour reversi parlour-app)
    if(TARGET ${target})
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:parlour_resources>)
    endif()
endforeach()
