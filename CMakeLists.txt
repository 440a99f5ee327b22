cmake_minimum_required(VERSION 3.22)
project(parlour VERSION 0.1.0 LANGUAGES C)

option(PARLOUR_APP "Build the app, which needs SDL2, GLES, stb, cglm, libwebsockets and fonts" OFF)
option(PARLOUR_SERVER "Build the server, which needs libwebsockets, libuv, libsodium, ICU, SQLite, libpq and LEMON" OFF)
option(PARLOUR_TESTS "Build the tests, which need cmocka" OFF)
option(PARLOUR_WERROR "Treat warnings as errors" OFF)
set(PARLOUR_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")

# One file of the server calls a C++ library.
if(PARLOUR_SERVER)
    enable_language(CXX)
    set(CMAKE_CXX_STANDARD 17)
endif()

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# GCC's -O3 turns the solver's selections into branches, and costs it a quarter
# of its speed.
string(REPLACE "-O3" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")

# Assertions are live wherever the tests are built. Those in the searches' kernels cost
# speed, so only the sanitizers' builds have them.
if(PARLOUR_TESTS)
    string(REPLACE "-DNDEBUG" "" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
endif()
set(kernel_flags $<$<CONFIG:Release>:-DNDEBUG>)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include_directories(src)
add_compile_definitions(_DEFAULT_SOURCE PARLOUR_VERSION="${PROJECT_VERSION}")
add_compile_options(
    -Wall -Wextra -Wpedantic -Wshadow -Wformat=2 -Wvla -Wundef
    -Wno-missing-field-initializers
    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
    -ffp-contract=off # so that seeded runs agree between processors
    $<$<BOOL:${PARLOUR_WERROR}>:-Werror>)
if(PARLOUR_SANITIZE)
    add_compile_options(-fsanitize=${PARLOUR_SANITIZE}
                        -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
    add_link_options(-fsanitize=${PARLOUR_SANITIZE})
endif()

include(cmake/EmbedFile.cmake)
include(cmake/Modules.cmake)
include(cmake/Processors.cmake)

# Code that differs by system is in folders of this name. A browser counts as POSIX.
set(system posix)
if(WIN32)
    set(system windows)
    include(windows/Options.cmake)
endif()

# Each has a folder in src/games/, and one in src/app/scenes/ if the app shows it.
set(games othello draughts batarde)

list(TRANSFORM games PREPEND games/ OUTPUT_VARIABLE game_folders)
set(folders base game ${game_folders} table profile coach voice play camera)
if(EMSCRIPTEN)
    add_compile_options(-msimd128)
else()
    list(APPEND folders net train cli)
endif()
if(PARLOUR_APP OR PARLOUR_SERVER OR EMSCRIPTEN)
    list(APPEND folders languages net/online)
endif()
if(PARLOUR_SERVER)
    list(APPEND folders server)
endif()
if(PARLOUR_APP OR EMSCRIPTEN)
    list(APPEND folders app)
endif()
foreach(folder ${folders})
    add_subdirectory(src/${folder})
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_subdirectory(src/library)
    include(cmake/Install.cmake)
elseif(WIN32)
    include(windows/Resources.cmake)
endif()

if(PARLOUR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
