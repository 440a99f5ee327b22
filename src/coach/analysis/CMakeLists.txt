# add_library(parlour_analysis STATIC ...)
# target_link_libraries(parlour_analysis PUBLIC parlour_table)
# target_link_libraries(parlour_coach INTERFACE parlour_analysis)
