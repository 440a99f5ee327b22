add_library(parlour_repertoire STATIC
    departure.c
    drilling.c
    gaps.c
    merging.c
    repertoire.c
    shelf.c
)
target_link_libraries(parlour_repertoire PUBLIC parlour_preparation parlour_profile)
target_link_libraries(parlour_coach INTERFACE parlour_repertoire)
