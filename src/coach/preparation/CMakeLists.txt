add_library(parlour_preparation STATIC
    opening_tree.c
    opponent.c
    plans.c
    valuation.c
    wording.c
)
target_link_libraries(parlour_preparation PUBLIC parlour_collection parlour_review)
target_link_libraries(parlour_coach INTERFACE parlour_preparation)
