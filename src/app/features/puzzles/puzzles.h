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
    struct shell *shell;
    struct ui *ui;
    struct app_settings *settings;
    struct sounds *sounds;
    struct remarks *remarks;
    struct engine_client *engine;
    struct play *play;
    struct tabletop *tabletop;
    struct accessibility *access;
    struct rewards *rewards;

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
/* Of the one at the table, which is not a mistake. */
struct screen_address puzzle_address(const struct puzzles *puzzles);
void show_puzzle_choices(struct puzzles *puzzles);
void tally_puzzles(struct puzzles *puzzles);

/* NULL if memory has run out. */
const struct puzzle *todays_puzzle(struct puzzles *puzzles);
int count_due_mistakes(const struct rewards *rewards);
void start_daily_puzzle(struct puzzles *puzzles);
void start_due_mistake(struct puzzles *puzzles);

/* The next that is unsolved; or if all are, simply the next. */
void start_graded_puzzle(struct puzzles *puzzles, int grade);
void start_next_puzzle(struct puzzles *puzzles);

void choosing_page(struct puzzles *puzzles);
void solving_page(struct puzzles *puzzles);

/* words.c */
/* Translated. Grades count from 1. */
const char *grade_name(int grade);
struct phrase goal_words(const struct puzzle *puzzle, bool is_mistake);
struct phrase advice_words(const struct solving *solving);
struct phrase refutation_words(const struct game_state *before,
                               const struct action *move,
                               const struct refutation *refutation);
struct phrase ending_words(const struct solving *solving);

#endif
