set(site "${PROJECT_BINARY_DIR}/site")
set(common -sALLOW_MEMORY_GROWTH=1 -sMODULARIZE=1 -sDYNAMIC_EXECUTION=0)

add_executable(app bookshelf.c builder.c  webcam.c lettering.c link.c main.c shelf.c speech.c)
target_link_libraries(app PRIVATE parlour_app)
# EM_JS leaves stray semicolons.
target_compile_options(app PRIVATE -Wno-pedantic -Wno-missing-prototypes)
target_link_options(app PRIVATE ${common} -sEXPORT_NAME=createApp -sENVIRONMENT=web
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sFILESYSTEM=0
    -sEXPORTED_FUNCTIONS=_malloc -sEXPORTED_RUNTIME_METHODS=ccall)

add_executable(engine engine.c)
target_link_libraries(engine PRIVATE parlour_app_engine)
target_compile_options(engine PRIVATE -Wno-missing-prototypes)
target_link_options(engine PRIVATE ${common} -sEXPORT_NAME=createEngine
    -sENVIRONMENT=worker -sEXPORTED_RUNTIME_METHODS=ccall,FS)

set_target_properties(app engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${site}")

add_custom_target(site ALL
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DSITE=${site}"
            -P "${PROJECT_SOURCE_DIR}/cmake/Site.cmake"
    DEPENDS app engine
    VERBATIM)
