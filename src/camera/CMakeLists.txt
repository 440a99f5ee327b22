add_library(parlour_camera STATIC
    games/follower.c
    games/look.c
    board/reader.c
    board/squares.c
    board/stacks.c
    games/adapter.c
    games/draughts.c
    games/othello.c
    grid/board.c
    grid/cloth.c
    grid/edges.c
    grid/guesses.c
    grid/lattice.c
    grid/lines.c
    grid/pattern.c
    picture/homography.c
    picture/image.c
    picture/tones.c
    picture/viewpoint.c
    pointer/calibration.c
    pointer/colour.c
    pointer/dot.c
    pointer/dot_model.c
    pointer/dot_weights.c
    pointer/laser.c
    pointer/pointer.c
    pointer/dwell.c
)
target_link_libraries(parlour_camera PUBLIC parlour_table)
# The loops over pixels need vectors, and roots and rounding without a call.
target_compile_options(parlour_camera PRIVATE
    -fno-math-errno $<$<CONFIG:Release>:-O3>)

if(EMSCRIPTEN)
    return()
endif()

add_library(parlour_camera_source STATIC source/feed.c source/${system}/source.c)
target_link_libraries(parlour_camera_source PUBLIC parlour_camera)

if(WIN32)
    return()
endif()

add_module(photo SOURCES source/photo_module.c picture/image.c
           PACKAGES libjpeg libpng libexif)
add_module(video SOURCES source/video_module.c picture/image.c
           PACKAGES libavdevice libavformat libavcodec libavutil libswscale)
