add_library(parlour_net STATIC
    draughts/dxp.c
    draughts/dxp_client.c
    draughts/dxp_server.c
    draughts/hub.c
    draughts/hub_client.c
    draughts/hub_server.c
    draughts/wire.c
    othello/gtp_client.c
    othello/gtp_server.c
    othello/h2o.c
    othello/h2o_message.c
    othello/learned_book.c
    othello/nboard_client.c
    othello/nboard_server.c
    engines/outside_player.c
    process.c
    engines/protocols.c
    served_game.c
    tcp.c
    ${system}/child.c
    ${system}/sockets.c
)
target_link_libraries(parlour_net PUBLIC parlour_table parlour_lines)
