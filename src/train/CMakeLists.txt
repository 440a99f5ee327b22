add_library(parlour_train STATIC
    othello_fit.c
    othello_games.c
    othello_rounds.c
    othello_samples.c
    othello_self_play.c
    train.c
)
target_link_libraries(parlour_train PUBLIC parlour_othello)
