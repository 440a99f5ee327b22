#include "coach/preparation/opponent.h"

#include "coach/preparation/plans.h"
#include "coach/preparation/wording.h"
#include "coach/review/adapter.h"
#include "table/catalogue.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { OPENING_PLIES = 10, MOST_WEAK_MOVES = 6, MOST_POOR_LINES = 3 };

/* Of the games, for a line to count as an opening of its own. */
static const double OPENING_SHARE = 0.08;

/* A poor line's score is so far below the player's usual, and by so many
 * standard errors. */
static const double POOR_BY = 0.1;
static const double POOR_BY_ERRORS = 1.7;

void people_write(const struct game_collection *collection,
                  const struct people *people, struct text *out)
{
    for (int i = 0; i < people->count && i < PEOPLE_LISTED; i++) {
        text_printf(out, "%s%s (%d)", i ? ", " : "",
                    name_table_name(&collection->names[PLAYER_NAMES],
                                    people->listed[i].name),
                    people->listed[i].games);
    }
    text_add(out, people->count > PEOPLE_LISTED ? ", …" : "");
}

bool check_one_person(const struct game_collection *collection,
                      const char *typed, const struct search_results *found,
                      struct error *error)
{
    struct text names = {0};
    if (found->people.count > 1) {
        people_write(collection, &found->people, &names);
        error_format(error,
                     "'%.60s' fits %d players: %s. Give more of the name",
                     typed, found->people.count, text_string(&names));
    } else if (found->people.count == 0) {
        error_format(error, "no game of '%.60s' fits", typed);
    }
    text_free(&names);
    return found->people.count == 1;
}

struct game_state start_of_found(const struct game_collection *collection,
                                 const struct search_results *found)
{
    const struct game *usual = catalogue_game_at(0);
    struct game_state start;
    struct error unused; /* the usual start cannot fail */
    for (int i = 0, most = 0; catalogue_game_at(i); i++) {
        const struct game *game = catalogue_game_at(i);
        int count = 0;
        for (int match = 0;
             most <= found->all.games / 2 && match < found->all.games;
             match++) {
            count +=
                collection->games[found->matches[match].index].game == game;
        }
        usual = count > most ? game : usual;
        most = count > most ? count : most;
    }
    game_start(&start, usual, 0, NULL, &unused);
    return start;
}

static bool begin_colour(struct colour_report *report,
                         const struct game_collection *collection,
                         const struct search_results *found,
                         const struct game_state *start,
                         struct tree_limits limits, struct error *error)
{
    const struct record *record = &report->tree.record;
    if (!opening_tree_build(&report->tree, collection, found, start, limits,
                            error) ||
        !valuation_begin(&report->valuation, record, error)) {
        return false;
    }
    for (int node = 0; node < record->node_count; node++) {
        bool follows_player = node != RECORD_ROOT &&
                              record->nodes[node].action.seat == report->seat;
        if (record->nodes[node].first_child != RECORD_NONE || follows_player) {
            valuation_want(&report->valuation, node);
        }
    }
    return colour_report_conclude(report, error);
}

bool opponent_report_begin(struct opponent_report *report,
                           const struct game_collection *collection,
                           struct search_query query, struct tree_limits limits,
                           struct error *error)
{
    struct search_results *found = calloc(1, sizeof *found);
    enum colour_choice asked = query.colour;
    if (!found) {
        return FAIL_NO_MEMORY(error);
    }
    query.means_one_player = true;
    bool ok = collection_search(collection, query, found, error) &&
              check_one_person(collection, query.player, found, error);
    struct game_state start =
        query.position ? *query.position : start_of_found(collection, found);
    if (ok) {
        report->name = phrase_of(name_table_name(
            &collection->names[PLAYER_NAMES], found->people.listed[0].name));
    }
    query.position = &start;
    for (int i = 0; ok && i < 2; i++) {
        query.colour = i == 0 ? AS_BLACK : AS_WHITE;
        report->colours[i].seat = seat_of_colour(start.game, query.colour);
        if (asked == EITHER_COLOUR || asked == query.colour) {
            ok = collection_search(collection, query, found, error) &&
                 (found->all.games == 0 ||
                  begin_colour(&report->colours[i], collection, found, &start,
                               limits, error));
        }
    }
    search_results_free(found);
    free(found);
    return ok && (colour_report_games(&report->colours[0]) > 0 ||
                  colour_report_games(&report->colours[1]) > 0 ||
                  FAIL(error, "no game of '%.60s' fits", query.player));
}

void opponent_report_free(struct opponent_report *report)
{
    for (int i = 0; i < 2; i++) {
        opening_tree_free(&report->colours[i].tree);
        valuation_free(&report->colours[i].valuation);
    }
    memset(report, 0, sizeof *report);
}

int colour_report_games(const struct colour_report *report)
{
    return report->valuation.values ? report->tree.branches->outcomes.games : 0;
}

/* Each gives 0 for a node that is no finding of its kind. */
typedef double node_weight(const struct colour_report *report, int node);

/* An opening is followed for as long as many games keep to it. */
static double opening_weight(const struct colour_report *report, int node)
{
    const struct record_node *nodes = report->tree.record.nodes;
    const struct branch *branches = report->tree.branches;
    const struct branch *branch = &branches[node];
    double many = OPENING_SHARE * colour_report_games(report);
    int child = nodes[node].first_child;
    bool goes_on = branch->plies < OPENING_PLIES && child != RECORD_NONE &&
                   branches[child].outcomes.games >= many;
    bool is_offshoot = branches[nodes[node].parent].outcomes.games >= many;
    int first = nodes[nodes[node].parent].first_child;
    return !goes_on && is_offshoot && branch->plies <= OPENING_PLIES &&
                   branches[first].outcomes.games >= many &&
                   branch->outcomes.games >= many / 3
               ? branch->outcomes.games
               : 0;
}

static double weak_move_weight(const struct colour_report *report, int node)
{
    const struct record *record = &report->tree.record;
    return record->nodes[node].action.seat == report->seat &&
                   valuation_is_weak(&report->valuation, node)
               ? report->tree.branches[node].outcomes.games *
                     fmin(report->valuation.values[node].loss,
                          review_adapter_of(record->start.game)->blunder)
               : 0;
}

static double poor_line_weight(const struct colour_report *report, int node)
{
    const struct branch *branches = report->tree.branches;
    const struct result_counts *outcomes = &branches[node].outcomes;
    const struct found_lines *listed = &report->findings[FINDING_POOR_LINE];
    double below = result_counts_score(&branches->outcomes, report->seat) -
                   result_counts_score(outcomes, report->seat);
    /* One game's score has a standard deviation of a half at most. */
    double errors = 2 * below * sqrt(result_counts_finished(outcomes));
    for (int i = 0; i < listed->count; i++) {
        if (record_leads_to(&report->tree.record, node, listed->nodes[i]) ||
            record_leads_to(&report->tree.record, listed->nodes[i], node)) {
            return 0;
        }
    }
    return below >= POOR_BY && errors >= POOR_BY_ERRORS ? errors : 0;
}

static void list_weightiest(struct colour_report *report,
                            enum finding_kind kind, node_weight *weight_of,
                            int most)
{
    struct found_lines *findings = &report->findings[kind];
    for (findings->count = 0; findings->count < most;) {
        int best = RECORD_NONE;
        double heaviest = 0;
        for (int node = 1; node < report->tree.record.node_count; node++) {
            double weight = weight_of(report, node);
            for (int i = 0; i < findings->count; i++) {
                weight = findings->nodes[i] == node ? 0 : weight;
            }
            best = weight > heaviest ? node : best;
            heaviest = fmax(weight, heaviest);
        }
        if (best == RECORD_NONE) {
            break;
        }
        findings->nodes[findings->count++] = best;
    }
}

bool colour_report_conclude(struct colour_report *report, struct error *error)
{
    list_weightiest(report, FINDING_OPENING, opening_weight, MOST_FINDINGS);
    list_weightiest(report, FINDING_WEAK_MOVE, weak_move_weight,
                    MOST_WEAK_MOVES);
    list_weightiest(report, FINDING_POOR_LINE, poor_line_weight,
                    MOST_POOR_LINES);
    return plans_find(report, &report->findings[FINDING_PLAN], error);
}

const struct node_value *
colour_report_answer(const struct colour_report *report, int node)
{
    const struct node_value *value = &report->valuation.values[node];
    return value->position.is_known && value->best.seat != report->seat ? value
                                                                        : NULL;
}

struct engine_value colour_report_value(const struct colour_report *report,
                                        int node)
{
    const struct node_value *here = &report->valuation.values[node];
    bool is_root = node == RECORD_ROOT;
    struct engine_value value = is_root ? here->position : here->move;
    int seat =
        is_root ? here->best.seat : report->tree.record.nodes[node].action.seat;
    value.score = seat == report->seat ? value.score : -value.score;
    return value;
}

struct phrase finding_words(const struct colour_report *report,
                            enum finding_kind kind, int node)
{
    const struct record *record = &report->tree.record;
    const struct node_value *answer = colour_report_answer(report, node);
    const char *name = line_opening_name(record, node);
    struct phrase reply =
        answer
            ? TR_WITH("Play {1}.", move_words(record, node, &answer->best).text)
            : phrase_of("");
    if (kind == FINDING_WEAK_MOVE) {
        return phrase_filled(
            answer ? "{1} {2}" : "{1}",
            (const char *[3]){weakness_words(&report->valuation, node).text,
                              reply.text});
    }
    return kind == FINDING_PLAN ? reply : phrase_of(name ? name : "");
}
