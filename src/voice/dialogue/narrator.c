#include "voice/dialogue/narrator.h"

#include "game/offers.h"
#include "table/time_out.h"
#include "voice/games/adapter.h"

#include <math.h>

/* False if there is none. The offer of a draw is no news. */
static bool find_call(const struct game_view *view, struct action *call)
{
    struct action calls[GAME_MAX_ACTIONS];
    bool found = !game_has_offers(view->known.game) &&
                 game_actions(&view->known, view->seat, ACTION_CALL, calls) > 0;
    *call = found ? calls[0] : (struct action){0};
    return found;
}

/* What a sighted player sees as a button. `was` may be NULL. */
static void tell_call(struct narrator *narrator, const struct game_view *view,
                      const struct game_view *was)
{
    struct action call;
    struct action old;
    if (find_call(view, &call) &&
        !(was && find_call(was, &old) && action_same(&old, &call))) {
        SAY(narrator, "You may call {1}.",
            voice_adapter_of(view->known.game)
                ->name(narrator, &view->known, &call)
                .text);
    }
}

void narrate_action(struct narrator *narrator, const struct game_state *before,
                    const struct action *action, int seat)
{
    static const char *const calls[DRAW_CALLS] = {
        TO_SAY("{1} offers a draw."), TO_SAY("{1} accepts the draw."),
        TO_SAY("{1} declines the draw.")};
    struct game_state after = *before;
    if (!game_play(&after, action, &(struct error){0})) {
        return;
    }
    if (is_draw_call(before->game, action)) {
        SAY(narrator, calls[draw_call_of(action)],
            wording_of_seat(narrator, before, action->seat).text);
    } else if (!action_ends_game(action)) {
        struct game_view was = game_view(before, seat);
        struct game_view is = game_view(&after, seat);
        struct action seen = game_view_action(before, action, seat);
        voice_adapter_of(before->game)->tell(narrator, &was.known, &seen, &is);
        tell_call(narrator, &is, &was);
    }
    narrate_result(narrator, &after);
}

void narrate_turn(struct narrator *narrator, const struct game_state *state)
{
    int seat = game_turn(state);
    if (seat != SEAT_NONE && seat != SEAT_DEALER) {
        SAY(narrator, "{1} to play.",
            wording_of_seat(narrator, state, seat).text);
    }
}

static void name_winners(struct narrator *narrator,
                         const struct game_state *state)
{
    struct game_result result = game_ruling(state, narrator->places);
    struct text winners = {0};
    if (result.winner != SEAT_NONE) {
        SAY(narrator, "{1} wins.",
            wording_of_seat(narrator, state, result.winner).text);
    } else if (!state->game->counts_penalties) {
        SAY(narrator, "It is a draw.");
    } else if (state->ending == ACTION_MOVE) {
        for (int seat = 0; seat < state->seats; seat++) {
            if (share_of_lowest(result.points, state->seats, seat) > 0) {
                wording_list(&winners,
                             wording_of_seat(narrator, state, seat).text);
            }
        }
        wording_say_list(narrator, TO_SAY("The win is shared: {1}."), &winners);
    }
}

void narrate_result(struct narrator *narrator, const struct game_state *state)
{
    static const char *const endings[] = {TO_SAY("{1} resigns."),
                                          TO_SAY("{1} has run out of time."),
                                          TO_SAY("{1} forfeits the game.")};
    const struct voice_adapter *adapter = voice_adapter_of(state->game);
    bool by_rule = state->ending == ACTION_MOVE;
    bool on_discs = time_out_was_won(state);
    if (game_turn(state) != SEAT_NONE) {
        return;
    }
    if (!by_rule && state->ending != ACTION_DRAW) {
        SAY(narrator, endings[state->ending - ACTION_RESIGN],
            wording_of_seat(narrator, state, state->ended_by ^ on_discs).text);
    }
    SAY(narrator, "The game is over.");
    name_winners(narrator, state);
    if (state->offers.agreed) {
        SAY(narrator, "The players agreed to a draw.");
    } else if (by_rule && adapter->tell_ending) {
        adapter->tell_ending(narrator, state);
    } else if (by_rule || on_discs || state->game->counts_penalties) {
        narrate_score(narrator, state);
    }
}

void narrate_hint(struct narrator *narrator, const struct game_state *state,
                  const struct action *action)
{
    SAY(narrator, "Hint: {1}.",
        voice_adapter_of(state->game)->name(narrator, state, action).text);
}

void narrate_undo(struct narrator *narrator)
{
    SAY(narrator, "The move is taken back.");
}

void narrate_help(struct narrator *narrator, const struct game *game)
{
    const struct voice_adapter *adapter = voice_adapter_of(game);
    if (adapter->help) {
        SAY(narrator, adapter->help,
            wording_in_english(narrator, adapter->examples[0]).text,
            wording_in_english(narrator, adapter->examples[1]).text,
            wording_in_english(narrator, adapter->examples[2]).text);
    }
    SAY(narrator, "You can also say: {1}.",
        wording_in_english(narrator,
                           "moves, score, clock, hint, repeat, undo, resign")
            .text);
}

static int board_size(const struct game *game)
{
    const struct voice_adapter *adapter = voice_adapter_of(game);
    return adapter->board_size ? adapter->board_size(game) : 0;
}

static struct board_square square_at(const struct narrator *narrator,
                                     const struct game_state *state, int file,
                                     int row)
{
    int size = board_size(state->game);
    return file < 1 || file > size || row < 1 || row > size
               ? (struct board_square){0}
               : voice_adapter_of(state->game)
                     ->square(narrator, state, file, row);
}

void narrate_square(struct narrator *narrator, const struct game_view *view,
                    int file, int row)
{
    struct board_square square = square_at(narrator, &view->known, file, row);
    if (!square.exists) {
        SAY(narrator, "That square is not in play.");
    } else if (!square.piece) {
        SAY(narrator, "{1} is empty.", square.name.text);
    } else {
        SAY(narrator, "{1}: {2}.", square.name.text,
            WORDING(narrator, square.piece).text);
    }
}

void narrate_row(struct narrator *narrator, const struct game_view *view,
                 int row)
{
    int size = board_size(view->known.game);
    struct phrase number = phrase_of_number(row);
    struct text pieces = {0};
    for (int file = 1; file <= size; file++) {
        struct board_square square =
            square_at(narrator, &view->known, file, row);
        if (square.piece) {
            wording_list(&pieces, WORDING(narrator, "{1} {2}", square.name.text,
                                          WORDING(narrator, square.piece).text)
                                      .text);
        }
    }
    const char *sentence = TO_SAY("Row {1}: {2}.");
    if (row < 1 || row > size) {
        sentence = TO_SAY("There is no row {1}.");
    } else if (pieces.length == 0) {
        sentence = TO_SAY("Row {1} is empty.");
    }
    SAY(narrator, sentence, number.text, text_string(&pieces));
    text_free(&pieces);
}

void narrate_board(struct narrator *narrator, const struct game_view *view)
{
    const struct voice_adapter *adapter = voice_adapter_of(view->known.game);
    if (adapter->tell_table) {
        adapter->tell_table(narrator, &view->known);
    }
    for (int row = 1; row <= board_size(view->known.game); row++) {
        narrate_row(narrator, view, row);
    }
}

void narrate_hand(struct narrator *narrator, const struct game_view *view)
{
    const struct voice_adapter *adapter = voice_adapter_of(view->known.game);
    if (!adapter->tell_hand || !adapter->tell_hand(narrator, view)) {
        SAY(narrator, "You hold no cards.");
    }
}

void narrate_moves(struct narrator *narrator, const struct game_view *view)
{
    const struct game_state *state = &view->known;
    const struct voice_adapter *adapter = voice_adapter_of(state->game);
    struct action moves[GAME_MAX_ACTIONS];
    int count = game_actions(state, view->seat, ACTION_MOVE, moves);
    struct text names = {0};
    if (count == 0) {
        SAY(narrator, "You have no move now.");
    } else if (!adapter->sum_up_moves ||
               !adapter->sum_up_moves(narrator, state)) {
        for (int i = 0; i < count; i++) {
            wording_list(&names,
                         adapter->name(narrator, state, &moves[i]).text);
        }
        wording_say_list(narrator, TO_SAY("You can play: {1}."), &names);
    }
    tell_call(narrator, view, NULL);
}

void narrate_score(struct narrator *narrator, const struct game_state *state)
{
    wording_say_score(narrator, state, voice_adapter_of(state->game)->score);
}

void narrate_clock(struct narrator *narrator, const struct game_state *state,
                   int seat, double seconds)
{
    if (!isfinite(seconds)) {
        SAY(narrator, "There is no clock.");
        return;
    }
    int whole = (int)lround(fmin(seconds, 1e9));
    struct phrase name = wording_of_seat(narrator, state, seat);
    if (whole < 60) {
        SAY_COUNT(
            narrator,
            TO_COUNT("{2} has {1} second left.", "{2} has {1} seconds left."),
            whole, name.text);
    } else if (whole % 60 == 0) {
        SAY_COUNT(
            narrator,
            TO_COUNT("{2} has {1} minute left.", "{2} has {1} minutes left."),
            whole / 60, name.text);
    } else {
        SAY_COUNT(narrator,
                  TO_COUNT("{2} has {1} minute and {3} left.",
                           "{2} has {1} minutes and {3} left."),
                  whole / 60, name.text,
                  WORDING_COUNT(narrator, TO_COUNT("{1} second", "{1} seconds"),
                                whole % 60)
                      .text);
    }
}

bool clock_turned_low(double seconds_before, double seconds_now)
{
    static const double marks[] = {60, 30, 10};
    bool passed = false;
    for (int i = 0; i < COUNT_OF(marks); i++) {
        passed |= seconds_before > marks[i] && seconds_now <= marks[i];
    }
    return passed;
}
