#include "cli/commands/commands.h"

#include "base/folders.h"
#include "base/json.h"
#include "base/thread_pool.h"
#include "cli/console.h"
#include "cli/setup.h"
#include "train/games/trainers.h"

#include <inttypes.h>
#include <math.h>

enum { USUAL_SEED = 1 };

static void json_stages(const struct train_round *round, struct text *line)
{
    json_begin_list(line, "solved");
    for (int i = 0; i < SOLVED_STAGES && round->solved[i].positions; i++) {
        json_begin_object(line, NULL);
        json_integer(line, "empties", round->solved[i].empties);
        json_integer(line, "positions", round->solved[i].positions);
        json_real(line, "error", round->solved[i].error);
        json_end_object(line);
    }
    json_end_list(line);
}

static void print_round(const struct train_round *round, bool as_json)
{
    struct text line = {0};
    if (as_json) {
        json_begin_object(&line, NULL);
        json_integer(&line, "round", round->number);
        json_integer(&line, "games", round->games);
        json_bool(&line, "resumed", round->resumed);
        if (!round->resumed) {
            json_integer(&line, "positions", (int64_t)round->positions);
            json_real(&line, "held_out_error", round->error);
            json_real(&line, round->has_gain ? "gain" : "held_out_exact_error",
                      round->has_gain ? round->gain : round->exact_error);
            json_stages(round, &line);
        }
        json_end_object(&line);
    } else if (round->resumed) {
        text_printf(&line, "round %d: done before", round->number);
    } else if (round->has_gain) {
        text_printf(&line,
                    "round %d: %" PRIu64
                    " decisions; held-out error %.4f; saves %+.4f ± %.4f "
                    "points a deal against the last round",
                    round->number, round->positions, round->error, round->gain,
                    round->gain_error);
    } else if (isnan(round->error)) {
        text_printf(&line,
                    "round %d: %" PRIu64
                    " positions; too few games to hold any out",
                    round->number, round->positions);
    } else {
        text_printf(&line,
                    "round %d: %" PRIu64 " positions; held-out error %.2f",
                    round->number, round->positions, round->error);
        if (!isnan(round->exact_error)) {
            text_printf(&line, ", and %.2f on solved ones", round->exact_error);
        }
        for (int i = 0; i < SOLVED_STAGES && round->solved[i].positions; i++) {
            text_printf(&line, "%s %.2f up to %d%s", i ? "," : "; by stage",
                        round->solved[i].error, round->solved[i].empties,
                        i ? "" : " empty squares");
        }
    }
    progress_clear();
    print_line(&line);
    text_free(&line);
}

static void show_progress(void *context, const struct train_round *round)
{
    const bool *as_json = context;
    if (round->finished) {
        print_round(round, *as_json);
    } else if (round->games_done % 64 == 0) {
        progress_show("round %d: game %d of %d", round->number,
                      round->games_done, round->games);
    }
}

static enum exit_status run(const struct call *call)
{
    const struct game *game = NULL;
    if (setup_game(call->operands[0], &game) != EXIT_OK) {
        return EXIT_WRONG_CALL;
    }
    struct text folder = {0};
    struct text output = {0};
    struct error error;
    bool as_json = call->text[OPTION_JSON];
    bool ok = true;
    if (call->text[OPTION_FOLDER]) {
        text_add(&folder, call->text[OPTION_FOLDER]);
    } else {
        ok = add_user_folder(&folder, USER_CACHE, &error);
        text_add(&folder, "/training");
    }
    text_printf(&output, "%s.weights", game->name);
    struct train_plan plan = {
        .folder = text_string(&folder),
        .output = call->text[OPTION_OUTPUT] || call->text[OPTION_SHARE]
                      ? call->text[OPTION_OUTPUT]
                      : text_string(&output),
        .first_weights = call->text[OPTION_WEIGHTS],
        .shares = call_integer(call, OPTION_SHARES, 0),
        .share = call_integer(call, OPTION_SHARE, 0),
        .rounds =
            call_integer(call, OPTION_ROUNDS, train_usual_plan(game).rounds),
        .games = call_integer(call, OPTION_GAMES, train_usual_plan(game).games),
        .threads = call_integer(call, OPTION_THREADS, processor_count()),
        .seed = call->text[OPTION_SEED] ? call->seed : USUAL_SEED,
        .on_progress = show_progress,
        .context = &as_json};
    ok = ok && train_game(game, &plan, &error);
    if (ok && !plan.share) {
        complain(EXIT_OK, "the weights are in %s; use them with --weights",
                 plan.output);
    }
    text_free(&folder);
    text_free(&output);
    return ok ? EXIT_OK : complain(EXIT_BAD_INPUT, "%s", error.message);
}

const struct command train_command = {
    "train",
    "GAME",
    1,
    1,
    WITH(ROUNDS) | WITH(GAMES) | WITH(FOLDER) | WITH(OUTPUT) | WITH(THREADS) |
        WITH(SHARES) | WITH(SHARE) | WITH(WEIGHTS) | WITH(SEED) | WITH(JSON),
    "Learn an evaluation from self-play",
    "Each round plays games (up to --games) and fits new weights to them. Run "
    "the\n"
    "same command again to go on after the last whole round. The defaults "
    "take\n"
    "2 to 60 minutes of one core, and write GAME.weights.\n\n"
    "A round's games can be played anywhere, a --share at a time, once the "
    "folder has\n"
    "the weights of the round before. The plain command then finds them "
    "there.\n\n"
    "Examples:\n"
    "  parlour train othello --rounds 4 --games 20000 --output quick.weights\n"
    "  parallel parlour train othello --rounds 5 --shares 8 --share ::: "
    "{1..8}\n",
    run,
    .option_help = {[OPTION_GAMES] = "the most games in a round",
                    [OPTION_WEIGHTS] = "play the first round with these"}};
