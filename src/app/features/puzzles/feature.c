/* Which puzzle comes next. */
#include "app/features/puzzles/puzzles.h"

#include "app/rewards/rewards.h"
#include "base/json.h"

#include <stdio.h>

enum { MISTAKES_AT_HAND = 32 };

static const struct puzzle_set *set_of(struct puzzles *puzzles, int game)
{
    struct puzzle_set *set = &puzzles->sets[game];
    struct error unused; /* short of memory, there are fewer puzzles */
    if (!set->game) {
        set->game = puzzle_game_at(game);
        puzzle_set_read(set, shipped_puzzles(set->game), false, &unused);
    }
    return set;
}

static bool is_solved(const struct rewards *rewards,
                      const struct puzzle *puzzle)
{
    return rewards_has_solved_puzzle(rewards, puzzle_id(puzzle).text);
}

void tally_puzzles(struct puzzles *puzzles)
{
    const struct puzzle_set *set = set_of(puzzles, puzzles->game);
    for (int i = 0; i < PUZZLE_GRADES; i++) {
        puzzles->tallies[i] = (struct grade_count){0};
    }
    for (int i = 0; i < set->count; i++) {
        const struct puzzle *puzzle = &set->at[i];
        struct grade_count *tally = &puzzles->tallies[puzzle_grade(puzzle) - 1];
        tally->count++;
        tally->solved += is_solved(puzzles->rewards, puzzle);
    }
}

static void turn_page(struct puzzles *puzzles, bool at_table)
{
    puzzles->at_table = at_table;
    solving_stop(puzzles);
    show_screen(puzzles->shell, &puzzles_screen);
    ui_focus(puzzles->ui, at_table ? "board" : "daily");
}

void show_puzzle_choices(struct puzzles *puzzles)
{
    puzzles->mistakes_skipped = 0;
    tally_puzzles(puzzles);
    turn_page(puzzles, false);
}

const struct puzzle *todays_puzzle(struct puzzles *puzzles)
{
    int day = rewards_today();
    const struct puzzle_set *set = set_of(puzzles, daily_game(day));
    return set->count > 0 ? &set->at[daily_puzzle(set, day)] : NULL;
}

void start_daily_puzzle(struct puzzles *puzzles)
{
    const struct puzzle *puzzle = todays_puzzle(puzzles);
    if (puzzle) {
        solving_start(puzzles, puzzle, rewards_today());
        turn_page(puzzles, true);
    }
}

int count_due_mistakes(const struct rewards *rewards)
{
    struct mistake first;
    return rewards_due_mistakes(rewards, &first, 1);
}

void start_due_mistake(struct puzzles *puzzles)
{
    struct mistake due[MISTAKES_AT_HAND];
    int count = rewards_due_mistakes(puzzles->rewards, due, MISTAKES_AT_HAND);
    for (; puzzles->mistakes_skipped < count &&
           puzzles->mistakes_skipped < MISTAKES_AT_HAND;
         puzzles->mistakes_skipped++) {
        if (solving_start_mistake(puzzles, &due[puzzles->mistakes_skipped])) {
            turn_page(puzzles, true);
            return;
        }
    }
    show_puzzle_choices(puzzles);
}

/* By its number within a grade of the chosen game, from 1. */
static const struct puzzle *puzzle_at(struct puzzles *puzzles, int grade,
                                      int number)
{
    for (int i = 0; i < grade - 1; i++) {
        number += puzzles->tallies[i].count;
    }
    return &set_of(puzzles, puzzles->game)->at[number - 1];
}

static void start_puzzle(struct puzzles *puzzles, int grade, int number)
{
    puzzles->number = puzzles->last_tried[puzzles->game][grade - 1] = number;
    solving_start(puzzles, puzzle_at(puzzles, grade, number), 0);
    turn_page(puzzles, true);
}

void start_graded_puzzle(struct puzzles *puzzles, int grade)
{
    const struct grade_count *tally = &puzzles->tallies[grade - 1];
    int number = puzzles->last_tried[puzzles->game][grade - 1];
    if (tally->count == 0) {
        return;
    }
    do {
        number = number % tally->count + 1;
    } while (tally->solved < tally->count &&
             is_solved(puzzles->rewards, puzzle_at(puzzles, grade, number)));
    start_puzzle(puzzles, grade, number);
}

void start_next_puzzle(struct puzzles *puzzles)
{
    const struct solving *solving = &puzzles->solving;
    int grade = puzzle_grade(&solving->attempt.puzzle);
    if (solving->is_mistake) {
        /* One that was tried is no longer due. */
        puzzles->mistakes_skipped += !solving->is_told;
        start_due_mistake(puzzles);
    } else if (solving->daily) {
        show_puzzle_choices(puzzles);
    } else {
        const struct grade_count *tally = &puzzles->tallies[grade - 1];
        bool had_more = tally->solved < tally->count;
        tally_puzzles(puzzles);
        bool moves_up =
            had_more && tally->solved == tally->count && grade < PUZZLE_GRADES;
        start_graded_puzzle(puzzles, grade + moves_up);
    }
}

/* The path is "daily" or "GAME/GRADE/NUMBER". Without one, the first visit
 * opens on the game that was last set up. */
static void enter(void *context, const struct screen_args *args)
{
    struct puzzles *puzzles = context;
    char name[32] = "";
    char digits[2][8] = {"", ""};
    int64_t grade = 0;
    int64_t number = 0;
    if (sscanf(args->path, "%31[^/]/%7[^/]/%7s", name, digits[0], digits[1]) <
            1 &&
        !puzzles->solving.attempt.state.game) {
        string_copy(name, sizeof name, puzzles->settings->setup.game);
    }
    for (int i = 0; i < PUZZLE_GAMES; i++) {
        puzzles->game =
            string_same(puzzle_game_at(i)->name, name) ? i : puzzles->game;
    }
    show_puzzle_choices(puzzles);
    if (string_same(name, "daily")) {
        start_daily_puzzle(puzzles);
    } else if (string_to_integer(digits[0], 1, PUZZLE_GRADES, &grade) &&
               string_to_integer(digits[1], 1,
                                 puzzles->tallies[grade - 1].count, &number)) {
        start_puzzle(puzzles, (int)grade, (int)number);
    }
}

static void run(void *context)
{
    struct puzzles *puzzles = context;
    (puzzles->at_table ? solving_page : choosing_page)(puzzles);
}

static void leave(void *context)
{
    struct puzzles *puzzles = context;
    puzzles->at_table = false;
    solving_stop(puzzles);
}

static double update(void *context)
{
    struct puzzles *puzzles = context;
    return puzzles->at_table && !puzzles->ui->hidden ? solving_update(puzzles)
                                                     : INFINITY;
}

static void probe(const void *context, struct text *json)
{
    const struct puzzles *puzzles = context;
    static const char *const phases[] = {"thinking", "weighing",    "playing",
                                         "refuting", "taking back", "over"};
    const struct solving *solving = &puzzles->solving;
    if (puzzles->at_table) {
        json_begin_object(json, "puzzle");
        json_string(json, "id", puzzle_id(&solving->attempt.puzzle).text);
        json_string(json, "phase", phases[solving->phase]);
        json_integer(json, "ply", solving->attempt.ply);
        json_string(json, "news", solving->news.words.text);
        json_end_object(json);
    }
}

static void close_screen(void *context)
{
    struct puzzles *puzzles = context;
    for (int i = 0; i < PUZZLE_GAMES; i++) {
        puzzle_set_free(&puzzles->sets[i]);
    }
}

struct screen_address puzzle_address(const struct puzzles *puzzles)
{
    const struct puzzle *puzzle = &puzzles->solving.attempt.puzzle;
    int grade = puzzle_grade(puzzle);
    int number = puzzles->number;
    char path[64];
    /* The daily one by its place, as it is another tomorrow. */
    if (puzzles->solving.daily) {
        const struct puzzle_set *set =
            &puzzles->sets[daily_game(puzzles->solving.daily)];
        number = 0;
        for (int i = daily_puzzle(set, puzzles->solving.daily); i >= 0; i--) {
            number += puzzle_grade(&set->at[i]) == grade;
        }
    }
    snprintf(path, sizeof path, "%s/%d/%d", puzzle->start.game->name, grade,
             number);
    return address_of("puzzles", path);
}

static struct screen_address address(const void *context)
{
    const struct puzzles *puzzles = context;
    if (!puzzles->at_table || puzzles->solving.is_mistake) {
        return address_of("puzzles", "");
    }
    return puzzles->solving.daily ? address_of("puzzles", "daily")
                                  : puzzle_address(puzzles);
}

static void open_puzzles(void *context, const struct services *services)
{
    *(struct puzzles *)context = (struct puzzles){
        services->shell,  services->ui,       services->settings,
        services->sounds, services->remarks,  services->engine,
        services->play,   services->tabletop, services->access,
        services->rewards};
}

static int depth(const void *context)
{
    const struct puzzles *puzzles = context;
    return puzzles->at_table;
}

const struct screen puzzles_screen = {"puzzles",
                                      sizeof(struct puzzles),
                                      open_puzzles,
                                      run,
                                      .close = close_screen,
                                      .enter = enter,
                                      .address = address,
                                      .leave = leave,
                                      .holds_work = true,
                                      .update = update,
                                      .probe = probe,
                                      .depth = depth};
