add_library(parlour_lines STATIC book_lines.c lines.c twins.c)
target_link_libraries(parlour_lines PUBLIC parlour_collection)
target_link_libraries(parlour_coach INTERFACE parlour_lines)
