target_sources(parlour_app PRIVATE
    room.c
)
