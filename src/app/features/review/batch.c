#include "app/features/review/batch.h"

#include "app/features/review/asking.h"

#include <stdlib.h>

static const int milliseconds[PACES] = {[PACE_QUICK] = 20, [PACE_DEEP] = 1000};

static engine_answer take_answer;

void batch_pause(struct review_batch *batch)
{
    engine_cancel(batch->engine, take_answer);
}

void batch_restart(struct review_batch *batch)
{
    batch_pause(batch);
    review_free(&batch->review);
    tally_free(&batch->tally);
    batch->done = 0;
    batch->chosen.game = NULL;
}

void batch_free(struct review_batch *batch)
{
    batch_restart(batch);
    for (int i = 0; i < batch->count; i++) {
        record_free(&batch->games[i].record);
        text_free(&batch->games[i].findings);
    }
    free(batch->games);
    batch->games = NULL;
    batch->count = 0;
}

static bool is_fit(const struct record *record)
{
    struct review review;
    struct error unused;
    bool fits = review_begin(&review, record, REVIEW_EVERY_SEAT, &unused) &&
                !review.adapter->has_hidden_cards && review.count > 0 &&
                !is_being_played(record);
    review_free(&review);
    return fits;
}

bool batch_load(struct review_batch *batch, const struct game_supply *supply,
                struct error *error)
{
    batch_free(batch);
    if (supply->count > BATCH_MOST_GAMES) {
        return FAIL(error, "no more than %d games can be reviewed at once",
                    BATCH_MOST_GAMES);
    }
    if (!(batch->games =
              calloc((size_t)supply->count + 1, sizeof *batch->games))) {
        return FAIL_NO_MEMORY(error);
    }
    for (int i = 0; i < supply->count; i++) {
        struct batch_game game = {0};
        if (supply->load(supply->context, i, &game.record, error) &&
            is_fit(&game.record) && name_seats_as_shown(&game.record, error)) {
            game.players[0] = tally_identity(&game.record, 0);
            game.players[1] = tally_identity(&game.record, 1);
            batch->games[batch->count++] = game;
        } else {
            record_free(&game.record);
        }
    }
    return batch->count > 0 ||
           FAIL(error,
                "there is no finished game of Othello or draughts among them");
}

static bool finish_game(struct review_batch *batch, struct error *error)
{
    struct batch_game *game = &batch->games[batch->done++];
    for (int seat = 0; seat < 2; seat++) {
        game->accuracy[seat] = review_accuracy(&batch->review, seat);
    }
    bool ok = tally_add(&batch->tally, &batch->review, &game->record,
                        REVIEW_EVERY_SEAT, error);
    review_free(&batch->review);
    return ok;
}

static bool ask(struct review_batch *batch, struct error *error)
{
    while (batch->done < batch->count) {
        struct batch_game *game = &batch->games[batch->done];
        if (!batch->review.moves) {
            if (!review_begin(&batch->review, &game->record, REVIEW_EVERY_SEAT,
                              error)) {
                return false;
            }
            batch->review.looks_once = milliseconds[batch->pace] > 0;
            findings_begin(&game->findings, &batch->review);
        }
        if (review_next(&batch->review)) {
            return ask_about_next(batch->engine, &batch->review, &game->record,
                                  milliseconds[batch->pace], take_answer, batch,
                                  error);
        }
        if (!finish_game(batch, error)) {
            return false;
        }
    }
    return true;
}

void batch_go_on(struct review_batch *batch)
{
    struct error error;
    batch->fault = phrase_of(ask(batch, &error) ? "" : error.message);
}

static void take_answer(void *context, const char *answer)
{
    struct review_batch *batch = context;
    struct error error;
    if (enter_answer(&batch->review, answer, &error)) {
        findings_add(&batch->games[batch->done].findings, answer);
        batch_go_on(batch);
    } else {
        batch->fault = phrase_of(error.message);
    }
}

unsigned batch_seats(const struct review_batch *batch, int index)
{
    const struct batch_game *game = &batch->games[index];
    unsigned seats = 0;
    for (int seat = 0; seat < 2; seat++) {
        bool is_chosen = game->record.start.game == batch->chosen.game &&
                         game->players[seat] == batch->chosen.identity;
        seats |= (unsigned)(!batch->chosen.game || is_chosen) << seat;
    }
    return seats;
}

/* Makes a game's review again. Free it even after a failure. */
static bool recall(const struct batch_game *game, struct review *review,
                   struct error *error)
{
    return review_begin(review, &game->record, REVIEW_EVERY_SEAT, error) &&
           findings_enter(text_string(&game->findings), review, error);
}

void batch_export(struct review_batch *batch)
{
    struct review_report report = {0};
    struct review_tally tally = {0};
    struct error error;
    bool ok = true;
    for (int i = 0; ok && i < batch->done; i++) {
        const struct batch_game *game = &batch->games[i];
        struct review review = {0};
        if (batch_seats(batch, i) &&
            (ok = recall(game, &review, &error) &&
                  tally_add(&tally, &review, &game->record,
                            batch_seats(batch, i), &error))) {
            report_add_game(&report, &review, &game->record);
        }
        review_free(&review);
    }
    if (ok) {
        export_report(batch->shell, "reviews", &report, &tally);
    } else {
        show_notice(batch->shell, tr("The game was not exported"),
                    error.message);
        report_free(&report);
    }
    tally_free(&tally);
}

void batch_keep_mistakes(struct review_batch *batch)
{
    int kept = 0;
    for (int i = 0; i < batch->done; i++) {
        struct review review = {0};
        struct error unused; /* it was made once, so only memory can fail */
        bool is_made =
            batch_seats(batch, i) && recall(&batch->games[i], &review, &unused);
        for (int seat = 0; is_made && seat < 2; seat++) {
            kept += batch_seats(batch, i) >> seat & 1
                        ? keep_mistakes(batch->rewards, &review, seat)
                        : 0;
        }
        review_free(&review);
    }
    show_news(batch->shell, TR("Mistakes that are now among your puzzles: {1}",
                               DIGITS(kept)));
}
