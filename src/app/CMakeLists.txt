add_library(parlour_brain STATIC model/brain.c)
target_link_libraries(parlour_brain PUBLIC parlour_table parlour_coach)

add_library(parlour_app STATIC
    access/controls.c
    access/listening.c
    access/mirror.c
    access/orders.c
    access/telling.c
    app.c
    backup.c
    cards/bid_panel.c
    cards/dialogs.c
    cards/faces.c
    cards/in_play.c
    cards/layout.c
    cards/plates.c
    cards/screen.c
    cards/setup.c
    cards/words.c
    graphics/art.c
    graphics/backdrop.c
    graphics/brushes.c
    graphics/creatures.c
    graphics/fonts.c
    graphics/gl.c
    graphics/graphics.c
    graphics/kerning.c
    graphics/lens.c
    graphics/lighting.c
    graphics/markings.c
    graphics/meshes.c
    graphics/noise.c
    graphics/ornaments.c
    graphics/outline.c
    graphics/paint.c
    graphics/patterns.c
    graphics/stage.c
    graphics/stb.c
    lobby/account.c
    lobby/lobby.c
    lobby/questions.c
    lobby/screen.c
    lobby/table.c
    lobby/ways.c
    model/backup_file.c
    model/card_play.c
    model/card_seats.c
    model/draft.c
    model/fields.c
    model/helped.c
    model/log.c
    model/play.c
    model/play_actions.c
    model/play_carrying.c
    model/play_saving.c
    model/play_telling.c
    model/play_words.c
    model/practice.c
    model/remarks.c
    model/remote_play.c
    model/seats.c
    model/settings.c
    model/shelf.c
    model/sounds.c
    model/stored.c
    model/theme.c
    model/translate.c
    online/at_table.c
    online/connection.c
    online/direct.c
    online/replies.c
    online/words.c
    probe.c
    saving.c
    scenes/batarde.c
    scenes/draughts.c
    scenes/draughts_layout.c
    scenes/draughts_words.c
    scenes/layout_file.c
    scenes/othello.c
    scenes/othello_layout.c
    scenes/scene.c
    screens/about.c
    screens/board.c
    screens/board_marks.c
    screens/browser.c
    screens/game.c
    screens/game_dialogs.c
    screens/general_dialogs.c
    screens/home.c
    screens/intake.c
    screens/intake_questions.c
    screens/navigation.c
    screens/panels.c
    screens/parts.c
    screens/room.c
    screens/saved.c
    screens/settings.c
    screens/setup.c
    ui/icons.c
    ui/labels.c
    ui/readout.c
    ui/scroll.c
    ui/text_area.c
    ui/text_field.c
    ui/ui.c
    ui/widgets.c
)
target_link_libraries(parlour_app PUBLIC parlour_brain parlour_online parlour_profile parlour_voice)
foreach(room lessons puzzles review study progress designer sight)
    add_subdirectory(${room})
endforeach()
set_source_files_properties(graphics/stb.c PROPERTIES COMPILE_OPTIONS -w)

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
target_include_directories(parlour_app SYSTEM PUBLIC "${headers}")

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
    embed_file(parlour_app ${name} "${font}")
endfunction()
embed_font(font_text Inter-Regular)
embed_font(font_bold Inter-SemiBold)
embed_font(font_title Vollkorn-SemiBold)

foreach(theme wood candy jewel sea contrast)
    embed_file(parlour_app theme_${theme} "${PROJECT_SOURCE_DIR}/assets/themes/${theme}.theme")
endforeach()
embed_file(parlour_app deck_art "${PROJECT_SOURCE_DIR}/assets/cards/deck.art")
foreach(language de fr es pt)
    embed_file(parlour_app po_${language} "${PROJECT_SOURCE_DIR}/po/${language}.po")
endforeach()

if(EMSCRIPTEN)
    add_subdirectory(platform/web)
else()
    add_subdirectory(platform/sdl)
endif()
