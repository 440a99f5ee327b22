#include "cli/describe_review.h"

#include "base/json.h"
#include "cli/console.h"
#include "cli/describe.h"
#include "coach/diagram/diagram.h"
#include "coach/review/commentary.h"

#include <math.h>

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

static void json_move(const struct review *review, const struct record *record,
                      const struct judged_move *move, struct game_origin origin,
                      struct text *out)
{
    static const char *const grades[GRADE_COUNT] = {
        "unjudged",   "forced",  "best",   "good",
        "inaccuracy", "mistake", "blunder"};
    const struct comparison *both = &move->comparison;
    struct text reason = {0};
    json_begin_object(out, NULL);
    json_integer(out, "ply", move->ply);
    if (move->number > 0) {
        json_integer(out, "move_number", move->number);
    } else {
        json_null(out, "move_number");
    }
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
    if (both->played.plies > 0) {
        json_integer(out, "plies", both->played.plies);
    }
    json_bool(out, "turning_point", move->is_turning_point);
    write_reason(review, move, &reason);
    if (reason.length > 0) {
        json_string(out, "reason", text_string(&reason));
    }
    json_line(out, "best_line", move, &both->best);
    json_line(out, "played_line", move, &both->played);
    json_integer(out, "seat", move->action.seat + 1);
    json_string(out, "player", player_in(record, move->action.seat));
    json_rounded(out, "accuracy", review_accuracy(review, move->action.seat));
    json_integer(out, "number", origin.number);
    if (origin.has_company) {
        json_string(out, "file", origin.path);
    }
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
    bool is_reply = review->adapter->numbers_pairs && seat == 1;
    if (move->number > 0) {
        text_printf(out, "%3d%s", move->number, is_reply ? "..." : ".");
    }
    pad_to(out, 7);
    text_printf(out, "%-7s", move->before.game->seat_names[seat]);
    game_write_action(&move->before, &move->action, out);
    text_add(out, grade_mark(move->grade));
    pad_to(out, 27);
    if (isnan(lead)) {
        text_add(out, "not judged");
        return;
    }
    if (move->comparison.played.exact && review->adapter->proven_win > 0) {
        text_add(out, result_name(lead));
        if (move->comparison.played.plies > 0 && move->loss <= 0) {
            text_printf(out, " in %d",
                        player_moves_to_end(move->comparison.played.plies));
        }
    } else {
        text_add(out, lead > 0 ? "+" : "");
        write_points(review, lead, move->comparison.played.exact, out);
    }
    if (move->loss > 0) {
        pad_to(out, 35);
        write_points(review, move->loss, judged_is_exact(move), out);
        pad_to(out, 42);
        if (best->length > 0) {
            game_write_action(&move->before, best->line, out);
        } else {
            text_add(out, "no call");
        }
    }
    struct text reason = {0};
    write_reason(review, move, &reason);
    if (reason.length > 0) {
        pad_to(out, 50);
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
        text_printf(out, "\nTurning point at move %d, ", move->number);
        game_write_action(&move->before, &move->action, out);
        text_add(out, move->comparison.best.length > 0 ? ". Better: " : ".");
        appraisal_write_line(&move->before, &move->comparison.best, out);
    }
}

void print_review_table(const struct review *review,
                        const struct record *record, struct game_origin origin)
{
    const struct game *game = record->start.game;
    struct text out = {0};
    text_printf(&out, "Game %d", origin.number);
    if (origin.has_company) {
        text_add(&out, " of ");
        add_printable(&out, origin.path);
    }
    text_printf(&out,
                ": %s\nScores are %s's lead in %s, after each move; a loss is "
                "the mover's.\n\n%14s%-13s%-8s%-7s%s",
                game->title,
                review->adapter->has_hidden_cards ? "the mover"
                                                  : game->seat_names[0],
                review->adapter->unit, "", "Move", "Score", "Loss", "Best");
    print_line(&out);
    for (int i = 0; i < review->count; i++) {
        describe_move(review, &review->moves[i], &out);
        print_line(&out);
    }
    describe_summary(review, record, &out);
    print_line(&out);
    text_free(&out);
}

void print_review_json(const struct review *review, const struct record *record,
                       struct game_origin origin)
{
    struct text out = {0};
    for (int i = 0; i < review->count; i++) {
        json_move(review, record, &review->moves[i], origin, &out);
        print_line(&out);
    }
    text_free(&out);
}

void print_tally_table(const struct review_tally *tally)
{
    struct text out = {0};
    for (int i = 0; i < tally->count; i++) {
        const struct player_tally *player = &tally->players[i];
        if (i == 0 || player->game != player[-1].game) {
            text_printf(&out,
                        "%s%s, by player. The loss is in %s a game.\n\nGames  "
                        "Points  Accuracy    Loss    ?!     ?    ??  Player",
                        i ? "\n" : "", player->game->title,
                        review_adapter_of(player->game)->unit);
            print_line(&out);
        }
        text_printf(&out, "%5d  %6g  %7.0f%%  %6.1f", player->games,
                    round(10 * player->points) / 10, player->accuracy,
                    player->loss / player->games);
        for (enum grade grade = GRADE_INACCURACY; grade < GRADE_COUNT;
             grade++) {
            text_printf(&out, " %5d", player->grades[grade]);
        }
        text_add(&out, "  ");
        add_printable(&out, player->name);
        print_line(&out);
    }
    text_free(&out);
}

void print_tally_json(const struct review_tally *tally)
{
    struct text out = {0};
    for (int i = 0; i < tally->count; i++) {
        const struct player_tally *player = &tally->players[i];
        json_begin_object(&out, NULL);
        json_string(&out, "player", player->name);
        json_string(&out, "game", player->game->name);
        json_integer(&out, "games", player->games);
        json_rounded(&out, "points", player->points);
        json_integer(&out, "choices", player->choices);
        json_rounded(&out, "accuracy",
                     player->choices ? player->accuracy : NAN);
        json_rounded(&out, "loss", player->loss);
        json_integer(&out, "inaccuracies", player->grades[GRADE_INACCURACY]);
        json_integer(&out, "mistakes", player->grades[GRADE_MISTAKE]);
        json_integer(&out, "blunders", player->grades[GRADE_BLUNDER]);
        json_end_object(&out);
        print_line(&out);
    }
    text_free(&out);
}
