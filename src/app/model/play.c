/* The course of a game. What a person does is in play_actions.c. */
#include "app/model/play_inside.h"

#include "app/model/brain.h"
#include "app/model/card_play.h"
#include "app/platform/platform.h"
#include "base/clock.h"
#include "profile/outcome.h"

#include <string.h>

/* Seconds. */
static const double BREATH =
    0.25; /* between one move's end and a program's next */
static const double PASS_BREATH = 1.1;
static const double BETWEEN_CLOCK_SAVES = 3;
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

static void sit_down(struct play *play, struct record *record)
{
    play_close(play);
    struct table *table = &play->table;
    table_resume(table, record);
    const char *clock = record_tag(&table->record, "Clock");
    time_control_read(clock ? clock : "", &table->clock);
    table_pause(table, true);
    table_set_turn_seconds(table, number_tag(&table->record, "TurnSeconds"));
    table->hints_given = outcome_hints(&table->record);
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
    play->still_at = clock_now();
}

void play_open(struct play *play, struct record *record, const char *name)
{
    struct action pass;
    sit_down(play, record);
    string_copy(play->name, sizeof play->name, name ? name : "");
    if (name) {
        play->revision = revision_of(&play->table.record, NULL);
    }
    if (play->scene->has_cards) {
        card_play_open(play);
    }
    if (game_implied(&play->table.cursor.state, &pass)) {
        play_explain_pass(play, pass.seat);
    }
}

void play_open_practice(struct play *play, struct record *record,
                        struct practice practice)
{
    sit_down(play, record);
    play->practice = practice;
    play->practice.on = true;
    play->viewer = practice.near_seat;
    play->table.clock = (struct time_control){0};
    memset(play->table.players, 0, sizeof play->table.players);
}

static bool lets_person(const struct play *play, int seat)
{
    return seat >= 0 && seat < GAME_MAX_SEATS &&
           play->practice.movers >> seat & 1;
}

void play_open_remote(struct play *play, struct record *record,
                      const char *clock, struct remote remote)
{
    play_save_or_tell(play);
    play_open(play, record, NULL);
    play->remote = remote;
    play->remote.offerer = SEAT_NONE;
    play->viewer = remote.seat;
    memset(play->table.players, 0, sizeof play->table.players);
    time_control_read(clock, &play->table.clock);
}

void play_close(struct play *play)
{
    if (play->open) {
        play_stop_thinking(play);
        play_hold_unsaved(play);
        table_close(&play->table);
        remote_free(&play->remote);
        remarks_clear(play->remarks);
    }
    *play = (struct play){play->remarks, play->sounds, play->settings,
                          play->unsaved, play->serial + 1};
}

bool play_is_over(const struct play *play)
{
    return game_turn(&play->table.cursor.state) == SEAT_NONE;
}

bool play_is_live(const struct play *play)
{
    return play->shown.node == play->table.cursor.node;
}

int play_first_person(const struct play *play)
{
    for (int seat = 0; seat < play->table.record.start.seats; seat++) {
        if (!*play->seats[seat].player) {
            return seat;
        }
    }
    return 0;
}

bool play_has_person(const struct play *play)
{
    return !*play->seats[play_first_person(play)].player;
}

bool play_awaits_person(const struct play *play)
{
    const struct game_state *state = &play->table.cursor.state;
    struct action implied;
    if (play->remote.send && !remote_is_settled(&play->remote)) {
        return false;
    }
    if (play->practice.on) {
        return lets_person(play, game_turn(state)) &&
               !game_implied(state, &implied);
    }
    if (play->scene->has_cards) {
        return card_play_awaits_person(play);
    }
    return !play_is_over(play) && !*play->seats[game_turn(state)].player &&
           !game_implied(state, &implied) &&
           play_answering_seat(play) == SEAT_NONE;
}

int play_answering_seat(const struct play *play)
{
    const struct remote *remote = &play->remote;
    if (remote->send) {
        /* The clocks run on, so our own offer holds nothing up. */
        return remote->offerer == !remote->seat && remote->seat != SEAT_NONE &&
                       !play_is_over(play)
                   ? remote->seat
                   : SEAT_NONE;
    }
    int offerer =
        play->scene->offerer && !play_is_over(play) && !play->practice.on
            ? play->scene->offerer(&play->table.cursor.state)
            : SEAT_NONE;
    return offerer == SEAT_NONE ? SEAT_NONE : !offerer;
}

void play_stop_thinking(struct play *play)
{
    if (play->thought == THINKING_MOVE || play->thought == THINKING_HINT) {
        thinker_stop();
    }
    play->thought = THINKING_NOTHING;
    play->loading = 0;
}

void play_think(struct play *play, const char *player, enum thought thought)
{
    struct text job = {0};
    int caller = play->scene->has_cards ? table_next_caller(&play->table)
                                        : play_answering_seat(play);
    brain_write_job(&play->table, player,
                    thought == THINKING_HINT ? BRAIN_HINT
                    : caller == SEAT_NONE    ? BRAIN_PLAY
                                             : BRAIN_CALL + caller,
                    &job);
    play->thought = thought;
    thinker_start(text_string(&job));
    text_free(&job);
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
    if (!steps_on || play->scene->has_cards ||
        play->scene->path_of(&play->before, action).count == 0) {
        return;
    }
    struct motion motion = play->scene->motion(&play->before, action);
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
    if (!play->practice.on) {
        (play->scene->has_cards ? card_play_announce : play_announce)(play);
        play_save(play);
    }
}

void play_take_answer(struct play *play, const char *answer)
{
    struct action action;
    struct error error;
    struct game_state trial = play->table.cursor.state;
    bool for_hint = play->thought == THINKING_HINT;
    if (!for_hint && play->thought != THINKING_MOVE) {
        return;
    }
    play->loading = 0;
    if (*answer == BRAIN_NO_CALL &&
        table_next_caller(&play->table) != SEAT_NONE) {
        table_decline(&play->table, table_next_caller(&play->table));
        play->thought = THINKING_NOTHING;
        return;
    }
    if (*answer == '!' ? FAIL(&error, "%s", answer + 1)
                       : game_read_action(&trial, &answer, &action, &error) &&
                             game_play(&trial, &action, &error)) {
        play->thought = for_hint ? THINKING_NOTHING : THOUGHT_READY;
        *(for_hint ? &play->hint : &play->choice) = action;
        if (for_hint) {
            play_give_hint(play);
        }
        return;
    }
    play->thought = for_hint ? THINKING_NOTHING : THOUGHT_FAILED;
    play->retry_at = clock_now() + BETWEEN_TRIES;
    remarks_add(
        play->remarks, REMARK_TROUBLE,
        TR_WITH("The computer could not think: {1}", error.message).text);
}

double play_step(struct play *play)
{
    struct player_report report;
    struct error error;
    bool was_live = play_is_live(play);
    bool answers =
        play->thought == THOUGHT_READY && play->choice.kind == ACTION_CALL;
    if (answers ? !table_set_up(&play->table, &play->choice, &error)
                : table_step(&play->table, &report, &error) != TABLE_ACTED) {
        remarks_add(play->remarks, REMARK_TROUBLE,
                    tr("There is not enough memory to go on."));
        return BETWEEN_TRIES;
    }
    play_note_action(play, was_live);
    return 0;
}

/* What the game is waiting for, if it is not a person. */
static double move_on(struct play *play, double now)
{
    const struct game_state *state = &play->table.cursor.state;
    struct action pass;
    bool passes = game_implied(state, &pass);
    if (passes || play->thought == THOUGHT_READY) {
        double due = play->still_at + (passes ? PASS_BREATH : BREATH);
        return now < due ? due - now : play_step(play);
    }
    if (play->thought == THOUGHT_FAILED && now < play->retry_at) {
        return play->retry_at - now;
    }
    int answering = play_answering_seat(play);
    const char *player =
        play->seats[answering == SEAT_NONE ? game_turn(state) : answering]
            .player;
    if (play->thought != THINKING_MOVE && *player) {
        play_think(play, player, THINKING_MOVE);
    }
    return INFINITY;
}

double play_update(struct play *play, bool attended)
{
    if (play->remote.send) {
        return remote_update(play);
    }
    if (!play->open || play->practice.on || play_is_over(play)) {
        return INFINITY;
    }
    struct table *table = &play->table;
    bool person = play_awaits_person(play);
    bool running = attended && !play->paused && !play->is_idle;
    double now = clock_now();
    if (play->scene->has_cards) {
        return card_play_update(play, running);
    }
    if (!running) {
        play_stop_thinking(play);
    }
    double wait = running && !person ? move_on(play, now) : INFINITY;
    /* No clock pays for the pauses that are there for the eye, or for a
     * download. */
    bool ticks = running && wait > 0 && play->loading == 0 &&
                 (person || play->thought == THINKING_MOVE) &&
                 play_answering_seat(play) == SEAT_NONE;
    table_pause(table, !ticks);
    if (!ticks || table->clock.initial <= 0) {
        return wait;
    }
    double left = table_time_left(table, game_turn(&table->cursor.state));
    if (left <= 0) {
        return play_step(play);
    }
    if (person && now - play->saved_at > BETWEEN_CLOCK_SAVES) {
        play_save(play);
    }
    return fmin(wait, left - floor(left) + 0.005);
}
