#include "cli/study/preparing.h"

#include "base/json.h"
#include "cli/console.h"
#include "cli/study/values.h"
#include "coach/preparation/wording.h"

#include <math.h>

static const struct {
    const char *key;
    const char *heading;
    const char *if_none;
} parts[FINDING_KINDS] = {
    {"openings", "Openings", "The games have no moves from here."},
    {"weak_moves", "Where they go wrong",
     "The engine finds no weak move in their usual lines."},
    {"poor_lines", "Where they score least",
     "No line has gone clearly worse for them than the rest."},
    {"plans", "What to play", "There is no line to advise."}};

void describe_record_as(const char *name, const struct colour_report *report,
                        struct text *out)
{
    const struct result_counts *outcomes = &report->tree.branches->outcomes;
    int seat = report->seat;
    add_printable(out, name);
    text_printf(out, " as %s: %d game%s, %d won, %d drawn, %d lost",
                report->tree.record.start.game->seat_names[seat],
                outcomes->games, outcomes->games == 1 ? "" : "s",
                outcomes->wins[seat], outcomes->draws, outcomes->wins[!seat]);
    if (result_counts_finished(outcomes) > 0) {
        text_printf(out, " (%s)",
                    share_words(result_counts_score(outcomes, seat)).text);
    }
}

static void json_results(struct text *out, const struct colour_report *report,
                         int node)
{
    const struct result_counts *outcomes =
        &report->tree.branches[node].outcomes;
    json_outcomes(out, report->tree.record.start.game, outcomes);
    if (result_counts_finished(outcomes) > 0) {
        json_real(out, "score", result_counts_score(outcomes, report->seat));
    }
}

static void json_finding(struct text *out, const struct colour_report *report,
                         enum finding_kind kind, int node)
{
    const struct record *record = &report->tree.record;
    const struct node_value *answer = colour_report_answer(report, node);
    struct engine_value value = colour_report_value(report, node);
    json_begin_object(out, NULL);
    json_line_to(out, record, node);
    if (line_opening_name(record, node)) {
        json_string(out, "name", line_opening_name(record, node));
    }
    json_results(out, report, node);
    if (kind == FINDING_WEAK_MOVE) {
        json_move_value(out, &report->valuation, node);
    } else if (value.is_known) {
        json_real(out, "value", value.score);
    }
    if (answer) {
        json_string(out, "play", move_words(record, node, &answer->best).text);
    }
    json_end_object(out);
}

static void json_colour(struct text *out, const char *name,
                        const struct colour_report *report)
{
    json_begin_object(out, NULL);
    json_string(out, "player", name);
    json_string(out, "colour",
                colour_name(report->tree.record.start.game, report->seat));
    json_results(out, report, RECORD_ROOT);
    for (int kind = 0; kind < FINDING_KINDS; kind++) {
        json_begin_list(out, parts[kind].key);
        for (int i = 0; i < report->findings[kind].count; i++) {
            json_finding(out, report, kind, report->findings[kind].nodes[i]);
        }
        json_end_list(out);
    }
    json_end_object(out);
}

static void describe_finding(const struct colour_report *report,
                             enum finding_kind kind, int node, struct text *out)
{
    const struct record *record = &report->tree.record;
    const struct result_counts *outcomes =
        &report->tree.branches[node].outcomes;
    double score = result_counts_score(outcomes, report->seat);
    struct phrase words = finding_words(report, kind, node);
    bool is_name = kind == FINDING_OPENING || kind == FINDING_POOR_LINE;
    text_printf(out, "%7d %6s %6s  ", outcomes->games,
                isnan(score) ? "" : share_words(score).text,
                value_words(record->start.game,
                            colour_report_value(report, node), false)
                    .text);
    write_moves_to(record, node, out);
    if (*words.text && is_name) {
        text_printf(out, " (%s)", words.text);
    } else if (*words.text) {
        text_printf(out, "\n%23s%s", "", words.text);
    }
    text_add_char(out, '\n');
}

static void describe_colour(struct text *out, const char *name,
                            const struct colour_report *report)
{
    describe_record_as(name, report, out);
    text_add(out, "\nScores and values are theirs.\n");
    for (int kind = 0; kind < FINDING_KINDS; kind++) {
        const struct found_lines *findings = &report->findings[kind];
        text_printf(out, "\n%s\n  %s\n", parts[kind].heading,
                    findings->count ? "Games  Score  Value  Line"
                                    : parts[kind].if_none);
        for (int i = 0; i < findings->count; i++) {
            describe_finding(report, kind, findings->nodes[i], out);
        }
    }
}

enum exit_status print_report(const struct call *call,
                              const struct game_collection *collection,
                              struct search_query query)
{
    struct opponent_report report = {0};
    struct text out = {0};
    struct error error;
    enum exit_status status = EXIT_OK;
    bool ok =
        opponent_report_begin(&report, collection, query,
                              tree_limits_of(call, REPORT_USUAL_MOVES), &error);
    for (int i = 0; ok && status == EXIT_OK && i < 2; i++) {
        struct colour_report *colour = &report.colours[i];
        if (colour_report_games(colour) > 0 &&
            (status = find_values(call, &colour->valuation)) == EXIT_OK &&
            (ok = colour_report_conclude(colour, &error))) {
            (call->text[OPTION_JSON] ? json_colour : describe_colour)(
                &out, report.name.text, colour);
            print_line(&out);
        }
    }
    opponent_report_free(&report);
    text_free(&out);
    return ok ? status : complain(EXIT_BAD_INPUT, "%s", error.message);
}
