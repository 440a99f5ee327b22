find_package(PkgConfig REQUIRED)
pkg_check_modules(DESKTOP REQUIRED IMPORTED_TARGET sdl2 glesv2)
target_link_libraries(parlour_app PUBLIC PkgConfig::DESKTOP)

pkg_check_modules(LINK REQUIRED IMPORTED_TARGET libwebsockets libqrencode)
add_executable(parlour-app eye.c link.c link_direct.c link_socket.c main.c nearby.c speaker.c
                           speech.c store.c thinker.c)
target_link_libraries(parlour-app PRIVATE parlour_app parlour_net parlour_voice_sound
                      parlour_camera_source PkgConfig::LINK)
