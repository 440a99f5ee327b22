/* How the messages begin of the faults that a player can meet, so that the app
 * can tell them apart, and say them in the player's language. */
#ifndef PARLOUR_CAMERA_PICTURE_FAULTS_H
#define PARLOUR_CAMERA_PICTURE_FAULTS_H

#define FAULT_NO_CAMERA "there is no such camera"
#define FAULT_BUSY "the camera is busy"
#define FAULT_REFUSED "the camera is refused to you"
#define FAULT_UNPLUGGED "the camera was unplugged"
#define FAULT_SILENT "the camera sends no pictures"
#define FAULT_NOT_A_CAMERA "this is not a camera that gives pictures"
#define FAULT_NOT_A_VIDEO "this is not a video, or it is damaged"
#define FAULT_VIDEO_BREAKS "the video breaks off"
#define FAULT_VIDEO_ENDED "the video has ended"
#define FAULT_HUGE_VIDEO "the video is too large"
#define FAULT_NO_VIDEO_MODULE "parlour-video.so"

#define FAULT_ON_WINDOWS                                                       \
    "Parlour for Windows reads no cameras, videos or photos"

/* A browser's alone. */
#define FAULT_NOT_ALLOWED "the browser refuses the camera"
#define FAULT_INSECURE "the page is not secure"
#define FAULT_UNDECODED "the browser cannot decode the picture"

#define FAULT_NO_PHOTO_MODULE "parlour-photo.so"
#define FAULT_HUGE_FILE "the file is larger than"
#define FAULT_HUGE_PICTURE "the picture is too large"
#define FAULT_ODD_SIZE "the picture is"
#define FAULT_EMPTY_FILE "the file is empty"
#define FAULT_BAD_JPEG "the JPEG is damaged"
#define FAULT_BAD_PNG "the PNG is damaged"
#define FAULT_NOT_A_PHOTO "this is not a JPEG or a PNG"

#define FAULT_DULL_COLOUR "that colour is too grey or too dark to follow"
#define FAULT_SKIN_COLOUR "that colour is too like skin"
#define FAULT_FAR_OBJECT "hold the object nearer"
#define FAULT_COMMON_COLOUR "too much of the picture has that colour"

#define FAULT_NO_SCREEN "the camera does not see the screen"
#define FAULT_NO_PATTERN "there is no chequered pattern in view"
#define FAULT_CUT_PATTERN "the pattern is cut off"
#define FAULT_HIDDEN_PATTERN "part of the pattern is hidden"

#define FAULT_NO_BOARD "there is no board"
#define FAULT_NO_CHEQUERED_BOARD "there is no chequered board"
#define FAULT_CUT_BOARD "the board is cut off"
#define FAULT_OTHER_BOARD "the board in view does not have"
#define FAULT_NO_PIECES "there are no pieces on the board"

#endif
