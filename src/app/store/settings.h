/* What the app remembers between runs. */
#ifndef PARLOUR_APP_STORE_SETTINGS_H
#define PARLOUR_APP_STORE_SETTINGS_H

#include "app/store/fields.h"
#include "table/portraits.h"

enum { NAME_SIZE = 48, STORED_NAME_SIZE = 128 };

enum seat_kind {
    SEAT_PERSON,
    SEAT_LEVEL,
    SEAT_SURFACE,
    SEAT_DEEP_SEA,
    SEAT_ABYSS,
    SEAT_CLASSIC,
    SEAT_KINDS
};
enum starter { FIRST_STARTS, SECOND_STARTS, EITHER_STARTS };
enum clock_kind { CLOCK_NONE, CLOCK_EACH_MOVE, CLOCK_WHOLE_GAME };
enum quality { QUALITY_AUTOMATIC, QUALITY_LOW, QUALITY_HIGH };

enum camera_way { WAY_COLOUR, WAY_LASER, WAY_BOARD, WAY_PHOTO };

struct seat_choice {
    int kind; /* enum seat_kind */
    int level;
    char name[NAME_SIZE]; /* a person's; may be empty */
};

struct card_setup {
    int seats;
    int people; /* in the first seats */
    int level;  /* of the others */
    int doubling;
    int monte_carlo; /* in place of the level: 0, or from 1 for easy */
    char names[GAME_MAX_SEATS][NAME_SIZE];
};

struct card_options {
    int dims_unplayable;
    int sorts_by_trump;
    int plays_last_trick;
    int speed; /* slow, normal, quick */
};

struct clock_choice {
    int move_seconds;
    int minutes;
    int increment;
};

/* The choices of the set-up screen. */
struct setup {
    char game[24];
    struct seat_choice seats[2];
    int starter;       /* enum starter */
    int clock;         /* enum clock_kind */
    int clocks_differ; /* else both have the first's */
    struct clock_choice times[2];
    int computer_resigns;
    int by_discs; /* a time-out goes so, in a game that has them */
    /* Of the people at this screen, its owner first; empty until chosen. */
    char pictures[GAME_MAX_SEATS][PORTRAIT_NAME_SIZE];
    int balanced; /* start from such an opening, if the game has them */
    struct card_setup cards;
};

/* For play with others. */
struct online_choices {
    char server[200];
    char table[220];     /* the link to a game that is under way, or empty */
    char table_game[24]; /* its game's name */
    char bind[48];       /* where this computer listens when it hosts */
    struct setup setup;  /* only its game counts */
    int seats;
    int clock; /* which of the lobby's */
    char other_clock[16];
    int by_discs;
    int opening;
    char own_openings[320];
    int level;
    int rated;
    int listed;
    int direct_joins;
    int direct_program;
    int direct_port;
    char direct_address[100];
};

struct camera_choices {
    char device[200]; /* empty for the usual one; a video can stand in */
    int way;          /* enum camera_way */
    int rest;         /* short, normal, long */
};

struct analysis_choices {
    int threads; /* 0: one for each core */
    int megabytes;
    int seconds; /* for a position; 0: without end */
};

/* The desktop's. */
struct window_choices {
    int width; /* 0 to suit the screen */
    int height;
    int maximised;
    int full_screen;
};

/* Switches and choices are ints, for store/fields.h. */
struct app_settings {
    char theme[32];
    int language; /* the system's, or one more than its place in languages[] */
    int volume;   /* 0 to 10 */
    int music;
    int music_volume; /* 1 to 10 */
    int shows_moves;
    int shows_numbers;
    int reduces_motion;
    int from_above;
    int quality;   /* enum quality */
    int text_size; /* normal, large, largest */
    int speaks;
    int hands_free;
    int allows_recogniser; /* a browser's, which may send sound to its maker */
    int vibrates;
    char microphone[100]; /* empty for the usual one */
    struct window_choices window;
    struct camera_choices camera;
    struct analysis_choices analysis;
    struct card_options cards;
    struct setup setup;
    struct online_choices online;
    char last_game[STORED_NAME_SIZE];
};

extern const struct field_format settings_format;
extern const struct app_settings usual_settings;

/* Gives the usual settings if there are none. If they are damaged it sets them
 * aside, gives the usual ones, and fails. */
bool settings_load(struct app_settings *settings, struct error *error);

/* Other programs share the settings. `stored` is how they were when last read
 * or written, and only what has changed since then is taken in, or saved. */
void settings_catch_up(struct app_settings *settings,
                       struct app_settings *stored);
bool settings_save(struct app_settings *settings, struct app_settings *stored,
                   struct error *error);

#endif
