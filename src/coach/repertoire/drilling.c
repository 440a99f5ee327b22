#include "coach/repertoire/drilling.h"

#include "coach/collection/symmetry.h"
#include "coach/repertoire/merging.h"
#include "profile/repetition.h"

#include <stdlib.h>

#define ENTRY_KIND "recall"

static bool is_asked(const struct repertoire *repertoire,
                     const struct record_cursor *at, int seat)
{
    const struct record_node *nodes = repertoire->record.nodes;
    struct action moves[GAME_MAX_ACTIONS];
    int child = nodes[at->node].first_child;
    if (child == RECORD_NONE || nodes[child].action.seat != seat ||
        !repertoire_stands_for(repertoire, at->node)) {
        return false;
    }
    /* Othello's four first moves are no choice either. */
    for (int i = game_actions(&at->state, seat, ACTION_MOVE, moves); i-- > 0;) {
        if (position_key_after(&at->state, &moves[i]) !=
            repertoire->keys[child]) {
            return true;
        }
    }
    return false;
}

static struct digest id_of(const struct repertoire *repertoire,
                           struct record_cursor at)
{
    const struct record *record = &repertoire->record;
    struct text text = {0};
    text_printf(&text, "%s ", at.state.game->name);
    position_write_standard(&at.state, &text);
    record_enter(record, &at, record->nodes[at.node].first_child);
    text_add_char(&text, ' ');
    position_write_standard(&at.state, &text);
    struct digest id = digest_of(text_string(&text));
    text_free(&text);
    return id;
}

/* `queue` gets the nodes that are due, or `all` of them. It may be NULL. */
static struct drill_standing survey(const struct repertoire *repertoire,
                                    int seat, const struct ledger *ledger,
                                    bool all, int *queue)
{
    struct drill_standing standing = {0};
    struct record_cursor at = {RECORD_ROOT, repertoire->record.start};
    int today = ledger->now().day;
    do {
        if (!is_asked(repertoire, &at, seat)) {
            continue;
        }
        int day = all ? NEVER_TRIED
                      : repetition_due_day(&ledger->entries, ENTRY_KIND,
                                           id_of(repertoire, at).text);
        standing.positions++;
        if (day <= today && queue) {
            queue[standing.due] = at.node;
        }
        standing.due += day <= today;
        if (day > today && day != NEVER_DUE &&
            (!standing.days_to_next || day - today < standing.days_to_next)) {
            standing.days_to_next = day - today;
        }
    } while (lines_step(&repertoire->record, &at));
    return standing;
}

struct drill_standing repertoire_standing(const struct repertoire *repertoire,
                                          int seat, const struct ledger *ledger)
{
    return survey(repertoire, seat, ledger, false, NULL);
}

struct phrase drill_standing_summary(struct drill_standing standing)
{
    if (standing.positions == 0) {
        return phrase_of(tr("It has no move to learn for this colour."));
    }
    if (standing.due > 0) {
        return TR_COUNT("Due today: {2} of {1} position.",
                        "Due today: {2} of {1} positions.", standing.positions,
                        DIGITS(standing.due));
    }
    return standing.days_to_next
               ? TR_COUNT("The next drill is due in {1} day.",
                          "The next drill is due in {1} days.",
                          standing.days_to_next)
               : phrase_of(tr("You have learnt it all."));
}

bool repertoire_drill_begin(struct repertoire_drill *drill,
                            const struct repertoire *repertoire, int seat,
                            struct ledger *ledger, bool all,
                            struct error *error)
{
    int *queue =
        calloc(2 * (size_t)repertoire->record.node_count, sizeof *queue);
    repertoire_drill_free(drill);
    if (!queue) {
        return FAIL_NO_MEMORY(error);
    }
    int count = survey(repertoire, seat, ledger, all, queue).due;
    *drill = (struct repertoire_drill){repertoire, ledger, queue, count, count};
    return true;
}

void repertoire_drill_free(struct repertoire_drill *drill)
{
    free(drill->queue);
    *drill = (struct repertoire_drill){0};
}

int repertoire_drill_node(const struct repertoire_drill *drill)
{
    return drill->at < drill->count ? drill->queue[drill->at] : RECORD_NONE;
}

static struct record_cursor
position_in_hand(const struct repertoire_drill *drill)
{
    return record_cursor_at(&drill->repertoire->record,
                            drill->queue[drill->at]);
}

static void enter_try(struct repertoire_drill *drill, bool is_right)
{
    struct ledger_change change = {0};
    if (drill->has_missed || drill->at >= drill->positions) {
        return;
    }
    repetition_begin_try(&change.lines, ENTRY_KIND,
                         id_of(drill->repertoire, position_in_hand(drill)).text,
                         drill->ledger->now().day, is_right);
    ledger_enter(drill->ledger, &change);
    drill->known += is_right;
    drill->has_missed = !is_right;
    if (!is_right) {
        drill->queue[drill->count++] = drill->queue[drill->at];
    }
}

struct phrase repertoire_drill_hint(struct repertoire_drill *drill)
{
    struct record_cursor at = position_in_hand(drill);
    struct text moves = {0};
    enter_try(drill, false);
    repertoire_write_moves(drill->repertoire, &at.state, &moves);
    struct phrase words =
        TR_WITH("Your repertoire has {1}.", text_string(&moves));
    text_free(&moves);
    return words;
}

bool repertoire_drill_try(struct repertoire_drill *drill,
                          const struct action *move, struct phrase *words)
{
    struct record_cursor at = position_in_hand(drill);
    struct text name = {0};
    int node = repertoire_follow(drill->repertoire, &at.state, move);
    game_write_action(&at.state, move, &name);
    if (node == RECORD_NONE) {
        *words = TR_WITH("Not {1}. {2}", text_string(&name),
                         repertoire_drill_hint(drill).text);
    } else {
        const char *note = drill->repertoire->record.nodes[node].comment;
        enter_try(drill, true);
        drill->at++;
        drill->has_missed = false;
        *words = phrase_filled(
            note ? "{1} {2}" : "{1}",
            (const char *[3]){TR("Yes, {1}.", text_string(&name)), note});
    }
    text_free(&name);
    return node != RECORD_NONE;
}

struct phrase repertoire_drill_summary(const struct repertoire_drill *drill)
{
    int asked = drill->known + drill->count - drill->positions;
    return TR_COUNT("You knew {2} of {1} position.",
                    "You knew {2} of {1} positions.", asked,
                    DIGITS(drill->known));
}
