#include "profile/games/adapter.h"

#include "games/othello/rules/game.h"

static const struct named_level named[] = {
    {"surface", 1}, {"deep-sea", 8}, {"abyss", 10}, {0}};

enum {
    BEST_SCORE = BOARD_FIGURE_COUNT,
    DISCS,
    MEAN_DISCS,
    MOVES,
    FLIPS,
    MEAN_FLIPS,
    MOST_FLIPS,
    CORNERS,
    MEAN_CORNERS,
    PASSES_FORCED,
};

static const struct figure figures[MOST_FIGURES + 1] = {
    BOARD_FIGURES,
    [BEST_SCORE] = {"best_score", TO_TRANSLATE("Best score"), FIGURE_MOST},
    [DISCS] = {"discs", TO_TRANSLATE("Discs at the end"), FIGURE_SUM},
    [MEAN_DISCS] = {"mean_discs", TO_TRANSLATE("Discs a game"), FIGURE_MEAN,
                    DISCS},
    [MOVES] = {"moves", TO_TRANSLATE("Moves played"), FIGURE_SUM},
    [FLIPS] = {"flips", TO_TRANSLATE("Discs turned"), FIGURE_SUM},
    [MEAN_FLIPS] = {"mean_flips", TO_TRANSLATE("Turned a move"), FIGURE_MEAN,
                    FLIPS, MOVES},
    [MOST_FLIPS] = {"most_flips", TO_TRANSLATE("Most in one move"),
                    FIGURE_MOST},
    [CORNERS] = {"corners", TO_TRANSLATE("Corners taken"), FIGURE_SUM},
    [MEAN_CORNERS] = {"mean_corners", TO_TRANSLATE("Corners a game"),
                      FIGURE_MEAN, CORNERS},
    [PASSES_FORCED] = {"passes_forced", TO_TRANSLATE("Passes forced"),
                       FIGURE_SUM},
};

static int worth(const struct game *game)
{
    int size = othello_size_of(game);
    if (size < 8) {
        return size < 6 ? 10 : 50;
    }
    return size == 8 ? FULL_WORTH : 150;
}

static void count_moves(const struct record *record, int seat,
                        int counts[MOST_FIGURES])
{
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    for (int next; (next = record_next(record, cursor.node)) != RECORD_NONE;
         record_enter(record, &cursor, next)) {
        const struct action *action = &record->nodes[next].action;
        struct othello_board board = othello_board_of(&cursor.state);
        if (action->kind != ACTION_MOVE) {
            continue;
        }
        if (othello_move_of(action) == OTHELLO_PASS) {
            counts[PASSES_FORCED] += action->seat != seat;
        } else if (action->seat == seat) {
            struct othello_board after =
                othello_after(&board, othello_move_of(action));
            int flips = othello_count(board.other & after.other);
            counts[MOVES]++;
            counts[FLIPS] += flips;
            counts[MOST_FLIPS] =
                flips > counts[MOST_FLIPS] ? flips : counts[MOST_FLIPS];
        }
    }
}

static int count_corners(const struct othello_board *board, int seat)
{
    int last = board->size - 1;
    int count = 0;
    for (int corner = 0; corner < 4; corner++) {
        int square =
            othello_square(board->size, corner / 2 * last, corner % 2 * last);
        count += (int)othello_at(board, square) == seat;
    }
    return count;
}

static void count(const struct record *record, int seat,
                  const struct game_result *result, int counts[MOST_FIGURES])
{
    struct game_state end = record_cursor_at(record, record->end).state;
    struct othello_board board = othello_board_of(&end);
    (void)result;
    count_moves(record, seat, counts);
    counts[DISCS] =
        othello_count(othello_discs(&board, (enum othello_colour)seat));
    counts[BEST_SCORE] = othello_is_over(&board) ? counts[DISCS] : NO_COUNT;
    counts[CORNERS] = count_corners(&board, seat);
}

static uint64_t feats(const struct record *record, int seat)
{
    struct game_state end = record_cursor_at(record, record->end).state;
    struct othello_board board = othello_board_of(&end);
    int own = othello_count(othello_discs(&board, (enum othello_colour)seat));
    int other =
        othello_count(othello_discs(&board, (enum othello_colour) !seat));
    int corners = count_corners(&board, seat);
    bool played_out = othello_is_over(&board);
    int counts[MOST_FIGURES] = {0};
    count_moves(record, seat, counts);
    return achievement_if(FOUR_CORNERS, corners == 4 && board.size >= 8) |
           achievement_if(WIPE_OUT, played_out && other == 0) |
           achievement_if(BY_A_WHISKER,
                          played_out && own > other && own <= other + 2) |
           achievement_if(AVALANCHE, counts[MOST_FLIPS] >= 10) |
           achievement_if(CORNERS_IN_VAIN,
                          played_out && corners >= 3 && own < other);
}

const struct profile_adapter othello_profile = {
    othello_plays, 300, named, worth, feats, figures, count};
