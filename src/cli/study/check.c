/* A repertoire's weak moves and gaps. */
#include "cli/study/repertoire.h"

#include "base/json.h"
#include "cli/console.h"
#include "cli/game_output.h"
#include "cli/study/values.h"
#include "coach/preparation/opponent.h"
#include "coach/preparation/wording.h"
#include "coach/repertoire/gaps.h"

enum { USUAL_GAPS = 20 };

struct checking {
    struct repertoire_call *work;
    bool as_json;
    struct game_database database;
    struct search_results found;
    struct valuation valuation;
    struct gap_search gaps;
    struct record marked; /* a copy for --output, with the findings as notes */
    int weak_moves;
    struct text out;
};

static bool print_weak_moves(struct checking *checking, struct error *error)
{
    const struct valuation *valuation = &checking->valuation;
    const struct record *record = valuation->record;
    struct text *out = &checking->out;
    for (int node = RECORD_ROOT;
         (node = node_after(record, node)) != RECORD_NONE;) {
        if (!valuation_is_weak(valuation, node)) {
            continue;
        }
        struct phrase words = weakness_words(valuation, node);
        if (checking->as_json) {
            json_begin_object(out, NULL);
            json_string(out, "kind", "weak");
            json_line_to(out, record, node);
            json_move_value(out, valuation, node);
            json_end_object(out);
        } else {
            text_add(out, checking->weak_moves ? "  " : "\nWeak moves\n  ");
            write_moves_to(record, node, out);
            text_printf(out, "\n    %s", words.text);
        }
        print_line(out);
        checking->weak_moves++;
        if (!record_comment(&checking->marked, node, words.text, error)) {
            return false;
        }
    }
    return true;
}

static bool print_gap(struct checking *checking, const struct gap *gap,
                      struct error *error)
{
    const struct record *record = &checking->work->repertoire.record;
    const struct result_counts *outcomes = &gap->played.outcomes;
    struct phrase move = move_words(record, gap->node, &gap->played.move);
    struct text *out = &checking->out;
    struct text line = {0};
    write_moves_to(record, gap->node, &line);
    text_printf(&line, "%s%s", line.length ? " " : "", move.text);
    if (checking->as_json) {
        json_begin_object(out, NULL);
        json_string(out, "kind", "gap");
        json_string(out, "line", text_string(&line));
        json_string(out, "move", move.text);
        json_outcomes(out, record->start.game, outcomes);
        json_real(out, "share", gap->share);
        json_end_object(out);
    } else {
        text_printf(out, "%7d %6s  ", outcomes->games,
                    share_words(gap->share).text);
        text_add(out, text_string(&line));
    }
    print_line(out);
    text_free(&line);
    return record_comment(&checking->marked, gap->node,
                          gap_words(&checking->gaps, gap).text, error);
}

static bool print_gaps(struct checking *checking, struct error *error)
{
    struct repertoire_call *work = checking->work;
    const struct game_collection *collection = &checking->database.collection;
    struct gap_search *search = &checking->gaps;
    struct search_query query = work->query;
    int most = call_integer(work->call, OPTION_SIZE, USUAL_GAPS);
    /* A player who is named is an opponent, and has the other colour. */
    query.colour =
        query.player
            ? colour_of_seat(work->repertoire.record.start.game, !work->seat)
            : EITHER_COLOUR;
    query.means_one_player = true;
    bool ok = collection_search(collection, query, &checking->found, error) &&
              (!query.player || check_one_person(collection, query.player,
                                                 &checking->found, error));
    gap_search_begin(search, &work->repertoire, work->seat);
    while (ok && !search->is_finished) {
        ok = gap_search_step(search, collection, &checking->found, error);
    }
    if (ok && search->count > 0 && !checking->as_json) {
        puts("\nGaps: what opponents play that has no answer here\n"
             "  Games  Share  Line");
    }
    for (int i = 0; ok && i < search->count && i < most; i++) {
        ok = print_gap(checking, &search->gaps[i], error);
    }
    search->count = search->count < most ? search->count : most;
    return ok;
}

static void print_summary(struct checking *checking)
{
    const struct repertoire_call *work = checking->work;
    const struct game *game = work->repertoire.record.start.game;
    struct text *out = &checking->out;
    if (checking->as_json) {
        json_begin_object(out, NULL);
        json_string(out, "colour", colour_name(game, work->seat));
        json_integer(out, "positions", checking->valuation.done);
        json_integer(out, "weak", checking->weak_moves);
        json_integer(out, "games", checking->gaps.games);
        json_integer(out, "gaps", checking->gaps.count);
        json_end_object(out);
    } else {
        text_printf(out, "\nAs %s. Positions checked: %d. Weak moves: %d.",
                    game->seat_names[work->seat], checking->valuation.done,
                    checking->weak_moves);
        if (work->path_count > 0) {
            text_printf(out, " Games searched: %d. Gaps listed: %d.",
                        checking->gaps.games, checking->gaps.count);
        } else {
            text_add(out, "\nFor its gaps, add files of games to the command.");
        }
    }
    print_line(out);
}

static enum exit_status check(struct checking *checking)
{
    struct repertoire_call *work = checking->work;
    struct error error;
    enum exit_status status =
        work->path_count > 0 ? database_open(&checking->database, work->call,
                                             work->paths, work->path_count)
                             : EXIT_OK;
    if (status != EXIT_OK) {
        return status;
    }
    if (!record_copy(&checking->marked, &work->repertoire.record, &error) ||
        !repertoire_begin_valuation(&work->repertoire, work->seat,
                                    &checking->valuation, &error) ||
        (work->path_count > 0 && !print_gaps(checking, &error)) ||
        ((status = find_values(work->call, &checking->valuation)) == EXIT_OK &&
         !print_weak_moves(checking, &error))) {
        return complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    if (status == EXIT_OK) {
        print_summary(checking);
    }
    if (status == EXIT_OK && work->call->text[OPTION_OUTPUT]) {
        status = export_record_to(work->call->text[OPTION_OUTPUT],
                                  &checking->marked);
    }
    return work->path_count > 0 && !checking->database.is_whole ? EXIT_BAD_INPUT
                                                                : status;
}

enum exit_status check_repertoire(struct repertoire_call *work)
{
    struct checking checking = {work, work->call->text[OPTION_JSON]};
    checking.database.source.game = work->repertoire.record.start.game;
    checking.database.source.game_if_it_fits = true;
    enum exit_status status = check(&checking);
    search_results_free(&checking.found);
    database_close(&checking.database);
    valuation_free(&checking.valuation);
    gap_search_free(&checking.gaps);
    record_free(&checking.marked);
    text_free(&checking.out);
    return status;
}
