/* What the parts of the camera share. */
#ifndef PARLOUR_APP_FEATURES_CAMERA_INSIDE_H
#define PARLOUR_APP_FEATURES_CAMERA_INSIDE_H

#include "app/features/camera/camera.h"
#include "app/platform/webcam.h"
#include "app/shell/shell.h"
#include "camera/games/follower.h"
#include "camera/pointer/pointer.h"

enum camera_stage {
    CAMERA_CHOOSING,
    CAMERA_PREPARING, /* a pointer is being taught or calibrated */
    CAMERA_PLAYING,
};

struct pointing {
    struct camera_pointer *pointer;
    struct pointer_report report;
    bool is_armed; /* the rest has been on something of use since it began */
    struct rect target;
    int selections;
    bool is_pressing;
    bool leads; /* no mouse, finger or key has been used since its last press */
    struct point pressed_at;
    double seen_at;

    /* For a laser. */
    struct canvas calibrated_for;
    bool made_full_screen;
    struct paint_summary drawn;
    struct paint_summary known;
    struct theme still_theme;
};

struct board_following {
    struct follower *follower;
    int game; /* the play's serial */
    struct follow_report report;
    struct follow_report settled; /* the last that was not waiting */
    int node;                     /* of the game at that time */
    struct phrase told;
};

struct snapshot {
    struct image photo;
    struct image shown;
    bool is_due; /* to be read, once the screen has said so */
    int due_at;  /* in the app's frames */
    bool may_guess_game;
    bool is_read;
    struct detected_board detected;
};

enum camera_question { ASKING_NOTHING, ASKING_NEW, ASKING_COLOUR, ASKING_QUIT };

struct camera {
    struct shell *shell;
    struct ui *ui;
    struct app_settings *settings;
    struct sounds *sounds;
    struct remarks *remarks;
    struct play *play;
    struct viewing *viewing;
    struct tabletop *tabletop;
    struct accessibility *access;

    enum camera_stage stage;
    enum camera_way way;
    struct setup setup;
    int opener; /* the serial of the play that the screen was entered from, or 0
                 */
    enum camera_question asking;

    struct webcam_name cameras[MOST_CAMERAS];
    int camera_count;
    bool is_open;
    bool has_frame;
    struct image frame;
    int frames;
    int picture_serial;
    double now;  /* by the camera, but it never goes back */
    double step; /* from the frame before */
    double last_seconds;
    double shown_at;

    struct phrase trouble; /* with the camera, until it is tried again */
    struct phrase advice;  /* on what it sees, or on a photo */
    double advised_at;

    struct pointing pointing;
    struct board_following following;
    struct snapshot snapshot;
};

extern const struct screen camera_screen;

/* in_game.c: false unless the game is played through the camera. */
bool camera_lay_out(void *context, struct rect page);

/* feature.c */
bool camera_has_game(const struct camera *camera);
void camera_enter(struct camera *camera);

/* Back to the choices, with no pointer and no following. */
void camera_stop(struct camera *camera);

/* Closes the camera and says why; a game goes on without it. */
void camera_give_up(struct camera *camera, const struct error *error);

/* The game that the screen was entered from, or a new one. */
void camera_go_to_game(struct camera *camera);
void camera_advise(struct camera *camera, const char *words);

/* set_up.c */
void set_up_screen(struct camera *camera);

/* words.c */
struct phrase words_for_fault(const struct error *error);

/* view.c */

/* An image of its own proportions, inside an area or all over it. */
struct rect picture_within(const struct image *image, struct rect area);
struct rect picture_over(const struct image *image, struct rect area);
void draw_image(struct camera *camera, const struct image *image,
                struct rect rect, bool mirrored, float opacity);

/* Over an image at `rect`. */
struct point place_in_picture(const struct image *image, struct rect rect,
                              const struct lattice *board, double x, double y);
void draw_board_outline(struct ui *ui, const struct image *image,
                        struct rect rect, const struct lattice *board);

/* Clockwise from the top, for `share` of the way round. */
void draw_progress_ring(struct ui *ui, struct point centre, float radius,
                        float width, float share);

/* pointing.c. Those that see return whether a frame is due. */
void pointing_start(struct camera *camera);
/* Whether the pointer goes on at the first screen, to reach its Exit. */
bool pointing_stays_at_home(const struct camera *camera);
void pointing_stop(struct camera *camera);
void pointing_update(struct camera *camera);
bool pointing_see(struct camera *camera);
void pointing_dress(void *context);

/* On the screen, where the pointer's places run from 0 to 1. */
struct rect pointing_field(const struct camera *camera);
struct point pointing_place(const struct camera *camera);

/* pointer_view.c */
void preparing_screen(struct camera *camera);
void draw_pointer(void *context);

/* following.c */
void following_start(struct camera *camera);
bool following_see(struct camera *camera);
void following_stop(struct camera *camera);
struct phrase following_words(const struct camera *camera);

/* The game's cells that must be put right on the board, or NULL. */
const bool *following_differences(const struct camera *camera);

/* photo.c */
bool is_photo_name(const char *name);
void photo_choose(struct camera *camera);
void photo_take_from_camera(struct camera *camera);
void photo_forget(struct camera *camera);
void photo_read_again(struct camera *camera, bool may_guess_game);
double photo_update(struct camera *camera);
void photo_turn(struct camera *camera);
void photo_correct(struct camera *camera);

/* Close up, once the board is found. Returns the part of `area` that it fills.
 */
struct rect photo_draw(struct camera *camera, struct rect area);

#endif
