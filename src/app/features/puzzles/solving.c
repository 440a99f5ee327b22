#include "app/features/puzzles/puzzles.h"

#include "app/engine/worker.h"
#include "app/rewards/rewards.h"
#include "base/clock.h"
#include "game/family.h"

/* Seconds, once the pieces are still. */
static const double BREATH = 0.45;
static const double SLOW_BREATH = 1.0;
static const double TO_SEE_A_REFUTATION = 1.6;

static void say(struct puzzles *puzzles, enum mood mood, const char *words)
{
    exercise_say(puzzles->tabletop, &puzzles->solving.news, mood, words);
}

static void enter_phase(struct puzzles *puzzles, enum puzzle_phase phase)
{
    struct solving *solving = &puzzles->solving;
    solving->phase = phase;
    solving->since = clock_now();
    puzzles->play->practice.movers = phase == PUZZLE_THINKING ? EVERY_SEAT : 0;
    puzzles->ui->dirty = true;
}

/* Only the first go counts; and for a mistake, only its first move. */
static void tell_profile(struct puzzles *puzzles, bool solved)
{
    struct solving *solving = &puzzles->solving;
    const struct puzzle *puzzle = &solving->attempt.puzzle;
    if (solving->is_told) {
        return;
    }
    solving->is_told = true;
    if (solving->is_mistake) {
        rewards_try_mistake(puzzles->rewards, &solving->mistake, solved);
        return;
    }
    rewards_try_puzzle(
        puzzles->rewards,
        &(struct puzzle_try){puzzle_id(puzzle).text, puzzle->start.game,
                             puzzle_grade(puzzle), solved,
                             solved && !solving->slipped, solving->daily});
    /* Whoever has slipped may still solve it, for less. */
    solving->is_told = solved;
}

static void slip(struct puzzles *puzzles)
{
    struct solving *solving = &puzzles->solving;
    solving->slipped = true;
    tell_profile(puzzles, false);
}

static void take_forecast(void *context, const char *answer)
{
    struct puzzles *puzzles = context;
    struct solving *solving = &puzzles->solving;
    struct phrase length = forecast_length_words(solving->attempt.state.game,
                                                 forecast_read(answer));
    if (solving->phase == PUZZLE_OVER && *length.text) {
        solving->news.words =
            FILLED("{1} {2}", solving->news.words.text, length.text);
        remarks_tell(puzzles->remarks, length.text);
        puzzles->ui->dirty = true;
    }
}

/* What is left of the game may be a win of a known length. */
static void ask_for_forecast(struct puzzles *puzzles)
{
    const struct table *table = &puzzles->play->table;
    const struct game_state *state = &table->cursor.state;
    struct text job = {0};
    if (state->game->why_over && !game_result(state).over) {
        worker_write_job(table, STRONGEST_PLAYER, JOB_HINT, &job);
        engine_start(puzzles->engine, text_string(&job), take_forecast,
                     puzzles);
        text_free(&job);
    }
}

static void finish(struct puzzles *puzzles)
{
    struct solving *solving = &puzzles->solving;
    enter_phase(puzzles, PUZZLE_OVER);
    say(puzzles, solving->shown ? MOOD_PLAIN : MOOD_RIGHT,
        ending_words(solving).text);
    ui_focus(puzzles->ui, "onward");
    ask_for_forecast(puzzles);
    if (!solving->shown) {
        sounds_play(puzzles->sounds, SOUND_WIN,
                    (float)fmax(puzzles->play->still_at - clock_now(), 0));
        tell_profile(puzzles, true);
    }
}

/* The table has a right move, or a defence, that the attempt has yet to get. */
static void go_on(struct puzzles *puzzles, const struct action *move)
{
    struct solving *solving = &puzzles->solving;
    struct attempt *attempt = &solving->attempt;
    struct action pass;
    attempt_play(attempt, move);
    solving->right_node = puzzles->play->table.cursor.node;
    solving->hints = 0;
    if (solving->is_mistake || attempt_is_solved(attempt)) {
        finish(puzzles);
        return;
    }
    bool passes = game_implied(&attempt->state, &pass);
    bool is_ours = attempt_is_solvers_turn(attempt);
    enter_phase(puzzles, is_ours && !passes && !solving->shown
                             ? PUZZLE_THINKING
                             : PUZZLE_PLAYING);
    if (passes) {
        say(puzzles, MOOD_PLAIN,
            is_ours ? tr("You have no move that turns a disc, so you pass.")
                    : TR("{1} has no move that turns a disc, and passes.",
                         puzzles->play->seats[pass.seat].name.text));
    }
}

static void refute(struct puzzles *puzzles, const struct action *move,
                   struct refutation refutation)
{
    struct solving *solving = &puzzles->solving;
    solving->refutation = refutation;
    solving->refuted_plies = 0;
    slip(puzzles);
    say(puzzles, MOOD_WRONG,
        refutation_words(&solving->attempt.state, move, &refutation).text);
    sounds_play(puzzles->sounds, SOUND_REFUSE, 0);
    enter_phase(puzzles,
                refutation.plies > 0 ? PUZZLE_REFUTING : PUZZLE_TAKING_BACK);
}

static engine_answer take_verdict;

void solving_stop(struct puzzles *puzzles)
{
    engine_cancel(puzzles->engine, take_verdict);
    engine_cancel(puzzles->engine, take_forecast);
}

static void ask_for_verdict(struct puzzles *puzzles, const struct action *move)
{
    struct solving *solving = &puzzles->solving;
    const struct mistake *mistake = &solving->mistake;
    struct text task = {0};
    text_printf(&task, "%g %s ", fmax(mistake->loss, 0), mistake->best);
    game_write_action(&solving->attempt.state, move, &task);
    text_printf(&task, " %s", mistake->position);
    engine_start_task(puzzles->engine, "puzzle", mistake->game,
                      text_string(&task), take_verdict, puzzles);
    text_free(&task);
    say(puzzles, MOOD_PLAIN, tr("The computer is weighing your move."));
    enter_phase(puzzles, PUZZLE_WEIGHING);
}

static void take_move(void *context, const struct action *move)
{
    struct puzzles *puzzles = context;
    struct solving *solving = &puzzles->solving;
    const struct attempt *attempt = &solving->attempt;
    if (solving->is_mistake && !action_same(move, attempt->puzzle.line)) {
        ask_for_verdict(puzzles, move);
    } else if (solving->is_mistake) {
        go_on(puzzles, move);
    } else if (attempt_is_right(attempt, move)) {
        say(puzzles, MOOD_RIGHT, tr("That's right. Go on!"));
        go_on(puzzles, move);
    } else {
        refute(puzzles, move, attempt_refute(attempt, move));
    }
}

static void take_verdict(void *context, const char *answer)
{
    struct puzzles *puzzles = context;
    struct solving *solving = &puzzles->solving;
    const struct table *table = &puzzles->play->table;
    struct refutation refutation = {CONSEQUENCE_FALLS_SHORT};
    struct error unused; /* an answer with no reply */
    if (solving->phase != PUZZLE_WEIGHING) {
        return;
    }
    struct action move = table->record.nodes[table->cursor.node].action;
    const char *rest = answer + (*answer != '\0');
    if (*answer == '+') {
        go_on(puzzles, &move);
    } else if (*answer == '-') {
        refutation.plies = game_read_action(&table->cursor.state, &rest,
                                            refutation.line, &unused);
        refute(puzzles, &move, refutation);
    } else {
        say(puzzles, MOOD_WRONG, TR("The computer could not think: {1}", rest));
        enter_phase(puzzles, PUZZLE_TAKING_BACK);
    }
}

static void take_back(struct puzzles *puzzles)
{
    struct solving *solving = &puzzles->solving;
    if (solving->phase == PUZZLE_WEIGHING) {
        solving_stop(puzzles);
    }
    practice_go_to(puzzles->play, solving->right_node);
    enter_phase(puzzles, PUZZLE_THINKING);
}

double solving_update(struct puzzles *puzzles)
{
    struct play *play = puzzles->play;
    struct solving *solving = &puzzles->solving;
    struct action move;
    enum puzzle_phase phase = solving->phase;
    if (phase < PUZZLE_PLAYING || phase == PUZZLE_OVER) {
        return INFINITY;
    }
    bool lingers = solving->shown || puzzles->settings->reduces_motion ||
                   game_implied(&puzzles->play->table.cursor.state, &move);
    double pause = lingers ? SLOW_BREATH : BREATH;
    pause = phase == PUZZLE_TAKING_BACK ? TO_SEE_A_REFUTATION : pause;
    double wait = fmax(play->still_at, solving->since) + pause - clock_now();
    if (wait > 0) {
        return wait;
    }
    if (phase == PUZZLE_TAKING_BACK) {
        take_back(puzzles);
        remarks_tell(puzzles->remarks, tr("The move is taken back."));
    } else if (phase == PUZZLE_REFUTING) {
        const struct refutation *refutation = &solving->refutation;
        practice_play(play, &refutation->line[solving->refuted_plies++]);
        enter_phase(puzzles, solving->refuted_plies < refutation->plies
                                 ? PUZZLE_REFUTING
                                 : PUZZLE_TAKING_BACK);
    } else {
        move = attempt_next_move(&solving->attempt);
        if (practice_play(play, &move)) {
            go_on(puzzles, &move);
        } else {
            enter_phase(puzzles, PUZZLE_OVER); /* memory has run out */
        }
    }
    return 0;
}

/* Names the right move and a wrong one, in the order that the rules list them.
 */
static bool narrow_down(struct puzzles *puzzles, const struct action *right)
{
    struct solving *solving = &puzzles->solving;
    const struct game_state *state = &solving->attempt.state;
    struct action moves[GAME_MAX_ACTIONS];
    struct rng rng = {(uint64_t)solving->attempt.ply};
    int count = game_actions(state, game_turn(state), ACTION_MOVE, moves);
    int place = 0;
    if (count < 3) {
        return false;
    }
    while (place < count - 1 && !action_same(&moves[place], right)) {
        place++;
    }
    int other = (place + 1 + rng_below(&rng, count - 1)) % count;
    say(puzzles, MOOD_PLAIN,
        TR("Compare {1} with {2}.",
           play_move_name(state, &moves[place < other ? place : other]).text,
           play_move_name(state, &moves[place < other ? other : place]).text));
    return true;
}

void solving_give_hint(void *context)
{
    struct puzzles *puzzles = context;
    struct solving *solving = &puzzles->solving;
    struct play *play = puzzles->play;
    if (solving->phase == PUZZLE_TAKING_BACK) {
        take_back(puzzles);
    }
    if (solving->phase != PUZZLE_THINKING) {
        return;
    }
    struct action right = attempt_next_move(&solving->attempt);
    slip(puzzles);
    sounds_play(puzzles->sounds, SOUND_NOTICE, 0);
    play_put_back(play);
    if (solving->hints++ > 0 || !narrow_down(puzzles, &right)) {
        exercise_hint(puzzles->tabletop, &solving->news, &right);
    }
}

void solving_show_solution(struct puzzles *puzzles)
{
    struct solving *solving = &puzzles->solving;
    if (solving->phase == PUZZLE_OVER || solving->shown) {
        return;
    }
    solving->shown = true;
    slip(puzzles);
    take_back(puzzles);
    say(puzzles, MOOD_PLAIN, tr("Watch how it goes."));
    enter_phase(puzzles, PUZZLE_PLAYING);
}

/* Nobody need sit through the pause after a refutation. */
static bool hurry(void *context, int cell)
{
    struct puzzles *puzzles = context;
    struct solving *solving = &puzzles->solving;
    (void)cell;
    if (solving->phase == PUZZLE_THINKING) {
        return false;
    }
    if (solving->phase == PUZZLE_TAKING_BACK) {
        take_back(puzzles);
    }
    return true;
}

void solving_restart(void *context)
{
    struct puzzles *puzzles = context;
    struct solving *solving = &puzzles->solving;
    struct puzzle puzzle = solving->attempt.puzzle;
    struct record record = {0};
    struct record_cursor cursor;
    struct error unused; /* then the table stays as it is */
    if (solving->phase == PUZZLE_WEIGHING) {
        solving_stop(puzzles);
    }
    if (!record_begin(&record, &puzzle.start, &cursor, &unused)) {
        return;
    }
    start_practice(puzzles->shell, &record,
                   (struct practice){.near_seat = game_turn(&puzzle.start),
                                     .context = puzzles,
                                     .moved = take_move,
                                     .pressed = hurry,
                                     .hint = solving_give_hint,
                                     .undo = solving_restart});
    attempt_begin(&solving->attempt, &puzzle);
    solving->right_node = RECORD_ROOT;
    solving->hints = 0;
    solving->shown = false;
    solving->news = (struct exercise_news){0};
    enter_phase(puzzles, PUZZLE_THINKING);
    ui_focus(puzzles->ui, "board");
    remarks_tell(puzzles->remarks,
                 goal_words(&puzzle, solving->is_mistake).text);
}

void solving_start(struct puzzles *puzzles, const struct puzzle *puzzle,
                   int daily)
{
    struct solving *solving = &puzzles->solving;
    *solving = (struct solving){.attempt.puzzle = *puzzle, .daily = daily};
    solving_restart(puzzles);
}

bool solving_start_mistake(struct puzzles *puzzles,
                           const struct mistake *mistake)
{
    struct solving *solving = &puzzles->solving;
    struct puzzle puzzle = {.plies = 1};
    struct error unused;
    const char *best = mistake->best;
    if (!puzzles_exist_for(mistake->game) ||
        !game_start(&puzzle.start, mistake->game, 0, mistake->position,
                    &unused) ||
        !game_read_action(&puzzle.start, &best, puzzle.line, &unused) ||
        puzzle.line->kind != ACTION_MOVE ||
        !mistake->game->check(&puzzle.start, puzzle.line, &unused)) {
        return false;
    }
    *solving = (struct solving){
        .attempt.puzzle = puzzle, .is_mistake = true, .mistake = *mistake};
    solving_restart(puzzles);
    return true;
}
