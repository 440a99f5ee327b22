#include "coach/preparation/valuation.h"

#include "base/scanner.h"
#include "coach/review/adapter.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { QUICK_NODES = 100000, CLOSER_NODES = 600000 };

/* Scores travel as whole numbers. */
static const double SCORE_SCALE = 1000;

bool valuation_begin(struct valuation *valuation, const struct record *record,
                     struct error *error)
{
    valuation_free(valuation);
    valuation->record = record;
    valuation->next = record->node_count;
    valuation->values =
        calloc((size_t)record->node_count, sizeof *valuation->values);
    return valuation->values || FAIL_NO_MEMORY(error);
}

void valuation_free(struct valuation *valuation)
{
    free(valuation->values);
    *valuation = (struct valuation){0};
}

void valuation_want(struct valuation *valuation, int node)
{
    struct record_cursor cursor = record_cursor_at(valuation->record, node);
    if (!valuation->values[node].is_wanted &&
        game_turn(&cursor.state) != SEAT_NONE) {
        valuation->values[node].is_wanted = true;
        valuation->wanted++;
        valuation->next = node < valuation->next ? node : valuation->next;
    }
}

/* A job is a position's line, and a line of the moves from it. */
bool valuation_write_job(const struct valuation *valuation, struct text *job)
{
    if (valuation->done == valuation->wanted) {
        return false;
    }
    const struct record_node *nodes = valuation->record->nodes;
    struct record_cursor at =
        record_cursor_at(valuation->record, valuation->next);
    at.state.game->write_position(&at.state, job);
    text_add_char(job, '\n');
    for (int child = nodes[at.node].first_child; child != RECORD_NONE;
         child = nodes[child].next_sibling) {
        game_write_action(&at.state, &nodes[child].action, job);
        text_add_char(job, ' ');
    }
    return true;
}

/* A proven win counts as no more than a review takes it for. */
static double loss_between(const struct game *game, double best, double played)
{
    double most = review_adapter_of(game)->proven_win;
    most = most > 0 ? most : INFINITY;
    return fmax(0, fmin(fmax(best, -most), most) -
                       fmin(fmax(played, -most), most));
}

static void add_score(const struct appraisal *appraisal, struct text *out)
{
    text_printf(out, "%ld %d ", lround(SCORE_SCALE * appraisal->score),
                appraisal->exact);
}

/* An answer is each move's score, and then the best move's and that move. */
static bool weigh_moves(struct appraiser appraiser,
                        const struct game_state *state, const char *moves,
                        struct text *answer, double *worst_loss,
                        struct error *error)
{
    struct appraisal best;
    if (!appraise(&appraiser, state, NULL, &best, error)) {
        return false;
    }
    /* Scores of different depths do not compare well. */
    if (!best.exact && best.depth > 0) {
        appraiser.depth = best.depth;
        appraiser.nodes *= 4;
    }
    while (*(moves = string_skip_space(moves))) {
        struct action move;
        struct game_state after = *state;
        struct appraisal played = best;
        if (!game_read_action(state, &moves, &move, error) ||
            !game_play(&after, &move, error) ||
            (!action_same(&move, best.line) &&
             !appraise(&appraiser, state, &move, &played, error))) {
            return false;
        }
        add_score(&played, answer);
        *worst_loss = fmax(*worst_loss,
                           loss_between(state->game, best.score, played.score));
        best = played.score > best.score ? played : best;
    }
    add_score(&best, answer);
    game_write_action(state, best.line, answer);
    return true;
}

bool valuation_do_job(struct appraiser appraiser, const struct game *game,
                      const char *job, struct text *answer, struct error *error)
{
    struct scanner scanner = {job, 1};
    struct text position = {0};
    struct game_state state;
    double worst_loss = 0;
    bool is_free =
        appraiser.depth == 0 && appraiser.nodes == 0 && appraiser.seconds == 0;
    appraiser.nodes = is_free ? QUICK_NODES : appraiser.nodes;
    scanner_line(&scanner, &position);
    bool ok =
        game_start(&state, game, 0, text_string(&position), error) &&
        weigh_moves(appraiser, &state, scanner.at, answer, &worst_loss, error);
    if (ok && is_free && worst_loss >= review_adapter_of(game)->inaccuracy) {
        appraiser.nodes = CLOSER_NODES;
        text_clear(answer);
        ok = weigh_moves(appraiser, &state, scanner.at, answer, &worst_loss,
                         error);
    }
    text_free(&position);
    return ok && (!answer->failed || FAIL_NO_MEMORY(error));
}

static struct engine_value take_value(const char **text)
{
    char *end = NULL;
    double score = (double)strtol(*text, &end, 10) / SCORE_SCALE;
    bool exact = strtol(end, &end, 10);
    *text = string_skip_space(end);
    return (struct engine_value){true, exact, score};
}

void valuation_take_answer(struct valuation *valuation, const char *answer)
{
    const struct record *record = valuation->record;
    struct record_cursor at = record_cursor_at(record, valuation->next);
    struct node_value *values = valuation->values;
    struct node_value *here = &values[at.node];
    struct error unused; /* then the position stays without a value */
    int first = record->nodes[at.node].first_child;
    for (int child = first; child != RECORD_NONE;
         child = record->nodes[child].next_sibling) {
        values[child].move = take_value(&answer);
    }
    here->position = take_value(&answer);
    here->position.is_known =
        game_read_action(&at.state, &answer, &here->best, &unused);
    for (int child = first; child != RECORD_NONE;
         child = record->nodes[child].next_sibling) {
        values[child].move.is_known = here->position.is_known;
        values[child].loss = loss_between(at.state.game, here->position.score,
                                          values[child].move.score);
    }
    valuation->done++;
    do {
        valuation->next++;
    } while (valuation->next < record->node_count &&
             !values[valuation->next].is_wanted);
}

bool valuation_step(struct valuation *valuation, struct appraiser appraiser,
                    struct error *error)
{
    struct text job = {0};
    struct text answer = {0};
    bool is_due = valuation_write_job(valuation, &job);
    bool ok =
        !is_due || ((!job.failed || FAIL_NO_MEMORY(error)) &&
                    valuation_do_job(appraiser, valuation->record->start.game,
                                     job.data, &answer, error));
    if (ok && is_due &&
        !(appraiser.should_stop && appraiser.should_stop(appraiser.context))) {
        valuation_take_answer(valuation, answer.data);
    }
    text_free(&job);
    text_free(&answer);
    return ok;
}

bool valuation_is_weak(const struct valuation *valuation, int node)
{
    const struct node_value *value = &valuation->values[node];
    return value->move.is_known &&
           value->loss >=
               review_adapter_of(valuation->record->start.game)->inaccuracy;
}
