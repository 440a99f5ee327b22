/* Between the files of the classic endings. */
#ifndef PARLOUR_APP_FEATURES_ENDINGS_ENDINGS_H
#define PARLOUR_APP_FEATURES_ENDINGS_ENDINGS_H

#include "app/shell/shell.h"
#include "app/tables/exercise.h"
#include "coach/endings/drill.h"

enum drill_phase {
    DRILL_ASKING,   /* the engine, about the position at the table */
    DRILL_THINKING, /* the player's turn */
    DRILL_REPLYING,
    DRILL_OVER,
};

struct endings {
    struct shell *shell;
    struct ui *ui;
    struct sounds *sounds;
    struct remarks *remarks;
    struct engine_client *engine;
    struct play *play;
    struct tabletop *tabletop;

    bool at_table;
    struct drill drill;
    enum drill_phase phase;
    double since;
    struct forecast forecast; /* the engine's last, and its move */
    struct action best;
    struct phrase played; /* the player's move, until it is judged */
    struct exercise_news news;
};

/* feature.c */
void show_ending(struct endings *endings, struct drill drill);

/* list.c */
void ending_list_page(struct endings *endings);

/* drilling.c */
void drilling_start(struct endings *endings);
void drilling_stop(struct endings *endings); /* the engine's work on it */
void drilling_hint(void *context);
void drilling_undo(void *context);

/* Returns the seconds until it should be called again. */
double drilling_update(struct endings *endings);

#endif
