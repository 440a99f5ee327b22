#include "voice/dialogue/odds.h"

#include "voice/dialogue/draws.h"

#include <math.h>

/* How likely someone is to say these, where a legal move has 1. */
static const double request_weight = 0.3;
static const double other_weight = 0.03;

/* In noise, an illegal move weighs so much more, and a legal one that sounds
 * like it is asked about sooner. */
static const double caution_in_noise = 3.5;

/* A phrase's weight, before the sound is heard. */
struct sense {
    bool meant[GAME_MAX_ACTIONS];
    int meanings;
    double weight;
    bool is_request;
};

static void list_choices(const struct game_view *view, struct choices *choices)
{
    struct action calls[GAME_MAX_ACTIONS];
    int count = game_actions(&view->known, view->seat, ACTION_CALL, calls);
    choices->count =
        game_actions(&view->known, view->seat, ACTION_MOVE, choices->at);
    for (int i = 0; i < count; i++) {
        choices->at[choices->count++] = calls[i];
    }
}

static bool is_request(const struct tokens *tokens)
{
    bool lettered = token_is(tokens, 1, WORD_FILE);
    if (!token_is(tokens, 0, WORD_REQUEST)) {
        return false;
    }
    switch (tokens->at[0].value) {
    case REQUEST_SQUARE:
        return tokens->count == 2 + lettered &&
               token_is(tokens, 1 + lettered, WORD_NUMBER);
    case REQUEST_ROW:
        return tokens->count == 2 && token_is(tokens, 1, WORD_NUMBER);
    default:
        return tokens->count == 1;
    }
}

/* A choice is picked by its place, by "yes" if it is alone, or by a part of
 * its name, like "Bravo". */
static bool picks(const struct dialogue *dialogue, const struct tokens *tokens,
                  int index)
{
    const struct game_state *state = &dialogue->asked_in.known;
    struct token first = tokens->at[0];
    struct tokens name;
    if (tokens->count == 1 && first.role == WORD_ORDINAL) {
        return first.value == index;
    }
    if (tokens->count == 1 && first.role == WORD_REQUEST) {
        return first.value == REQUEST_YES && dialogue->choice_count == 1;
    }
    struct phrase english =
        voice_adapter_of(state->game)
            ->name(&(struct narrator){0}, state, &dialogue->choices[index]);
    return dialogue->choice_count > 1 && first.role != WORD_JOIN &&
           tokens_read(english.text, &name) && tokens_within(tokens, &name);
}

static bool mark_answer(const struct dialogue *dialogue,
                        const struct tokens *tokens,
                        const struct choices *choices, bool *meant)
{
    bool any = false;
    for (int k = 0; k < dialogue->choice_count; k++) {
        bool picked = picks(dialogue, tokens, k);
        for (int i = 0; picked && i < choices->count; i++) {
            if (action_same(&choices->at[i], &dialogue->choices[k])) {
                any = meant[i] = true;
            }
        }
    }
    return any;
}

static struct sense make_sense(const struct dialogue *dialogue,
                               const struct game_view *view,
                               const struct tokens *tokens,
                               const struct choices *choices)
{
    const struct game_state *state = &view->known;
    struct sense sense = {0};
    if (draws_interpret(dialogue, view, tokens, choices, sense.meant)) {
        sense.weight = ILLEGAL_MOVE;
    } else if (mark_answer(dialogue, tokens, choices, sense.meant)) {
        sense.weight = 1;
    } else if (is_request(tokens)) {
        sense.is_request = true;
        sense.weight = request_weight;
    } else {
        sense.weight = voice_adapter_of(state->game)
                           ->interpret(state, tokens, choices, sense.meant);
    }
    for (int i = 0; i < choices->count; i++) {
        sense.meanings += sense.meant[i];
    }
    sense.weight = sense.meanings > 0 ? 1 : sense.weight;
    return sense;
}

static bool same_tokens(const struct tokens *a, const struct tokens *b)
{
    return a->count == b->count && tokens_within(a, b);
}

static void add_reading(struct reading *best, const struct reading *reading)
{
    if (same_tokens(&best->tokens, &reading->tokens)) {
        best->chance += reading->chance;
    } else if (reading->chance > best->chance) {
        *best = *reading;
    }
}

static void add_guess(const struct sense *sense, const struct reading *reading,
                      struct odds *odds)
{
    for (int i = 0; i < odds->choices.count; i++) {
        double share = sense->meant[i] ? reading->chance / sense->meanings : 0;
        odds->words[i] =
            share > odds->chances[i] ? reading->words : odds->words[i];
        odds->chances[i] += share;
    }
    if (sense->is_request) {
        add_reading(&odds->request, reading);
    } else if (sense->meanings == 0) {
        add_reading(&odds->illegal, reading);
        odds->any_illegal += reading->chance;
    }
}

void odds_find(const struct dialogue *dialogue, const struct game_view *view,
               const struct hearing *hearing, struct odds *odds)
{
    *odds = (struct odds){0};
    list_choices(view, &odds->choices);
    double best = hearing->other_fit;
    for (int i = 0; i < hearing->count; i++) {
        best = fmax(best, hearing->guesses[i].fit);
    }
    double total = exp(hearing->other_fit - best);
    for (int i = 0; i < hearing->count; i++) {
        struct reading reading = {.words = hearing->guesses[i].words};
        double fit = exp(hearing->guesses[i].fit - best);
        struct sense sense = {0};
        if (tokens_read(reading.words, &reading.tokens)) {
            sense = make_sense(dialogue, view, &reading.tokens, &odds->choices);
        }
        if (sense.meanings == 0 && !sense.is_request) {
            sense.weight *= pow(caution_in_noise, hearing->noisiness);
        }
        reading.chance = fit * sense.weight;
        total += sense.weight > 0 ? reading.chance : fit * other_weight;
        add_guess(&sense, &reading, odds);
    }
    for (int i = 0; i < odds->choices.count; i++) {
        odds->chances[i] /= total;
    }
    odds->request.chance /= total;
    odds->illegal.chance /= total;
    odds->any_illegal /= total;
}
