target_sources(parlour_app PRIVATE
    colours.c
    controls.c
    drafts.c
    editor.c
    gallery.c
    own_themes.c
    picker.c
    room.c
)
