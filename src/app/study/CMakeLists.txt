target_sources(parlour_app PRIVATE
    room.c
)
target_sources(parlour_brain PRIVATE task.c)
