#include "cli/commands/commands.h"

#include "base/file.h"
#include "base/json.h"
#include "cli/backup.h"
#include "cli/console.h"
#include "cli/describe.h"
#include "cli/setup.h"
#include "coach/review/commentary.h"
#include "table/catalogue.h"
#include "table/game_files.h"

#include <math.h>

struct reviewing {
    const struct call *call;
    const struct format *format; /* of --output, or NULL */
    const struct game *game;     /* that `player` plays */
    struct player *player;
    int number; /* of the game in the file */
    int reviewed;
    enum exit_status status;
    struct text annotated;
};

static void json_line(struct text *out, const char *key,
                      const struct judged_move *move,
                      const struct appraisal *appraisal)
{
    struct game_state state = move->before;
    struct error unused; /* the line is legal */
    json_begin_list(out, key);
    for (int i = 0; i < appraisal->length; i++) {
        json_action(out, NULL, &state, &appraisal->line[i]);
        game_play(&state, &appraisal->line[i], &unused);
    }
    json_end_list(out);
}

static void json_rounded(struct text *out, const char *key, double value)
{
    if (isnan(value)) {
        json_null(out, key);
    } else {
        json_real(out, key, round(100 * value) / 100 + 0.0);
    }
}

static void json_move(const struct review *review,
                      const struct judged_move *move, int number,
                      struct text *out)
{
    static const char *const grades[GRADE_COUNT] = {
        "unjudged",   "forced",  "best",   "good",
        "inaccuracy", "mistake", "blunder"};
    const struct comparison *both = &move->comparison;
    struct text reason = {0};
    json_begin_object(out, NULL);
    json_integer(out, "ply", move->ply);
    json_action(out, "move", &move->before, &move->action);
    if (both->best.length > 0) {
        json_action(out, "best", &move->before, both->best.line);
    } else {
        json_null(out, "best");
    }
    json_rounded(out, "loss", move->loss);
    json_string(out, "grade", grades[move->grade]);
    json_rounded(out, "score", review_lead(review, move, move->action.seat));
    json_bool(out, "exact", judged_is_exact(move));
    json_bool(out, "turning_point", move->is_turning_point);
    write_reason(review, move, NULL, &reason);
    if (reason.length > 0) {
        json_string(out, "reason", text_string(&reason));
    }
    json_line(out, "best_line", move, &both->best);
    json_line(out, "played_line", move, &both->played);
    json_integer(out, "seat", move->action.seat + 1);
    json_rounded(out, "accuracy", review_accuracy(review, move->action.seat));
    json_integer(out, "number", number);
    json_end_object(out);
    text_free(&reason);
}

static void pad_to(struct text *out, size_t column)
{
    text_printf(out, "%*s",
                out->length < column ? (int)(column - out->length) : 1, "");
}

/* A row of the table. At cards the score is the mover's, else the first seat's.
 */
static void describe_move(const struct review *review,
                          const struct judged_move *move, struct text *out)
{
    const struct appraisal *best = &move->comparison.best;
    int seat = move->action.seat;
    double lead =
        review_lead(review, move, review->adapter->has_hidden_cards ? seat : 0);
    text_printf(out, "%4d %-7s", move->ply,
                move->before.game->seat_names[seat]);
    game_write_action(&move->before, &move->action, out);
    text_add(out, grade_mark(move->grade));
    pad_to(out, 25);
    if (isnan(lead)) {
        text_add(out, "not judged");
        return;
    }
    if (move->comparison.played.exact && review->adapter->proven_win > 0) {
        text_add(out, lead > 0 ? "win" : lead < 0 ? "loss" : "draw");
    } else {
        text_add(out, lead > 0 ? "+" : "");
        write_points(review, lead, move->comparison.played.exact, out);
    }
    if (move->loss > 0) {
        pad_to(out, 33);
        write_points(review, move->loss, judged_is_exact(move), out);
        pad_to(out, 40);
        if (best->length > 0) {
            game_write_action(&move->before, best->line, out);
        } else {
            text_add(out, "no call");
        }
    }
    struct text reason = {0};
    write_reason(review, move, NULL, &reason);
    if (reason.length > 0) {
        pad_to(out, 48);
        text_add(out, text_string(&reason));
    }
    text_free(&reason);
}

static void describe_seat(const struct review *review,
                          const struct record *record, int seat,
                          struct text *out)
{
    static const char *const nouns[][2] = {{"inaccuracy", "inaccuracies"},
                                           {"mistake", "mistakes"},
                                           {"blunder", "blunders"}};
    const char *name = record->start.game->seat_names[seat];
    double accuracy = review_accuracy(review, seat);
    text_printf(out, "\n%s", name);
    if (record_tag(record, name)) {
        text_add(out, " (");
        add_printable(out, record_tag(record, name));
        text_add_char(out, ')');
    }
    if (isnan(accuracy)) {
        text_add(out, ": no choice to judge");
        return;
    }
    text_printf(out, ": accuracy %.0f%%", accuracy);
    for (int i = 0; i < COUNT_OF(nouns); i++) {
        int count = review_count(review, seat, GRADE_INACCURACY + i);
        text_printf(out, ", %d %s", count, nouns[i][count != 1]);
    }
}

static void describe_summary(const struct review *review,
                             const struct record *record, struct text *out)
{
    for (int seat = 0; seat < record->start.seats; seat++) {
        describe_seat(review, record, seat, out);
    }
    for (int i = 0; i < review->count; i++) {
        const struct judged_move *move = &review->moves[i];
        if (!move->is_turning_point) {
            continue;
        }
        text_printf(out, "\nTurning point at move %d, ", move->ply);
        game_write_action(&move->before, &move->action, out);
        text_add(out, move->comparison.best.length > 0 ? ". Better: " : ".");
        appraisal_write_line(&move->before, &move->comparison.best, out);
    }
}

static void print_review(const struct reviewing *reviewing,
                         const struct review *review,
                         const struct record *record)
{
    bool as_json = reviewing->call->text[OPTION_JSON];
    struct text out = {0};
    if (!as_json) {
        text_printf(&out,
                    "%sGame %d: %s\nScores are %s's, after each move.\n\n     "
                    "%-20s%-8s%-7s%s",
                    reviewing->reviewed > 0 ? "\n" : "", reviewing->number,
                    record->start.game->title,
                    review->adapter->has_hidden_cards
                        ? "the mover"
                        : record->start.game->seat_names[0],
                    "       Move", "Score", "Loss", "Best");
        print_line(&out);
    }
    for (int i = 0; i < review->count; i++) {
        if (as_json) {
            json_move(review, &review->moves[i], reviewing->number, &out);
        } else {
            describe_move(review, &review->moves[i], &out);
        }
        print_line(&out);
    }
    if (!as_json) {
        describe_summary(review, record, &out);
        print_line(&out);
    }
    text_free(&out);
}

/* With an empty table, so that no game's review hangs on the games before it.
 */
static bool ready_player(struct reviewing *reviewing, const struct game *game,
                         struct error *error)
{
    if (reviewing->player && reviewing->game == game) {
        if (reviewing->player->reset) {
            reviewing->player->reset(reviewing->player);
        }
        return true;
    }
    struct player_options options = call_player_options(reviewing->call);
    options.seed =
        reviewing->call->text[OPTION_SEED] ? options.seed : REVIEW_SEED;
    options.book = PLAYER_NO_BOOK;
    player_destroy(reviewing->player);
    reviewing->game = game;
    reviewing->player =
        catalogue_create_player(game, STRONGEST_PLAYER, &options, error);
    return reviewing->player != NULL;
}

static bool work_through(struct reviewing *reviewing, struct review *review,
                         struct error *error)
{
    struct appraiser appraiser = {
        reviewing->player, call_integer(reviewing->call, OPTION_DEPTH, 0)};
    struct comparison comparison;
    bool ok = true;
    for (const struct judged_move *move; ok && (move = review_next(review));) {
        progress_show("game %d: %d of %d moves", reviewing->number,
                      review->done, review->count);
        ok = compare_move(appraiser, &move->before, &move->action, &comparison,
                          error);
        if (ok) {
            review_enter(review, &comparison);
        }
    }
    progress_clear();
    return ok;
}

static bool review_one(struct reviewing *reviewing, struct record *record,
                       struct error *error)
{
    struct review review;
    bool ok = review_begin(&review, record, REVIEW_EVERY_SEAT, error) &&
              ready_player(reviewing, record->start.game, error) &&
              work_through(reviewing, &review, error);
    if (ok) {
        print_review(reviewing, &review, record);
    }
    ok = ok &&
         (!reviewing->format ||
          (review_annotate(&review, record, NULL, error) &&
           reviewing->format->write(record, &reviewing->annotated, error)));
    reviewing->reviewed += ok;
    review_free(&review);
    return ok;
}

static void report_fault(struct reviewing *reviewing, const struct error *error)
{
    struct text line = {0};
    reviewing->status = complain_about(reviewing->call->operands[0], error);
    if (reviewing->call->text[OPTION_JSON]) {
        json_error(&line, error);
        print_line(&line);
    }
    text_free(&line);
}

static bool take_game(void *context, struct record *record,
                      const struct error *error)
{
    struct reviewing *reviewing = context;
    int wanted = call_integer(reviewing->call, OPTION_NUMBER, 0);
    struct error fault;
    if (++reviewing->number < wanted) {
        return true;
    }
    if (!record || !review_one(reviewing, record, &fault)) {
        report_fault(reviewing, record ? &fault : error);
    }
    return wanted == 0;
}

/* A file that is there is replaced only by a whole result. */
static enum exit_status export_games(const struct reviewing *reviewing)
{
    const char *path = reviewing->call->text[OPTION_OUTPUT];
    struct error error;
    if (reviewing->status != EXIT_OK &&
        (reviewing->reviewed == 0 || file_exists(path))) {
        return complain(EXIT_BAD_INPUT, "%s is left as it was", path);
    }
    return replace_with_backup(path, &reviewing->annotated, &error)
               ? reviewing->status
               : complain_about(path, &error);
}

static enum exit_status run(const struct call *call)
{
    const char *output = call->text[OPTION_OUTPUT];
    struct reviewing reviewing = {call,
                                  output ? format_for_saving(output) : NULL};
    struct game_source source = {call->operands[0], NULL, take_game,
                                 &reviewing};
    struct error error;
    if (output && !format_keeps_notes(file_extension(output))) {
        return complain(EXIT_WRONG_CALL,
                        "%s: to hold notes, the name must end in .parlour, "
                        ".pgn, .sgf or .pdn",
                        output);
    }
    if (setup_game(call->text[OPTION_GAME], &source.game) != EXIT_OK) {
        return EXIT_WRONG_CALL;
    }
    if (!game_file_read(&source, &error)) {
        report_fault(&reviewing, &error);
    } else if (reviewing.number < call_integer(call, OPTION_NUMBER, 0)) {
        error_format(&error, "it has no game %s: its last is number %d",
                     call->text[OPTION_NUMBER], reviewing.number);
        report_fault(&reviewing, &error);
    }
    enum exit_status status =
        output ? export_games(&reviewing) : reviewing.status;
    player_destroy(reviewing.player);
    text_free(&reviewing.annotated);
    return status;
}

const struct command review_command = {
    "review",
    "FILE",
    1,
    1,
    WITH(GAME) | WITH(NUMBER) | WITH(OUTPUT) | WITH(DEPTH) | WITH_SEARCH |
        WITH(JSON),
    "Find a game's mistakes, better moves and accuracy",
    "Reviews each game in a file of any format that `parlour replay` reads. A "
    "move's\n"
    "loss is in discs, men or penalty points. Cards are judged only on what "
    "their\n"
    "player could know. --output writes the games with notes and the better "
    "lines,\n"
    "which .parlour, .pgn, .sgf and .pdn files can hold.\n\n"
    "Examples:\n"
    "  parlour review game.pdn --output annotated.pdn\n"
    "  parlour review WTH_2024.wtb --number 17 --json\n"
    "  echo f5 f6 e6 f4 g7 | parlour review -\n",
    run,
    .option_help = {[OPTION_NUMBER] = "review only this game of the file",
                    [OPTION_OUTPUT] = "where to write the games with notes"}};
