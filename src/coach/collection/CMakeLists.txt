# add_library(parlour_collection STATIC ...)
# target_link_libraries(parlour_collection PUBLIC parlour_table)
# target_link_libraries(parlour_coach INTERFACE parlour_collection)
