/* One ending on the table. The engine is asked about each position, which gives
 * the verdict on the player's move, the reply and the hint. */
#include "app/features/endings/endings.h"

#include "app/engine/worker.h"
#include "base/clock.h"
#include "game/family.h"

/* Seconds before a reply, once the pieces are still. */
static const double BREATH = 0.45;

static engine_answer take_answer;

static void say(struct endings *endings, enum mood mood, const char *words)
{
    exercise_say(endings->tabletop, &endings->news, mood, words);
}

static void say_verdict(struct endings *endings,
                        const struct drill_verdict *verdict)
{
    static const enum mood moods[] = {[DRILL_PERFECT] = MOOD_RIGHT,
                                      [DRILL_KEEPS] = MOOD_PLAIN,
                                      [DRILL_SLIPS] = MOOD_WRONG};
    say(endings, moods[verdict->grade], verdict->words.text);
    if (verdict->grade == DRILL_SLIPS) {
        sounds_play(endings->sounds, SOUND_REFUSE, 0);
    }
}

static void enter_phase(struct endings *endings, enum drill_phase phase)
{
    endings->phase = phase;
    endings->since = clock_now();
    endings->play->practice.movers =
        phase == DRILL_THINKING ? 1U << endings->drill.seat : 0;
    endings->ui->dirty = true;
}

static void take_forecast(struct endings *endings, struct forecast forecast)
{
    const struct table *table = &endings->play->table;
    struct drill_verdict verdict = {0};
    if (*endings->played.text) {
        verdict = drill_judge(&endings->drill, endings->played.text,
                              endings->forecast, forecast);
        endings->played = phrase_of("");
    }
    endings->forecast = forecast;
    if (drill_is_over(&endings->drill, &table->record, &table->cursor, forecast,
                      &verdict)) {
        enter_phase(endings, DRILL_OVER);
        ui_focus(endings->ui, verdict.grade == DRILL_SLIPS ? "undo" : "onward");
        if (verdict.grade == DRILL_PERFECT) {
            sounds_play(endings->sounds, SOUND_WIN,
                        (float)fmax(endings->play->still_at - clock_now(), 0));
        }
    } else {
        enter_phase(endings,
                    game_turn(&table->cursor.state) == endings->drill.seat
                        ? DRILL_THINKING
                        : DRILL_REPLYING);
    }
    if (*verdict.words.text) {
        say_verdict(endings, &verdict);
    }
}

static void take_answer(void *context, const char *answer)
{
    struct endings *endings = context;
    struct error error;
    struct forecast forecast = forecast_read(answer);
    if (*answer == '!' ? FAIL(&error, "%s", answer + 1)
                       : game_read_action(&endings->play->table.cursor.state,
                                          &answer, &endings->best, &error)) {
        take_forecast(endings, forecast);
    } else {
        say(endings, MOOD_WRONG,
            TR("The computer could not think: {1}", error.message));
        enter_phase(endings, DRILL_OVER);
    }
}

void drilling_stop(struct endings *endings)
{
    engine_cancel(endings->engine, take_answer);
}

static void look_ahead(struct endings *endings)
{
    const struct table *table = &endings->play->table;
    struct forecast end = forecast_at_end(&table->cursor.state);
    struct text job = {0};
    if (end.is_known) {
        take_forecast(endings, end);
        return;
    }
    enter_phase(endings, DRILL_ASKING);
    worker_write_job(table, STRONGEST_PLAYER, JOB_HINT, &job);
    engine_start(endings->engine, text_string(&job), take_answer, endings);
    text_free(&job);
}

static void take_move(void *context, const struct action *move)
{
    struct endings *endings = context;
    const struct table *table = &endings->play->table;
    struct record_cursor before = record_cursor_at(
        &table->record, table->record.nodes[table->cursor.node].parent);
    endings->played = play_move_name(&before.state, move);
    look_ahead(endings);
}

double drilling_update(struct endings *endings)
{
    if (endings->phase != DRILL_REPLYING) {
        return INFINITY;
    }
    double wait =
        fmax(endings->play->still_at, endings->since) + BREATH - clock_now();
    if (wait > 0) {
        return wait;
    }
    if (practice_play(endings->play, &endings->best)) {
        look_ahead(endings);
    } else {
        enter_phase(endings, DRILL_OVER); /* memory has run out */
    }
    return 0;
}

void drilling_hint(void *context)
{
    struct endings *endings = context;
    if (endings->phase == DRILL_THINKING) {
        sounds_play(endings->sounds, SOUND_NOTICE, 0);
        play_put_back(endings->play);
        exercise_hint(endings->tabletop, &endings->news, &endings->best);
    }
}

void drilling_undo(void *context)
{
    struct endings *endings = context;
    const struct table *table = &endings->play->table;
    int node = drill_node_to_retry(&endings->drill, &table->record,
                                   table->cursor.node);
    if (node != RECORD_NONE) {
        practice_go_to(endings->play, node);
        endings->played = phrase_of("");
        say(endings, MOOD_PLAIN, tr("The move is taken back."));
        ui_focus(endings->ui, "board");
        look_ahead(endings);
    }
}

void drilling_start(struct endings *endings)
{
    const struct drill *drill = &endings->drill;
    struct game_state start = classic_ending_start(drill->ending);
    struct record record = {0};
    struct record_cursor cursor;
    struct error unused; /* then the list stays */
    endings->at_table = record_begin(&record, &start, &cursor, &unused);
    if (!endings->at_table) {
        return;
    }
    start_practice(endings->shell, &record,
                   (struct practice){.near_seat = drill->seat,
                                     .context = endings,
                                     .moved = take_move,
                                     .hint = drilling_hint,
                                     .undo = drilling_undo});
    endings->forecast = classic_ending_forecast(drill->ending);
    endings->played = phrase_of("");
    endings->news = (struct exercise_news){0};
    remarks_tell(endings->remarks, drill_goal_words(drill).text);
    look_ahead(endings);
}
