#include "profile/games/adapter.h"

#include "games/draughts/rules/game.h"

static const struct named_level named[] = {{"classic", 8}, {0}};

enum {
    QUICKEST_WIN = BOARD_FIGURE_COUNT,
    LONGEST_GAME,
    MOVES,
    MEAN_MOVES,
    TAKEN,
    MEAN_TAKEN,
    MOST_TAKEN,
    GIVEN,
    CROWNED,
    MOST_KINGS,
};

static const struct figure figures[MOST_FIGURES + 1] = {
    BOARD_FIGURES,
    [QUICKEST_WIN] = {"quickest_win", TO_TRANSLATE("Fewest moves to win"),
                      FIGURE_LEAST},
    [LONGEST_GAME] = {"longest_game", TO_TRANSLATE("Most moves in a game"),
                      FIGURE_MOST},
    [MOVES] = {"moves", TO_TRANSLATE("Moves played"), FIGURE_SUM},
    [MEAN_MOVES] = {"mean_moves", TO_TRANSLATE("Moves a game"), FIGURE_MEAN,
                    MOVES},
    [TAKEN] = {"taken", TO_TRANSLATE("Pieces taken"), FIGURE_SUM},
    [MEAN_TAKEN] = {"mean_taken", TO_TRANSLATE("Taken a game"), FIGURE_MEAN,
                    TAKEN},
    [MOST_TAKEN] = {"most_taken", TO_TRANSLATE("Most in one move"),
                    FIGURE_MOST},
    [GIVEN] = {"pieces_lost", TO_TRANSLATE("Pieces lost"), FIGURE_SUM},
    [CROWNED] = {"crowned", TO_TRANSLATE("Kings crowned"), FIGURE_SUM},
    [MOST_KINGS] = {"most_kings", TO_TRANSLATE("Most kings at once"),
                    FIGURE_MOST},
};

static int worth(const struct game *game)
{
    return draughts_size(draughts_rules_of(game)) == 8 ? FULL_WORTH : 150;
}

struct piece_counts {
    int own;
    int kings; /* among those */
    int enemies;
};

static struct piece_counts count_pieces(const struct game_state *state,
                                        int seat)
{
    enum draughts_rules rules = draughts_rules_of(state->game);
    enum draughts_colour colour = draughts_seat(rules, DRAUGHTS_WHITE) == seat
                                      ? DRAUGHTS_WHITE
                                      : DRAUGHTS_BLACK;
    struct draughts_board board = draughts_board_of(state);
    return (struct piece_counts){
        draughts_count(draughts_pieces(&board, colour)),
        draughts_count(draughts_pieces(&board, colour) & board.kings),
        draughts_count(draughts_pieces(&board, !colour))};
}

static void count(const struct record *record, int seat,
                  const struct game_result *result, int counts[MOST_FIGURES])
{
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    struct piece_counts before = count_pieces(&cursor.state, seat);
    while (record_step(record, &cursor)) {
        const struct action *action = &record->nodes[cursor.node].action;
        struct piece_counts now = count_pieces(&cursor.state, seat);
        int taken = before.enemies - now.enemies;
        counts[MOVES] += action->kind == ACTION_MOVE && action->seat == seat;
        counts[TAKEN] += taken;
        counts[GIVEN] += before.own - now.own;
        counts[CROWNED] += now.kings > before.kings;
        counts[MOST_TAKEN] =
            taken > counts[MOST_TAKEN] ? taken : counts[MOST_TAKEN];
        counts[MOST_KINGS] =
            now.kings > counts[MOST_KINGS] ? now.kings : counts[MOST_KINGS];
        before = now;
    }
    counts[LONGEST_GAME] = counts[MOVES];
    counts[QUICKEST_WIN] = result->winner == seat ? counts[MOVES] : NO_COUNT;
}

static uint64_t feats(const struct record *record, int seat)
{
    struct game_state end = record_cursor_at(record, record->end).state;
    struct game_result result = game_result(&end);
    int counts[MOST_FIGURES] = {0};
    count(record, seat, &result, counts);
    return achievement_if(TRIPLE_CAPTURE, counts[MOST_TAKEN] >= 3) |
           achievement_if(THREE_KINGS, counts[MOST_KINGS] >= 3) |
           achievement_if(TRAFFIC_JAM,
                          draughts_ending_of(&end) == DRAUGHTS_BLOCKED &&
                              result.winner == seat);
}

const struct profile_adapter draughts_profile = {
    draughts_plays, 200, named, worth, feats, figures, count};
