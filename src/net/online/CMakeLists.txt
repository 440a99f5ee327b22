add_library(parlour_online STATIC address.c message.c vocabulary.c)
target_link_libraries(parlour_online PUBLIC parlour_table)

# A link gives a cross compiler this header without the rest of the system's.
find_file(JSMN_HEADER jsmn.h PATHS /usr/include /usr/local/include
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/include")
file(CREATE_LINK "${JSMN_HEADER}" "${CMAKE_CURRENT_BINARY_DIR}/include/jsmn.h" SYMBOLIC)
target_include_directories(parlour_online SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/include")
