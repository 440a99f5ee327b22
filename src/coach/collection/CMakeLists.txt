add_library(parlour_collection STATIC
    adapter.c
    collection.c
    names.c
    packing.c
    search.c
)
target_link_libraries(parlour_collection PUBLIC parlour_table)
target_link_libraries(parlour_coach INTERFACE parlour_collection)
