add_library(parlour_coach INTERFACE)
foreach(folder endings lines diagram review analysis collection lessons puzzles)
    add_subdirectory(${folder})
endforeach()
