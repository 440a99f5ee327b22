/* What the shell holds. Only the shell and main may include this. */
#ifndef PARLOUR_APP_SHELL_STATE_H
#define PARLOUR_APP_SHELL_STATE_H

#include "app/client/online.h"
#include "app/shell/shell.h"

enum { MAX_SCREENS = 24 };

struct screen_slot {
    const struct screen *type;
    void *state;
};

struct screens {
    struct screen_slot list[MAX_SCREENS + 1]; /* then one with no type */
    const struct screen_slot *stack[MAX_SCREENS];
    int depth;
    int turns; /* of the page, so far */
};

struct saving {
    struct app_settings stored_settings;
    struct app_settings settled_settings; /* before writes that may be undone */
    struct app_settings seen_settings;    /* when saving was last tried */
    double settings_saved_at;
    char noted_game[STORED_NAME_SIZE]; /* that we last made the last game */
    bool settings_unsaved;
    bool store_is_failing;
    bool warned_of_closing;
    double saves_again_at; /* 0 while all is saved */
    double caught_up_at;
    double touched_at;
};

enum { INTAKE_ENCODINGS = 13, SAMPLE_SIZE = 96 };

/* Starts as {0}. */
struct intake {
    struct incoming *files;
    int count;
    bool is_gathering; /* more may come, to be opened together */

    /* The answers so far, or NULL. */
    const char *encoding;
    const struct game *rules;

    /* The question: about the rules if `doubt` has games, else the encoding. */
    int subject;
    struct doubt doubt;
    char samples[INTAKE_ENCODINGS]
                [SAMPLE_SIZE]; /* empty for one that does not fit */
};

struct shell {
    struct ui *ui;
    struct app_settings *settings;
    struct remarks *remarks;
    struct play *play;
    struct online *online;
    struct viewing *viewing;
    void (*dispatch)(void *owner, const struct event *event);
    void *owner;
    struct graphics *graphics; /* NULL while the context is lost */
    bool slow;                 /* found to be, for the automatic quality */

    struct screens screens;
    struct scroll scroll;
    float strip;      /* the height that the page gives up to messages */
    bool strip_stays; /* until the page is turned */
    struct saving saving;
    struct intake intake;
    char put_aside[STORED_NAME_SIZE]; /* the game that practice has displaced */

    const struct dialog_type *dialog_type; /* NULL if none is open */
    void *dialog_context;
    struct dialog dialog;
    struct text_field field;
    bool is_opening;         /* the dialog is an opening_form() */
    struct phrase objection; /* to what is in that */
    struct phrase notice[2]; /* a title and its story */
    char *asked_name;
    int asked_person; /* for a picture */
    struct {
        struct text folder;
        struct text listing;
    } chooser;
};

/* Goes through the screens that have a hook. */
#define EACH_SCREEN_WITH(shell, each, hook)                                    \
    for (const struct screen_slot *(each) = (shell)->screens.list;             \
         (each)->type; (each)++)                                               \
        if ((each)->type->hook)

/* Opens a list of screens, which ends with NULL, and shows the first. False
 * without memory. Either way, shell_end() must follow. */
bool shell_begin(struct shell *shell, const struct screen *const *list,
                 const struct services *services);
void shell_end(struct shell *shell);

const struct screen_slot *top_screen(const struct shell *shell);

/* By an address; NULL if there is none. */
const struct screen_slot *find_screen(const struct shell *shell,
                                      const char *address);
void refresh_screen(struct shell *shell);

/* In each pass, after the screen. */
void run_dialog(struct shell *shell);

/* messages.c. In each pass, the first comes before the screen, and sets the
 * ui's room; the last comes after all else. */
void make_room_for_messages(struct shell *shell);
struct rect room_beside_messages(const struct shell *shell);
void draw_messages(struct shell *shell);

void intake_free(struct intake *intake);
void ask_for_encoding(struct shell *shell);
void ask_for_rules(struct shell *shell);

/* Whether something could not be saved, and would be lost with the app. */
bool has_unsaved_work(const struct shell *shell);

/* Tries at once. Failures that have been told are not told again. */
void save_again(struct shell *shell);

/* Before the app handles any event. */
void saving_watch(struct shell *shell, const struct event *event);

/* Returns the seconds until it should be called again. */
double saving_update(struct shell *shell);

#endif
