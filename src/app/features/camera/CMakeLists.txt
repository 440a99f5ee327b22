app_library(
    SOURCES feature.c following.c in_game.c photo.c pointer_view.c pointing.c set_up.c view.c
            words.c
    USES access messages platform shell tables
    LINKS parlour_base parlour_camera)
