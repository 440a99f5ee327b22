add_library(parlour_review STATIC
    adapter.c
    appraisal.c
    commentary.c
    comparison.c
    games/batarde.c
    games/draughts.c
    games/draughts_course.c
    games/draughts_reasons.c
    games/othello.c
    games/othello_course.c
    games/othello_reasons.c
    old_notes.c
    report.c
    report_game.c
    review.c
    reviewers.c
    tally.c
)
target_link_libraries(parlour_review PUBLIC parlour_collection parlour_diagram parlour_endings parlour_table)
embed_file(parlour_review report_style "${CMAKE_CURRENT_SOURCE_DIR}/report.css")
target_link_libraries(parlour_coach INTERFACE parlour_review)
