/* A repertoire's drill in the terminal. */
#include "cli/study/repertoire.h"

#include "base/line_reader.h"
#include "cli/console.h"
#include "cli/describe.h"
#include "cli/play/rewards.h"
#include "coach/preparation/wording.h"
#include "coach/repertoire/drilling.h"

#include <math.h>

struct drill_session {
    struct repertoire_drill drill;
    struct line_reader input;
    struct text line;
    struct text out;
};

static void show_position(struct drill_session *session,
                          const struct record_cursor *at)
{
    const struct repertoire_drill *drill = &session->drill;
    const struct record *record = &drill->repertoire->record;
    text_add_char(&session->out, '\n');
    describe_board(record, &at->state, at->node, false, &session->out);
    print_line(&session->out);
    text_printf(&session->out, "%d of %d. %s", drill->at + 1, drill->count,
                at->node == RECORD_ROOT ? "The start" : "After ");
    write_moves_to(record, at->node, &session->out);
    print_line(&session->out);
}

/* Asks until the right move is played. False if the learner leaves. */
static bool ask(struct drill_session *session, const struct game_state *state)
{
    for (bool is_right = false; !is_right; print_line(&session->out)) {
        struct action move;
        struct game_state trial = *state;
        struct phrase words;
        struct error fault;
        printf("Your move (or hint, quit): ");
        fflush(stdout);
        if (line_reader_next(&session->input, INFINITY, &session->line) !=
                LINE_READ ||
            !text_editable(&session->line)) {
            return false;
        }
        const char *reply = string_trim(session->line.data);
        if (string_same(reply, "quit")) {
            return false;
        }
        if (string_same(reply, "hint")) {
            words = repertoire_drill_hint(&session->drill);
        } else if (game_read_action(state, &reply, &move, &fault) &&
                   ((!*reply && move.kind == ACTION_MOVE) ||
                    FAIL(&fault, "type one move")) &&
                   game_play(&trial, &move, &fault)) {
            is_right = repertoire_drill_try(&session->drill, &move, &words);
        } else {
            words = phrase_of(fault.message);
        }
        add_printable(&session->out, words.text);
    }
    return true;
}

enum exit_status drill_repertoire(struct repertoire_call *work)
{
    const struct repertoire *repertoire = &work->repertoire;
    struct drill_session session = {.input = {STANDARD_INPUT}};
    struct ledger ledger = {&profile_files, moment_now};
    struct error error;
    ledger_refresh(&ledger);
    bool is_kept = report_profile_fault(&ledger);
    bool ok =
        repertoire_drill_begin(&session.drill, repertoire, work->seat, &ledger,
                               work->call->text[OPTION_EVERYTHING], &error);
    add_printable(&session.out, work->name.text);
    text_printf(&session.out, ": you play %s.",
                repertoire->record.start.game->seat_names[work->seat]);
    print_line(&session.out);
    for (bool stays = ok;
         stays && repertoire_drill_node(&session.drill) != RECORD_NONE;) {
        struct record_cursor at = record_cursor_at(
            &repertoire->record, repertoire_drill_node(&session.drill));
        show_position(&session, &at);
        stays = ask(&session, &at.state);
        is_kept = is_kept && report_profile_fault(&ledger);
    }
    if (session.drill.count > 0) {
        printf("\n%s\n", repertoire_drill_summary(&session.drill).text);
    }
    puts(drill_standing_summary(
             repertoire_standing(repertoire, work->seat, &ledger))
             .text);
    repertoire_drill_free(&session.drill);
    line_reader_free(&session.input);
    text_free(&session.line);
    text_free(&session.out);
    ledger_free(&ledger);
    if (!ok) {
        complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    return ok && is_kept ? EXIT_OK : EXIT_BAD_INPUT;
}
