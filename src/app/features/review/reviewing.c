/* The course of a review: the engine's work, and what is on the table. */
#include "app/features/review/reviewing.h"

#include "app/features/review/asking.h"
#include "base/clock.h"
#include "base/file.h"

#include <assert.h>
#include <string.h>

/* Seconds between one move of a line and the next. */
static const double BREATH = 0.55;

bool reviewing_is_done(const struct review_page *screen)
{
    return !review_next(&screen->review);
}

static engine_answer take_answer;

void reviewing_ask(struct review_page *screen)
{
    struct error error;
    screen->fault = phrase_of(ask_about_next(screen->engine, &screen->review,
                                             &screen->record, 0, take_answer,
                                             screen, &error)
                                  ? ""
                                  : error.message);
}

/* The table shows a board after the move, but cards while they are still in the
 * hand, with the better one raised. */
static void show_selected(struct review_page *screen)
{
    const struct judged_move *move = selected_move(screen);
    struct play *play = screen->play;
    if (!move) {
        practice_go_to(play, screen->record.end);
    } else if (!play_hides_hands(play)) {
        practice_go_to(play, move->node);
    } else {

        play->viewer = play->practice.near_seat = move->action.seat;
        practice_go_to(play, screen->record.nodes[move->node].parent);
        screen->viewing->choices_node = 0;
        play->has_hint = true;
        play->hint =
            move->grade >= GRADE_INACCURACY && move->comparison.best.length > 0
                ? move->comparison.best.line[0]
                : move->action;
    }
}

static void take_answer(void *context, const char *answer)
{
    struct review_page *screen = context;
    const struct judged_move *move = review_next(&screen->review);
    struct error error;
    if (!move) {
        return;
    }
    if (!enter_answer(&screen->review, answer, &error)) {
        screen->fault = phrase_of(error.message);
        return;
    }
    if (move == selected_move(screen) && play_hides_hands(screen->play)) {
        show_selected(screen);
    }
    if (reviewing_is_done(screen)) {
        remarks_tell(screen->remarks, tr("The review is ready."));
        tell_profile(screen);
    } else {
        reviewing_ask(screen);
    }
}

void reviewing_end(void *context)
{
    struct review_page *screen = context;
    review_free(&screen->review);
    record_free(&screen->record);
    screen->review = (struct review){0};
    screen->record = (struct record){0};
}

/* The state has its record and its seats. SEAT_NONE sits near the first person.
 */
static bool begin(struct review_page *screen, int near_seat,
                  const char *findings, struct error *error)
{
    const struct game_state *start = &screen->record.start;
    struct record copy = {0};
    people_set people = 0;
    screen->selected = screen->revealed = SUMMARY;
    screen->line = LINE_NONE;
    screen->line_runs = false;
    screen->fault = phrase_of("");
    screen->panel = screen->moves = (struct scroll){0};
    for (int seat = 0; seat < start->seats; seat++) {
        people |= (unsigned)!*screen->seats[seat].player << seat;
    }
    int person = first_person(people);
    screen->own_seat = lone_person(people);
    /* A card game is long, and the programs' cards are their own business. */
    bool hides = start->game->hide_state != NULL;
    if (!review_begin(&screen->review, &screen->record,
                      hides && people ? people : REVIEW_EVERY_SEAT, error) ||
        (findings && !findings_enter(findings, &screen->review, error)) ||
        !record_copy(&copy, &screen->record, error)) {
        record_free(&copy);
        return false;
    }

    start_practice(
        screen->shell, &copy,
        (struct practice){
            .near_seat = hides || near_seat == SEAT_NONE ? person : near_seat});
    for (int seat = 0; seat < start->seats; seat++) {
        screen->play->seats[seat].name = screen->seats[seat].name;
    }
    screen->table_serial = screen->play->serial;
    show_screen(screen->shell, &review_screen);
    ui_focus(screen->ui, "mistake");
    if (!reviewing_is_done(screen)) {
        reviewing_ask(screen);
    }
    return true;
}

bool is_being_played(const struct record *record)
{
    struct record_cursor end = record_cursor_at(record, record->end);
    return game_turn(&end.state) != SEAT_NONE && record_tag(record, "Seats");
}

static bool load(const char *name, struct record *record, struct error *error)
{
    if (!saved_game_load(file_name(name), record, error)) {
        return false;
    }
    return !is_being_played(record) ||
           FAIL(error, "%s", tr("Finish or leave this game first."));
}

void reviewing_enter(void *context, const struct screen_args *args)
{
    struct review_page *screen = context;
    struct play *play = screen->play;
    struct record record = {0};
    struct error error;
    bool is_at_table = !args->record && !*args->path;
    if (is_at_table && (!play->open || practice_has_table(play))) {
        return;
    }
    play_save(play);
    const struct record *given =
        args->record ? args->record : &play->table.record;
    bool ok = *args->path ? load(args->path, &record, &error)
                          : record_copy(&record, given, &error);
    if (ok) {
        reviewing_leave(screen);
        reviewing_end(screen);
        screen->record = record;
        string_copy(screen->name, sizeof screen->name,
                    is_at_table ? play->name : args->path);
        memcpy(screen->seats, play->seats, sizeof screen->seats);
        if (!is_at_table) {
            seats_of_record(&record, screen->seats);
        }
        if (args->record && !args->findings) {
            record_set_end(&screen->record,
                           record_end_of_line(&record, record.end));
        }
    } else {
        record_free(&record);
    }
    if (!ok ||
        !begin(screen,
               *args->path || args->findings ? SEAT_NONE
                                             : board_near_seat(screen->viewing),
               args->findings, &error)) {
        show_notice(screen->shell, tr("Cannot review the game"), error.message);
    }
}

void reviewing_leave(void *context)
{
    struct review_page *screen = context;
    engine_cancel(screen->engine, take_answer);
}

bool reviewing_resume(void *context)
{
    struct review_page *screen = context;
    bool has_table = screen->table_serial == screen->play->serial;
    if (has_table && !reviewing_is_done(screen)) {
        reviewing_ask(screen);
    }
    return has_table;
}

const struct judged_move *selected_move(const struct review_page *screen)
{
    return screen->selected == SUMMARY
               ? NULL
               : &screen->review.moves[screen->selected];
}

void select_move(struct review_page *screen, int index)
{
    screen->selected =
        index >= 0 && index < screen->review.count ? index : SUMMARY;
    screen->line = LINE_NONE;
    screen->line_runs = false;
    screen->panel.offset = 0;
    show_selected(screen);
}

int next_mistake(const struct review_page *screen)
{
    const struct review *review = &screen->review;
    int own = screen->own_seat;
    /* A person is shown their own, and where the game turned for anyone. */
    for (int i = screen->selected + 1; i < review->count; i++) {
        const struct judged_move *move = &review->moves[i];
        if (move->is_turning_point ||
            (move->grade >= GRADE_MISTAKE &&
             (own == SEAT_NONE || own == move->action.seat))) {
            return i;
        }
    }
    return SUMMARY;
}

int graphed_seat(const struct play *play)
{
    return play->practice.near_seat;
}

const struct appraisal *line_on_show(const struct review_page *screen)
{
    const struct judged_move *move = selected_move(screen);
    assert(screen->line != LINE_NONE);
    return screen->line == LINE_BETTER ? &move->comparison.best
                                       : &move->comparison.played;
}

void start_line(struct review_page *screen, enum line_kind line)
{
    screen->line = line;
    screen->line_step = 0;
    screen->line_runs = true;
    screen->panel.offset = 0;
    practice_go_to(screen->play,
                   screen->record.nodes[selected_move(screen)->node].parent);
}

void step_line(struct review_page *screen, int step)
{
    const struct appraisal *line = line_on_show(screen);
    struct play *play = screen->play;
    if (step > 0 && screen->line_step < line->length) {
        bool played = practice_play(play, &line->line[screen->line_step]);
        screen->line_step += played;
        screen->line_runs &= played && screen->line_step < line->length;
    } else if (step < 0 && screen->line_step > 0) {
        screen->line_step--;
        practice_go_to(
            play, play->table.record.nodes[play->table.cursor.node].parent);
    }
}

double run_line(struct review_page *screen)
{
    /* With no motion to watch, a move needs longer to be found. */
    double breath = screen->settings->reduces_motion ? 2 * BREATH : BREATH;
    if (screen->line_runs && clock_now() >= screen->play->still_at + breath) {
        step_line(screen, 1);
        screen->ui->dirty = true;
    }
    return screen->line_runs ? screen->play->still_at + breath - clock_now()
                             : INFINITY;
}
