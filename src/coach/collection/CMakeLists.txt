add_library(parlour_collection STATIC
    adapter.c
    collection.c
    dates.c
    export.c
    index.c
    index_cache.c
    indexer.c
    name_table.c
    names.c
    order.c
    packing.c
    players.c
    search.c
    symmetry.c
)
target_link_libraries(parlour_collection PUBLIC parlour_table)
target_link_libraries(parlour_coach INTERFACE parlour_collection)
