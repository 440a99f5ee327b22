target_sources(parlour_app PRIVATE
    banner.c
    keeping.c
    outfit.c
    progress.c
    room.c
    screen.c
    statistics.c
    trophies.c
    vault.c
)
foreach(id blossom glacier mosaic volcano galaxy biscuits footballs flowers coins stars)
    embed_file(parlour_app vault_${id} "${PROJECT_SOURCE_DIR}/assets/vault/${id}.theme")
endforeach()
