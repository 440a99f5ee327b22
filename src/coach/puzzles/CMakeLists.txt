# add_library(parlour_puzzles STATIC ...)
# target_link_libraries(parlour_puzzles PUBLIC parlour_table)
# target_link_libraries(parlour_coach INTERFACE parlour_puzzles)
