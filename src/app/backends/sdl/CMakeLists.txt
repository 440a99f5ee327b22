add_executable(parlour-app
    bookshelf.c builder.c link.c link_direct.c main.c senses.c shelf.c speaker.c store.c engine_thread.c window.c
    ${system}/webcam.c ${system}/lettering.c ${system}/link_socket.c ${system}/nearby.c
    ${system}/speech.c ${system}/system.c)
target_link_libraries(parlour-app PRIVATE parlour_app parlour_net)

if(WIN32)
    find_package(SDL2 REQUIRED CONFIG)
    target_sources(parlour-app PRIVATE windows/gl_core.c)
    target_link_libraries(parlour_app_graphics PUBLIC SDL2::SDL2-static)
    target_compile_definitions(parlour_app_graphics PUBLIC SDL_MAIN_HANDLED)
    target_link_libraries(parlour-app PRIVATE comdlg32 gdi32 iphlpapi winhttp)
    set_target_properties(parlour-app PROPERTIES WIN32_EXECUTABLE ON)
    return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(DESKTOP REQUIRED IMPORTED_TARGET sdl2 glesv2)
target_link_libraries(parlour_app_graphics PUBLIC PkgConfig::DESKTOP)

pkg_check_modules(LINK REQUIRED IMPORTED_TARGET libwebsockets libqrencode pangocairo)
target_link_libraries(parlour-app PRIVATE parlour_voice_sound parlour_camera_source PkgConfig::LINK)
