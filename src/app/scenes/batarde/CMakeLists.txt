app_library(
    SOURCES bid_panel.c dialogs.c faces.c in_play.c layout.c past_deal.c plates.c play.c scene.c screen.c
            setup.c words.c
    USES access drivers graphics i18n shell tables ui
    LINKS parlour_base parlour_batarde parlour_coach)
