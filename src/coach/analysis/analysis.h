/* An ever deeper score and line for every legal move of a position.
 *
 * The work is cut into slices, each a job and an answer in text, so that the
 * engine can be on another thread or in Web Workers. A search that a slice cuts
 * short goes on in the next, as the engine's table keeps what it had found. */
#ifndef PARLOUR_COACH_ANALYSIS_ANALYSIS_H
#define PARLOUR_COACH_ANALYSIS_ANALYSIS_H

#include "coach/lines/lines.h"
#include "game/record.h"

/* The seconds of a slice: the first, and the usual one while answers come. */
#define ANALYSIS_FIRST_SLICE 0.016
#define ANALYSIS_SLICE 0.256

/* Starts as {0}. */
struct analysis {
    struct game_state state;
    int serial; /* tells its answers from those about an earlier position */
    /* Every move. Until one has a score, its step is 0. */
    struct lines lines;
    double slice;
};

/* Lists a position's moves, none of them scored yet; on failure none at all. */
bool analysis_begin(struct analysis *analysis, const struct game_state *state,
                    struct error *error);
void analysis_free(struct analysis *analysis);

bool analysis_is_exact(const struct analysis *analysis);

/* Whether a move could be searched more deeply. */
bool analysis_can_deepen(const struct analysis *analysis);

/* Adds the next slice's job. `record` ends at its position, as the rules of a
 * draw count the moves before. */
void analysis_write_job(const struct analysis *analysis,
                        const struct record *record, struct text *job);

struct analyst {
    struct player *player; /* STRONGEST_PLAYER, kept from job to job */
    bool (*should_stop)(void *context); /* may be NULL */
    void *context;
    /* Several may do one job, each its own share of the moves, counted from 0.
     * Their answers are joined by line breaks. */
    int share;
    int shares; /* 0: one */
};

bool analysis_do_job(const struct analyst *analyst, const char *job,
                     struct text *answer, struct error *error);

/* Ignores an answer about another position. */
void analysis_take_answer(struct analysis *analysis, const char *answer);

/* All that it has found, in one line of text; and the way back, once it has
 * begun at the same position. Reading passes over what does not fit there. */
void analysis_write_found(const struct analysis *analysis, struct text *out);
void analysis_read_found(struct analysis *analysis, const char *text);

#endif
