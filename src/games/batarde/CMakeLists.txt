add_library(parlour_batarde STATIC
    family.c
    kernels/kernel.c
    network/network.c
    players/by_rule.c
    players/monte_carlo.c
    players/players.c
    rules/cards.c
    rules/deal.c
    rules/game.c
    rules/notation.c
    rules/picture.c
    rules/position.c
    rules/referee.c
    rules/sampler.c
    rules/state.c
    search/beliefs.c
    search/clues.c
    search/search.c
    search/stakes.c
)
target_link_libraries(parlour_batarde PUBLIC parlour_game)
add_for_each_processor(parlour_batarde kernels/instance.c)
embed_asset(parlour_batarde batarde_shipped_weights batarde/batarde.weights)
