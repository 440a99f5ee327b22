app_library(
    SOURCES feature.c figures.c outfit.c screen.c statistics.c trophies.c vault.c
    USES rewards shell store theme
    LINKS parlour_base parlour_profile)

foreach(id blossom glacier mosaic volcano galaxy biscuits footballs flowers coins stars)
    embed_file(parlour_app_profile vault_${id} "${PROJECT_SOURCE_DIR}/assets/vault/${id}.theme")
endforeach()
