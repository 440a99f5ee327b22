/* What the parts of the camera share. */
#ifndef PARLOUR_APP_FEATURES_CAMERA_INSIDE_H
#define PARLOUR_APP_FEATURES_CAMERA_INSIDE_H

#include "app/features/camera/camera.h"
#include "app/platform/eye.h"
#include "app/shell/shell.h"
#include "camera/board/follower.h"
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

    /* For a laser. */
    struct canvas calibrated_for;
    bool made_full_screen;
    struct watch drawn;
    struct watch known;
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
    struct sighting sighting;
};

enum camera_question { ASKING_NOTHING, ASKING_NEW, ASKING_COLOUR, ASKING_QUIT };

struct camera_state {
    enum camera_stage stage;
    enum camera_way way;
    struct setup setup;
    int opener; /* the serial of the play that the screen was entered from, or 0
                 */
    enum camera_question asking;

    struct eye_name cameras[MOST_CAMERAS];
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
bool camera_lay_out(struct app *app, struct rect page);

/* feature.c */
bool camera_has_game(const struct app *app);
struct camera_state *camera_of(const struct app *app);
void camera_enter(struct app *app);

/* Back to the choices, with no pointer and no following. */
void camera_stop(struct app *app);

void camera_give_up(struct app *app, const struct error *error);

/* The game that the screen was entered from, or a new one. */
void camera_go_to_game(struct app *app);
void camera_advise(struct app *app, const char *words);

/* set_up.c */
void set_up_screen(struct app *app);

/* words.c */
struct phrase words_for_fault(const struct error *error);

/* view.c */

/* An image of its own proportions, inside an area or all over it. */
struct rect picture_within(const struct image *image, struct rect area);
struct rect picture_over(const struct image *image, struct rect area);
void draw_image(struct app *app, const struct image *image, struct rect rect,
                bool mirrored, float opacity);

/* Over an image at `rect`. */
struct point place_in_picture(const struct image *image, struct rect rect,
                              const struct lattice *board, double x, double y);
void draw_board_outline(struct app *app, const struct image *image,
                        struct rect rect, const struct lattice *board);

/* Clockwise from the top, for `share` of the way round. */
void draw_progress_ring(struct ui *ui, struct point centre, float radius,
                        float width, float share);

/* pointing.c. Those that see return whether a frame is due. */
void pointing_start(struct app *app);
void pointing_stop(struct app *app);
void pointing_update(struct app *app);
bool pointing_see(struct app *app);
void pointing_dress(struct app *app);

/* On the screen, where the pointer's places run from 0 to 1. */
struct rect pointing_field(const struct app *app);
struct point pointing_place(const struct app *app);

/* pointer_view.c */
void preparing_screen(struct app *app);
void draw_pointer(struct app *app);

/* following.c */
void following_start(struct app *app);
bool following_see(struct app *app);
void following_stop(struct app *app);
struct phrase following_words(const struct app *app);

/* The game's cells that must be put right on the board, or NULL. */
const bool *following_differences(const struct app *app);

/* photo.c */
bool is_photo_name(const char *name);
void photo_choose(struct app *app);
void photo_take_from_camera(struct app *app);
void photo_forget(struct app *app);
void photo_read_again(struct app *app, bool may_guess_game);
double photo_update(struct app *app);
void photo_turn(struct app *app);
void photo_correct(struct app *app);

/* Close up, once the board is found. Returns the part of `area` that it fills.
 */
struct rect photo_draw(struct app *app, struct rect area);

#endif
