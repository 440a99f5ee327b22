add_library(parlour_cli STATIC
    backup.c
    commands/app.c
    commands/bench.c
    commands/best.c
    commands/convert.c
    commands/endgames.c
    commands/engine.c
    commands/host.c
    commands/moves.c
    commands/openings.c
    commands/perft.c
    commands/replay.c
    commands/serve.c
    commands/solve.c
    commands/train.c
    console.c
    describe.c
    match/duplicate.c
    match/match.c
    match/openings.c
    match/report.c
    options.c
    play/cards.c
    play/menu.c
    play/opening.c
    play/saving.c
    play/screen.c
    play/session.c
    setup.c
)
target_link_libraries(parlour_cli PUBLIC parlour_net parlour_train)

add_executable(parlour main.c)
target_link_libraries(parlour PRIVATE parlour_cli)

add_executable(reversi reversi/dialogue.c reversi/main.c reversi/settings.c)
target_link_libraries(reversi PRIVATE parlour_table)
