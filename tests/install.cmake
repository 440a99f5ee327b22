if(NOT TARGET libparlour)
    return()
endif()
add_unit_test(library parlour_library)
# A sanitized library links only into a sanitized program.
if(PARLOUR_SERVER AND NOT PARLOUR_SANITIZE)
    add_script_test(install bash "${CMAKE_CURRENT_SOURCE_DIR}/cli/install_test.sh"
                    "${PROJECT_BINARY_DIR}")
endif()
