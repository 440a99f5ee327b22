/* The course of a review: the engine's work, and what is on the table. */
#include "app/features/review/reviewing.h"

#include "base/clock.h"
#include "game/format.h"

#include <string.h>

/* Seconds between one move of a line and the next. */
static const double BREATH = 0.55;

struct review_state *reviewing_of(const struct app *app)
{
    return screen_state(app, &review_screen);
}

bool reviewing_is_done(const struct review_state *reviewing)
{
    return !review_next(&reviewing->review);
}

static engine_answer take_answer;

void reviewing_ask(struct app *app)
{
    struct review_state *reviewing = reviewing_of(app);
    const struct judged_move *move = review_next(&reviewing->review);
    struct text task = {0};
    struct error error;
    reviewing->fault = phrase_of("");
    text_printf(&task, "%d %d %d\n", move->ply, (int)move->look.closeness,
                move->look.is_continued);
    if (saved_game_format.write(&reviewing->record, &task, &error)) {
        engine_start_task(&app->engine, "review", reviewing->record.start.game,
                          text_string(&task), take_answer, app);
    } else {
        reviewing->fault = phrase_of(error.message);
    }
    text_free(&task);
}

/* The table shows a board after the move, but cards while they are still in the
 * hand, with the better one raised. */
static void show_selected(struct app *app)
{
    const struct review_state *reviewing = reviewing_of(app);
    const struct judged_move *move = selected_move(reviewing);
    struct play *play = &app->play;
    if (!move) {
        practice_go_to(play, reviewing->record.end);
    } else if (!play_hides_hands(play)) {
        practice_go_to(play, move->node);
    } else {

        play->viewer = play->practice.near_seat = move->action.seat;
        practice_go_to(play, reviewing->record.nodes[move->node].parent);
        app->viewing.choices_node = 0;
        play->has_hint = true;
        play->hint =
            move->grade >= GRADE_INACCURACY && move->comparison.best.length > 0
                ? move->comparison.best.line[0]
                : move->action;
    }
}

static void take_answer(void *context, const char *answer)
{
    struct app *app = context;
    struct review_state *reviewing = reviewing_of(app);
    const struct judged_move *move = review_next(&reviewing->review);
    struct comparison comparison;
    struct error error;
    if (!move) {
        return;
    }
    if (*answer == '!' ||
        !comparison_read(&move->before, answer, &comparison, &error)) {
        reviewing->fault =
            phrase_of(*answer == '!' ? answer + 1 : error.message);
        return;
    }
    review_enter(&reviewing->review, move, &comparison);
    if (move == selected_move(reviewing) && play_hides_hands(&app->play)) {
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
    struct review_state *reviewing = reviewing_of(app);
    review_free(&reviewing->review);
    record_free(&reviewing->record);
    *reviewing =
        (struct review_state){.selected = SUMMARY, .revealed = SUMMARY};
}

/* The state has its record and its seats. */
static bool begin(struct app *app, int near_seat, struct error *error)
{
    struct review_state *reviewing = reviewing_of(app);
    const struct game_state *start = &reviewing->record.start;
    struct record copy = {0};
    unsigned people = 0;
    for (int seat = 0; seat < start->seats; seat++) {
        people |= (unsigned)!*reviewing->seats[seat].player << seat;
    }
    int person = people ? __builtin_ctz(people) : 0;
    reviewing->own_seat = people == 1U << person ? person : SEAT_NONE;
    /* A card game is long, and the programs' cards are their own business. */
    bool hides = start->game->hide_state != NULL;
    if (!review_begin(&reviewing->review, &reviewing->record,
                      hides && people ? people : REVIEW_EVERY_SEAT, error) ||
        !record_copy(&copy, &reviewing->record, error)) {
        record_free(&copy);
        return false;
    }

    start_practice(app, &copy,
                   (struct practice){.near_seat = hides ? person : near_seat});
    for (int seat = 0; seat < start->seats; seat++) {
        app->play.seats[seat].name = reviewing->seats[seat].name;
    }
    reviewing->table_serial = app->play.serial;
    show_screen(app, &review_screen);
    ui_focus(&app->ui, "mistake");
    if (!reviewing_is_done(reviewing)) {
        reviewing_ask(app);
    }
    return true;
}

void reviewing_enter(struct app *app, const struct screen_args *args)
{
    struct review_state *reviewing = reviewing_of(app);
    struct record *own = &reviewing->record;
    struct error error;
    reviewing_end(app);
    play_save(&app->play);
    bool copied = record_copy(
        own, args->record ? args->record : &app->play.table.record, &error);
    if (copied && args->record) {
        seats_of_record(own, reviewing->seats);
        record_set_end(own, record_end_of_line(own, own->end));
    } else {
        memcpy(reviewing->seats, app->play.seats, sizeof reviewing->seats);
    }
    if (!copied || !begin(app, board_near_seat(app), &error)) {
        show_notice(app, tr("Cannot review the game"), error.message);
    }
}

void reviewing_leave(struct app *app)
{
    engine_cancel(&app->engine, take_answer);
}

bool reviewing_resume(struct app *app)
{
    bool has_table = reviewing_of(app)->table_serial == app->play.serial;
    if (has_table && !reviewing_is_done(reviewing_of(app))) {
        reviewing_ask(app);
    }
    return has_table;
}

const struct judged_move *selected_move(const struct review_state *reviewing)
{
    return reviewing->selected == SUMMARY
               ? NULL
               : &reviewing->review.moves[reviewing->selected];
}

void select_move(struct app *app, int index)
{
    struct review_state *reviewing = reviewing_of(app);
    reviewing->selected =
        index >= 0 && index < reviewing->review.count ? index : SUMMARY;
    reviewing->line = LINE_NONE;
    reviewing->line_runs = false;
    reviewing->panel.offset = 0;
    show_selected(app);
}

int next_mistake(const struct review_state *reviewing)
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

const struct appraisal *line_on_show(const struct review_state *reviewing)
{
    const struct judged_move *move = selected_move(reviewing);
    return reviewing->line == LINE_BETTER   ? &move->comparison.best
           : reviewing->line == LINE_PLAYED ? &move->comparison.played
                                            : NULL;
}

void start_line(struct app *app, enum line_kind line)
{
    struct review_state *reviewing = reviewing_of(app);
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
    struct review_state *reviewing = reviewing_of(app);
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
    const struct review_state *reviewing = reviewing_of(app);
    /* With no motion to watch, a move needs longer to be found. */
    double breath = app->settings.reduces_motion ? 2 * BREATH : BREATH;
    if (reviewing->line_runs && clock_now() >= app->play.still_at + breath) {
        step_line(app, 1);
        app->stirred = true;
    }
    return reviewing->line_runs ? app->play.still_at + breath - clock_now()
                                : INFINITY;
}
