/* The record of a game: a start, tags, and a tree of legal actions. */
#ifndef PARLOUR_GAME_RECORD_H
#define PARLOUR_GAME_RECORD_H

#include "game/game.h"

enum {
    RECORD_ROOT = 0, /* the node of the start, which has no action */
    RECORD_NONE = -1,
    RECORD_MAX_NODES = 1 << 20,
    RECORD_MAX_TAGS = 256,
};

/* What a node keeps only so that a file can be given back whole. */
enum record_aside {
    ASIDE_PREFACE, /* the comment before a variation's first move */
    ASIDE_SGF,     /* properties, as written, that mean nothing to Parlour */
    ASIDE_COUNT
};

/* Where a file does not settle a game's rules, this tag names the games that
 * fit, with the one that was taken first. */
#define TAG_RULES_THAT_FIT "RulesThatFit"

struct record_node {
    struct action action;
    double seconds;        /* of thought before it; 0 if unknown */
    char *comment;         /* or NULL */
    size_t comment_length; /* so that adding a line need not measure it */
    struct text *asides;   /* ASIDE_COUNT of them, or NULL */
    int turn; /* before it; not its own seat, if it was out of turn */
    int parent;
    int first_child; /* the main continuation */
    int next_sibling;
};

/* Tags have PGN's names: Event, Site, Date, and each seat's name. */
struct record_tag {
    char *name;
    char *value;
};

/* Starts as {0}, which record_free() accepts. */
struct record {
    struct game_state start;
    struct record_node *nodes;
    int node_count;
    int node_capacity;
    /* The game as played runs through first children from the root to here.
     * What lies beyond was taken back. */
    int end;
    struct record_tag *tags;
    int tag_count;
    int result_at; /* the end that a Result tag speaks of */
    int line;      /* where it starts in its file, or 0 */
};

/* A place in a record, with the state there. */
struct record_cursor {
    int node;
    struct game_state state;
};

/* Gives a record its start, keeping its tags, and puts `cursor` there. */
bool record_begin(struct record *record, const struct game_state *start,
                  struct record_cursor *cursor, struct error *error);
void record_free(struct record *record);

/* Makes a zeroed record a copy of another. Free it even after a failure. */
bool record_copy(struct record *copy, const struct record *record,
                 struct error *error);

/* Sets or replaces a tag. Line breaks in the value become spaces. */
bool record_set_tag(struct record *record, const char *name, const char *value,
                    struct error *error);

/* NULL if there is none. It lasts until the tag is set again. */
const char *record_tag(const struct record *record, const char *name);

/* The result as a file wrote it, where that says more than the actions do. NULL
 * if there is none, or if the game has since been taken to another end. */
const char *record_written_result(const struct record *record);

/* Adds a line to an aside, which is "" at first. */
bool record_add_aside(struct record *record, int node, enum record_aside kind,
                      const char *line, struct error *error);
const char *record_aside(const struct record *record, int node,
                         enum record_aside kind);

/* Adds to a node's comment. */
bool record_comment(struct record *record, int node, const char *comment,
                    struct error *error);

/* Replaces it; "" removes it. */
bool record_set_comment(struct record *record, int node, const char *comment,
                        struct error *error);

/* Checks an action, adds it after the cursor unless it is there already, and
 * moves the cursor to it. The first action added at the end extends the game;
 * any other is a variation. */
bool record_play(struct record *record, struct record_cursor *cursor,
                 const struct action *action, struct error *error);

/* For a reader that follows the position itself: adds a legal move of the seat
 * on turn in the same way. Returns its node, or RECORD_NONE. */
int record_add_move(struct record *record, int parent,
                    const struct action *move, struct error *error);

/* Reads the action at *text, steps over it and plays it, after an implied move
 * if the text left that out. */
bool record_play_text(struct record *record, struct record_cursor *cursor,
                      const char **text, struct error *error);

/* Makes the way to `node` the game as played. */
void record_set_end(struct record *record, int node);

/* Where first children lead from a node. */
int record_end_of_line(const struct record *record, int node);

/* Whether `node` is `ancestor` or comes after it. */
bool record_leads_to(const struct record *record, int ancestor, int node);

/* Deletes an action and all that follows it. Later nodes get new numbers, but
 * those on the way to it keep theirs. */
bool record_remove(struct record *record, int node, struct error *error);

/* Replays from the start, so it takes time in proportion to the node's depth.
 */
struct record_cursor record_cursor_at(const struct record *record, int node);

/* The node after `node` in the game as played, or RECORD_NONE. */
int record_next(const struct record *record, int node);

/* Moves a cursor to one of its node's children, or to a node that only offers
 * of a draw lie before. */
void record_enter(const struct record *record, struct record_cursor *cursor,
                  int child);

/* Moves a cursor on through the game as played; false at its end. */
bool record_step(const struct record *record, struct record_cursor *cursor);

/* The state at the end of the game as played, short of a resignation or the
 * like. */
struct game_state record_last_position(const struct record *record);

#endif
