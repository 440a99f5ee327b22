# add_library(parlour_lessons STATIC ...)
# target_link_libraries(parlour_lessons PUBLIC parlour_table)
# target_link_libraries(parlour_coach INTERFACE parlour_lessons)
