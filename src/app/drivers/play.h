/* The game in the app: a table, its programs' thinking, what is on show, and
 * saving. Screens read this and call these; they hold no rules. */
#ifndef PARLOUR_APP_DRIVERS_PLAY_H
#define PARLOUR_APP_DRIVERS_PLAY_H

#include "app/drivers/practice.h"
#include "app/drivers/remote.h"
#include "app/drivers/seats.h"
#include "app/engine/client.h"
#include "app/messages/remarks.h"
#include "app/scene/scene.h"
#include "app/theme/sounds.h"
#include "coach/endings/forecast.h"
#include "game/offers.h"
#include "play/hand_over.h"
#include "play/hints.h"
#include "play/narration.h"
#include "profile/revision.h"

enum engine_status {
    THINKING_NOTHING,
    THINKING_MOVE,
    THINKING_HINT,
    THINKING_DONE,   /* the move waits for the last one to be seen */
    THINKING_FAILED, /* and is tried again after a while */
};

/* What a screen may offer for the game at the table. */
enum ability {
    CAN_UNDO = 1 << 0,
    CAN_HINT = 1 << 1,
    CAN_OFFER_DRAW = 1 << 2,
    CAN_PAUSE = 1 << 3,
    CAN_CLAIM = 1 << 4,    /* the win, as the other has gone */
    CAN_TALK = 1 << 5,     /* in any way */
    CAN_CHAT = 1 << 6,     /* with players elsewhere */
    CAN_SEE_LOG = 1 << 7,  /* of a protocol, in place of talk */
    CAN_SAVE = 1 << 8,     /* among the saved games */
    CAN_RESUME = 1 << 9,   /* from there */
    CAN_RESTART = 1 << 10, /* with no one else's consent */
    CAN_REMATCH = 1 << 11,
    CAN_LEAVE = 1 << 12,    /* with nobody left waiting */
    CAN_LEND = 1 << 13,     /* the table, to a lesson or the engine */
    CAN_SET_PACE = 1 << 14, /* say when a hand is shown, or the next dealt */
    CAN_PEEK = 1 << 15,     /* at a program's hand */
    CAN_SCORE = 1 << 16,    /* what is on the table counts for the profile */
    CAN_REPLAY = 1 << 17,   /* from its start, and skip to its end */
};

struct outcome;

/* Starts as {0}, but for the first four. */
struct play {
    struct remarks *remarks;
    struct sounds *sounds;
    const struct app_settings *settings;
    struct engine_client *engine;
    struct unsaved_game *unsaved; /* those that have left the table */
    int serial;                   /* differs for each game that is opened */
    int refusals;
    int places[GAME_MAX_SEATS]; /* zeros, unless a server has given a result */
    bool open;
    bool is_idle; /* it is being played elsewhere, so nothing happens here */
    struct table table;
    const struct scene *scene;
    struct seat seats[GAME_MAX_SEATS];
    char name[STORED_NAME_SIZE]; /* empty until it is saved */
    struct revision revision;
    const struct play_driver *driver; /* NULL unless it is open */
    struct remote remote;
    struct practice practice;
    bool paused; /* by the player, while programs play */

    /* The node on show, which is the table's unless the player has stepped
     * back. Its move is in motion from `moved_at` until `still_at`. */
    struct record_cursor shown;
    struct game_state before;
    double moved_at;
    double still_at;

    struct path route; /* the way that a person took it, if by every hop */
    int hops_seen;     /* of the move being played, as a person carried it */

    struct path carried; /* where the piece in a person's hand has been */
    double hopped_at;

    int viewer; /* at cards, the person who has the screen, or SEAT_NONE */
    bool deal_wanted; /* the scores have been seen */

    bool has_hint;
    struct action hint;
    struct forecast hint_forecast;

    enum engine_status thinking;
    struct player stand_in; /* hands the table the engine's move */
    struct action choice;
    double retry_at;
    double saved_at;
    bool save_failed;
};

/* Takes a record over. `name` is its name among the saved games, or NULL. */
void play_open(struct play *play, struct record *record, const char *name);
void play_open_remote(struct play *play, struct record *record,
                      const char *clock, struct remote remote);
void play_open_practice(struct play *play, struct record *record,
                        struct practice practice);
void play_close(struct play *play);

/* Moves the game on. Nothing happens, and no clock runs, unless it is
 * `attended`. Returns the seconds until it should be called again. */
double play_update(struct play *play, bool attended);

bool play_can(const struct play *play, enum ability ability);
/* False if the driver leaves it to the caller. */
bool play_request(struct play *play, enum play_request request);
/* The one seat that is played from here, or SEAT_NONE. */
int play_own_seat(const struct play *play);
/* False if the game is nothing to the profile. */
bool play_outcome(const struct play *play, struct outcome *outcome);
/* Whether seats have secrets, and whether they call out of turn. */
bool play_hides_hands(const struct play *play);
bool play_has_calls(const struct play *play);
/* Where people share the screen, hides the hand until one of them takes it. */
void play_cover(struct play *play);
/* The person who must be handed the screen, or SEAT_NONE. */
int play_next_viewer(const struct play *play);
/* What the chosen speed of a card game multiplies times by. */
float play_pace(const struct play *play);
/* See animate in struct table_type. */
void play_animate(struct play *play);

/* play_saving.c */

/* Saves the clocks as they stand. Moves are saved as they are made. */
void play_save(struct play *play);

/* Before the game is put away: a failure is told even if it has been before. */
bool play_save_or_tell(struct play *play);

/* Reopens the game if another program has saved a later state of it. */
bool play_catch_up(struct play *play);

/* Tries again for the game at the table, and for those that have left it. */
void play_save_again(struct play *play);

/* Closes the game as the app ends. See stored_rescue() for any unsaved one. */
void play_finish(struct play *play);

bool play_is_over(const struct play *play);

/* With a server's word on it, which may overrule the board. */
struct game_result play_result(const struct play *play);
bool play_is_overruled(const struct play *play);
bool play_is_live(const struct play *play); /* the latest position is on show */
people_set play_people(const struct play *play);
bool play_awaits_person(const struct play *play);

/* A person's actions. One that cannot be done says why in a remark. */
void play_at_cell(struct play *play, int cell);
void play_choose(struct play *play, const struct action *action);
void play_refuse(struct play *play, const char *why);

/* Each tells the player what came of it, and saves the game. */
void play_ask_hint(struct play *play);
void play_undo(struct play *play);
void play_redo(struct play *play);
void play_resign(struct play *play);
void play_call_draw(struct play *play, enum draw_call call);
void play_say(struct play *play, const char *words);

/* Where pieces are carried: one can be grasped and dropped, as well as pressed.
 */
bool play_can_grasp(const struct play *play, int cell);
void play_grasp(struct play *play, int cell);
void play_carry_to(struct play *play, int cell, bool dropped);
void play_put_back(struct play *play);

/* The seat that must answer an offer of a draw, or SEAT_NONE. */
int play_answering_seat(const struct play *play);

/* "Draw in 5 moves", while a rule counts down; else empty. */
struct phrase play_countdown(const struct play *play);

/* The seat that words come from and whose cards may be read out, or SEAT_NONE.
 */
int play_speaking_seat(const struct play *play);

/* `names` must last as long as the narrator. */
struct narrator play_narrator(const struct play *play,
                              const char *names[GAME_MAX_SEATS]);

void play_tell_hint(struct play *play); /* for the ear */

/* Shows a node of the game as played. */
void play_show(struct play *play, int node);

/* "f5" or "pass"; `state` is the one before it. */
struct phrase play_move_name(const struct game_state *state,
                             const struct action *action);

/* A seat's picture. */
int play_portrait(const struct play *play, int seat);

/* Why the game ended, in a sentence. */
struct phrase play_reason(const struct play *play);

#endif
