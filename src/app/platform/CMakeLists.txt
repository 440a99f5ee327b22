app_library(
    LINKS parlour_base parlour_camera parlour_online parlour_voice)
