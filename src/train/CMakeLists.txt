add_library(parlour_train STATIC
    batarde/lessons.c
    batarde/self_play.c
    batarde/trainer.c
    batches.c
    book/grow.c
    book/lines.c
    book/tasks.c
    draughts/course.c
    draughts/fit.c
    draughts/fit_network.c
    draughts/games.c
    draughts/samples.c
    draughts/self_play.c
    games/trainers.c
    othello/course.c
    othello/fit.c
    othello/fit_network.c
    othello/games.c
    othello/judge.c
    othello/margins.c
    othello/samples.c
    othello/self_play.c
    rounds.c
    samples.c
    sharing.c
)
target_link_libraries(parlour_train PUBLIC parlour_batarde parlour_draughts parlour_othello)
add_for_each_processor(parlour_train batarde/learner.c draughts/descent.c othello/descent.c)
