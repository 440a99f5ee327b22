target_sources(parlour_app PRIVATE
    banner.c
    keeping.c
    progress.c
    room.c
)
