add_library(parlour_coach INTERFACE)
foreach(folder endings lines diagram review analysis collection preparation repertoire lessons puzzles)
    add_subdirectory(${folder})
endforeach()
