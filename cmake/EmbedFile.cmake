# embed_file(TARGET NAME FILE) gives a target `const char NAME[]`, which holds a
# file's bytes and a terminator, and `const size_t NAME_size`.
function(embed_file target name file)
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake")
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.embedded.c")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DOUTPUT=${output}" -DSYSTEM=${CMAKE_SYSTEM_NAME}
                -DNAME=${name} -P "${script}"
        DEPENDS "${file}" "${script}"
        COMMENT "Embedding ${name}"
        VERBATIM)
    # A rule is seen only by targets of its own folder.
    get_target_property(home ${target} SOURCE_DIR)
    if(NOT home STREQUAL CMAKE_CURRENT_SOURCE_DIR)
        add_custom_target(embed_${name} DEPENDS "${output}")
        add_dependencies(${target} embed_${name})
    endif()
    target_sources(${target} PRIVATE "${output}")
    set_source_files_properties("${output}" TARGET_DIRECTORY ${target}
                                PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

# The same for a large file of assets/, which a browser fetches when it first
# needs it: there the array is empty.
function(embed_asset target name path)
    set(file "${PROJECT_SOURCE_DIR}/assets/${path}")
    if(EMSCRIPTEN)
        set(file "${CMAKE_CURRENT_BINARY_DIR}/nothing")
        file(CONFIGURE OUTPUT "${file}" CONTENT "")
    endif()
    embed_file(${target} ${name} "${file}")
endfunction()
