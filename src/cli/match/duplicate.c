/* A match of a card game: A meets a table of Bs, and plays the same cards from
 * each seat in turn. */
#include "cli/match/match.h"

#include "base/json.h"
#include "cli/console.h"
#include "cli/describe.h"

void duplicate_note_game(struct match *match, const struct table *table,
                         int seat)
{
    struct duplicate_score *score = &match->duplicate;
    duplicate_add(score, &table->record, seat);
    if (table->cursor.state.ending != ACTION_MOVE) {
        struct text why = {0};
        describe_result(&table->cursor.state, &why);
        complain(EXIT_OK, "game %d: %s", score->games, text_string(&why));
        text_free(&why);
    }
    if (seat == table->record.start.seats - 1) {
        duplicate_close_blocks(score);
    }
    if (match->call->text[OPTION_JSON]) {
        struct text line = {0};
        json_begin_object(&line, NULL);
        json_integer(&line, "number", score->games);
        json_integer(&line, "seat", seat + 1);
        json_result(&line, &table->cursor.state);
        json_end_object(&line);
        progress_clear();
        print_line(&line);
        text_free(&line);
    }
    progress_show("game %d of %d: %+.3f a deal", score->games, match->planned,
                  duplicate_margin(score));
}

struct summary {
    double share;
    double interval[2];
    double margin;
    double reach;
    double penalties[2]; /* a deal */
    double each[2];      /* CPU seconds a bid or card */
};

static void json_summary(const struct match *match,
                         const struct summary *summary, struct text *out)
{
    json_begin_object(out, NULL);
    json_integer(out, "games", match->duplicate.games);
    json_real(out, "score", summary->share);
    json_pair(out, "interval", summary->interval[0], summary->interval[1]);
    json_pair(out, "cpu", match->cpu[0], match->cpu[1]);
    json_real(out, "margin", summary->margin);
    json_pair(out, "margin_interval", summary->margin - summary->reach,
              summary->margin + summary->reach);
    json_pair(out, "penalty", summary->penalties[0], summary->penalties[1]);
    json_pair(out, "decisions", match->decisions[0], match->decisions[1]);
    json_integer(out, "deals", match->duplicate.deals);
    json_integer(out, "seed", (int64_t)match->call->seed);
    json_end_object(out);
}

static void describe_summary(const struct match *match,
                             const struct summary *summary, struct text *out)
{
    int seats = match->openings.records[0].start.seats;
    text_printf(out, "%s against %d of %s: %d games, %d deals\n",
                match->names[0], seats - 1, match->names[1],
                match->duplicate.games, match->duplicate.deals);
    text_printf(
        out,
        "Wins      %.1f%% (95%% interval %.1f%% to %.1f%%; par is %.1f%%)\n",
        100 * summary->share, 100 * summary->interval[0],
        100 * summary->interval[1], 100.0 / seats);
    text_printf(
        out,
        "Margin    %+.3f ± %.3f a deal: %.3f penalty points against %.3f\n",
        summary->margin, summary->reach, summary->penalties[0],
        summary->penalties[1]);
    text_printf(out,
                "CPU time  %.2f s against %.2f s: %.3g ms against %.3g ms a "
                "bid or card",
                match->cpu[0], match->cpu[1], 1000 * summary->each[0],
                1000 * summary->each[1]);
}

void duplicate_print_summary(struct match *match)
{
    struct duplicate_score *score = &match->duplicate;
    struct text out = {0};
    duplicate_close_blocks(score);
    struct summary summary = {score->games ? score->wins / score->games : 0,
                              .margin = duplicate_margin(score),
                              .reach = duplicate_reach(score)};
    share_interval(summary.share, score->games, summary.interval);
    for (int i = 0; score->deals > 0 && i < 2; i++) {
        summary.penalties[i] = score->penalties[i] / score->deals;
        summary.each[i] =
            match->decisions[i] ? match->cpu[i] / match->decisions[i] : 0;
    }
    (match->call->text[OPTION_JSON] ? json_summary
                                    : describe_summary)(match, &summary, &out);
    progress_clear();
    print_line(&out);
    text_free(&out);
}
