/* The course of a review: the engine's work, and what is on the table. */
#include "app/review/reviewing.h"

#include "app/review/review.h"
#include "base/clock.h"
#include "game/format.h"

#include <string.h>

/* Seconds between one move of a line and the next. */
static const double BREATH = 0.55;

struct reviewing *reviewing_of(const struct app *app)
{
    return room_state(app, &review_room);
}

bool reviewing_is_done(const struct reviewing *reviewing)
{
    return !review_next(&reviewing->review);
}

void reviewing_ask(struct app *app)
{
    struct reviewing *reviewing = reviewing_of(app);
    const struct judged_move *move = review_next(&reviewing->review);
    struct text task = {0};
    struct error error;
    reviewing->fault = phrase_of("");
    text_printf(&task, "%d %d %d\n", move->ply, (int)move->look.closeness,
                move->look.is_continued);
    if (saved_game_format.write(&reviewing->record, &task, &error)) {
        ask_engine("review", reviewing->record.start.game, text_string(&task));
    } else {
        reviewing->fault = phrase_of(error.message);
    }
    text_free(&task);
}

/* The table shows a board after the move, but cards while they are still in the
 * hand, with the better one raised. */
static void show_selected(struct app *app)
{
    const struct reviewing *reviewing = reviewing_of(app);
    const struct judged_move *move = selected_move(reviewing);
    struct play *play = &app->play;
    if (!move) {
        practice_go_to(play, reviewing->record.end);
    } else if (!play->scene->has_cards) {
        practice_go_to(play, move->node);
    } else {
        if (play->viewer != move->action.seat) {
            app->cards = (struct card_view){0};
        }
        play->viewer = play->practice.near_seat = move->action.seat;
        practice_go_to(play, reviewing->record.nodes[move->node].parent);
        app->cards.node = 0;
        play->has_hint = true;
        play->hint =
            move->grade >= GRADE_INACCURACY && move->comparison.best.length > 0
                ? move->comparison.best.line[0]
                : move->action;
    }
}

void reviewing_take_answer(struct app *app, const char *answer)
{
    struct reviewing *reviewing = reviewing_of(app);
    const struct judged_move *move = review_next(&reviewing->review);
    struct comparison comparison;
    struct error error;
    if (!move) {
        return;
    }
    app->play.loading = 0;
    if (*answer == '!' ||
        !comparison_read(&move->before, answer, &comparison, &error)) {
        reviewing->fault =
            phrase_of(*answer == '!' ? answer + 1 : error.message);
        return;
    }
    review_enter(&reviewing->review, move, &comparison);
    if (move == selected_move(reviewing) && app->play.scene->has_cards) {
        show_selected(app);
    }
    if (reviewing_is_done(reviewing)) {
        remarks_tell(&app->remarks, tr("The review is ready."));
        tell_profile(app);
    } else {
        reviewing_ask(app);
    }
}

void reviewing_end(struct app *app)
{
    struct reviewing *reviewing = reviewing_of(app);
    review_free(&reviewing->review);
    record_free(&reviewing->record);
    *reviewing = (struct reviewing){.selected = SUMMARY, .revealed = SUMMARY};
}

/* The state has its record and its seats. */
static bool begin(struct app *app, int near_seat, struct error *error)
{
    struct reviewing *reviewing = reviewing_of(app);
    const struct game_state *start = &reviewing->record.start;
    struct record copy = {0};
    unsigned people = 0;
    for (int seat = 0; seat < start->seats; seat++) {
        people |= (unsigned)!*reviewing->seats[seat].player << seat;
    }
    int person = people ? __builtin_ctz(people) : 0;
    reviewing->own_seat = people == 1U << person ? person : SEAT_NONE;
    /* A card game is long, and the programs' cards are their own business. */
    bool has_cards = scene_of(start->game)->has_cards;
    if (!review_begin(&reviewing->review, &reviewing->record,
                      has_cards && people ? people : REVIEW_EVERY_SEAT,
                      error) ||
        !record_copy(&copy, &reviewing->record, error)) {
        record_free(&copy);
        return false;
    }
    reviewing->opener = room_on_show(app);
    start_practice(
        app, &copy,
        (struct practice){.near_seat = has_cards ? person : near_seat});
    for (int seat = 0; seat < start->seats; seat++) {
        app->play.seats[seat].name = reviewing->seats[seat].name;
    }
    go_to_room(app, &review_room);
    ui_focus(&app->ui, "mistake");
    if (!reviewing_is_done(reviewing)) {
        reviewing_ask(app);
    }
    return true;
}

void review_game(struct app *app)
{
    struct reviewing *reviewing = reviewing_of(app);
    struct play *play = &app->play;
    struct error error;
    reviewing_end(app);
    play_save(play);
    string_copy(reviewing->name, sizeof reviewing->name, play->name);
    memcpy(reviewing->seats, play->seats, sizeof play->seats);
    if (!record_copy(&reviewing->record, &play->table.record, &error) ||
        !begin(app, board_near_seat(app), &error)) {
        show_notice(app, tr("Cannot review the game"), error.message);
    }
}

void review_record(struct app *app, const struct record *record)
{
    struct reviewing *reviewing = reviewing_of(app);
    struct record *own = &reviewing->record;
    struct error error;
    reviewing_end(app);
    seats_of_record(record, reviewing->seats);
    bool copied = record_copy(own, record, &error);
    if (copied) {
        record_set_end(own, record_end_of_line(own, own->end));
    }
    if (!copied || !begin(app, board_near_seat(app), &error)) {
        show_notice(app, tr("Cannot review the game"), error.message);
    }
}

const struct judged_move *selected_move(const struct reviewing *reviewing)
{
    return reviewing->selected == SUMMARY
               ? NULL
               : &reviewing->review.moves[reviewing->selected];
}

void select_move(struct app *app, int index)
{
    struct reviewing *reviewing = reviewing_of(app);
    reviewing->selected =
        index >= 0 && index < reviewing->review.count ? index : SUMMARY;
    reviewing->line = LINE_NONE;
    reviewing->line_runs = false;
    reviewing->panel.offset = 0;
    show_selected(app);
}

int next_mistake(const struct reviewing *reviewing)
{
    const struct review *review = &reviewing->review;
    int own = reviewing->own_seat;
    /* A person is shown their own, and where the game turned for anyone. */
    for (int i = reviewing->selected + 1; i < review->count; i++) {
        const struct judged_move *move = &review->moves[i];
        if (move->is_turning_point ||
            (move->grade >= GRADE_MISTAKE &&
             (own == SEAT_NONE || own == move->action.seat))) {
            return i;
        }
    }
    return SUMMARY;
}

int graphed_seat(const struct app *app)
{
    return app->play.practice.near_seat;
}

const struct appraisal *line_on_show(const struct reviewing *reviewing)
{
    const struct judged_move *move = selected_move(reviewing);
    return reviewing->line == LINE_BETTER   ? &move->comparison.best
           : reviewing->line == LINE_PLAYED ? &move->comparison.played
                                            : NULL;
}

void start_line(struct app *app, enum line_kind line)
{
    struct reviewing *reviewing = reviewing_of(app);
    reviewing->line = line;
    reviewing->line_step = 0;
    reviewing->line_runs = true;
    reviewing->panel.offset = 0;
    practice_go_to(
        &app->play,
        reviewing->record.nodes[selected_move(reviewing)->node].parent);
}

void step_line(struct app *app, int step)
{
    struct reviewing *reviewing = reviewing_of(app);
    const struct appraisal *line = line_on_show(reviewing);
    struct play *play = &app->play;
    if (step > 0 && reviewing->line_step < line->length) {
        bool played = practice_play(play, &line->line[reviewing->line_step]);
        reviewing->line_step += played;
        reviewing->line_runs &= played && reviewing->line_step < line->length;
    } else if (step < 0 && reviewing->line_step > 0) {
        reviewing->line_step--;
        practice_go_to(
            play, play->table.record.nodes[play->table.cursor.node].parent);
    }
}

double run_line(struct app *app)
{
    const struct reviewing *reviewing = reviewing_of(app);
    /* With no motion to watch, a move needs longer to be found. */
    double breath = app->settings.reduces_motion ? 2 * BREATH : BREATH;
    if (reviewing->line_runs && clock_now() >= app->play.still_at + breath) {
        step_line(app, 1);
        app->stirred = true;
    }
    return reviewing->line_runs ? app->play.still_at + breath - clock_now()
                                : INFINITY;
}
