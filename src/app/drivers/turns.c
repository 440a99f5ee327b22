/* The course of a game in which two take turns. */
#include "app/drivers/driver.h"

#include "base/clock.h"

#include <math.h>

/* Seconds. */
static const double BREATH =
    0.25; /* between one move's end and a program's next */
static const double PASS_BREATH = 1.1;
static const double BETWEEN_CLOCK_SAVES = 3;

/* What the game is waiting for, if it is not a person. */
static double move_on(struct play *play, double now)
{
    const struct game_state *state = &play->table.cursor.state;
    struct action pass;
    bool passes = game_implied(state, &pass);
    if (passes || play->thinking == THINKING_DONE) {
        double due = play->still_at + (passes ? PASS_BREATH : BREATH);
        return now < due ? due - now : play_step(play);
    }
    int answering = play_answering_seat(play);
    return play_ask_program(play, answering == SEAT_NONE ? game_turn(state)
                                                         : answering);
}

double play_take_turns(struct play *play, bool running)
{
    struct table *table = &play->table;
    bool person = play_awaits_person(play);

    double now = clock_now();

    if (!running && play->thinking != THINKING_HINT) {
        play_stop_thinking(play);
    }
    double wait = running && !person ? move_on(play, now) : INFINITY;
    /* No clock pays for the pauses that are there for the eye, or for a
     * download. */
    bool ticks = running && wait > 0 && play->engine->loading == 0 &&
                 (person || play->thinking == THINKING_MOVE) &&
                 play_answering_seat(play) == SEAT_NONE;
    table_pause(table, !ticks);
    if (!ticks || !table_has_clocks(table)) {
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

bool play_awaits_turn(const struct play *play)
{
    const struct game_state *state = &play->table.cursor.state;
    struct action implied;
    return !play_is_over(play) && !*play->seats[game_turn(state)].player &&
           !game_implied(state, &implied) &&
           play_answering_seat(play) == SEAT_NONE;
}
