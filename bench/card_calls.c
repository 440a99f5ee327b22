/* Measures the card game's calls: how often a player makes each kind, and what
 * it gains.
 *
 * Usage: card_calls PLAYER OTHERS SEATS GAMES SEED [WEIGHTS]
 *
 * At each call the deal is finished twice: as it goes, and with the caller
 * silent for the rest of it. The gain is the difference in its margin. If the
 * two names are the same, every seat's calls count; else only the first seat's.
 */
#include "games/batarde/kernels/kernel.h"
#include "games/batarde/rules/game.h"
#include "table/catalogue.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SEATS, GAMES, SEED, NUMBERS };
enum { MECHOUNE, CHOUNE, CALLS };

struct tally {
    int count;
    double gain;
    double squares;
    double promised; /* by the networks */
};

struct trial {
    struct player *players[2];
    struct batarde_weights *weights;
    bool counts_all;
    struct tally tallies[CALLS];
    struct error error;
};

static void require(const struct trial *trial, bool ok)
{
    if (!ok) {
        (void)fprintf(stderr, "card_calls: %s\n", trial->error.message);
        exit(1);
    }
}

static struct player_report ask(struct trial *trial,
                                const struct game_state *state, int seat,
                                bool for_call)
{
    struct player *player = trial->players[seat > 0];
    struct game_view view = game_view(state, seat);
    struct player_request request = {&view, &view};
    struct player_report report = {0};
    require(trial, (for_call && !player->call) ||
                       (for_call ? player->call : player->move)(
                           player, &request, &report, &trial->error));
    return report;
}

static struct player_report
next_action(struct trial *trial, const struct game_state *state, int silent)
{
    struct batarde game = batarde_of(state);
    struct deal deal;
    batarde_deal(&game, &deal);
    for (int seat; (seat = deal_next_caller(&deal)) != SEAT_NONE;
         deal_apply(&deal, CHOICE_NO_CALL + seat)) {
        struct player_report report = seat == silent
                                          ? (struct player_report){0}
                                          : ask(trial, state, seat, true);
        if (report.acts) {
            return report;
        }
    }
    return ask(trial, state, deal.turn, false);
}

static bool is_in_a_deal(const struct game_state *state)
{
    return game_turn(state) != SEAT_DEALER && game_turn(state) != SEAT_NONE;
}

static double margin_at_end(struct trial *trial, struct game_state state,
                            int seat, int silent)
{
    struct deal deal;
    while (is_in_a_deal(&state)) {
        struct action action = next_action(trial, &state, silent).action;
        game_apply(&state, &action);
    }
    struct batarde game = batarde_of(&state);
    batarde_deal(&game, &deal);
    return deal_margin(&deal, seat) * (double)deal.multiplier;
}

static double promise_of(const struct trial *trial,
                         const struct game_state *state, int seat)
{
    struct batarde game = batarde_of(state);
    struct deal deal;
    struct question question;
    batarde_deal(&game, &deal);
    batarde_kernel_at(0)->ask(trial->weights, STYLE_SHARP, &deal, seat,
                              ASK_CALL, &question);
    const struct candidate *call = &question.candidates[1];
    return (call->worth + caution_for(call->choice) -
            question.candidates[0].worth) *
           (double)deal.multiplier;
}

static void play_deal(struct trial *trial, struct game_state *state)
{
    while (is_in_a_deal(state)) {
        struct game_state before = *state;
        struct player_report report = next_action(trial, state, SEAT_NONE);
        int seat = report.action.seat;
        game_apply(state, &report.action);
        if (report.action.kind == ACTION_CALL &&
            (seat == 0 || trial->counts_all)) {
            struct tally *tally =
                &trial->tallies[batarde_choice_of(&report.action) ==
                                CHOICE_CHOUNE];
            double gain = margin_at_end(trial, *state, seat, SEAT_NONE) -
                          margin_at_end(trial, before, seat, seat);
            tally->count++;
            tally->gain += gain;
            tally->squares += gain * gain;
            tally->promised += promise_of(trial, &before, seat);
        }
    }
}

static void print_tally(const char *name, const struct tally *tally, int deals)
{
    double count = fmax(tally->count, 1);
    printf("%s: %d in %d deals (%.1f%%); a call promises %.2f, and gains %.2f "
           "± %.2f\n",
           name, tally->count, deals, 100.0 * tally->count / deals,
           tally->promised / count, tally->gain / count,
           1.96 * sqrt(tally->squares - tally->gain * tally->gain / count) /
               count);
}

int main(int count, char **arguments)
{
    struct trial trial = {.error.message = "see the head of its source"};
    int64_t numbers[NUMBERS];
    int deals = 0;
    require(&trial, count == NUMBERS + 3 || count == NUMBERS + 4);
    for (int i = 0; i < NUMBERS; i++) {
        require(&trial,
                string_to_integer(arguments[i + 3], 1, INT32_MAX, &numbers[i]));
    }
    struct player_options options = {(uint64_t)numbers[SEED],
                                     .weights = arguments[NUMBERS + 3]};
    struct rng rng = rng_stream(options.seed, 1);
    trial.weights = batarde_weights_load(options.weights, &trial.error);
    require(&trial, trial.weights);
    trial.counts_all = string_same(arguments[1], arguments[2]);
    for (int i = 0; i < 2; i++) {
        trial.players[i] = catalogue_create_player(
            &batarde_game, arguments[i + 1], &options, &trial.error);
        require(&trial, trial.players[i]);
    }
    for (int game = 0; game < numbers[GAMES]; game++) {
        struct game_state state;
        require(&trial, game_start(&state, &batarde_game, (int)numbers[SEATS],
                                   NULL, &trial.error));
        for (; game_turn(&state) == SEAT_DEALER; deals++) {
            struct action dealing;
            batarde_game.deal(&state, (struct random_source){&rng}, &dealing);
            game_apply(&state, &dealing);
            play_deal(&trial, &state);
        }
    }
    printf("%s among %s\n", arguments[1], arguments[2]);
    print_tally("méchoune", &trial.tallies[MECHOUNE], deals);
    print_tally("choune", &trial.tallies[CHOUNE], deals);
    player_destroy(trial.players[0]);
    player_destroy(trial.players[1]);
    free(trial.weights);
    return 0;
}
