add_library(parlour_cli STATIC
    backup.c
    commands/analyse.c
    commands/app.c
    commands/bench.c
    commands/best.c
    commands/book.c
    commands/calibrate.c
    commands/convert.c
    commands/diagram.c
    commands/endgames.c
    commands/engine.c
    commands/follow.c
    commands/games.c
    commands/host.c
    commands/lesson.c
    commands/listen.c
    commands/look.c
    commands/moves.c
    commands/openings.c
    commands/perft.c
    commands/practice.c
    commands/profile.c
    commands/puzzles.c
    commands/repertoire.c
    commands/replay.c
    commands/review.c
    commands/serve.c
    commands/solve.c
    commands/track.c
    commands/train.c
    console.c
    describe.c
    figures.c
    describe_review.c
    footage.c
    game_output.c
    match/duplicate.c
    match/games.c
    match/match.c
    match/openings.c
    match/report.c
    options.c
    play/cards.c
    play/listening.c
    play/menu.c
    play/opening.c
    play/rewards.c
    play/saving.c
    play/screen.c
    play/session.c
    play/telling.c
    positions.c
    setup.c
    study/check.c
    study/database.c
    study/drill.c
    study/own_games.c
    study/report.c
    study/tree.c
    study/values.c
    ${system}/launch.c
)
target_link_libraries(parlour_cli PUBLIC parlour_net parlour_play parlour_train parlour_voice_sound
                      parlour_camera_source parlour_coach parlour_profile)

add_executable(parlour parlour/main.c)
target_link_libraries(parlour PRIVATE parlour_cli)

add_executable(adapt-voice adapt/main.c)
target_link_libraries(adapt-voice PRIVATE parlour_cli parlour_voice_training)

add_executable(reversi reversi/dialogue.c reversi/main.c reversi/settings.c)
target_link_libraries(reversi PRIVATE parlour_table)
