target_sources(parlour_app PRIVATE
    following.c
    in_game.c
    photo.c
    pointer_view.c
    pointing.c
    room.c
    set_up.c
    view.c
    words.c
)
target_link_libraries(parlour_app PUBLIC parlour_camera)
