target_sources(parlour_app PRIVATE
    ../scenes/draughts_layout.c
    ../scenes/othello_layout.c
    dialogs.c
    editor.c
    editing.c
    explorer.c
    game_list.c
    keeping.c
    lines.c
    room.c
    scores.c
    screen.c
    taking.c
    walking.c
)
target_sources(parlour_brain PRIVATE task.c)
