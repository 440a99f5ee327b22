find_package(PkgConfig REQUIRED)
pkg_check_modules(DESKTOP REQUIRED IMPORTED_TARGET sdl2 glesv2)
target_link_libraries(parlour_app PUBLIC PkgConfig::DESKTOP)

add_executable(parlour-app main.c speaker.c store.c thinker.c)
target_link_libraries(parlour-app PRIVATE parlour_app)
