/* Between the files of the puzzles. */
#ifndef PARLOUR_APP_FEATURES_PUZZLES_PUZZLES_H
#define PARLOUR_APP_FEATURES_PUZZLES_PUZZLES_H

#include "app/features/puzzles/solving.h"
#include "app/shell/shell.h"
#include "coach/puzzles/shipped.h"

struct grade_count {
    int solved;
    int count;
};

struct puzzles {
    struct puzzle_set sets[PUZZLE_GAMES];        /* read when first needed */
    int game;                                    /* the one that is chosen */
    struct grade_count tallies[PUZZLE_GRADES];   /* of that game */
    int last_tried[PUZZLE_GAMES][PUZZLE_GRADES]; /* by number, or 0 */
    int mistakes_skipped;

    bool at_table;
    int number; /* of the puzzle there, within its grade */
    struct solving solving;
};

extern const struct screen puzzles_screen;

/* feature.c */
struct puzzles *puzzles_of(const struct app *app);
void show_puzzle_choices(struct app *app);
void tally_puzzles(struct app *app);

/* NULL if memory has run out. */
const struct puzzle *todays_puzzle(struct app *app);
int count_due_mistakes(const struct app *app);
void start_daily_puzzle(struct app *app);
void start_due_mistake(struct app *app);

/* The next that is unsolved; or if all are, simply the next. */
void start_graded_puzzle(struct app *app, int grade);
void start_next_puzzle(struct app *app);

void choosing_page(struct app *app);
void solving_page(struct app *app);

/* words.c */
const char *grade_name(int grade);
const char *goal_words(const struct puzzle *puzzle, bool is_mistake);
struct phrase advice_words(const struct solving *solving);
struct phrase refutation_words(const struct game_state *before,
                               const struct action *move,
                               const struct refutation *refutation);
struct phrase ending_words(const struct solving *solving);

#endif
