/* The course of a game. What a person does is in play_actions.c. */
#include "app/drivers/driver.h"

#include "app/engine/worker.h"
#include "base/clock.h"

/* Seconds. */

static const double BETWEEN_TRIES = 5;

static bool hand_over_choice(struct player *player,
                             const struct player_request *request,
                             struct player_report *report, struct error *error)
{
    (void)request;
    (void)error;
    const struct play *play =
        (struct play *)((char *)player - offsetof(struct play, stand_in));
    *report = (struct player_report){.acts = true, .action = play->choice};
    return true;
}

static double number_tag(const struct record *record, const char *name)
{
    const char *text = record_tag(record, name);
    double value = 0;
    return text && string_to_real(text, 0, 1e6, &value) ? value : 0;
}

void play_sit_down(struct play *play, struct record *record,
                   const struct play_driver *driver)
{
    play_close(play);
    struct table *table = &play->table;
    table_resume(table, record);
    const char *clock = record_tag(&table->record, "Clock");
    clocks_read(clock ? clock : "", table->record.start.seats, table->clocks);
    table_pause(table, true);
    table_set_turn_seconds(table, number_tag(&table->record, "TurnSeconds"));
    hints_load(table);
    seats_of_record(&table->record, play->seats);
    play->stand_in.move = hand_over_choice;
    for (int seat = 0; seat < table->record.start.seats; seat++) {
        table->players[seat] =
            *play->seats[seat].player ? &play->stand_in : NULL;
    }
    play->scene = scene_of(table->record.start.game);
    play->shown = table->cursor;
    play->saved_at = clock_now();
    play->open = true;
    play->driver = driver;
    play->still_at = clock_now();
    play_cover(play);
}

void play_close(struct play *play)
{
    if (play->open) {
        play_stop_thinking(play);
        play_hold_unsaved(play);
        table_close(&play->table);
        if (play->driver->close) {
            play->driver->close(play);
        }
        remarks_clear(play->remarks);
    }
    *play = (struct play){play->remarks, play->sounds,  play->settings,
                          play->engine,  play->unsaved, play->serial + 1};
}

bool play_is_over(const struct play *play)
{
    return game_turn(&play->table.cursor.state) == SEAT_NONE;
}

bool play_is_live(const struct play *play)
{
    return play->shown.node == play->table.cursor.node;
}

people_set play_people(const struct play *play)
{
    people_set people = 0;
    for (int seat = 0; seat < play->table.record.start.seats; seat++) {
        people |= (people_set) !*play->seats[seat].player << seat;
    }
    return people;
}

bool play_can(const struct play *play, enum ability ability)
{
    return ability &
           (play->open ? play->driver->abilities(play) : CAN_LEAVE | CAN_LEND);
}

bool play_request(struct play *play, enum play_request request)
{
    return play->open && play->driver->request &&
           play->driver->request(play, request);
}

int play_own_seat(const struct play *play)
{
    return play->open ? play->driver->own_seat(play) : SEAT_NONE;
}

bool play_outcome(const struct play *play, struct outcome *outcome)
{
    return play->driver->outcome && play->driver->outcome(play, outcome);
}

bool play_awaits_person(const struct play *play)
{
    return play->open && play->driver->awaits_person(play);
}

int play_answering_seat(const struct play *play)
{
    return play_is_over(play) ? SEAT_NONE : play->driver->answering_seat(play);
}

double play_update(struct play *play, bool attended)
{
    return play->open && play->driver->update
               ? play->driver->update(play, attended)
               : INFINITY;
}

bool play_is_automatic(const struct play *play)
{
    return play->scene->table->is_automatic &&
           play->scene->table->is_automatic(play);
}

void play_animate(struct play *play)
{
    if (play->scene->table->animate) {
        play->scene->table->animate(play);
    }
}

static void take_answer(void *context, const char *answer)
{
    struct play *play = context;
    struct action action;
    struct error error;
    struct game_state trial = play->table.cursor.state;
    bool for_hint = play->thinking == THINKING_HINT;
    if (!for_hint && play->thinking != THINKING_MOVE) {
        return;
    }
    if (*answer == JOB_NO_CALL &&
        table_next_caller(&play->table) != SEAT_NONE) {
        table_decline(&play->table, table_next_caller(&play->table));
        play->thinking = THINKING_NOTHING;
        return;
    }
    if (*answer == '!' ? FAIL(&error, "%s", tr(answer + 1))
                       : game_read_action(&trial, &answer, &action, &error) &&
                             game_play(&trial, &action, &error)) {
        play->thinking = for_hint ? THINKING_NOTHING : THINKING_DONE;
        *(for_hint ? &play->hint : &play->choice) = action;
        if (for_hint) {
            play->hint_forecast = forecast_read(answer);
            play_give_hint(play);
        }
        return;
    }
    play->thinking = for_hint ? THINKING_NOTHING : THINKING_FAILED;
    play->retry_at = clock_now() + BETWEEN_TRIES;
    remarks_add(play->remarks, REMARK_TROUBLE,
                TR("The computer could not think: {1}", error.message));
}

void play_stop_thinking(struct play *play)
{
    engine_cancel(play->engine, take_answer);
    play->thinking = THINKING_NOTHING;
}

void play_think(struct play *play, const char *player,
                enum engine_status thinking)
{
    struct text job = {0};
    int caller = table_next_caller(&play->table);
    int move = play_can(play, CAN_OFFER_DRAW) ? JOB_PLAY_PERSON : JOB_PLAY;
    int task = caller == SEAT_NONE ? move : JOB_CALL + caller;
    worker_write_job(&play->table, player,
                     thinking == THINKING_HINT ? JOB_HINT : task, &job);
    play->thinking = thinking;
    engine_start(play->engine, text_string(&job), take_answer, play);
    text_free(&job);
}

double play_ask_program(struct play *play, int seat)
{
    if (play->thinking == THINKING_FAILED && clock_now() < play->retry_at) {
        return play->retry_at - clock_now();
    }
    if (play->thinking != THINKING_MOVE && *play->seats[seat].player) {
        play_think(play, play->seats[seat].player, THINKING_MOVE);
    }
    return INFINITY;
}

void play_show(struct play *play, int node)
{
    const struct record *record = &play->table.record;
    const struct action *action = &record->nodes[node].action;
    bool steps_on = record->nodes[node].parent == play->shown.node;
    play->before = play->shown.state;
    play->shown = record_cursor_at(record, node);
    play->moved_at = play->still_at = clock_now();
    play->carried.count = play->route.count = 0;
    if (!steps_on || play->scene->path_of(&play->before, action).count == 0) {
        return;
    }
    struct motion motion = play->scene->motion
                               ? play->scene->motion(&play->before, action)
                               : (struct motion){.landing_count = 1};
    bool moves = !play->settings->reduces_motion;
    float seen = HOP_SECONDS * (float)play->hops_seen;
    play->moved_at -= seen;
    play->still_at += moves ? motion.seconds - seen : 0;
    for (int i = 0; i < (moves ? motion.landing_count : 1); i++) {
        if (!moves || motion.landings[i] > seen - 0.01F) {
            sounds_play(play->sounds,
                        i && !play->scene->carrying ? SOUND_FLIP : SOUND_PLACE,
                        moves ? fmaxf(motion.landings[i] - seen, 0) : 0);
        }
    }
}

void play_note_action(struct play *play, bool was_live)
{
    const struct table *table = &play->table;
    play_stop_thinking(play);
    play->has_hint = false;
    play->is_idle = false;
    if (was_live) {
        play_show(play, table->cursor.node);
    }
    play_tell_action(play);
    if (!play->driver->is_quiet) {
        play->scene->table->announce(play);
        play_save(play);
    }
}

double play_step(struct play *play)
{
    struct player_report report;
    struct error error;
    bool was_live = play_is_live(play);
    bool answers =
        play->thinking == THINKING_DONE && play->choice.kind == ACTION_CALL;
    if (answers ? !table_set_up(&play->table, &play->choice, &error)
                : table_step(&play->table, &report, &error) != TABLE_ACTED) {
        remarks_add(play->remarks, REMARK_TROUBLE,
                    tr("There is not enough memory to go on."));
        return BETWEEN_TRIES;
    }
    play_note_action(play, was_live);
    return 0;
}
