app_library(
    SOURCES app.c probe.c scenes.c screens.c
    USES access messages platform rewards scene shell study tables
    LINKS parlour_base parlour_table)

target_link_libraries(parlour_app_main PUBLIC ${scenes_and_features})
add_library(parlour_app ALIAS parlour_app_main)
