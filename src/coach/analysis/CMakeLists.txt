add_library(parlour_analysis STATIC
    analysis.c
    findings.c
    move_text.c
    notebook.c
    slice.c
)
target_link_libraries(parlour_analysis PUBLIC parlour_lines parlour_profile parlour_review parlour_table)
target_link_libraries(parlour_coach INTERFACE parlour_analysis)
