/* A finished game, as the profile counts it. */
#ifndef PARLOUR_PROFILE_OUTCOME_H
#define PARLOUR_PROFILE_OUTCOME_H

#include "game/record.h"
#include "profile/figures.h"

enum opponent_kind { AGAINST_COMPUTER, AGAINST_REMOTE, AT_ONE_SCREEN };
enum verdict { VERDICT_LOSS, VERDICT_DRAW, VERDICT_WIN, VERDICT_NONE };

struct outcome {
    struct digest id;
    const struct game *game;
    enum opponent_kind opponent;
    enum verdict verdict; /* none where people share a screen */
    int level;            /* the computer's; 0 if its strength is not known */
    int share;            /* per cent of the others that the player beat */
    int hints;
    int undos;       /* that led to another move */
    bool played_out; /* nobody resigned, or ran out of time */
    uint64_t feats;  /* achievements; not kept in the entry */
    struct game_counts counts;
};

/* Gives a game with a person in it the tag by which it counts once, if that
 * person has yet to move from the start or a balanced opening. Takes the tag
 * away if the seats have changed. */
bool outcome_enter(struct record *record, bool has_opening,
                   struct error *error);

/* For a game whose computer is not at its usual strength. */
bool outcome_unrate(struct record *record, struct error *error);

/* The id by which a game counts; empty if it does not. */
struct digest outcome_id(const struct record *record);

/* Whether a game counts, is not over, and has had a person's move. */
bool outcome_is_awaited(const struct record *record);

/* The hints that a game has had, by its tag. They never become fewer. */
int outcome_hints(const struct record *record);
bool outcome_raise_hints(struct record *record, int hints, struct error *error);

/* Keeps a game from counting. */
bool outcome_withdraw(struct record *record, struct error *error);

/* False if the game is not over, or was not entered. */
bool outcome_of_game(const struct record *record, struct outcome *outcome);

struct remote_seat {
    const char *table;
    int seat;
    int hints;
    const char
        *computer;     /* the opponent's player, or NULL if any is a person */
    const int *places; /* as for game_ruling() */
};

/* The same for a game that was refereed elsewhere. */
bool outcome_of_remote_game(const struct record *record,
                            struct remote_seat seat, struct outcome *outcome);

static inline bool outcome_was_helped(const struct outcome *outcome)
{
    return outcome->hints > 0 || outcome->undos > 0;
}

/* What the game earns, apart from achievements. */
int outcome_diamonds(const struct outcome *outcome);

void outcome_write(const struct outcome *outcome, struct text *line);

/* False if the game is not one of this release's. */
bool outcome_read(const struct profile_entry *entry, struct outcome *outcome);

#endif
