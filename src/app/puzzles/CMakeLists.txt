target_sources(parlour_app PRIVATE
    choosing.c
    room.c
    solving.c
    table.c
    words.c
)
target_sources(parlour_brain PRIVATE task.c)
