#include "cli/study/preparing.h"

#include "base/json.h"
#include "cli/console.h"
#include "cli/study/values.h"
#include "coach/preparation/wording.h"

#include <math.h>

enum { USUAL_MOVES = 40, LEAST_COLUMN = 16 };

struct tree_limits tree_limits_of(const struct call *call, int usual_moves)
{
    return (struct tree_limits){
        call_integer(call, OPTION_SIZE, usual_moves),
        call_integer(call, OPTION_LONGEST, TREE_USUAL_PLIES)};
}

/* The tree's `seat` is SEAT_NONE unless it is one player's. */
static int seat_in_view(const struct colour_report *tree, int node)
{
    return tree->seat == SEAT_NONE ? tree->tree.record.nodes[node].action.seat
                                   : tree->seat;
}

static void json_branch(const struct colour_report *tree, int node,
                        struct text *out)
{
    const struct record *record = &tree->tree.record;
    const struct record_node *entry = &record->nodes[node];
    const struct branch *branch = &tree->tree.branches[node];
    const struct game *game = record->start.game;
    double score = result_counts_score(&branch->outcomes, entry->action.seat);
    json_begin_object(out, NULL);
    if (tree->seat != SEAT_NONE) {
        json_string(out, "colour", colour_name(game, tree->seat));
    }
    json_line_to(out, record, node);
    json_string(out, "move",
                move_words(record, entry->parent, &entry->action).text);
    json_string(out, "by", colour_name(game, entry->action.seat));
    json_integer(out, "ply", branch->plies);
    json_outcomes(out, game, &branch->outcomes);
    if (!isnan(score)) {
        json_real(out, "score", score);
    }
    json_move_value(out, &tree->valuation, node);
    if (branch->same_as != node) {
        json_begin_object(out, "transposes_to");
        json_line_to(out, record, branch->same_as);
        json_end_object(out);
    }
    json_end_object(out);
}

/* Only a fork moves the margin, so that a long line keeps to the page. */
static void describe_place(const struct opening_tree *tree, int node,
                           struct text *out)
{
    const struct record_node *nodes = tree->record.nodes;
    int forks = 0;
    bool is_choice = false;
    for (int at = node; at != RECORD_ROOT; at = nodes[at].parent) {
        int first = nodes[nodes[at].parent].first_child;
        bool has_rivals = nodes[first].next_sibling != RECORD_NONE;
        is_choice |= at == node && has_rivals;
        forks += has_rivals;
    }
    text_printf(out, "%*s%s", 2 * (forks - is_choice), "",
                is_choice ? "- " : "");
    describe_numbered_move(&tree->record, node, tree->branches[node].plies,
                           out);
}

static void describe_remarks(const struct colour_report *tree, int node,
                             struct text *out)
{
    const struct record *record = &tree->tree.record;
    int parent = record->nodes[node].parent;
    int same = tree->tree.branches[node].same_as;
    const char *name = line_opening_name(record, node);
    if (name && name != line_opening_name(record, parent)) {
        text_printf(out, "  %s", name);
    }
    if (valuation_is_weak(&tree->valuation, node)) {
        text_printf(
            out, "  ? %s is better",
            move_words(record, parent, &tree->valuation.values[parent].best)
                .text);
    }
    if (same != node) {
        text_add(out, "  transposes to ");
        write_moves_to(record, same, out);
    }
}

static void describe_branch(const struct colour_report *tree, int node,
                            int column, struct text *out)
{
    const struct record *record = &tree->tree.record;
    const struct result_counts *outcomes = &tree->tree.branches[node].outcomes;
    int seat = seat_in_view(tree, node);
    double score = result_counts_score(outcomes, seat);
    describe_place(&tree->tree, node, out);
    pad_to(out, column);
    text_printf(out, " %6d %6d %6d %6d %6s %6s", outcomes->games,
                outcomes->wins[seat], outcomes->draws, outcomes->wins[!seat],
                isnan(score) ? "" : share_words(score).text,
                value_words(record->start.game,
                            tree->valuation.values[node].move,
                            seat != record->nodes[node].action.seat)
                    .text);
    describe_remarks(tree, node, out);
}

static enum exit_status print_tree(const struct call *call, const char *name,
                                   struct colour_report *tree)
{
    const struct record *record = &tree->tree.record;
    struct text out = {0};
    struct error error;
    size_t column = LEAST_COLUMN;
    if (!valuation_begin(&tree->valuation, record, &error)) {
        return complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    for (int node = 1; node < record->node_count; node++) {
        valuation_want(&tree->valuation, record->nodes[node].parent);
        describe_place(&tree->tree, node, &out);
        column = out.length > column ? out.length : column;
        text_clear(&out);
    }
    enum exit_status status = find_values(call, &tree->valuation);
    if (status == EXIT_OK && !call->text[OPTION_JSON]) {
        if (name) {
            describe_record_as(name, tree, &out);
        }
        text_printf(&out, "%sResults and values are for %s.\n",
                    name ? "\n" : "",
                    name ? record->start.game->seat_names[tree->seat]
                         : "the side that moves");
        text_printf(&out, "%-*s %6s %6s %6s %6s %6s %6s", (int)column, "Move",
                    "Games", "Won", "Drawn", "Lost", "Score", "Value");
        print_line(&out);
    }
    for (int node = RECORD_ROOT;
         status == EXIT_OK && (node = node_after(record, node)) != RECORD_NONE;
         print_line(&out)) {
        if (call->text[OPTION_JSON]) {
            json_branch(tree, node, &out);
        } else {
            describe_branch(tree, node, (int)column, &out);
        }
    }
    if (!call->text[OPTION_JSON]) {
        print_line(&out);
    }
    text_free(&out);
    return status;
}

enum exit_status print_trees(const struct call *call,
                             const struct game_collection *collection,
                             struct search_query query,
                             const struct search_results *found,
                             int plies_before)
{
    struct tree_limits limits = tree_limits_of(call, USUAL_MOVES);
    struct opponent_report report = {.colours[0].seat = SEAT_NONE};
    struct game_state start =
        query.position ? *query.position : start_of_found(collection, found);
    struct error error;
    enum exit_status status =
        (query.player
             ? opponent_report_begin(&report, collection, query, limits, &error)
             : opening_tree_build(&report.colours[0].tree, collection, found,
                                  &start, limits, &error))
            ? EXIT_OK
            : complain(EXIT_BAD_INPUT, "%s", error.message);
    for (int i = 0; status == EXIT_OK && i < 2; i++) {
        struct opening_tree *tree = &report.colours[i].tree;
        for (int node = 0; node < tree->record.node_count; node++) {
            tree->branches[node].plies += plies_before;
        }
        if (tree->record.nodes) {
            status = print_tree(call, query.player ? report.name.text : NULL,
                                &report.colours[i]);
        }
    }
    opponent_report_free(&report);
    return status;
}
