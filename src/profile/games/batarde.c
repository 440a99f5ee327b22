#include "profile/games/adapter.h"

#include "games/batarde/rules/game.h"

static const struct named_level named[] = {{"light", 8}, {0}};

/* Those of CartomENS-IA, in its order. */
enum {
    BEST_SCORE,
    BEST_PLACE,
    GAMES,
    WINS,
    SECONDS,
    THIRDS,
    LASTS,
    LEFT,
    DEALS,
    POINTS,
    MECHOUNES,
    CHOUNES,
    MEAN_POINTS,
    TRICKS,
    MEAN_TRICKS,
    CAT_TRICKS,
};

static const struct figure figures[MOST_FIGURES + 1] = {
    [BEST_SCORE] = {"best_score", TO_TRANSLATE("Best score"), FIGURE_LEAST},
    [BEST_PLACE] = {"best_place", TO_TRANSLATE("Best place"), FIGURE_LEAST},
    [GAMES] = {"games", TO_TRANSLATE("Games"), FIGURE_PLAYED},
    [WINS] = {"wins", TO_TRANSLATE("Wins"), FIGURE_WON},
    [SECONDS] = {"second", TO_TRANSLATE("Second places"), FIGURE_SUM},
    [THIRDS] = {"third", TO_TRANSLATE("Third places"), FIGURE_SUM},
    [LASTS] = {"last", TO_TRANSLATE("Last places"), FIGURE_SUM},
    [LEFT] = {"left", TO_TRANSLATE("Left unfinished"), FIGURE_LEFT},
    [DEALS] = {"deals", TO_TRANSLATE("Deals played"), FIGURE_SUM},
    [POINTS] = {"points", TO_TRANSLATE("Penalty points"), FIGURE_SUM},
    [MECHOUNES] = {"mechounes", TO_TRANSLATE("Deals with méchoune"),
                   FIGURE_SUM},
    [CHOUNES] = {"chounes", TO_TRANSLATE("Deals with choune"), FIGURE_SUM},
    [MEAN_POINTS] = {"mean_points", TO_TRANSLATE("Points a deal"), FIGURE_MEAN,
                     POINTS, DEALS},
    [TRICKS] = {"tricks", TO_TRANSLATE("Tricks won"), FIGURE_SUM},
    [MEAN_TRICKS] = {"mean_tricks", TO_TRANSLATE("Tricks a deal"), FIGURE_MEAN,
                     TRICKS, DEALS},
    [CAT_TRICKS] = {"cat_of_clubs", TO_TRANSLATE("Won by the Cat of clubs"),
                    FIGURE_SUM},
};

static bool plays(const struct game *game)
{
    return game == &batarde_game;
}

/* A game is long, and has only one winner among several. */
static int worth(const struct game *game)
{
    (void)game;
    return 3 * FULL_WORTH;
}

static int count_cat_tricks(const struct record *record, int seat)
{
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    int tricks = 0;
    while (record_step(record, &cursor)) {
        struct batarde game = batarde_of(&cursor.state);
        struct deal deal;
        batarde_deal(&game, &deal);
        tricks += batarde_is_card(&record->nodes[cursor.node].action) &&
                  deal.in_trick == 0 && deal.winner == seat &&
                  card_suit(deal.trick[seat]) == CLUBS &&
                  card_rank(deal.trick[seat]) == CAT;
    }
    return tricks;
}

/* Seats that are level share the better place. */
static void count_place(const struct game_result *result, int seats, int seat,
                        int counts[MOST_FIGURES])
{
    int place = 1;
    bool beats_any = false;
    for (int other = 0; other < seats; other++) {
        place += result->points[other] < result->points[seat];
        beats_any |= result->points[other] > result->points[seat];
    }
    counts[BEST_PLACE] = place;
    counts[SECONDS] = place == 2;
    counts[THIRDS] = place == 3;
    counts[LASTS] = place > 1 && !beats_any;
}

static void count(const struct record *record, int seat,
                  const struct game_result *result, int counts[MOST_FIGURES])
{
    struct game_state end = record_cursor_at(record, record->end).state;
    struct batarde game = batarde_of(&end);
    for (const struct sheet_row *row = game.sheet;
         row < game.sheet + MOST_DEALS; row++) {
        counts[DEALS] += row->multiplier > 0;
        counts[MECHOUNES] += row->multiplier > 1;
        counts[CHOUNES] += row->multiplier > 2;
        counts[TRICKS] += row->tricks[seat];
    }
    counts[POINTS] = game.totals[seat];
    counts[CAT_TRICKS] = count_cat_tricks(record, seat);
    counts[BEST_SCORE] = counts[BEST_PLACE] = NO_COUNT;
    if (end.ending == ACTION_MOVE) {
        counts[BEST_SCORE] = counts[POINTS];
        count_place(result, end.seats, seat, counts);
    }
}

static uint64_t feats(const struct record *record, int seat)
{
    struct game_state end = record_cursor_at(record, record->end).state;
    struct batarde game = batarde_of(&end);
    int exact = 0;
    int idle = 0;
    uint64_t found = 0;
    for (const struct sheet_row *row = game.sheet;
         row < game.sheet + MOST_DEALS; row++) {
        int shortfall = row->bids[seat] - row->tricks[seat];
        bool made = row->multiplier && shortfall == 0;
        exact += made;
        idle += made && row->bids[seat] == 0;
        found |= achievement_if(DOUBLED_AND_MADE, made && row->multiplier > 1) |
                 achievement_if(WISHFUL_BID, row->multiplier && shortfall >= 4);
    }
    return found | achievement_if(EXACT_BIDS, exact >= 6) |
           achievement_if(NOTHING_DOING, idle >= 3);
}

const struct profile_adapter batarde_profile = {plays, 50,      named, worth,
                                                feats, figures, count};
