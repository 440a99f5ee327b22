/* What becomes of a review: puzzles, another try, and a file. */
#include "app/features/review/reviewing.h"

#include "app/rewards/rewards.h"
#include "app/tables/controls.h"

enum { MOST_PUZZLES = 4 };

/* Of the chance to win. A blunder in a game long decided makes a poor puzzle.
 */
static const double LEAST_PUZZLE_SWING = 0.05;

/* Takes the seats of other people, when a move is tried again. */
#define STAND_IN "7"

static void keep_mistake(struct rewards *rewards,
                         const struct judged_move *move)
{
    struct mistake mistake = {move->before.game, .loss = move->loss};
    struct text position = {0};
    struct text played = {0};
    struct text best = {0};
    mistake.game->write_position(&move->before, &position);
    game_write_action(&move->before, &move->action, &played);
    game_write_action(&move->before, move->comparison.best.line, &best);
    string_copy(mistake.position, sizeof mistake.position,
                text_string(&position));
    string_copy(mistake.played, sizeof mistake.played, text_string(&played));
    string_copy(mistake.best, sizeof mistake.best, text_string(&best));
    if (!position.failed && !played.failed && !best.failed) {
        rewards_keep_mistake(rewards, &mistake);
    }
    text_free(&position);
    text_free(&played);
    text_free(&best);
}

static bool is_clear_mistake(const struct judged_move *move, int seat)
{
    return move->action.seat == seat && move->swing >= LEAST_PUZZLE_SWING &&
           (move->grade == GRADE_BLUNDER || move->is_turning_point ||
            (move->grade == GRADE_MISTAKE && judged_is_exact(move)));
}

int keep_mistakes(struct rewards *rewards, const struct review *review,
                  int seat)
{
    int kept = 0;
    for (int i = 0; i < review->count && !review->adapter->has_hidden_cards;
         i++) {
        const struct judged_move *move = &review->moves[i];
        int worse = 0;
        for (int j = 0; j < review->count; j++) {
            const struct judged_move *other = &review->moves[j];
            worse += is_clear_mistake(other, seat) &&
                     (other->swing > move->swing ||
                      (other->swing == move->swing && j < i));
        }
        if (is_clear_mistake(move, seat) && worse < MOST_PUZZLES) {
            keep_mistake(rewards, move);
            kept++;
        }
    }
    return kept;
}

void tell_profile(struct review_page *screen)
{
    keep_mistakes(screen->rewards, &screen->review, screen->own_seat);
    double accuracy = review_accuracy(&screen->review, screen->own_seat);
    rewards_finish_review(screen->rewards, &screen->record,
                          isnan(accuracy) ? -1 : accuracy);
}

bool can_try_again(const struct judged_move *move)
{
    struct error unused;
    return move->grade != GRADE_FORCED &&
           game_turn(&move->before) != SEAT_NONE &&
           game_check_all_seen(&move->before, &unused);
}

/* The game up to a move, with its mover for the person, and with no clock. */
static bool record_until(const struct review_page *screen,
                         const struct judged_move *move, struct record *record,
                         struct error *error)
{
    const struct record *old = &screen->record;
    const char *players[GAME_MAX_SEATS] = {0};
    const char *names[GAME_MAX_SEATS] = {0};
    for (int seat = 0; seat < old->start.seats; seat++) {
        const struct seat *sitter = &screen->seats[seat];
        bool is_program =
            *sitter->player && !string_same(sitter->player, PLAYED_ELSEWHERE);
        const char *program = is_program ? sitter->player : STAND_IN;
        players[seat] = seat == move->action.seat ? "" : program;
        names[seat] = seat == screen->own_seat
                          ? record_tag(old, old->start.game->seat_names[seat])
                          : NULL;
    }
    bool ok = record_of_seats(record, &old->start, players, names, NULL, error);
    struct record_cursor cursor = {RECORD_ROOT, old->start};
    for (int node = record_next(old, RECORD_ROOT); ok && node != move->node;
         node = record_next(old, node)) {
        ok = record_play(record, &cursor, &old->nodes[node].action, error);
    }
    return ok;
}

void try_again(struct review_page *screen)
{
    struct record record = {0};
    struct error error;
    bool ok = record_until(screen, selected_move(screen), &record, &error);
    open_record(screen->shell, ok, &record, NULL, &error);
}

void export_review(struct review_page *screen, const char *extension)
{
    struct record annotated = {0};
    struct error error;
    if (record_copy(&annotated, &screen->record, &error) &&
        review_annotate(&screen->review, &annotated, &error)) {
        export_record(screen->shell, &annotated, extension);
    } else {
        show_notice(screen->shell, tr("The game was not exported"),
                    error.message);
    }
    record_free(&annotated);
}

void export_report(struct shell *shell, const char *name,
                   struct review_report *report,
                   const struct review_tally *tally)
{
    struct text page = {0};
    report_write_page(report, tally, &page);
    report_free(report);
    export_file(shell, FILLED("{1}.html", name).text, &page,
                TO_TRANSLATE("Exported as {1}"),
                tr("The game was not exported"));
}

void export_page(struct review_page *screen)
{
    struct review_report report = {0};
    struct record named = {0};
    struct error error;
    close_dialog(screen->shell);
    if (record_copy(&named, &screen->record, &error) &&
        name_seats_as_shown(&named, &error)) {
        report_add_game(&report, &screen->review, &named);
        export_report(screen->shell, named.start.game->name, &report,
                      &(struct review_tally){0});
    } else {
        show_notice(screen->shell, tr("The game was not exported"),
                    error.message);
    }
    record_free(&named);
}
