target_sources(parlour_app PRIVATE
    list.c
    pointing.c
    room.c
    rules.c
    screen.c
    tutor.c
)
