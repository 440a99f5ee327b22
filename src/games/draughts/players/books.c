#include "games/draughts/players/books.h"

#include "games/draughts/rules/game.h"
#include "games/draughts/shipped/shipped.h"

void draughts_describe_book(const struct game *game, struct book_traits *traits)
{
    enum draughts_rules rules = draughts_rules_of(game);
    struct shipped_file shipped = shipped_file(rules, SHIPPED_BOOK);
    *traits =
        (struct book_traits){game,
                             .depth = rules == RULES_INTERNATIONAL ? 16 : 18,
                             .margin = BOOK_POINT / 20,
                             .name = shipped.name,
                             .bytes = shipped.bytes,
                             .count = shipped.count,
                             .moves_a_second = 170};
}

/* The weights rank the openings by their repute; they are not counts. The short
 * lines leave the levels room for their own ideas. */

static const struct habit english[] = {
    {"11-15 23-19 8-11 22-17 4-8", 12},         /* Old Fourteenth */
    {"11-15 23-19 8-11 22-17 9-13 17-14", 6},   /* Laird and Lady */
    {"11-15 23-19 9-14 22-17 6-9", 6},          /* Souter */
    {"11-15 22-18 15x22 25x18", 10},            /* Single Corner */
    {"11-15 23-18 8-11 27-23", 10},             /* Cross */
    {"11-15 22-17 15-19 24x15 10x19 23x16", 5}, /* Dyke */
    {"11-15 24-20 8-11 28-24", 4},              /* Ayrshire Lassie */
    {"11-15 21-17 9-13 25-21", 2},              /* Switcher */
    {"9-14 22-18 5-9 24-19", 8},                /* Double Corner */
    {"9-14 22-17 11-15 25-22", 6},
    {"11-16 22-18 16-19", 4}, /* Bristol */
    {"11-16 24-19 8-11 22-18", 5},
    {"10-15 21-17 11-16 17-13", 5}, /* Kelso */
    {"10-15 22-18 15x22 25x18", 3},
    {"10-14 24-19 6-10 22-17", 4}, /* Denny */
    {"10-14 22-17 7-10", 3},
    {"12-16 24-20 8-12 28-24", 2}, /* Dundee */
    {"9-13 22-18 10-15", 1},       /* Edinburgh */
    {"11-15 23-19", 6},
    {"11-15 23-18", 4},
    {"11-15 22-17", 5},
    {"11-15", 12},
    {"9-14 22-18", 3},
    {"9-14", 5},
    {"11-16", 3},
    {"10-15", 2},
    {"10-14", 2},
    {NULL, 0}};

static const struct habit international[] = {
    {"32-28 18-23 33-29 23x32 37x28", 10},
    {"32-28 18-23 38-32 12-18", 6},
    {"32-28 19-23 28x19 14x23 37-32 10-14", 14},
    {"32-28 17-22 28x17 11x22 37-32 6-11", 10},
    {"32-28 16-21 31-26 18-22", 5},
    {"32-28 17-21 37-32 21-26", 5},
    {"32-28 18-22 37-32 12-18", 5},
    {"32-28 20-25 37-32 15-20", 3},
    {"33-28 18-23 31-27 20-24", 6}, /* Old Dutch */
    {"33-28 17-21 39-33 21-26", 4},
    {"33-29 17-22 39-33 11-17 44-39 6-11", 8}, /* Keller */
    {"33-29 19-23 35-30 20-25", 5},            /* Roozenburg */
    {"31-27 19-23 33-28 17-21", 6},            /* Polish */
    {"34-29 19-23 40-34 14-19", 6},
    {"34-30 20-25 32-28 25x34 39x30", 4},
    {"31-26 19-23 36-31 14-19", 3},
    {"32-27 18-23", 1},
    {"35-30 20-25", 1},
    {"32-28 18-23", 4},
    {"32-28 17-21", 3},
    {"32-28 18-22", 3},
    {"32-28", 12},
    {"33-28", 4},
    {"33-29", 4},
    {"31-27", 3},
    {"34-29", 3},
    {"34-30", 2},
    {NULL, 0}};

/* No man has to choose between captures here, so both rule sets have these. */
static const struct habit russian_and_brazilian[] = {
    {"c3-d4 d6-c5 b2-c3 f6-g5", 12}, /* City game */
    {"c3-d4 d6-c5 b2-c3 c7-d6", 6},
    {"c3-d4 b6-a5 d4-c5 d6xb4 a3xc5", 12}, /* Stake */
    {"c3-d4 f6-g5 b2-c3 g7-f6", 12},
    {"c3-d4 f6-e5 d4xf6 g7xe5", 6},
    {"c3-d4 b6-c5 d4xb6 a7xc5", 6},
    {"c3-b4 b6-a5 b4-c5 d6xb4 a3xc5", 6},
    {"c3-b4 f6-e5 g3-h4", 8},
    {"c3-b4 f6-g5 b2-c3", 6},
    {"g3-f4 f6-e5 h2-g3", 6}, /* Kaulen's game */
    {"g3-f4 f6-g5", 4},
    {"g3-h4 b6-a5 f2-g3", 6}, /* Petrov's game */
    {"e3-d4 d6-c5 f2-e3", 4},
    {"e3-f4 f6-g5", 2},
    {"a3-b4 b6-a5 b2-a3", 3}, /* Bodyansky's game */
    {"c3-d4 d6-c5", 5},
    {"c3-d4 b6-a5", 6},
    {"c3-d4 f6-g5", 6},
    {"c3-d4", 10},
    {"c3-b4", 6},
    {"g3-f4", 3},
    {"g3-h4", 3},
    {"e3-d4", 2},
    {NULL, 0}};

const struct habit *draughts_habits(const struct game *game)
{
    enum draughts_rules rules = draughts_rules_of(game);
    if (rules == RULES_ENGLISH) {
        return english;
    }
    return rules == RULES_INTERNATIONAL ? international : russian_and_brazilian;
}
