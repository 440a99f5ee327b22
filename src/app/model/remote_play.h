/* The part of struct play that follows a game refereed elsewhere.
 *
 * The referee's actions are listed as they come, and shown at the eye's pace. A
 * person's own move is shown at once, as a guess that the list confirms or
 * undoes. */
#ifndef PARLOUR_APP_MODEL_REMOTE_PLAY_H
#define PARLOUR_APP_MODEL_REMOTE_PLAY_H

#include "game/record.h"

struct play;

enum remote_wish {
    WISH_ACT,
    WISH_OFFER_DRAW,
    WISH_ACCEPT_DRAW,
    WISH_DECLINE_DRAW
};

struct remote {
    /* Set by the owner. A game is remote if it has `send`. */
    void (*send)(void *context, enum remote_wish wish, const char *action,
                 int ply);
    void *context;
    int seat;       /* ours, or SEAT_NONE */
    bool is_direct; /* with no server: no phrases, no draws, and we keep the
                       record */
    bool allows_hints;
    bool replaying;             /* a game that is over, from its start */
    bool halted;                /* it will not go on */
    int offerer;                /* of a draw, or SEAT_NONE */
    bool may_claim;             /* the win, as the other has gone */
    int places[GAME_MAX_SEATS]; /* zeros until the server gives its result */
    double turn_began;
    double stopped_at; /* the clock; 0 while it runs */

    struct remote_action {
        char *text;
        double seconds;
    } * actions;
    int count;
    int followed;
    bool has_guess;
};

/* False if memory runs out. */
bool remote_add(struct remote *remote, const char *action, double seconds);
void remote_free(struct remote *remote);

/* Goes to the end of the list without a show. */
void remote_catch_up(struct play *play);

/* The referee has refused it. */
void remote_drop_guess(struct play *play);

/* These are for the rest of struct play. */
double remote_update(struct play *play);
bool remote_is_settled(const struct remote *remote);
void remote_act(struct play *play, const struct action *action);

#endif
