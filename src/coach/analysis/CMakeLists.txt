add_library(parlour_analysis STATIC
    analysis.c
    notebook.c
    slice.c
)
target_link_libraries(parlour_analysis PUBLIC parlour_review parlour_table)
target_link_libraries(parlour_coach INTERFACE parlour_analysis)
