#include "voice/dialogue/dialogue.h"

#include "game/movetext.h"
#include "game/offers.h"
#include "voice/dialogue/draws.h"
#include "voice/dialogue/odds.h"

#include <string.h>

/* The chances from which a move is played, a request is met, and a move is
 * worth asking about. */
static const double sure = 0.75;
static const double likely = 0.5;
static const double possible = 0.015;

/* After so much other talk, a "yes" is no answer to us. */
enum { PATIENCE = 3 };

static bool is_asking(const struct dialogue *dialogue,
                      const struct game_view *view)
{
    const struct game_state *then = &dialogue->asked_in.known;
    const struct game_state *now = &view->known;
    return (dialogue->choice_count > 0 || dialogue->to_confirm) &&
           dialogue->ignored < PATIENCE &&
           dialogue->asked_in.seat == view->seat && then->game == now->game &&
           then->ending == now->ending &&
           memcmp(then->data, now->data, sizeof now->data) == 0;
}

static void drop_question(struct dialogue *dialogue)
{
    *dialogue = (struct dialogue){0};
}

static void listen_for_word(struct grammar *grammar, enum word_role role,
                            int least, int most)
{
    grammar_begin(grammar);
    grammar_need(grammar, role, least, most);
}

void dialogue_grammar(const struct dialogue *dialogue,
                      const struct game_view *view, struct grammar *grammar)
{
    const struct voice_adapter *adapter = voice_adapter_of(view->known.game);
    bool choosing = is_asking(dialogue, view) && dialogue->choice_count > 1;
    grammar->count = 0;
    adapter->listen_for(&view->known, grammar);
    listen_for_word(grammar, WORD_REQUEST, REQUEST_HINT, REQUEST_HAND);
    grammar_allow(grammar, WORD_FILLER, FILLER_AFTER, FILLER_AFTER);
    if (adapter->square) {
        listen_for_word(grammar, WORD_SQUARE, 0, 0);
        /* "T 3" is other talk, however like "D 3" it sounds. */
        listen_for_word(grammar, WORD_DECOY, 0, 0);
        grammar_need(grammar, WORD_NUMBER, 1, 10);
        listen_for_word(grammar, WORD_REQUEST, REQUEST_SQUARE, REQUEST_SQUARE);
        listen_for_square(grammar);
        listen_for_word(grammar, WORD_REQUEST, REQUEST_ROW, REQUEST_ROW);
        grammar_need(grammar, WORD_NUMBER, 1, 10);
    }
    if (adapter->find_numbered) {
        listen_for_word(grammar, WORD_REQUEST, REQUEST_SQUARE, REQUEST_SQUARE);
        listen_for_square_number(grammar);
    }
    draws_listen_for(view, grammar);
    if (choosing) {
        listen_for_word(grammar, WORD_ORDINAL, 0, MOST_OFFERED - 1);
        listen_for_word(grammar, WORD_NUMBER, 0, 20);
    }
    if (choosing && adapter->square) {
        listen_for_word(grammar, WORD_FILE, 0, 9);
    } else if (choosing) {
        listen_for_word(grammar, WORD_RANK, 0, VOCABULARY_LIMIT);
        listen_for_word(grammar, WORD_MODE, 0, VOCABULARY_LIMIT);
        listen_for_word(grammar, WORD_PACK, 0, 1);
    }
}

static const char *question_of(const struct dialogue *dialogue)
{
    static const char *const confirmations[] = {
        [REQUEST_UNDO] = TO_SAY("Take back your move? Say yes or no."),
        [REQUEST_RESIGN] = TO_SAY("Resign the game? Say yes or no.")};
    static const char *const questions[MOST_OFFERED] = {
        TO_SAY("Did you say {1}?"), TO_SAY("{1} or {2}?"),
        TO_SAY("{1}, {2} or {3}?")};
    return dialogue->to_confirm ? confirmations[dialogue->to_confirm]
                                : questions[dialogue->choice_count - 1];
}

static void put_question(const struct dialogue *dialogue,
                         struct narrator *narrator)
{
    const struct game_state *state = &dialogue->asked_in.known;
    struct phrase names[MOST_OFFERED] = {0};
    if (is_draw_call(state->game, dialogue->choices)) {
        draws_ask(&dialogue->asked_in, narrator);
        return;
    }
    for (int i = 0; i < dialogue->choice_count; i++) {
        names[i] = voice_adapter_of(state->game)
                       ->name(narrator, state, &dialogue->choices[i]);
    }
    SAY(narrator, question_of(dialogue), names[0].text, names[1].text,
        names[2].text);
}

static void ask(struct dialogue *dialogue, const struct game_view *view,
                struct voice_verdict *verdict, struct narrator *narrator)
{
    verdict->kind = VOICE_ASK;
    *dialogue = (struct dialogue){.asked_in = *view,
                                  .choice_count = verdict->action_count,
                                  .to_confirm = verdict->request};
    memcpy(dialogue->choices, verdict->actions, sizeof verdict->actions);
    put_question(dialogue, narrator);
}

static void answer_square(const struct game_view *view,
                          const struct tokens *tokens,
                          struct narrator *narrator)
{
    const struct game *game = view->known.game;
    const struct voice_adapter *adapter = voice_adapter_of(game);
    int file = 0;
    int row = tokens->at[tokens->count - 1].value;
    if (token_is(tokens, 1, WORD_FILE)) {
        file = tokens->at[1].value + 1;
    } else if (adapter->find_numbered) {
        adapter->find_numbered(game, row, &file, &row);
    }
    narrate_square(narrator, view, file, row);
}

/* False if only the caller can meet the request. */
static bool answer(const struct game_view *view, const struct tokens *tokens,
                   struct narrator *narrator)
{
    switch (tokens->at[0].value) {
    case REQUEST_HELP:
        narrate_help(narrator, view->known.game);
        return true;
    case REQUEST_SCORE:
        narrate_score(narrator, &view->known);
        return true;
    case REQUEST_MOVES:
        narrate_moves(narrator, view);
        return true;
    case REQUEST_BOARD:
        narrate_board(narrator, view);
        return true;
    case REQUEST_HAND:
        narrate_hand(narrator, view);
        return true;
    case REQUEST_SQUARE:
        answer_square(view, tokens, narrator);
        return true;
    case REQUEST_ROW:
        narrate_row(narrator, view, tokens->at[1].value);
        return true;
    default:
        return false;
    }
}

static void meet_request(struct dialogue *dialogue,
                         const struct game_view *view,
                         const struct reading *reading,
                         struct voice_verdict *verdict,
                         struct narrator *narrator)
{
    enum voice_request request = reading->tokens.at[0].value;
    bool asking = is_asking(dialogue, view);
    bool confirms = request == REQUEST_YES && dialogue->to_confirm &&
                    reading->chance >= sure;
    bool is_answer = request == REQUEST_YES || request == REQUEST_NO;
    if (is_answer && !asking) {
        return;
    }
    verdict->request = confirms ? dialogue->to_confirm : request;
    verdict->chance = reading->chance;
    string_copy(verdict->heard, sizeof verdict->heard, reading->words);
    if (request == REQUEST_UNDO || request == REQUEST_RESIGN) {
        ask(dialogue, view, verdict, narrator);
    } else if (asking && !confirms &&
               (request == REQUEST_YES || request == REQUEST_REPEAT)) {
        verdict->kind = VOICE_ASK;
        verdict->request = dialogue->to_confirm;
        verdict->action_count = dialogue->choice_count;
        memcpy(verdict->actions, dialogue->choices, sizeof verdict->actions);
        put_question(dialogue, narrator);
    } else if (request == REQUEST_NO) {
        verdict->kind = VOICE_ANSWER;
        SAY(narrator, "All right.");
    } else {
        verdict->kind = answer(view, &reading->tokens, narrator)
                            ? VOICE_ANSWER
                            : VOICE_REQUEST;
    }
}

static void pick_likeliest(struct odds *odds, struct voice_verdict *verdict)
{
    while (verdict->action_count < MOST_OFFERED) {
        int best = 0;
        for (int i = 1; i < odds->choices.count; i++) {
            best = odds->chances[i] > odds->chances[best] ? i : best;
        }
        if (odds->chances[best] < possible) {
            return;
        }
        if (verdict->action_count == 0) {
            verdict->chance = odds->chances[best];
            string_copy(verdict->heard, sizeof verdict->heard,
                        odds->words[best]);
        }
        verdict->actions[verdict->action_count++] = odds->choices.at[best];
        odds->chances[best] = 0;
    }
}

/* A draw is asked about alone, and only if it was likely meant. */
static void drop_unlikely_draws(const struct game *game, struct odds *odds)
{
    for (int i = 0; i < odds->choices.count; i++) {
        if (is_draw_call(game, &odds->choices.at[i]) &&
            odds->chances[i] <= likely) {
            odds->chances[i] = 0;
        }
    }
}

static void refuse(const struct game_view *view, const struct reading *reading,
                   struct voice_verdict *verdict, struct narrator *narrator)
{
    struct phrase said =
        voice_adapter_of(view->known.game)->echo(narrator, &reading->tokens);
    bool answers_draw = token_is(&reading->tokens, 0, WORD_DRAW) &&
                        reading->tokens.at[0].value != SAYS_OFFER;
    verdict->kind = VOICE_REFUSE;
    string_copy(verdict->heard, sizeof verdict->heard, reading->words);
    if (*said.text) {
        SAY(narrator, TO_SAY("{1} is not legal now."), said.text);
    } else {
        SAY(narrator,
            answers_draw ? TO_SAY("No draw is on offer.")
                         : TO_SAY("That is not legal now."),
            said.text);
    }
}

static void judge_move(struct dialogue *dialogue, const struct game_view *view,
                       struct odds *odds, struct voice_verdict *verdict,
                       struct narrator *narrator)
{
    drop_unlikely_draws(view->known.game, odds);
    pick_likeliest(odds, verdict);
    bool is_draw = is_draw_call(view->known.game, verdict->actions);
    if (verdict->chance >= sure &&
        (!is_draw || draws_are_meant(dialogue, verdict->heard))) {
        verdict->action_count = 1;
        verdict->kind = VOICE_PLAY;
        return;
    }
    if (is_draw) {
        verdict->action_count = 1;
        verdict->actions[0] = draw_proposal(&view->known.offers, view->seat);
    }
    if (odds->any_illegal >= likely && odds->illegal.chance > verdict->chance) {
        refuse(view, &odds->illegal, verdict, narrator);
    }
    if (verdict->action_count > 0) {
        ask(dialogue, view, verdict, narrator);
    }
}

struct voice_verdict dialogue_hear(struct dialogue *dialogue,
                                   const struct game_view *view,
                                   const struct hearing *hearing,
                                   struct narrator *narrator)
{
    struct voice_verdict verdict = {VOICE_IGNORE};
    struct odds odds;
    if (!is_asking(dialogue, view)) {
        drop_question(dialogue);
    }
    odds_find(dialogue, view, hearing, &odds);
    if (odds.request.chance >= likely) {
        meet_request(dialogue, view, &odds.request, &verdict, narrator);
    } else {
        judge_move(dialogue, view, &odds, &verdict, narrator);
    }
    if (verdict.kind == VOICE_IGNORE) {
        dialogue->ignored++;
    } else if (verdict.kind != VOICE_ASK) {
        drop_question(dialogue);
    }
    return verdict;
}

static bool is_written(const struct game_state *state,
                       const struct action *action, const char *words,
                       const struct narrator *narrator)
{
    struct action written;
    const char *rest = words;
    return (game_read_action(state, &rest, &written, &(struct error){0}) &&
            !*movetext_next_move(rest) && action_same(&written, action)) ||
           string_same(words, voice_adapter_of(state->game)
                                  ->name(narrator, state, action)
                                  .text);
}

/* The English name of the one legal move that is written; or else the words. */
static struct phrase restate(const struct game_view *view, const char *words,
                             const struct narrator *narrator)
{
    const struct game_state *state = &view->known;
    struct action moves[GAME_MAX_ACTIONS];
    struct phrase english;
    for (int i = game_actions(state, view->seat, ACTION_MOVE, moves);
         i-- > 0;) {
        if (is_written(state, &moves[i], words, narrator)) {
            return voice_adapter_of(state->game)
                ->name(&(struct narrator){0}, state, &moves[i]);
        }
    }
    string_copy(english.text, sizeof english.text, words);
    return english;
}

struct voice_verdict dialogue_read(struct dialogue *dialogue,
                                   const struct game_view *view,
                                   const char *words, struct narrator *narrator)
{
    struct hearing hearing = {0};
    struct tokens tokens;
    const char *unnumbered = movetext_next_move(words);
    words = *unnumbered ? unnumbered : words;
    hearing_add(&hearing,
                tokens_read(words, &tokens)
                    ? words
                    : restate(view, words, narrator).text,
                1);
    return dialogue_hear(dialogue, view, &hearing, narrator);
}
