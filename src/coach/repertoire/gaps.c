#include "coach/repertoire/gaps.h"
#include "coach/preparation/wording.h"

#include "coach/collection/symmetry.h"
#include "coach/repertoire/merging.h"

/* A move that fewer games choose is an oddity, and no gap. */
static const double LEAST_SHARE = 0.02;

void gap_search_begin(struct gap_search *search,
                      const struct repertoire *repertoire, int seat)
{
    gap_search_free(search);
    search->repertoire = repertoire;
    search->seat = seat;
    search->at = record_cursor_at(&repertoire->record, RECORD_ROOT);
}

void gap_search_free(struct gap_search *search)
{
    search_results_free(&search->found);
    search->repertoire = NULL;
    search->is_finished = false;
    search->count = search->games = 0;
}

static void add_gap(struct gap_search *search, struct gap gap)
{
    struct gap *gaps = search->gaps;
    int place = search->count;
    search->count += search->count < MOST_GAPS;
    for (; place > 0 &&
           gap.played.outcomes.games > gaps[place - 1].played.outcomes.games;
         place--) {
        if (place < MOST_GAPS) {
            gaps[place] = gaps[place - 1];
        }
    }
    if (place < MOST_GAPS) {
        gaps[place] = gap;
    }
}

static bool has_answer(const struct gap_search *search,
                       const struct action *move)
{
    const struct repertoire *repertoire = search->repertoire;
    struct game_state after = search->at.state;
    game_apply(&after, move);
    int node = repertoire_find(repertoire, position_key(&after));
    return game_turn(&after) == SEAT_NONE ||
           (node != RECORD_NONE &&
            repertoire->record.nodes[node].first_child != RECORD_NONE);
}

static void add_gaps(struct gap_search *search)
{
    const struct played_moves *lists[] = {&search->found.played,
                                          &search->found.faced};
    for (int list = 0; list < COUNT_OF(lists); list++) {
        const struct played_moves *moves = lists[list];
        int games = 0;
        for (int i = 0; i < moves->count; i++) {
            games += moves->at[i].outcomes.games;
        }
        for (int i = 0; i < moves->count; i++) {
            double share = (double)moves->at[i].outcomes.games / games;
            if (share >= LEAST_SHARE &&
                !has_answer(search, &moves->at[i].move)) {
                add_gap(search,
                        (struct gap){search->at.node, moves->at[i], share});
            }
        }
    }
}

/* Where a line ends with one's own move, it is meant to. */
static bool may_have_gaps(const struct gap_search *search)
{
    const struct record_node *nodes = search->repertoire->record.nodes;
    int child = nodes[search->at.node].first_child;
    return child != RECORD_NONE && nodes[child].action.seat != search->seat &&
           repertoire_stands_for(search->repertoire, search->at.node);
}

bool gap_search_step(struct gap_search *search,
                     const struct game_collection *collection,
                     const struct search_results *among, struct error *error)
{
    struct search_query query = {.position = &search->at.state, .among = among};
    bool is_root = search->at.node == RECORD_ROOT;
    if ((is_root || may_have_gaps(search)) &&
        !collection_search(collection, query, &search->found, error)) {
        search->is_finished = true;
        return false;
    }
    search->games = is_root ? search->found.all.games : search->games;
    if (may_have_gaps(search)) {
        add_gaps(search);
    }
    search->is_finished = !lines_step(&search->repertoire->record, &search->at);
    return true;
}

struct phrase gap_words(const struct gap_search *search, const struct gap *gap)
{
    return TR_COUNT(
        "No answer to {2}, played in {1} game ({3}).",
        "No answer to {2}, played in {1} games ({3}).",
        gap->played.outcomes.games,
        move_words(&search->repertoire->record, gap->node, &gap->played.move)
            .text,
        share_words(gap->share).text);
}
