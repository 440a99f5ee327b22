#include "coach/review/comparison.h"

#include <math.h>
#include <string.h>

/* Of an inaccuracy. Moves that are just as good can differ by so much. */
static const double NOISE = 0.125;

/* A proven win is worth no less than any estimate beside it. */
static double worth_of(const struct review_adapter *adapter,
                       const struct appraisal *own,
                       const struct appraisal *other)
{
    if (!own->exact || adapter->proven_win == 0 || own->score == 0) {
        return own->score;
    }
    double sign = copysign(1, own->score);
    return sign *
           fmax(adapter->proven_win, other->exact ? 0 : sign * other->score);
}

struct worths comparison_worths(const struct review_adapter *adapter,
                                const struct comparison *comparison)
{
    return (struct worths){
        worth_of(adapter, &comparison->best, &comparison->played),
        worth_of(adapter, &comparison->played, &comparison->best)};
}

static double loss_of(const struct review_adapter *adapter,
                      const struct comparison *comparison)
{
    struct worths worths = comparison_worths(adapter, comparison);
    return worths.best - worths.played;
}

/* A call is right if the engine would make it, as it also weighs the chance to
 * win the whole game. */
static bool look_at_call(const struct appraiser *appraiser,
                         const struct game_state *state,
                         const struct action *call,
                         struct comparison *comparison, struct error *error)
{
    bool would = false;
    if (!appraiser_would_call(appraiser, state, call, &would, error) ||
        !appraise_call(appraiser, state, call, true, &comparison->played,
                       error)) {
        return false;
    }
    comparison->best = comparison->played;
    return would || appraise_call(appraiser, state, call, false,
                                  &comparison->best, error);
}

static bool look_at_move(struct appraiser appraiser,
                         const struct game_state *state,
                         const struct action *move,
                         struct comparison *comparison, struct error *error)
{
    struct appraisal *best = &comparison->best;
    if (!appraise(&appraiser, state, NULL, best, error)) {
        return false;
    }
    struct action better = best->line[0];
    if (action_same(&better, move)) {
        comparison->played = *best;
        return true;
    }
    /* Scores compare only at the same depth, or in the same imagined deals. */
    if (review_adapter_of(state->game)->has_hidden_cards) {
        if (!appraise(&appraiser, state, &better, best, error)) {
            return false;
        }
    } else if (!best->exact && best->depth > 0) {
        appraiser.depth = best->depth;
    }
    return appraise(&appraiser, state, move, &comparison->played, error);
}

static bool look(const struct appraiser *appraiser,
                 const struct game_state *state, const struct action *action,
                 struct comparison *comparison, struct error *error)
{
    return action->kind == ACTION_CALL
               ? look_at_call(appraiser, state, action, comparison, error)
               : look_at_move(*appraiser, state, action, comparison, error);
}

static bool extend(const struct appraiser *appraiser,
                   const struct game_state *state, struct appraisal *appraisal,
                   struct error *error)
{
    int plies = appraisal->exact ? APPRAISAL_MOST_PLIES
                                 : review_adapter_of(state->game)->line_plies;
    return appraisal_extend(appraiser, state, plies, appraisal, error);
}

/* A record may hide a hand, or go on after a draw that nobody claimed. */
static bool can_judge(const struct game_state *state,
                      const struct action *action)
{
    struct error unused;
    return game_turn(state) != SEAT_NONE &&
           game_check_seen(state, action->seat, &unused);
}

bool compare_move(struct appraiser appraiser, const struct game_state *state,
                  const struct action *action, struct comparison *comparison,
                  struct error *error)
{
    const struct review_adapter *adapter = review_adapter_of(state->game);
    bool has_depth = appraiser.depth > 0 && !adapter->has_hidden_cards;
    *comparison = (struct comparison){0};
    if (!can_judge(state, action)) {
        return true;
    }
    for (int closer = 0; closer < (has_depth ? 1 : 2); closer++) {
        if (!has_depth) {
            struct search_effort effort = adapter->effort(state, closer);
            appraiser.depth = effort.depth;
            appraiser.nodes = effort.nodes;
        }
        if (!look(&appraiser, state, action, comparison, error)) {
            return false;
        }
        /* No closer look would change the grade of a greater loss. */
        double loss = loss_of(adapter, comparison);
        if (loss < adapter->inaccuracy || loss > 2 * adapter->blunder ||
            (comparison->best.exact && comparison->played.exact)) {
            break;
        }
    }
    if (loss_of(adapter, comparison) < NOISE * adapter->inaccuracy) {
        comparison->best = comparison->played;
    }
    return loss_of(adapter, comparison) < adapter->inaccuracy ||
           (extend(&appraiser, state, &comparison->best, error) &&
            extend(&appraiser, state, &comparison->played, error));
}

/* Scores go as whole numbers, which no locale changes. */
enum { SCORE_PARTS = 1000000 };

void comparison_write(const struct game_state *state,
                      const struct comparison *comparison, struct text *out)
{
    const struct appraisal *both[] = {&comparison->best, &comparison->played};
    for (int i = 0; i < COUNT_OF(both); i++) {
        text_printf(out, "%lld %d %d ", llround(both[i]->score * SCORE_PARTS),
                    both[i]->exact, both[i]->depth);
        appraisal_write_line(state, both[i], out);
        text_add_char(out, '\n');
    }
}

static bool read_appraisal(const struct game_state *state, char *line,
                           struct appraisal *appraisal)
{
    int64_t numbers[3];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        if (!string_to_integer(string_next_word(&line), INT32_MIN, INT32_MAX,
                               &numbers[i])) {
            return false;
        }
    }
    const char *moves = line;
    *appraisal = (struct appraisal){(double)numbers[0] / SCORE_PARTS,
                                    numbers[1] != 0, (int)numbers[2]};
    appraisal_read_line(state, &moves, appraisal);
    return !*string_skip_space(moves);
}

bool comparison_read(const struct game_state *state, const char *text,
                     struct comparison *comparison, struct error *error)
{
    struct text copy = {0};
    text_add(&copy, text);
    char *first = text_editable(&copy);
    char *second = first ? strchr(first, '\n') : NULL;
    if (second) {
        *second++ = '\0';
    }
    bool ok = second && read_appraisal(state, first, &comparison->best) &&
              read_appraisal(state, second, &comparison->played);
    text_free(&copy);
    return ok || FAIL(error, "the engine's answer is garbled");
}
