# app_library(SOURCES file... USES folder... LINKS library...) makes this folder the library
# parlour_app_FOLDER. It may include only the folders of the app that it USES: see scripts/check-layers.
function(app_library)
    cmake_parse_arguments(PARSE_ARGV 0 ITS "" "" "SOURCES;USES;LINKS")
    get_filename_component(name "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    list(TRANSFORM ITS_USES PREPEND parlour_app_)
    if(ITS_SOURCES)
        add_library(parlour_app_${name} STATIC ${ITS_SOURCES})
        target_link_libraries(parlour_app_${name} PUBLIC ${ITS_USES} ${ITS_LINKS})
    else()
        add_library(parlour_app_${name} INTERFACE)
        target_link_libraries(parlour_app_${name} INTERFACE ${ITS_USES} ${ITS_LINKS})
    endif()
endfunction()

# In a browser the screens' size counts for more than their speed.
if(EMSCRIPTEN)
    add_compile_options(-Os)
endif()

foreach(layer platform i18n messages store theme graphics ui engine scene drivers client shell
              access rewards study tables)
    add_subdirectory(${layer})
endforeach()

foreach(game ${games})
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/scenes/${game}")
        add_subdirectory(scenes/${game})
        list(APPEND scenes_and_features parlour_app_${game})
    endif()
endforeach()
foreach(feature about analysis camera databases endings game home lessons online opponent profile puzzles
                repertoire review rules saved settings setup theme_editor)
    add_subdirectory(features/${feature})
    list(APPEND scenes_and_features parlour_app_${feature})
endforeach()
add_subdirectory(main)

if(EMSCRIPTEN)
    add_subdirectory(backends/web)
else()
    add_subdirectory(backends/sdl)
endif()
