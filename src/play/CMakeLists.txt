# What the terminal and the app share of a game with people at it.
add_library(parlour_play STATIC hand_over.c hints.c manners.c manners_draughts.c manners_othello.c
            narration.c requests.c seats.c)
target_link_libraries(parlour_play PUBLIC parlour_profile parlour_table parlour_voice)
