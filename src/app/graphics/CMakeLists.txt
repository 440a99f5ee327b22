app_library(
    SOURCES art.c backdrop.c brushes.c creatures.c fonts.c foreign.c gl.c graphics.c kerning.c lens.c
            lighting.c markings.c meshes.c noise.c ornaments.c outline.c paint.c patterns.c stage.c
            stb.c
    USES platform theme
    LINKS parlour_base parlour_table)

set_source_files_properties(stb.c PROPERTIES COMPILE_OPTIONS -w)

# Links give a cross compiler these headers without the rest of the system's.
set(headers "${CMAKE_CURRENT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${headers}")
set(borrowed stb/stb_truetype.h cglm/struct.h)
if(WIN32)
    list(APPEND borrowed GLES3/gl3.h KHR/khrplatform.h)
endif()
foreach(header ${borrowed})
    get_filename_component(library ${header} DIRECTORY)
    find_path(${library}_ROOT ${header} PATHS /usr/include /usr/local/include
              NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK "${${library}_ROOT}/${library}" "${headers}/${library}" SYMBOLIC)
endforeach()
target_include_directories(parlour_app_graphics SYSTEM PUBLIC "${headers}")

# The web gets only the scripts that it is likely to show.
function(embed_font name file)
    find_file(${name}_FILE NAMES ${file}.otf ${file}.ttf
              PATHS /usr/share/fonts /usr/local/share/fonts
              PATH_SUFFIXES opentype/inter truetype/inter truetype/vollkorn inter vollkorn OTF TTF
              NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set(font "${${name}_FILE}")
    if(EMSCRIPTEN)
        find_program(HB_SUBSET hb-subset REQUIRED)
        set(font "${CMAKE_CURRENT_BINARY_DIR}/${name}.subset")
        add_custom_command(
            OUTPUT "${font}"
            COMMAND "${HB_SUBSET}" "${${name}_FILE}" --output-file "${font}"
                    --unicodes=20-17f,218-21b,384-3ce,400-45f,490-491,2010-2027,20ac
                    --layout-features=kern --no-hinting --notdef-outline --name-IDs=*
            VERBATIM)
    endif()
    embed_file(parlour_app_graphics ${name} "${font}")
endfunction()
embed_font(font_text Inter-Regular)
embed_font(font_bold Inter-SemiBold)
embed_font(font_title Vollkorn-SemiBold)

embed_file(parlour_app_graphics deck_art "${PROJECT_SOURCE_DIR}/assets/cards/deck.art")
embed_file(parlour_app_graphics portraits_art "${PROJECT_SOURCE_DIR}/assets/portraits.art")
