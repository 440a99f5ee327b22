/* Playing by voice, and without sight. */
#ifndef PARLOUR_APP_ACCESS_ACCESS_H
#define PARLOUR_APP_ACCESS_ACCESS_H

#include "app/i18n/translate.h"
#include "app/platform/speech.h"
#include "app/shell/shell.h"
#include "voice/words/dialogue.h"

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
    int clock_node;
    double clock_left;
    bool is_speaking;
};

struct attention {
    struct dialogue dialogue;
    struct listener_status status;
    int game; /* that the ears expect moves of */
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

/* Starts as {0}. */
struct accessibility {
    struct narration narration;
    struct attention attention;
};

/* narration.c */

/* After a frame's pass. Returns the seconds until it should be called again. */
double narration_update(struct app *app);

/* The game waits, so that nothing is said over anything else. */
bool access_holds_game(const struct app *app);
void set_speaking(struct app *app, bool on);

/* Every text on the screen, or in its dialog. */
void read_all_texts(struct app *app);

/* A square of the board as it is seen, with what can be done there. */
struct phrase describe_cell(const struct app *app, int seen_cell);

/* listening.c */
double listening_update(struct app *app);
void listen_once(struct app *app); /* or stop */
void set_hands_free(struct app *app, bool on);
void take_listening_key(struct app *app, const struct event *event);

/* Empty if the app is in English. */
struct phrase english_notice(void);

/* Makes the ears ready for the position, and for any answer that is due. */
void expect_words(struct app *app);

/* orders.c: what a person says, types, or asks by a key. */
struct game_view speakers_view(const struct app *app);

struct dialogue *current_dialogue(struct app *app);

/* False if it was other talk. */
bool obey_hearing(struct app *app, const struct hearing *hearing);
void obey_words(struct app *app, const char *words);
void take_question_key(struct app *app, int key); /* on any screen */
void ask_about_draw(struct app *app);

/* controls.c */
void microphone_button(struct app *app, struct rect rect);
void voice_menu_rows(struct app *app, struct rect *area);
bool choose_access(struct app *app, struct rect *area);
void ask_for_move(struct app *app);
void ask_for_consent(struct app *app); /* to a browser's recogniser */

/* mirror.c */
void mirror_app(const struct app *app);

#endif
