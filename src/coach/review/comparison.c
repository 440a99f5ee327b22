#include "coach/review/comparison.h"

#include <math.h>
#include <string.h>

static const double SEARCH_SHARE = 0.6;

double appraisal_worth(const struct review_adapter *adapter,
                       const struct appraisal *appraisal)
{
    /* As it is shown, so that the scores and losses on show add up. */
    double parts = pow(10, adapter->decimals);
    double score = round(appraisal->score * parts) / parts;
    return adapter->proven_win > 0 && score != 0 &&
                   (appraisal->exact || fabs(score) > adapter->proven_win)
               ? copysign(adapter->proven_win, score)
               : score;
}

bool is_only_move(const struct game_state *state, const struct action *action)
{
    struct action moves[GAME_MAX_ACTIONS];
    return action->kind == ACTION_MOVE &&
           game_actions(state, action->seat, ACTION_MOVE, moves) == 1;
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

/* Scores compare only in the same imagined deals. */
static bool look_at_card(const struct appraiser *appraiser,
                         const struct game_state *state,
                         const struct action *move,
                         struct comparison *comparison, struct error *error)
{
    struct appraisal *best = &comparison->best;
    if (!appraise(appraiser, state, NULL, best, error)) {
        return false;
    }
    struct action better = best->line[0];
    if (action_same(&better, move)) {
        comparison->played = *best;
        return true;
    }
    return appraise(appraiser, state, &better, best, error) &&
           appraise(appraiser, state, move, &comparison->played, error);
}

static bool extend(const struct appraiser *appraiser,
                   const struct game_state *state, struct appraisal *appraisal,
                   struct error *error)
{
    int plies = appraisal->exact ? APPRAISAL_MOST_PLIES
                                 : review_adapter_of(state->game)->line_plies;
    return appraisal_extend(appraiser, state, plies, appraisal, error);
}

static bool look_at_board(struct appraiser appraiser,
                          const struct game_state *state,
                          const struct action *move, bool is_continued,
                          struct comparison *comparison, struct error *error)
{
    struct appraisal *other = &comparison->best;
    bool has_other = !is_only_move(state, move);
    if ((has_other || !is_continued) && appraiser.player->reset) {
        appraiser.player->reset(appraiser.player);
    }
    if (has_other && !(appraise_other(&appraiser, state, move, other, error) &&
                       extend(&appraiser, state, other, error))) {
        return false;
    }
    /* Two estimates compare best at the same depth. */
    if (!other->exact && other->depth > 0) {
        appraiser.depth = other->depth;
    }
    return is_continued ||
           (appraise(&appraiser, state, move, &comparison->played, error) &&
            extend(&appraiser, state, &comparison->played, error));
}

bool compare_move(struct appraiser appraiser, const struct game_state *state,
                  const struct action *action, struct comparison_options look,
                  struct comparison *comparison, struct error *error)
{
    const struct review_adapter *adapter = review_adapter_of(state->game);
    *comparison = (struct comparison){0};
    if (appraiser.depth == 0 || adapter->has_hidden_cards) {
        struct search_effort effort = adapter->effort(state, look.pass);
        appraiser.depth = effort.depth;
        appraiser.nodes = appraiser.seconds > 0 && !adapter->has_hidden_cards
                              ? 0
                              : effort.nodes;
    }
    /* Cards need the same deals for each choice. On a board, the line takes the
     * rest of the time. */
    appraiser.seconds *= adapter->has_hidden_cards ? 0 : SEARCH_SHARE;
    if (action->kind == ACTION_CALL) {
        return look_at_call(&appraiser, state, action, comparison, error);
    }
    return adapter->has_hidden_cards
               ? look_at_card(&appraiser, state, action, comparison, error)
               : look_at_board(appraiser, state, action, look.is_continued,
                               comparison, error);
}

/* Scores go as whole numbers, which no locale changes. */
enum { SCORE_PARTS = 1000000 };

void comparison_write(const struct game_state *state,
                      const struct comparison *comparison, struct text *out)
{
    const struct appraisal *both[] = {&comparison->best, &comparison->played};
    for (int i = 0; i < COUNT_OF(both); i++) {
        text_printf(out, "%lld %d %d %d %lld %lld ",
                    llround(both[i]->score * SCORE_PARTS), both[i]->exact,
                    both[i]->depth, both[i]->plies,
                    llround(both[i]->misses.too_few * SCORE_PARTS),
                    llround(both[i]->misses.too_many * SCORE_PARTS));
        appraisal_write_line(state, both[i], out);
        text_add_char(out, '\n');
    }
}

static bool read_appraisal(const struct game_state *state, char *line,
                           struct appraisal *appraisal)
{
    int64_t numbers[6];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        if (!string_to_integer(string_next_word(&line), INT32_MIN, INT32_MAX,
                               &numbers[i])) {
            return false;
        }
    }
    const char *moves = line;
    *appraisal =
        (struct appraisal){(double)numbers[0] / SCORE_PARTS, numbers[1] != 0,
                           (int)numbers[2], .plies = (int)numbers[3],
                           .misses = {(double)numbers[4] / SCORE_PARTS,
                                      (double)numbers[5] / SCORE_PARTS}};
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
