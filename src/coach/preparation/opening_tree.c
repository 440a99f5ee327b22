#include "coach/preparation/opening_tree.h"

#include "coach/collection/symmetry.h"

#include <stdlib.h>
#include <string.h>

struct next_branch {
    int parent;
    struct played_move played;
};

struct growth {
    struct opening_tree *tree;
    const struct game_collection *collection;
    const struct search_results *among;
    struct tree_limits limits;
    struct search_results found;
    struct text candidates; /* of struct next_branch, the oldest first */
};

/* Makes candidates of the moves that were played at a new node. */
static bool look_beyond(struct growth *growth,
                        const struct record_cursor *cursor, struct error *error)
{
    struct branch *branches = growth->tree->branches;
    struct branch *branch = &branches[cursor->node];
    struct search_query query = {.position = &cursor->state,
                                 .among = growth->among};
    branch->key = position_key(&cursor->state);
    while (branches[branch->same_as].key != branch->key) {
        branch->same_as++;
    }
    if (branch->same_as != cursor->node) {
        branch->games_here = branches[branch->same_as].games_here;
        return true;
    }
    if (!collection_search(growth->collection, query, &growth->found, error)) {
        return false;
    }
    branch->games_here = growth->found.all.games;
    const struct played_moves *lists[] = {&growth->found.played,
                                          &growth->found.faced};
    for (int list = 0; branch->plies < growth->limits.plies && list < 2;
         list++) {
        for (int i = 0; i < lists[list]->count; i++) {
            struct next_branch candidate = {cursor->node, lists[list]->at[i]};
            text_add_bytes(&growth->candidates, &candidate, sizeof candidate);
        }
    }
    return !growth->candidates.failed || FAIL_NO_MEMORY(error);
}

/* Takes out the most played. False if there is none. */
static bool take_candidate(struct growth *growth, struct next_branch *taken)
{
    struct next_branch *all = (void *)growth->candidates.data;
    size_t count = growth->candidates.length / sizeof *all;
    bool is_full = growth->tree->record.node_count > growth->limits.moves;
    size_t best = count;
    for (size_t i = 0; i < count; i++) {
        if ((!is_full || all[i].parent == RECORD_ROOT) &&
            (best == count ||
             all[i].played.outcomes.games > all[best].played.outcomes.games)) {
            best = i;
        }
    }
    if (best == count) {
        return false;
    }
    *taken = all[best];
    memmove(all + best, all + best + 1, (count - best - 1) * sizeof *all);
    growth->candidates.length -= sizeof *all;
    return true;
}

static bool grow(struct growth *growth, const struct game_state *start,
                 struct error *error)
{
    struct opening_tree *tree = growth->tree;
    struct record_cursor cursor;
    struct next_branch next;
    if (!record_begin(&tree->record, start, &cursor, error) ||
        !look_beyond(growth, &cursor, error)) {
        return false;
    }
    tree->branches[RECORD_ROOT].outcomes = growth->found.all;
    while (take_candidate(growth, &next)) {
        cursor = record_cursor_at(&tree->record, next.parent);
        if (!record_play(&tree->record, &cursor, &next.played.move, error)) {
            return false;
        }
        tree->branches[cursor.node] =
            (struct branch){next.played.outcomes,
                            .plies = tree->branches[next.parent].plies + 1};
        if (!look_beyond(growth, &cursor, error)) {
            return false;
        }
    }
    return true;
}

bool opening_tree_build(struct opening_tree *tree,
                        const struct game_collection *collection,
                        const struct search_results *among,
                        const struct game_state *start,
                        struct tree_limits limits, struct error *error)
{
    if (!collection_adapter_for(start->game)) {
        return FAIL(error, "games of %s cannot be searched by position",
                    start->game->title);
    }
    struct growth *growth = calloc(1, sizeof *growth);
    tree->branches = calloc((size_t)limits.moves + GAME_MAX_ACTIONS + 1,
                            sizeof *tree->branches);
    if (!growth || !tree->branches) {
        free(growth);
        return FAIL_NO_MEMORY(error);
    }
    growth->tree = tree;
    growth->collection = collection;
    growth->among = among;
    growth->limits = limits;
    bool ok = grow(growth, start, error);
    search_results_free(&growth->found);
    text_free(&growth->candidates);
    free(growth);
    return ok;
}

void opening_tree_free(struct opening_tree *tree)
{
    record_free(&tree->record);
    free(tree->branches);
    tree->branches = NULL;
}

int node_after(const struct record *record, int node)
{
    const struct record_node *nodes = record->nodes;
    if (nodes[node].first_child != RECORD_NONE) {
        return nodes[node].first_child;
    }
    while (node != RECORD_ROOT && nodes[node].next_sibling == RECORD_NONE) {
        node = nodes[node].parent;
    }
    return nodes[node].next_sibling;
}
