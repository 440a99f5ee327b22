add_library(parlour_languages STATIC languages.c)
target_link_libraries(parlour_languages PUBLIC parlour_base)

find_program(MSGFMT msgfmt REQUIRED)

# Compiles po/CODE.po, and its rule for plurals, which is an expression in C.
function(add_language code name decimal_sign)
    set(po "${PROJECT_SOURCE_DIR}/po/${code}.po")
    set(mo "${CMAKE_CURRENT_BINARY_DIR}/${code}.mo")
    add_custom_command(
        OUTPUT "${mo}"
        COMMAND "${MSGFMT}" --check-format --no-hash --endianness=little -o "${mo}" "${po}"
        DEPENDS "${po}"
        VERBATIM)
    embed_file(parlour_languages catalogue_${code} "${mo}")

    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${po}")
    file(READ "${po}" header LIMIT 1000)
    string(REGEX MATCH " plural=([^;]+);" rule "${header}")
    set(plural "${CMAKE_MATCH_1}")
    configure_file(language.c.in ${code}.embedded.c @ONLY)
    target_sources(parlour_languages PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${code}.embedded.c")
endfunction()

add_language(de Deutsch ,)
add_language(fr Français ,)
add_language(es Español ,)
add_language(pt Português ,)
