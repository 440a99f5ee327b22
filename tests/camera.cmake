add_library(camera_rigs STATIC support/board_rig.c support/film.c support/pointer_rig.c)
target_include_directories(camera_rigs PUBLIC .)
target_link_libraries(camera_rigs PUBLIC parlour_camera)
target_compile_options(camera_rigs PRIVATE -fno-math-errno $<$<CONFIG:Release>:-O3>)

add_executable(camera_trials support/camera_trials.c)
target_link_libraries(camera_trials PRIVATE camera_rigs)

add_executable(laser_trials support/laser_trials.c support/dot_fitting.c support/planting.c)
target_link_libraries(laser_trials PRIVATE camera_rigs parlour_camera_source)
target_compile_options(laser_trials PRIVATE -fno-math-errno $<$<CONFIG:Release>:-O3>)

add_executable(camera_test unit/camera_test.c)
target_link_libraries(camera_test PRIVATE camera_rigs test_support)
set_target_properties(camera_test PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_test(NAME camera COMMAND camera_test)

# It stays among the programs, where the modules are.
if(TARGET parlour-video)
    add_executable(feed_test unit/feed_test.c)
    target_include_directories(feed_test PRIVATE .)
    target_link_libraries(feed_test PRIVATE parlour_camera_source ${CMOCKA_LIBRARY})
    add_dependencies(feed_test parlour-video)
    add_test(NAME feed COMMAND feed_test)
endif()

if(PARLOUR_APP AND TARGET parlour-video AND TARGET parlour-photo)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(X11 REQUIRED IMPORTED_TARGET x11)
    add_executable(camera_player support/camera_player.c)
    target_link_libraries(camera_player PRIVATE camera_rigs PkgConfig::X11)
    add_library(fake_camera MODULE support/fake_camera.c)
    target_compile_definitions(fake_camera PRIVATE _GNU_SOURCE)
    target_link_libraries(fake_camera PRIVATE ${CMAKE_DL_LIBS})
    set_target_properties(fake_camera PROPERTIES
        PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    add_script_test(app_camera node "${CMAKE_CURRENT_SOURCE_DIR}/app/camera.test.js")
endif()

foreach(name camera outside_camera)
    add_test(NAME ${name}_commands
             COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/cli/${name}_test.sh"
                     "${PARLOUR_OUTSIDE_FILES}")
    set_tests_properties(${name}_commands PROPERTIES
        ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
        SKIP_RETURN_CODE 77)
endforeach()
