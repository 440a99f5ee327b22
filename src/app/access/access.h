/* Playing by voice, and without sight. */
#ifndef PARLOUR_APP_ACCESS_ACCESS_H
#define PARLOUR_APP_ACCESS_ACCESS_H

#include "app/i18n/translate.h"
#include "app/platform/speech.h"
#include "app/shell/shell.h"
#include "play/requests.h"

/* A command, as a value for a translated sentence. */
#define IN_ENGLISH(words) (ENGLISH_BEGINS words ENGLISH_ENDS)

/* What has been said, so that each thing is said once. */
struct narration {
    struct text latest; /* for "repeat" */
    struct phrase focus;
    int cursor;
    int page;
    const struct dialog_type *dialog;
    int game; /* the play's serial */
    int turn_node;
    int handover_node;
    int refusals;
    struct clock_watch clock;
    bool is_speaking;
};

struct voice_input {
    struct dialogue dialogue;
    struct listener_status status;
    int game; /* that the recogniser expects moves of */
    int node;
    bool key_is_down;
    bool key_had_speech;
    double key_down_at;
    bool wants_hands_free; /* once the notice is accepted */
    bool told_of_english;
    bool told_of_stand_in; /* for the chosen microphone */
    double retry_at;       /* while hands-free lacks a microphone; else 0 */
    struct text microphones;
};

/* Starts as {0}, but for its pointers. */
struct accessibility {
    struct shell *shell;
    struct ui *ui;
    struct app_settings *settings;
    struct remarks *remarks;
    struct play *play;
    struct viewing *viewing;
    struct narration narration;
    struct voice_input input;
};

/* narration.c */

/* After a frame's pass. Returns the seconds until it should be called again. */
double narration_update(struct accessibility *access);

/* The game waits, so that nothing is said over anything else. */
bool access_holds_game(const struct accessibility *access);
void set_speaking(struct accessibility *access, bool on);

/* Every text on the screen, or in its dialog. */
void read_all_texts(struct accessibility *access);

/* A square of the board as it is seen, with what can be done there. */
struct phrase describe_cell(const struct accessibility *access, int seen_cell);

/* listening.c */
double listening_update(struct accessibility *access);
void listen_once(struct accessibility *access); /* or stop */
void set_hands_free(struct accessibility *access, bool on);
void take_listening_key(struct accessibility *access,
                        const struct event *event);

/* Empty if the app is in English. */
struct phrase english_notice(void);

/* Makes the recogniser ready for the position, and for any answer that is due.
 */
void expect_words(struct accessibility *access);

/* requests.c: what a person says, types, or asks by a key. */
struct game_view speakers_view(const struct accessibility *access);

/* False if it was other talk. */
bool obey_hearing(struct accessibility *access, const struct hearing *hearing);
void obey_words(struct accessibility *access, const char *words);
void take_question_key(struct accessibility *access,
                       int key); /* on any screen */
void ask_about_draw(struct accessibility *access);

/* controls.c */
void microphone_button(struct accessibility *access, struct rect rect);
void voice_menu_rows(struct accessibility *access, struct rect *area);
void choose_access(struct accessibility *access, struct rect *area);
void ask_for_move(struct accessibility *access);
void ask_for_consent(
    struct accessibility *access); /* to a browser's recogniser */

/* mirror.c */
void mirror_app(const struct accessibility *access);

#endif
