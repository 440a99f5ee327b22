target_sources(parlour_app PRIVATE
    graph.c
    marks.c
    move_table.c
    panel.c
    reviewing.c
    room.c
    sequel.c
)
target_sources(parlour_brain PRIVATE task.c)
