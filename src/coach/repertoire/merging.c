#include "coach/repertoire/merging.h"

#include "coach/collection/adapter.h"
#include "coach/preparation/opening_tree.h"

#include <stdlib.h>
#include <string.h>

bool lines_step(const struct record *record, struct record_cursor *cursor)
{
    int next = node_after(record, cursor->node);
    if (next != RECORD_NONE && record->nodes[next].parent == cursor->node) {
        record_enter(record, cursor, next);
    } else if (next != RECORD_NONE) {
        *cursor = record_cursor_at(record, next);
    }
    return next != RECORD_NONE;
}

static int node_with(const struct record *tree, const struct game_state *state)
{
    const struct collection_adapter *adapter =
        collection_adapter_for(state->game);
    struct record_cursor at = {RECORD_ROOT, tree->start};
    uint64_t key = adapter->key(state);
    while (adapter->key(&at.state) != key) {
        if (!lines_step(tree, &at)) {
            return RECORD_NONE;
        }
    }
    return at.node;
}

static bool merge_notes(struct record *tree, int place,
                        const struct record *record, int node,
                        struct error *error)
{
    const char *comment = record->nodes[node].comment;
    const char *known = tree->nodes[place].comment;
    const char *preface = record_aside(record, node, ASIDE_PREFACE);
    if (comment && !(known && strstr(known, comment)) &&
        !(known && strstr(comment, known)
              ? record_set_comment
              : record_comment)(tree, place, comment, error)) {
        return false;
    }
    return strstr(record_aside(tree, place, ASIDE_PREFACE), preface) ||
           record_add_aside(tree, place, ASIDE_PREFACE, preface, error);
}

static bool find_root(struct record *tree, const struct game_state *start,
                      int *root, struct error *error)
{
    struct record_cursor cursor;
    if (!collection_adapter_for(start->game)) {
        return FAIL(error, "a repertoire is for Othello or draughts");
    }
    if (!tree->nodes && !record_begin(tree, start, &cursor, error)) {
        return false;
    }
    if (tree->start.game != start->game) {
        return FAIL(error, "these moves are of %s, and the repertoire is of %s",
                    tr(start->game->title), tr(tree->start.game->title));
    }
    *root = node_with(tree, start);
    return *root != RECORD_NONE ||
           FAIL(error, "these moves start from a position that is not in the "
                       "repertoire");
}

bool lines_merge(struct record *tree, const struct record *record,
                 struct error *error)
{
    int *places = calloc((size_t)record->node_count, sizeof *places);
    bool ok = places ? find_root(tree, &record->start, places, error)
                     : FAIL_NO_MEMORY(error);
    for (int node = RECORD_ROOT; ok && node != RECORD_NONE;
         node = node_after(record, node)) {
        const struct record_node *entry = &record->nodes[node];
        if (node != RECORD_ROOT) {
            places[node] = entry->action.kind == ACTION_MOVE
                               ? record_add_move(tree, places[entry->parent],
                                                 &entry->action, error)
                               : places[entry->parent];
        }
        ok = places[node] != RECORD_NONE &&
             merge_notes(tree, places[node], record, node, error);
    }
    free(places);
    return ok;
}

struct merger {
    struct record *tree;
    struct error *error;
    bool failed;
};

static bool merge_game(void *context, struct record *record,
                       const struct error *fault)
{
    struct merger *merger = context;
    merger->failed =
        !record || !lines_merge(merger->tree, record, merger->error);
    if (!record) {
        *merger->error = *fault;
    } else if (merger->failed) {
        merger->error->line = record->line;
    }
    return !merger->failed;
}

bool lines_merge_file(struct record *tree, const struct text *bytes,
                      struct game_source source, struct error *error)
{
    struct merger merger = {tree, error, false};
    source.on_game = merge_game;
    source.context = &merger;
    if (!source.game && tree->nodes) {
        source.game = tree->start.game;
        source.game_if_it_fits = true;
    }
    return game_file_parse(&source, bytes, error) && !merger.failed;
}
