#include "cli/match/match.h"

#include "base/json.h"
#include "cli/console.h"
#include "cli/describe.h"

#include <math.h>
#include <stdlib.h>

static const char *const verdicts[] = {"undecided", "H0", "H1"};

void match_print_game(const struct match *match, const struct table *table,
                      int first)
{
    const struct game_state *state = &table->cursor.state;
    const char *fault = table->record.nodes[table->cursor.node].comment;
    int games = match_games(&match->score);
    if (state->ending == ACTION_FORFEIT) {
        complain(EXIT_OK, "game %d: %s forfeits: %s", games,
                 match->names[state->ended_by ^ first], fault ? fault : "");
    }
    if (match->call->text[OPTION_JSON]) {
        struct text line = {0};
        json_begin_object(&line, NULL);
        json_integer(&line, "number", games);
        json_string(&line, "first", first ? "B" : "A");
        json_moves(&line, &table->record);
        json_result(&line, state);
        if (state->ending == ACTION_FORFEIT && fault) {
            json_string(&line, "forfeit", fault);
        }
        json_end_object(&line);
        progress_clear();
        print_line(&line);
        text_free(&line);
    }
    progress_show("game %d of %d: +%d =%d -%d", games, match->planned,
                  match->score.wins, match->score.draws, match->score.losses);
}

static int compare_fingerprints(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a;
    uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static int count_distinct(const struct match *match)
{
    int games = match_games(&match->score);
    int distinct = 0;
    qsort(match->fingerprints, (size_t)games, sizeof(uint64_t),
          compare_fingerprints);
    for (int i = 0; i < games; i++) {
        distinct +=
            i == 0 || match->fingerprints[i] != match->fingerprints[i - 1];
    }
    return distinct;
}

static void json_summary(const struct match *match, const double interval[2],
                         int distinct, struct text *out)
{
    const struct match_score *score = &match->score;
    json_begin_object(out, NULL);
    json_integer(out, "games", match_games(score));
    json_real(out, "score", match_share(score));
    json_pair(out, "interval", interval[0], interval[1]);
    json_pair(out, "cpu", match->cpu[0], match->cpu[1]);
    json_integer(out, "wins", score->wins);
    json_integer(out, "draws", score->draws);
    json_integer(out, "losses", score->losses);
    json_real(out, "elo", match_elo(match_share(score)));
    json_pair(out, "forfeits", match->forfeits[0], match->forfeits[1]);
    json_integer(out, "distinct", distinct);
    json_integer(out, "seed", (int64_t)match->call->seed);
    if (match->call->text[OPTION_SPRT]) {
        json_begin_object(out, "sprt");
        json_pair(out, "elo", match->elo[0], match->elo[1]);
        json_real(out, "llr", sprt_log_ratio(score, match->elo));
        json_pair(out, "bounds", -SPRT_BOUND, SPRT_BOUND);
        json_string(out, "verdict", verdicts[sprt_verdict(score, match->elo)]);
        json_end_object(out);
    }
    json_end_object(out);
}

static void describe_summary(const struct match *match,
                             const double interval[2], struct text *out)
{
    const struct match_score *score = &match->score;
    double elo = match_elo(match_share(score));
    add_printable(out, match->names[0]);
    text_add(out, " against ");
    add_printable(out, match->names[1]);
    text_printf(out, ", %d games: %d won, %d drawn, %d lost\n",
                match_games(score), score->wins, score->draws, score->losses);
    text_printf(out, "Score     %.1f%% (95%% interval %.1f%% to %.1f%%)",
                100 * match_share(score), 100 * interval[0], 100 * interval[1]);
    if (isfinite(elo)) {
        text_printf(out, ", %+.0f Elo", elo);
    }
    text_printf(out, "\nCPU time  %.2f s against %.2f s", match->cpu[0],
                match->cpu[1]);
    if (match->forfeits[0] || match->forfeits[1]) {
        text_printf(out, "\nForfeits  %d against %d", match->forfeits[0],
                    match->forfeits[1]);
    }
    if (match->call->text[OPTION_SPRT]) {
        text_printf(out,
                    "\nSPRT      %s (H0 %+g Elo, H1 %+g Elo; LLR %.2f, bounds "
                    "%.2f to %.2f)",
                    verdicts[sprt_verdict(score, match->elo)], match->elo[0],
                    match->elo[1], sprt_log_ratio(score, match->elo),
                    -SPRT_BOUND, SPRT_BOUND);
    }
}

void match_print_summary(const struct match *match)
{
    struct text out = {0};
    double interval[2];
    int games = match_games(&match->score);
    int distinct = count_distinct(match);
    match_interval(&match->score, interval);
    if (match->call->text[OPTION_JSON]) {
        json_summary(match, interval, distinct, &out);
    } else {
        describe_summary(match, interval, &out);
    }
    progress_clear();
    print_line(&out);
    text_free(&out);
    if (10 * distinct < 9 * games && !match->forfeits[0] &&
        !match->forfeits[1]) {
        complain(
            EXIT_OK,
            "only %d of the games differ, so the interval is too narrow; use "
            "--openings or --random-moves",
            distinct);
    }
}
