/* Between the files of the repertoires: their list, one of them, its drill. */
#ifndef PARLOUR_APP_FEATURES_REPERTOIRE_REPERTOIRES_H
#define PARLOUR_APP_FEATURES_REPERTOIRE_REPERTOIRES_H

#include "app/rewards/rewards.h"
#include "app/study/archive.h"
#include "app/study/findings.h"
#include "app/study/valuer.h"
#include "app/tables/exercise.h"
#include "coach/repertoire/departure.h"
#include "coach/repertoire/drilling.h"
#include "coach/repertoire/gaps.h"
#include "coach/repertoire/shelf.h"

enum repertoire_page { REPERTOIRE_LIST, REPERTOIRE_ONE, REPERTOIRE_DRILL };
enum repertoire_tab { WEAK_TAB, GAPS_TAB, OWN_GAMES_TAB };

enum { MOST_OWN_GAMES = 200 };

struct listed_repertoire {
    char name[STORED_NAME_SIZE];
    char detail[320];
};

/* A saved game, or else one of the database. */
struct own_game {
    char saved_as[STORED_NAME_SIZE];
    int index;
    struct game_departure departure;
    char title[200];
    char detail[400];
};

enum drill_step { STEP_ASKING, STEP_SHOWING, STEP_OVER };

struct repertoires {
    struct shell *shell;
    struct ui *ui;
    struct sounds *sounds;
    struct play *play;
    struct tabletop *tabletop;
    struct rewards *rewards;
    struct archive *archive;
    struct valuer valuer;

    enum repertoire_page page;
    struct scroll scroll;
    struct listed_repertoire *listed;
    int listed_count;
    struct text listing; /* of their folder */
    struct phrase to_delete;

    /* Lines that wait for a name, or were the last to be stored. */
    struct record incoming;
    struct phrase incoming_name;
    struct phrase objection;

    struct phrase name; /* of the one that is open */
    struct repertoire repertoire;
    int seat;
    int tab;
    struct drill_standing standing;
    struct valuation valuation;
    int gaps_serial; /* the archive's; -1 before the search */
    struct search_results among;
    struct gap_search gaps;
    int games_serial; /* likewise */
    struct search_results named;
    struct own_game *own_games;
    int own_game_count;

    struct repertoire_drill drill;
    int table_serial;
    enum drill_step step;
    double since;
    struct exercise_news news;
};

/* feature.c */
void repertoires_show_list(struct repertoires *all);
void repertoires_show_one(struct repertoires *all, const char *name);

/* Starts the checks afresh, for one seat. */
void repertoires_take_seat(struct repertoires *all, int seat);

/* On the analysis board, with one more move unless that is NULL. */
void repertoires_open_line(struct repertoires *all, int node,
                           const struct action *move);

/* list.c */
void repertoire_list_refresh(struct repertoires *all);
void repertoire_list_page(struct repertoires *all);

/* saving.c */
/* Takes the lines over, and asks for their repertoire's name. */
void repertoire_offer(struct repertoires *all, struct record *lines,
                      const char *name);
bool repertoire_take_file(void *context, const struct event *event);
bool repertoire_take_files(void *context, const struct incoming *files,
                           int count);
void repertoire_catch_up(void *context, const char *overtaken);

/* page.c */
void repertoire_page(struct repertoires *all);

/* checks.c */
void weak_move_list(struct repertoires *all, struct rect *area);
void gap_list(struct repertoires *all, struct rect *area);

/* Returns the seconds until it should be called again. */
double repertoire_checks_update(struct repertoires *all);

/* own_games.c */
void own_game_list(struct repertoires *all, struct rect *area);

/* drilling.c */
void repertoire_start_drill(struct repertoires *all, bool has_everything);
void repertoire_drill_page(struct repertoires *all);
double repertoire_drill_update(struct repertoires *all);

#endif
