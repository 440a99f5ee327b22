#include "train/book/lines.h"

#include <stdlib.h>

static bool add_line(struct book_lines *lines, const struct game_state *start,
                     struct book_line line, struct error *error)
{
    if (lines->count == BOOK_MOST_LINES) {
        return FAIL(error, "a book grows from at most %d lines at a time",
                    BOOK_MOST_LINES);
    }
    if (lines->count == lines->capacity) {
        int capacity = 2 * lines->capacity + 16;
        struct book_line *at =
            realloc(lines->at, (size_t)capacity * sizeof *at);
        if (!at) {
            return FAIL_NO_MEMORY(error);
        }
        lines->at = at;
        lines->capacity = capacity;
    }
    struct text position = {0};
    if (!game_is_at_start(start)) {
        start->game->write_position(start, &position);
    }
    line.start = position.data;
    lines->at[lines->count++] = line;
    return !position.failed || FAIL_NO_MEMORY(error);
}

/* False if the action is no move here, as one after the game's end is not. */
static bool extend(struct book_line *line, const struct game_state *state,
                   const struct action *action)
{
    struct action legal[GAME_MAX_ACTIONS];
    int count = game_actions(state, game_turn(state), ACTION_MOVE, legal);
    for (int i = 0; i < count; i++) {
        if (action_same(&legal[i], action)) {
            line->moves[line->count++] = (uint8_t)i;
            return true;
        }
    }
    return false;
}

struct game_walk {
    struct book_lines *lines;
    const struct record *record;
    int plies;
    struct error *error;
};

static bool add_from(const struct game_walk *walk, int node,
                     const struct game_state *state, struct book_line line)
{
    const struct record_node *nodes = walk->record->nodes;
    int count = walk->lines->count;
    while (nodes[node].first_child != RECORD_NONE &&
           nodes[nodes[node].first_child].action.kind == ACTION_CALL) {
        node = nodes[node].first_child; /* an offer of a draw */
    }
    for (int child = nodes[node].first_child;
         child != RECORD_NONE && line.count < walk->plies;
         child = nodes[child].next_sibling) {
        struct book_line longer = line;
        struct game_state after = *state;
        if (extend(&longer, state, &nodes[child].action)) {
            game_apply(&after, &nodes[child].action);
            if (!add_from(walk, child, &after, longer)) {
                return false;
            }
        }
    }
    return walk->lines->count > count ||
           add_line(walk->lines, &walk->record->start, line, walk->error);
}

bool book_lines_add_game(struct book_lines *lines, const struct record *record,
                         int plies, struct error *error)
{
    return add_from(&(struct game_walk){lines, record, plies, error},
                    RECORD_ROOT, &record->start, (struct book_line){0});
}

bool book_lines_add_way(struct book_lines *lines, const struct record *record,
                        struct error *error)
{
    struct book_line line = {0};
    struct record_cursor cursor = {RECORD_ROOT, record->start};
    for (struct game_state before = cursor.state; record_step(record, &cursor);
         before = cursor.state) {
        if (line.count == BOOK_LONGEST_LINE) {
            return FAIL(error, "a book's line has at most %d moves",
                        BOOK_LONGEST_LINE);
        }
        extend(&line, &before, &record->nodes[cursor.node].action);
    }
    line.first_root = line.count;
    return game_turn(&cursor.state) == SEAT_NONE
               ? FAIL(error, "the game is over, so no line goes on from there")
               : add_line(lines, &record->start, line, error);
}

void book_lines_free(struct book_lines *lines)
{
    for (int i = 0; i < lines->count; i++) {
        free(lines->at[i].start);
    }
    free(lines->at);
}

struct action book_line_move(const struct book_line *line, int ply,
                             const struct game_state *state)
{
    struct action legal[GAME_MAX_ACTIONS];
    game_actions(state, game_turn(state), ACTION_MOVE, legal);
    return legal[line->moves[ply]];
}
