target_sources(parlour_app PRIVATE
    dialogs.c
    drafts.c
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
