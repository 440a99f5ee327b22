/* Which puzzle comes next. */
#include "app/features/puzzles/puzzles.h"

#include "app/rewards/rewards.h"
#include "base/json.h"

enum { MISTAKES_AT_HAND = 32 };

struct puzzles *puzzles_of(const struct app *app)
{
    return screen_state(app, &puzzles_screen);
}

static const struct puzzle_set *set_of(struct app *app, int game)
{
    struct puzzle_set *set = &puzzles_of(app)->sets[game];
    struct error unused; /* short of memory, there are fewer puzzles */
    if (!set->game) {
        set->game = puzzle_game_at(game);
        puzzle_set_read(set, shipped_puzzles(set->game), false, &unused);
    }
    return set;
}

static bool is_solved(const struct app *app, const struct puzzle *puzzle)
{
    return rewards_has_solved_puzzle(app, puzzle_id(puzzle).text);
}

void tally_puzzles(struct app *app)
{
    struct puzzles *puzzles = puzzles_of(app);
    const struct puzzle_set *set = set_of(app, puzzles->game);
    for (int i = 0; i < PUZZLE_GRADES; i++) {
        puzzles->tallies[i] = (struct grade_count){0};
    }
    for (int i = 0; i < set->count; i++) {
        const struct puzzle *puzzle = &set->at[i];
        struct grade_count *tally = &puzzles->tallies[puzzle_grade(puzzle) - 1];
        tally->count++;
        tally->solved += is_solved(app, puzzle);
    }
}

static void turn_page(struct app *app, bool at_table)
{
    puzzles_of(app)->at_table = at_table;
    solving_stop(app);
    show_screen(app, &puzzles_screen);
    ui_focus(&app->ui, at_table ? "board" : "daily");
}

void show_puzzle_choices(struct app *app)
{
    puzzles_of(app)->mistakes_skipped = 0;
    tally_puzzles(app);
    turn_page(app, false);
}

const struct puzzle *todays_puzzle(struct app *app)
{
    int day = rewards_today();
    const struct puzzle_set *set = set_of(app, daily_game(day));
    return set->count > 0 ? &set->at[daily_puzzle(set, day)] : NULL;
}

void start_daily_puzzle(struct app *app)
{
    const struct puzzle *puzzle = todays_puzzle(app);
    if (puzzle) {
        solving_start(app, &puzzles_of(app)->solving, puzzle, rewards_today());
        turn_page(app, true);
    }
}

int count_due_mistakes(const struct app *app)
{
    struct mistake first;
    return rewards_due_mistakes(app, &first, 1);
}

void start_due_mistake(struct app *app)
{
    struct puzzles *puzzles = puzzles_of(app);
    struct mistake due[MISTAKES_AT_HAND];
    int count = rewards_due_mistakes(app, due, MISTAKES_AT_HAND);
    for (; puzzles->mistakes_skipped < count &&
           puzzles->mistakes_skipped < MISTAKES_AT_HAND;
         puzzles->mistakes_skipped++) {
        if (solving_start_mistake(app, &puzzles->solving,
                                  &due[puzzles->mistakes_skipped])) {
            turn_page(app, true);
            return;
        }
    }
    show_puzzle_choices(app);
}

void start_graded_puzzle(struct app *app, int grade)
{
    struct puzzles *puzzles = puzzles_of(app);
    const struct puzzle_set *set = set_of(app, puzzles->game);
    const struct puzzle *first = set->at;
    const struct grade_count *tally = &puzzles->tallies[grade - 1];
    int *number = &puzzles->last_tried[puzzles->game][grade - 1];
    for (int i = 0; i < grade - 1; i++) {
        first += puzzles->tallies[i].count;
    }
    if (tally->count == 0) {
        return;
    }
    do {
        *number = *number % tally->count + 1;
    } while (tally->solved < tally->count &&
             is_solved(app, &first[*number - 1]));
    puzzles->number = *number;
    solving_start(app, &puzzles->solving, &first[*number - 1], 0);
    turn_page(app, true);
}

void start_next_puzzle(struct app *app)
{
    struct puzzles *puzzles = puzzles_of(app);
    const struct solving *solving = &puzzles->solving;
    int grade = puzzle_grade(&solving->attempt.puzzle);
    if (solving->is_mistake) {
        /* One that was tried is no longer due. */
        puzzles->mistakes_skipped += !solving->is_told;
        start_due_mistake(app);
    } else if (solving->daily) {
        show_puzzle_choices(app);
    } else {
        const struct grade_count *tally = &puzzles->tallies[grade - 1];
        bool had_more = tally->solved < tally->count;
        tally_puzzles(app);
        bool moves_up =
            had_more && tally->solved == tally->count && grade < PUZZLE_GRADES;
        start_graded_puzzle(app, grade + moves_up);
    }
}

/* It opens on the game that was last set up. */
static void enter(struct app *app, const struct screen_args *args)
{
    (void)args;
    struct puzzles *puzzles = puzzles_of(app);
    for (int i = 0; i < PUZZLE_GAMES && !puzzles->solving.attempt.state.game;
         i++) {
        if (puzzle_game_at(i) == game_named(app->settings.setup.game)) {
            puzzles->game = i;
        }
    }
    show_puzzle_choices(app);
}

static void run(struct app *app)
{
    (puzzles_of(app)->at_table ? solving_page : choosing_page)(app);
}

static void leave(struct app *app)
{
    puzzles_of(app)->at_table = false;
    solving_stop(app);
}

static double update(struct app *app)
{
    struct puzzles *puzzles = puzzles_of(app);
    return puzzles->at_table && !app->hidden
               ? solving_update(app, &puzzles->solving)
               : INFINITY;
}

static void probe(const struct app *app, struct text *json)
{
    static const char *const phases[] = {"thinking", "weighing",    "playing",
                                         "refuting", "taking back", "over"};
    const struct solving *solving = &puzzles_of(app)->solving;
    if (puzzles_of(app)->at_table) {
        json_begin_object(json, "puzzle");
        json_string(json, "id", puzzle_id(&solving->attempt.puzzle).text);
        json_string(json, "phase", phases[solving->phase]);
        json_integer(json, "ply", solving->attempt.ply);
        json_string(json, "news", solving->news.text);
        json_end_object(json);
    }
}

static void close_screen(struct app *app)
{
    for (int i = 0; i < PUZZLE_GAMES; i++) {
        puzzle_set_free(&puzzles_of(app)->sets[i]);
    }
}

const struct screen puzzles_screen = {.name = "puzzles",
                                      .state_size = sizeof(struct puzzles),
                                      .run = run,
                                      .close = close_screen,
                                      .enter = enter,
                                      .leave = leave,
                                      .holds_work = true,
                                      .update = update,
                                      .probe = probe};
