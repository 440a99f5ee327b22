#include "coach/preparation/plans.h"

#include "coach/review/adapter.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_PLANS = 4 };

/* A few games say little, so each line starts with so many at the usual score.
 */
static const double PRIOR_GAMES = 10;

/* The share of the points that the engine's clear lead is taken to bring. */
static const double CLEAR_LEAD_WORTH = 0.4;

/* Of a position's games, for another move of theirs to need a plan. */
static const double CHOICE_SHARE = 0.15;

struct plan_search {
    const struct colour_report *report;
    const struct record_node *nodes;
    const struct branch *branches;
    double *worths; /* of reaching each node: how far their score should fall */
    bool *is_planned;
};

static double own_worth(const struct colour_report *report, int node)
{
    const struct branch *branches = report->tree.branches;
    const struct result_counts *outcomes = &branches[node].outcomes;
    double games = result_counts_finished(outcomes);
    double below = result_counts_score(&branches->outcomes, report->seat) -
                   result_counts_score(outcomes, report->seat);
    double lead = -colour_report_value(report, node).score /
                  review_adapter_of(report->tree.record.start.game)->clear_lead;
    return (games > 0 ? below * games / (games + PRIOR_GAMES) : 0) +
           CLEAR_LEAD_WORTH * fmax(-1, fmin(lead, 1));
}

static bool is_their_turn(const struct plan_search *planner, int node)
{
    int child = planner->nodes[node].first_child;
    return child != RECORD_NONE &&
           planner->nodes[child].action.seat == planner->report->seat;
}

/* The sound move of most worth, or RECORD_NONE. */
static int best_child(const struct plan_search *planner, int node)
{
    const struct valuation *valuation = &planner->report->valuation;
    int best = RECORD_NONE;
    for (int child = planner->nodes[node].first_child; child != RECORD_NONE;
         child = planner->nodes[child].next_sibling) {
        if (valuation->values[child].move.is_known &&
            !valuation_is_weak(valuation, child) &&
            (best == RECORD_NONE ||
             planner->worths[child] > planner->worths[best])) {
            best = child;
        }
    }
    return best;
}

/* Its children's worths are known. */
static double worth_of(const struct plan_search *planner, int node)
{
    double own = own_worth(planner->report, node);
    if (!is_their_turn(planner, node)) {
        int best = best_child(planner, node);
        return best == RECORD_NONE ? own : planner->worths[best];
    }
    double worth = own;
    for (int child = planner->nodes[node].first_child; child != RECORD_NONE;
         child = planner->nodes[child].next_sibling) {
        worth += (planner->worths[child] - own) *
                 planner->branches[child].outcomes.games /
                 planner->branches[node].games_here;
    }
    return worth;
}

/* Where a plan that has come to a node ends. */
static int follow(struct plan_search *planner, int node)
{
    for (;;) {
        planner->is_planned[node] = true;
        int same = planner->branches[node].same_as;
        node = planner->is_planned[same] ? node : same;
        planner->is_planned[node] = true;
        int next = is_their_turn(planner, node)
                       ? planner->nodes[node].first_child
                       : best_child(planner, node);
        if (next == RECORD_NONE || planner->is_planned[next]) {
            return node;
        }
        node = next;
    }
}

/* Their commonest way out of the plans so far, or RECORD_NONE. */
static int way_out(const struct plan_search *planner, int node_count)
{
    const struct branch *branches = planner->branches;
    int best = RECORD_NONE;
    for (int node = 1; node < node_count; node++) {
        int parent = planner->nodes[node].parent;
        int games = branches[node].outcomes.games;
        if (!planner->is_planned[node] && planner->is_planned[parent] &&
            !planner->is_planned[branches[node].same_as] &&
            is_their_turn(planner, parent) &&
            games >= CHOICE_SHARE * branches[parent].games_here &&
            (best == RECORD_NONE || games > branches[best].outcomes.games)) {
            best = node;
        }
    }
    return best;
}

bool plans_find(const struct colour_report *report, struct found_lines *plans,
                struct error *error)
{
    int count = report->tree.record.node_count;
    struct plan_search planner = {report, report->tree.record.nodes,
                                  report->tree.branches,
                                  calloc((size_t)count, sizeof(double)),
                                  calloc((size_t)count, sizeof(bool))};
    bool ok = planner.worths && planner.is_planned;
    bool is_valued = report->valuation.done == report->valuation.wanted;
    plans->count = 0;
    for (int node = count; ok && node-- > 0;) {
        planner.worths[node] = worth_of(&planner, node);
    }
    for (int node = RECORD_ROOT;
         ok && is_valued && count > 1 && node != RECORD_NONE &&
         plans->count < MOST_PLANS;
         node = way_out(&planner, count)) {
        plans->nodes[plans->count++] = follow(&planner, node);
    }
    free(planner.worths);
    free(planner.is_planned);
    return ok || FAIL_NO_MEMORY(error);
}
