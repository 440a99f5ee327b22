/* Who sits where, as a record's tags keep it, so that the terminal and the app
 * can go on with each other's games. */
#ifndef PARLOUR_PLAY_SEATS_H
#define PARLOUR_PLAY_SEATS_H

#include "table/table.h"

enum { PLAYER_NAME_SIZE = 16 };

/* A bit for each seat that a person plays from this screen or terminal. */
typedef unsigned people_set;

people_set people_at(const struct table *table);
bool is_person(people_set people, int seat); /* any seat, or SEAT_NONE */
int count_people(people_set people);
int first_person(people_set people); /* 0 if there is none */
int lone_person(people_set people);  /* SEAT_NONE unless there is just one */

/* Whom a resignation or a remark comes from: the person on turn, or else the
 * first. SEAT_NONE if there is none. */
int acting_person(const struct game_state *state, people_set people);

/* A seat's computer player by the record; empty for a person, and for any that
 * is not built in. */
void seat_player(const struct record *record, int seat,
                 char player[PLAYER_NAME_SIZE]);

/* Names a seat after its player: "human", "level 3" or "classic". */
bool name_seat_after(struct record *record, int seat, const char *player,
                     struct error *error);

/* Starts a zeroed record. A person's player is NULL or empty, and so may be a
 * name; `clock` may be NULL. */
bool record_of_seats(struct record *record, const struct game_state *start,
                     const char *const *players, const char *const *names,
                     const char *clock, struct error *error);

/* Plays a balanced opening, from 1, and keeps its number for a rematch. */
bool record_play_ballot(struct record *record, int number, struct error *error);

/* Starts a zeroed record from another's start, opening and terms, with two
 * seats swapped. */
bool record_of_rematch(const struct record *last, struct record *record,
                       struct error *error);

#endif
