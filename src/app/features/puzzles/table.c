/* The page of one puzzle. */
#include "app/features/puzzles/puzzles.h"

static void toolbar(void *context, struct rect bar)
{
    struct puzzles *puzzles = context;
    struct ui *ui = puzzles->ui;
    struct solving *solving = &puzzles->solving;
    bool is_over = solving->phase == PUZZLE_OVER;
    bool goes_on = false;
    if (is_over) {
        if (BUTTON(ui, column_of(bar, 0, 2, GAP), "again", tr("Once more"),
                   ICON_AGAIN)) {
            solving_restart(puzzles);
        }
        goes_on =
            BUTTON(ui, column_of(bar, 1, 2, GAP), "onward",
                   solving->daily ? tr("More puzzles") : tr("Next puzzle"),
                   ICON_NONE, LOOK_ACCENT);
    } else {
        enum look look = solving->shown ? LOOK_SPENT : LOOK_PLAIN;
        struct rect skip = solving->daily ? bar : cut_right(&bar, TOUCH, GAP);
        if (BUTTON(ui, column_of(bar, 0, 2, GAP), "hint", tr("Hint"), ICON_HINT,
                   look) ||
            ui_take_key(ui, 'h')) {
            solving_give_hint(puzzles);
        }
        if (BUTTON(ui, column_of(bar, 1, 2, GAP), "solution", tr("Solution"),
                   ICON_PLAY, look)) {
            solving_show_solution(puzzles);
        }
        goes_on = !solving->daily && BUTTON(ui, skip, "skip", NULL, ICON_LAST,
                                            LOOK_PLAIN, tr("Skip this puzzle"));
    }
    if (goes_on || ui_take_key(ui, 'n')) {
        start_next_puzzle(puzzles);
    }
}

void solving_page(struct puzzles *puzzles)
{
    const struct solving *solving = &puzzles->solving;
    const struct puzzle *puzzle = &solving->attempt.puzzle;
    struct phrase subtitle = game_title(puzzle->start.game);
    struct phrase goal = goal_words(puzzle, solving->is_mistake);
    struct phrase advice = advice_words(solving);
    const char *title =
        solving->is_mistake ? tr("A second try") : tr("Today's puzzle");
    if (!solving->is_mistake && !solving->daily) {
        title = grade_name(puzzle_grade(puzzle));
        subtitle = TR_WITH("{1} · Puzzle {2}",
                           game_board_name(puzzle->start.game).text,
                           DIGITS(puzzles->number));
    }
    if (exercise_page(puzzles->tabletop,
                      &(struct exercise){
                          title, subtitle.text, goal.text, advice.text,
                          &solving->news, solving->phase == PUZZLE_OVER,
                          toolbar, puzzles,
                          solving->is_mistake ? (struct screen_address){""}
                                              : puzzle_address(puzzles)})) {
        show_puzzle_choices(puzzles);
    }
}
