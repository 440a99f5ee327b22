# add_library(parlour_review STATIC ...)
# target_link_libraries(parlour_review PUBLIC parlour_table)
# target_link_libraries(parlour_coach INTERFACE parlour_review)
