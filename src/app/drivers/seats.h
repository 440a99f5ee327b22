/* The seats as the app shows them, and as its set-up fills them. */
#ifndef PARLOUR_APP_DRIVERS_SEATS_H
#define PARLOUR_APP_DRIVERS_SEATS_H

#include "app/i18n/translate.h"
#include "app/scene/scene.h"
#include "app/store/settings.h"
#include "play/seats.h"

/* In a remote game, the player of each seat but ours. */
#define PLAYED_ELSEWHERE "elsewhere"

struct seat {
    char player[PLAYER_NAME_SIZE]; /* a computer player's name; empty for a
                                      person */
    struct phrase name;            /* to show */
    bool is_you;                   /* the only person, and nameless */
    bool is_elsewhere;
    bool is_absent;     /* from a remote game */
    struct phrase note; /* on such a seat: its rating, or its absence */
    int portrait;       /* NO_PORTRAIT for a person's from the settings */
    int tint;           /* of a robot */
};

/* The picture of a person at this screen, from 0 for its owner. */
int person_portrait(const struct setup *setup, int person);

/* Sets a seat's picture to a computer player's. */
void portray_computer(const struct game *game, const char *player, int index,
                      struct seat *seat);

/* Any player that the app cannot seat, such as an outside engine, becomes a
 * person. */
void seats_of_record(const struct record *record,
                     struct seat seats[GAME_MAX_SEATS]);

/* In a game that was played here, puts the names on show, such as "You", in
 * place of the players' own: for a copy that is to be printed or summed up. */
bool name_seats_as_shown(struct record *record, struct error *error);

/* The same choices for a game; but a clock or an opening that was chosen for
 * another family of games does not carry over. */
struct setup setup_for_game(const struct setup *setup, const char *game);

/* Starts a zeroed record with a set-up's game, seats and clock. */
bool record_of_setup(const struct setup *setup, struct record *record,
                     struct error *error);

/* The same for a table of two. */
bool record_of_two_seats(const struct setup *setup, struct record *record,
                         struct error *error);

/* How strong the strongest program is, from 0 to 1. */
float seats_strength(const struct game *game, const struct seat seats[2]);
float setup_strength(const struct setup *setup);

/* What tells a computer player from the others at a card table. */
const char *card_seat_name(int seat);

/* "Black" or "White". */
const char *seat_colour(const struct record *record, int seat);

/* NULL for a person or a level, or if the set-up's game has no such player. */
const struct opponent *setup_opponent(const struct setup *setup, int seat);

#endif
