add_library(parlour_net STATIC
    gtp_client.c
    gtp_server.c
    nboard_client.c
    nboard_server.c
    outside_player.c
    process.c
    protocol.c
    served_game.c
)
target_link_libraries(parlour_net PUBLIC parlour_table)
