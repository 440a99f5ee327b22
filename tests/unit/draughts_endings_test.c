/* How the strongest player plays an ending. */
#include "support/check.h"

#include "games/draughts/endgames/index.h"
#include "games/draughts/engine/verdict.h"
#include "games/draughts/players/players.h"
#include "games/draughts/players/race.h"
#include "support/draughts_rig.h"

/* The longest wins of some kinds of ending. */
static const struct {
    enum draughts_rules rules;
    int plies;
    const char *position;
} longest[] = {
    {RULES_INTERNATIONAL, 29, "W:W23:B5,6"},
    {RULES_INTERNATIONAL, 23, "W:W40,44:B3"},
    {RULES_INTERNATIONAL, 33, "W:W21:B3,4"},
    {RULES_INTERNATIONAL, 27, "W:WK38:B4,18"},
    {RULES_INTERNATIONAL, 39, "W:W33,46:B4,5"},
    {RULES_INTERNATIONAL, 27, "W:W8,K50:B3,32"},
    {RULES_INTERNATIONAL, 25, "W:WK1,K23:B4,38"},
    {RULES_INTERNATIONAL, 23, "W:W17,35:B3,K21"},
    {RULES_INTERNATIONAL, 23, "W:W12,13,16:B30"},
    {RULES_INTERNATIONAL, 29, "W:W6,K49,50:BK16"},
    {RULES_INTERNATIONAL, 31, "W:WK40,K45,50:BK11"},
    {RULES_INTERNATIONAL, 43, "W:W6:B2,3,4"},
    {RULES_INTERNATIONAL, 43, "W:WK1:B2,3,4"},
    {RULES_INTERNATIONAL, 33, "W:W6:B3,4,K11"},
    {RULES_INTERNATIONAL, 29, "W:WK14:B1,K10,12"},
    {RULES_BRAZILIAN, 23, "W:WK4:B1,3"},
    {RULES_BRAZILIAN, 25, "W:WK2,K7,K13:BK3"},
    {RULES_BRAZILIAN, 25, "W:W8:B1,3"},
    {RULES_RUSSIAN, 23, "W:WK4:B1,3"},
    {RULES_RUSSIAN, 25, "W:WK2,K7,K13:BK3"},
    {RULES_RUSSIAN, 25, "W:W8:B1,3"},
    {RULES_ENGLISH, 33, "W:WK1,K2:BK14"},
    {RULES_ENGLISH, 49, "W:WK3,K7:BK2,K4"},
    {RULES_ENGLISH, 33, "W:WK1,K2:B14"},
    {RULES_ENGLISH, 29, "W:WK4,K17,K26:BK22"},
    {RULES_ENGLISH, 47, "W:WK1,29:BK10"},
    {RULES_ENGLISH, 47, "W:WK1,29:B18"},
    {RULES_ENGLISH, 61, "W:W29,30:BK7"},
    {RULES_ENGLISH, 61, "W:W29,30:B7"},
};

static struct player *player_of(enum draughts_rules rules, const char *level)
{
    struct error error;
    struct player *player = draughts_player_create(
        &draughts_games[rules], level,
        &(struct player_options){.table_megabytes = 1}, &error);
    REQUIRE(player);
    return player;
}

static struct player_report ask(struct player *player,
                                const struct game_state *state,
                                struct player_request request)
{
    struct game_view view = game_view(state, game_turn(state));
    struct player_report report;
    struct error error;
    request.view = request.start = &view;
    request.depth = request.purpose == PLAYER_SOLVE ? 0 : 6;
    REQUIRE(player->move(player, &request, &report, &error));
    return report;
}

static struct player_report advice(struct player *player,
                                   const struct game_state *state)
{
    return ask(player, state,
               (struct player_request){.purpose = PLAYER_ANALYSE});
}

static void play(struct game_state *state, const struct action *action)
{
    struct error error;
    REQUIRE(game_play(state, action, &error));
}

TEST(the_longest_wins_are_solved_and_played_at_their_length)
{
    for (int i = 0; i < COUNT_OF(longest); i++) {
        struct player *player = player_of(longest[i].rules, i % 2 ? "10" : "8");
        struct game_state state =
            draughts_after_moves(longest[i].rules, longest[i].position, "");
        int winner = game_turn(&state);
        struct player_line line = {0};
        if (i % 2) {
            struct player_request request = {.purpose = PLAYER_SOLVE,
                                             .line = &line};
            assert_int_equal(ask(player, &state, request).plies,
                             longest[i].plies);
            assert_int_equal(line.count, longest[i].plies);
        }
        for (int left = longest[i].plies; left > 0; left--) {
            struct player_report report = advice(player, &state);
            assert_int_equal(report.plies, left);
            play(&state, &report.action);
        }
        assert_int_equal(game_result(&state).winner, winner);
        player_destroy(player);
    }
}

/* By the rules alone: whether the winner can end the game in so many plies. */
static bool ends_within(const struct draughts_endgames *endgames,
                        const struct draughts_standing *standing, bool wins,
                        int plies)
{
    const struct draughts_kernel *kernel =
        draughts_kernel(standing->board.rules);
    int value = wins ? ENDGAME_WIN : ENDGAME_LOSS;
    enum draughts_ending ending = standing_ending(standing);
    if (ending != DRAUGHTS_GOES_ON) {
        return !wins && ending < DRAUGHTS_REPEATED;
    }
    if (kernel->look_up(endgames, &standing->board) != value ||
        kernel->distance(endgames, &standing->board, value) > plies) {
        return false;
    }
    struct draughts_moves moves;
    kernel->list_moves(&standing->board, &moves);
    for (int i = 0; i < moves.count; i++) {
        struct draughts_standing next = *standing;
        standing_play(&next, moves.at[i]);
        if (ends_within(endgames, &next, !wins, plies - 1) == wins) {
            return wins;
        }
    }
    return !wins;
}

TEST(a_race_agrees_with_a_plain_search_when_a_count_is_running_out)
{
    enum { DEEPEST = 9 };
    struct rng rng = rng_stream(8, 0);
    uint64_t *table = calloc(RACE_TABLE_ENTRIES, sizeof *table);
    int detours = 0;
    int draws = 0;
    for (int rules = 0; rules < RULES_COUNT; rules++) {
        const struct draughts_kernel *kernel = draughts_kernel(rules);
        struct error error;
        struct draughts_endgames *endgames = endgames_load(rules, NULL, &error);
        REQUIRE(table && endgames && endgames_load_distances(endgames, &error));
        for (int i = 0; i < 1500; i++) {
            struct draughts_board board =
                draughts_random_board(rules, 3 + i % 2, &rng);
            struct draughts_standing standing;
            struct draughts_moves moves;
            struct endgame_verdict verdict;
            board = rng_below(&rng, 2) ? board : draughts_passed(&board);
            standing_begin(&standing, &board);
            struct draw_counts *counts = &standing.counts;
            counts->plies_left = (uint8_t)(1 + rng_below(&rng, 4));
            counts->nearest = DRAW_KING_MOVES;
            counts->plies[DRAW_KING_MOVES] =
                counts->limits[DRAW_KING_MOVES] - counts->plies_left;
            kernel->list_moves(&board, &moves);
            if (!board.other ||
                !endgames_judge(endgames, &board, &moves, &verdict) ||
                verdict.value == ENDGAME_DRAW) {
                continue;
            }
            bool wins = verdict.value == ENDGAME_WIN;
            int distance = kernel->distance(endgames, &board, verdict.value);
            if (distance > DEEPEST) {
                continue;
            }
            struct race race = {endgames,        table, &standing,
                                RACE_TO_THE_END, true,  UINT64_MAX};
            int plies = race_run(&race, &verdict.moves, wins).plies;
            assert_true(plies > DEEPEST ||
                        ends_within(endgames, &standing, wins, plies));
            assert_false(ends_within(endgames, &standing, wins,
                                     plies > DEEPEST ? DEEPEST : plies - 2));
            detours += plies > distance && plies < RACE_NEVER;
            draws += plies == RACE_NEVER;
        }
        endgames_destroy(endgames);
    }
    assert_true(detours > 10 && draws > 10);
    free(table);
}

/* How many positions with three kings to move beat one under the draw rules. */
static int wins_of_three_kings(enum draughts_rules rules)
{
    static draughts_bits sets[32 * 31 * 30 / 6];
    uint64_t *table = calloc(RACE_TABLE_ENTRIES, sizeof *table);
    struct error error;
    struct draughts_endgames *endgames = endgames_load(rules, NULL, &error);
    int won = 0;
    REQUIRE(table && endgames && endgames_load_distances(endgames, &error));
    list_sets(draughts_inside(rules), 3, DRAUGHTS_WHITE, sets);
    for (int i = 0; i < 32 * COUNT_OF(sets); i++) {
        draughts_bits lone = draughts_bit(draughts_numbered(rules, 1 + i % 32));
        struct draughts_board board = {sets[i / 32], lone, sets[i / 32] | lone,
                                       DRAUGHTS_WHITE, rules};
        struct draughts_standing standing;
        struct draughts_moves moves;
        if (!(board.mover & lone)) {
            standing_begin(&standing, &board);
            draughts_list_moves(&board, &moves);
            struct race race = {endgames,        table, &standing,
                                RACE_TO_THE_END, true,  UINT64_MAX};
            won += race_run(&race, &moves, true).plies < RACE_NEVER;
        }
    }
    endgames_destroy(endgames);
    free(table);
    return won;
}

TEST(three_kings_beat_one_wherever_they_can_under_the_draw_rules)
{
    assert_int_equal(wins_of_three_kings(RULES_BRAZILIAN), 132240);
    assert_int_equal(wins_of_three_kings(RULES_RUSSIAN), 132240);
    assert_int_equal(wins_of_three_kings(RULES_ENGLISH), 143840);
}

TEST(a_winner_does_not_walk_into_a_third_repetition)
{
    struct player *player = player_of(RULES_ENGLISH, "10");
    struct game_state state =
        draughts_after_moves(RULES_ENGLISH, "W:WK1,K2:BK14", "");
    struct player_report report = advice(player, &state);
    play(&state, &report.action);
    struct game_state twice = state;
    for (int round = 0; round < 2; round++) {
        /* Both sides step there and back, but for the last step. */
        struct draughts_board board = draughts_board_of(&twice);
        draughts_move steps[2] = {0, draughts_move_of(&report.action)};
        struct player_report reply = advice(player, &state);
        steps[0] = draughts_move_of(&reply.action);
        for (int i = 0; i < 4 - round; i++) {
            struct action action = draughts_action(&board, steps[i % 2]);
            play(&twice, &action);
            board = draughts_board_of(&twice);
        }
    }
    struct player_report then = advice(player, &twice);
    play(&twice, &then.action);
    assert_false(game_result(&twice).over);
    player_destroy(player);
}

TEST(in_a_drawn_ending_it_keeps_its_pieces_and_sets_traps)
{
    struct rng rng = rng_stream(10, 0);
    struct error error;
    struct draughts_endgames *endgames =
        endgames_load(RULES_BRAZILIAN, NULL, &error);
    struct player *player = player_of(RULES_BRAZILIAN, "10");
    int slips[2] = {0};
    REQUIRE(endgames);
    for (int tried = 0; tried < 300;) {
        struct draughts_board board =
            draughts_random_board(RULES_BRAZILIAN, 4, &rng);
        struct draughts_moves moves;
        struct endgame_verdict verdict;
        draughts_list_moves(&board, &moves);
        if (!endgames_judge(endgames, &board, &moves, &verdict) ||
            verdict.value != ENDGAME_DRAW) {
            continue;
        }
        struct game_state state = draughts_state_of(&board);
        struct player_report report = advice(player, &state);
        /* Its move, and any move that draws. */
        draughts_move tries[2] = {draughts_move_of(&report.action),
                                  verdict.moves.at[0]};
        bool offers[2];
        for (int i = 0; i < 2; i++) {
            struct draughts_board next = draughts_after(&board, tries[i]);
            draughts_list_moves(&next, &moves);
            REQUIRE(endgames_judge(endgames, &next, &moves, &verdict));
            assert_int_equal(verdict.value, ENDGAME_DRAW);
            slips[i] += moves.count - verdict.moves.count;
            offers[i] = move_victims(&next, moves.at[0]);
        }
        assert_true(!offers[0] || offers[1] || move_victims(&board, tries[0]));
        tried++;
    }
    assert_true(slips[0] > slips[1]);
    player_destroy(player);
    endgames_destroy(endgames);
}

TEST(a_win_beyond_the_database_takes_the_short_way)
{
    struct player *player = player_of(RULES_ENGLISH, "10");
    struct game_state state =
        draughts_after_moves(RULES_ENGLISH, "B:WK25:BK3,K6,K17,K32", "");
    struct player_report solved =
        ask(player, &state, (struct player_request){.purpose = PLAYER_SOLVE});
    assert_int_equal(solved.plies, 5);
    for (int left = 5; left > 0; left--) {
        struct player_report report = advice(player, &state);
        assert_int_equal(report.plies, left);
        play(&state, &report.action);
    }
    assert_int_equal(draughts_count(draughts_board_of(&state).other), 4);
    player_destroy(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_longest_wins_are_solved_and_played_at_their_length),
        cmocka_unit_test(
            a_race_agrees_with_a_plain_search_when_a_count_is_running_out),
        cmocka_unit_test(
            three_kings_beat_one_wherever_they_can_under_the_draw_rules),
        cmocka_unit_test(a_winner_does_not_walk_into_a_third_repetition),
        cmocka_unit_test(in_a_drawn_ending_it_keeps_its_pieces_and_sets_traps),
        cmocka_unit_test(a_win_beyond_the_database_takes_the_short_way)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
