add_library(parlour_coach INTERFACE)
foreach(folder endings lines review analysis collection lessons puzzles)
    add_subdirectory(${folder})
endforeach()
