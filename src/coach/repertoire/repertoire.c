#include "coach/repertoire/repertoire.h"

#include "coach/collection/symmetry.h"
#include "coach/preparation/opening_tree.h"
#include "coach/repertoire/merging.h"

#include <stdlib.h>

static int by_key(const void *a, const void *b)
{
    const struct repertoire_place *one = a;
    const struct repertoire_place *other = b;
    if (one->key != other->key) {
        return one->key < other->key ? -1 : 1;
    }
    return one->rank - other->rank;
}

bool repertoire_open(struct repertoire *repertoire, const struct record *source,
                     struct error *error)
{
    struct record *record = &repertoire->record;
    if (!lines_merge(record, source, error)) {
        return false;
    }
    size_t count = (size_t)record->node_count;
    repertoire->keys = calloc(count, sizeof *repertoire->keys);
    repertoire->places = calloc(count, sizeof *repertoire->places);
    if (!repertoire->keys || !repertoire->places) {
        return FAIL_NO_MEMORY(error);
    }
    struct record_cursor at = {RECORD_ROOT, record->start};
    int rank = 0;
    do {
        repertoire->keys[at.node] = position_key(&at.state);
        repertoire->places[rank] =
            (struct repertoire_place){repertoire->keys[at.node], rank, at.node};
        rank++;
    } while (lines_step(record, &at));
    qsort(repertoire->places, count, sizeof *repertoire->places, by_key);
    return true;
}

void repertoire_close(struct repertoire *repertoire)
{
    record_free(&repertoire->record);
    free(repertoire->keys);
    free(repertoire->places);
    repertoire->keys = NULL;
    repertoire->places = NULL;
}

/* The places that have a key. */
struct place_range {
    const struct repertoire_place *at;
    const struct repertoire_place *end;
};

static struct place_range places_of(const struct repertoire *repertoire,
                                    uint64_t key)
{
    const struct repertoire_place *last =
        repertoire->places + repertoire->record.node_count;
    struct place_range range = {repertoire->places, last};
    while (range.at < range.end) {
        const struct repertoire_place *middle =
            range.at + (range.end - range.at) / 2;
        if (middle->key < key) {
            range.at = middle + 1;
        } else {
            range.end = middle;
        }
    }
    while (range.end < last && range.end->key == key) {
        range.end++;
    }
    return range;
}

int repertoire_find(const struct repertoire *repertoire, uint64_t key)
{
    struct place_range range = places_of(repertoire, key);
    for (const struct repertoire_place *at = range.at; at < range.end; at++) {
        if (repertoire->record.nodes[at->node].first_child != RECORD_NONE) {
            return at->node;
        }
    }
    return range.at < range.end ? range.at->node : RECORD_NONE;
}

bool repertoire_stands_for(const struct repertoire *repertoire, int node)
{
    return repertoire_find(repertoire, repertoire->keys[node]) == node;
}

int repertoire_follow(const struct repertoire *repertoire,
                      const struct game_state *state, const struct action *move)
{
    uint64_t key = position_key(state);
    struct place_range after =
        places_of(repertoire, position_key_after(state, move));
    for (; after.at < after.end; after.at++) {
        int parent = repertoire->record.nodes[after.at->node].parent;
        if (parent != RECORD_NONE && repertoire->keys[parent] == key) {
            return after.at->node;
        }
    }
    return RECORD_NONE;
}

int repertoire_write_moves(const struct repertoire *repertoire,
                           const struct game_state *state, struct text *out)
{
    struct action moves[GAME_MAX_ACTIONS];
    int nodes[GAME_MAX_ACTIONS];
    int count = game_actions(state, game_turn(state), ACTION_MOVE, moves);
    int kept = 0;
    /* Of moves that mirror each other, the one that was entered is named. */
    for (int i = 0; i < count; i++) {
        int node = repertoire_follow(repertoire, state, &moves[i]);
        int place = 0;
        while (place < kept && nodes[place] != node) {
            place++;
        }
        if (node != RECORD_NONE &&
            (place == kept ||
             action_same(&moves[i], &repertoire->record.nodes[node].action))) {
            moves[place] = moves[i];
            nodes[place] = node;
            kept += place == kept;
        }
    }
    for (int i = 0; i < kept; i++) {
        text_add(out, i ? ", " : "");
        game_write_action(state, &moves[i], out);
    }
    return kept;
}

int repertoire_count_lines(const struct repertoire *repertoire)
{
    int count = 0;
    for (int node = 1; node < repertoire->record.node_count; node++) {
        count += repertoire->record.nodes[node].first_child == RECORD_NONE;
    }
    return count;
}

int repertoire_usual_seat(const struct repertoire *repertoire)
{
    const struct record *record = &repertoire->record;
    int alternatives[2] = {0};
    int endings[2] = {0};
    for (int i = 1; i < record->node_count; i++) {
        const struct record_node *node = &record->nodes[i];
        alternatives[node->action.seat] += node->next_sibling != RECORD_NONE;
        endings[node->action.seat] += node->first_child == RECORD_NONE;
    }
    return alternatives[0] != alternatives[1]
               ? alternatives[1] < alternatives[0]
               : endings[1] > endings[0];
}

bool repertoire_begin_valuation(const struct repertoire *repertoire, int seat,
                                struct valuation *valuation,
                                struct error *error)
{
    const struct record *record = &repertoire->record;
    if (!valuation_begin(valuation, record, error)) {
        return false;
    }
    for (int i = 1; i < record->node_count; i++) {
        const struct record_node *node = &record->nodes[i];
        struct place_range same = places_of(repertoire, repertoire->keys[i]);
        /* A move that comes again by transposition is judged once. */
        while (same.at->node == RECORD_ROOT ||
               repertoire->keys[record->nodes[same.at->node].parent] !=
                   repertoire->keys[node->parent]) {
            same.at++;
        }
        if (node->action.seat == seat && same.at->node == i) {
            valuation_want(valuation, node->parent);
        }
    }
    return true;
}
