#include "coach/analysis/notebook.h"

#include <stdlib.h>
#include <string.h>

struct copying {
    const struct record *source;
    int wanted; /* of its nodes */
    int found;  /* the copy of that */
    int end;    /* and of its end */
    struct record *copy;
    struct error *error;
};

/* A call is left out, unless it ends the game in a draw. */
static bool copy_node(struct copying *copying, int node,
                      struct record_cursor *from, struct record_cursor *to)
{
    const struct record_node *own = &copying->source->nodes[node];
    struct action action = own->action;
    record_enter(copying->source, from, node);
    if (action.kind == ACTION_CALL && game_turn(&from->state) == SEAT_NONE) {
        action = (struct action){action.seat, ACTION_DRAW};
    }
    if (action.kind != ACTION_CALL) {
        if (!record_play(copying->copy, to, &action, copying->error)) {
            return false;
        }
        copying->copy->nodes[to->node].seconds = own->seconds;
    }
    copying->found = node == copying->wanted ? to->node : copying->found;
    copying->end = node == copying->source->end ? to->node : copying->end;
    return !own->comment || record_comment(copying->copy, to->node,
                                           own->comment, copying->error);
}

/* Copies all that follows `from`. Only a variation takes room on the stack. */
static bool copy_lines(struct copying *copying, struct record_cursor from,
                       struct record_cursor to)
{
    const struct record_node *nodes = copying->source->nodes;
    for (int first; (first = nodes[from.node].first_child) != RECORD_NONE;) {
        int fork_from = from.node;
        int fork_to = to.node;
        if (!copy_node(copying, first, &from, &to)) {
            return false;
        }
        for (int other = nodes[first].next_sibling; other != RECORD_NONE;
             other = nodes[other].next_sibling) {
            struct record_cursor source =
                record_cursor_at(copying->source, fork_from);
            struct record_cursor copy =
                record_cursor_at(copying->copy, fork_to);
            if (!copy_node(copying, other, &source, &copy) ||
                !copy_lines(copying, source, copy)) {
                return false;
            }
        }
    }
    return true;
}

static void restore_end(struct record *record)
{
    record->end = record_end_of_line(record, RECORD_ROOT);
}

bool notebook_open(struct notebook *notebook, const struct record *source,
                   int node, struct error *error)
{
    struct record copy = {0};
    struct record_cursor start;
    struct copying copying = {source,      node,  RECORD_ROOT,
                              RECORD_ROOT, &copy, error};
    const char *comment = source->nodes[RECORD_ROOT].comment;
    bool ok =
        record_begin(&copy, &source->start, &start, error) &&
        (!comment || record_comment(&copy, RECORD_ROOT, comment, error)) &&
        copy_lines(&copying, start, start);
    for (int i = 0; ok && i < source->tag_count; i++) {
        ok = record_set_tag(&copy, source->tags[i].name, source->tags[i].value,
                            error);
    }
    if (!ok) {
        record_free(&copy);
        return false;
    }
    notebook_close(notebook);
    notebook->record = copy;
    record_set_end(&notebook->record, copying.end);
    restore_end(&notebook->record);
    notebook_go_to(notebook, copying.found);
    return true;
}

void notebook_close(struct notebook *notebook)
{
    record_free(&notebook->record);
    notebook->edited = false;
}

static bool is_move(const struct record *record, int node)
{
    return record->nodes[node].action.kind == ACTION_MOVE;
}

void notebook_go_to(struct notebook *notebook, int node)
{
    const struct record *record = &notebook->record;
    notebook->cursor = record_cursor_at(
        record, is_move(record, node) ? node : record->nodes[node].parent);
}

/* The first move among a node and its younger siblings. */
static int move_from(const struct record *record, int node)
{
    while (node != RECORD_NONE && !is_move(record, node)) {
        node = record->nodes[node].next_sibling;
    }
    return node;
}

int notebook_next(const struct notebook *notebook, int node)
{
    return move_from(&notebook->record,
                     notebook->record.nodes[node].first_child);
}

int notebook_last(const struct notebook *notebook)
{
    int node = notebook->cursor.node;
    while (notebook_next(notebook, node) != RECORD_NONE) {
        node = notebook_next(notebook, node);
    }
    return node;
}

static int find_child(const struct record *record, int parent,
                      const struct action *action)
{
    int node = record->nodes[parent].first_child;
    while (node != RECORD_NONE &&
           !action_same(&record->nodes[node].action, action)) {
        node = record->nodes[node].next_sibling;
    }
    return node;
}

int notebook_find(const struct notebook *notebook, const struct action *move)
{
    return find_child(&notebook->record, notebook->cursor.node, move);
}

int notebook_other_line(const struct notebook *notebook)
{
    const struct record *record = &notebook->record;
    for (int node = notebook->cursor.node; node != RECORD_ROOT;
         node = record->nodes[node].parent) {
        int other = move_from(record, record->nodes[node].next_sibling);
        other = other == RECORD_NONE
                    ? notebook_next(notebook, record->nodes[node].parent)
                    : other;
        if (other != node) {
            return other;
        }
    }
    return RECORD_NONE;
}

bool notebook_is_on_main_line(const struct notebook *notebook)
{
    return record_leads_to(&notebook->record, notebook->cursor.node,
                           notebook->record.end);
}

int notebook_count_from_here(const struct notebook *notebook)
{
    const struct record *record = &notebook->record;
    int count = 0;
    for (int node = notebook->cursor.node; node < record->node_count; node++) {
        count += node != RECORD_ROOT && is_move(record, node) &&
                 record_leads_to(record, notebook->cursor.node, node);
    }
    return count;
}

static bool is_within(const struct record *record, int node,
                      const struct record *other, int twin)
{
    const char *comment = record->nodes[node].comment;
    const char *twins = other->nodes[twin].comment;
    bool within = !comment || (twins && strstr(twins, comment));
    for (int child = record->nodes[node].first_child;
         within && child != RECORD_NONE;
         child = record->nodes[child].next_sibling) {
        int found = find_child(other, twin, &record->nodes[child].action);
        within = found != RECORD_NONE && is_within(record, child, other, found);
    }
    return within;
}

bool notebook_is_within(const struct notebook *notebook,
                        const struct record *other)
{
    const struct game_state *start = &notebook->record.start;
    return start->game == other->start.game &&
           memcmp(start->data, other->start.data, sizeof start->data) == 0 &&
           is_within(&notebook->record, RECORD_ROOT, other, RECORD_ROOT);
}

/* PGN and PDN have no place for moves after an ending. */
static bool reopen(struct notebook *notebook, struct error *error)
{
    static const char *const results[] = {"1/2-1/2", "1-0", "0-1"};
    struct record *record = &notebook->record;
    int here = notebook->cursor.node;
    int ending = record->nodes[here].first_child;
    if (ending == RECORD_NONE || is_move(record, ending)) {
        return true;
    }
    struct record_cursor end = record_cursor_at(record, ending);
    const char *comment = record->nodes[ending].comment;
    return record_comment(record, here,
                          results[game_result(&end.state).winner + 1], error) &&
           (!comment || record_comment(record, here, comment, error)) &&
           record_remove(record, ending, error);
}

bool notebook_play(struct notebook *notebook, const struct action *move,
                   struct error *error)
{
    struct game_state trial = notebook->cursor.state;
    bool is_new = notebook_find(notebook, move) == RECORD_NONE;
    bool ok = game_play(&trial, move, error) &&
              (!is_new || reopen(notebook, error)) &&
              record_play(&notebook->record, &notebook->cursor, move, error);
    notebook->edited |= ok && is_new;
    restore_end(&notebook->record);
    return ok;
}

void notebook_promote(struct notebook *notebook)
{
    notebook->edited |= !notebook_is_on_main_line(notebook);
    record_set_end(&notebook->record, notebook->cursor.node);
    restore_end(&notebook->record);
}

bool notebook_delete(struct notebook *notebook, struct error *error)
{
    int parent = notebook->record.nodes[notebook->cursor.node].parent;
    if (!record_remove(&notebook->record, notebook->cursor.node, error)) {
        return false;
    }
    restore_end(&notebook->record);
    notebook_go_to(notebook, parent);
    notebook->edited = true;
    return true;
}

bool notebook_set_comment(struct notebook *notebook, const char *comment,
                          struct error *error)
{
    const char *kept = notebook->record.nodes[notebook->cursor.node].comment;
    notebook->edited |= strcmp(kept ? kept : "", comment) != 0;
    return record_set_comment(&notebook->record, notebook->cursor.node, comment,
                              error);
}

static bool retrace_to(const struct record *source, int node,
                       struct record *record, struct record_cursor *cursor,
                       struct error *error)
{
    return node == RECORD_ROOT ||
           (retrace_to(source, source->nodes[node].parent, record, cursor,
                       error) &&
            record_play(record, cursor, &source->nodes[node].action, error));
}

bool notebook_retrace(const struct notebook *notebook, struct record *record,
                      struct record_cursor *cursor, struct error *error)
{
    *cursor = record_cursor_at(record, RECORD_ROOT);
    return retrace_to(&notebook->record, notebook->cursor.node, record, cursor,
                      error);
}
