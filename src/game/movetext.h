/* What PGN and PDN share: tags, results, and moves with their comments and
 * variations. */
#ifndef PARLOUR_GAME_MOVETEXT_H
#define PARLOUR_GAME_MOVETEXT_H

#include "base/scanner.h"
#include "game/format.h"

/* Reads [Name "value"], where the quotes may be curly, single or left out. */
bool movetext_read_tag(struct scanner *scanner, struct text *name,
                       struct text *value, struct error *error);

/* For the tag at `at`: its end, or its line's if it is faulty; whether it has a
 * name; and where its value starts. */
const char *movetext_tag_end(const char *at);
bool movetext_is_tag(const char *at, const char *name);
const char *movetext_tag_value(const char *at);

/* The tags of a game so far. Starts as {0}. */
struct movetext_header {
    const char *first;
    bool has_position;
};

/* Notes a tag, unless it starts the next game of a list of positions. */
bool movetext_starts_again(struct movetext_header *header, const char *tag);

/* Sets a tag by our name for it, unless its value is empty or "?". */
bool movetext_set_tag(struct record *record, const struct game *game,
                      const char *name, const char *value, struct error *error);

/* The end of the brackets at `at` if they hold prose and not a variation; else
 * NULL. */
const char *movetext_prose_end(const char *at);

/* Fails past FORMAT_MAX_TOKEN. */
bool movetext_check_length(size_t length, struct error *error);

/* Reads "12.5", "1:05" or "1:00:05", and steps over it. It is 0 if absurd. */
double movetext_read_seconds(const char **text);

/* Adds a comment to a node. It may start with the move's time, as
 * "[%emt 0:00:05.2]". It is trimmed in place; NULL means that memory ran out.
 */
bool movetext_comment(struct record *record, int node, char *comment,
                      struct error *error);

/* Marks, as "!?" or "$3", are the first lines of a comment. This is the length
 * of the line at `comment` if it is one, or 0. */
size_t movetext_mark_length(const char *comment, bool is_first);

/* Adds the mark from `mark` to `end`. */
bool movetext_mark(struct record *record, int node, const char *mark,
                   const char *end, struct error *error);

/* Where a reader is among the variations. Starts as {0}; free its preface. */
struct movetext_place {
    struct variations variations;
    bool awaits_first_move;
    struct text preface;
};

/* A reader reports each comment and bracket, and each move once it is played.
 */
bool movetext_take_comment(struct movetext_place *place, struct record *record,
                           int node, char *comment, struct error *error);
bool movetext_take_bracket(struct movetext_place *place, char bracket,
                           struct record *record, struct record_cursor *cursor,
                           struct error *error);

/* Where a move number like "12)" ends, or NULL. In a variation that bracket
 * would close it. */
const char *movetext_number_end(const char *at);

/* Steps over what people type between moves: numbers, marks and remarks. */
const char *movetext_next_move(const char *at);

/* Whether the score that stops at `end` is alone in brackets and last in its
 * game, and so is the result. Any other in brackets is a comment. */
bool movetext_brackets_result(const struct movetext_place *place,
                              const char *end);
bool movetext_take_move(struct movetext_place *place, struct record *record,
                        int node, struct error *error);

/* A NULL value is written as "?". */
void movetext_write_tag(const char *name, const char *value, struct text *out);

/* Writes the tags that `leading` names, which ends with NULL, then the result,
 * then the rest but for those that the start gives. */
void movetext_write_tags(const struct record *record,
                         const char *const *leading, const char *result,
                         struct text *out);

struct movetext_style {
    void (*write_move)(const struct game_state *state,
                       const struct action *action, struct text *out);
    void (*write_comment)(const char *comment, struct text *out);
};

/* Writes the game as played with its variations, then the result. Calls are
 * left out, and an ending is only in the result. */
void movetext_write(const struct record *record,
                    const struct movetext_style *style, int first_seat,
                    const char *result, struct text *out);

#endif
