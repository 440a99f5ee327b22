/* What games earn, from whole records. */
#include "support/check.h"

#include "games/batarde/rules/game.h"
#include "support/profile_rig.h"
#include "table/catalogue.h"
#include "table/table.h"

#include <math.h>

/* Black takes every disc. */
#define SHORTEST_GAME "d3 c3 b3 d2 e1 d6 d7 e3 f4"

static void sit(struct ledger *ledger, struct table *table, const char *game,
                const char *seats)
{
    struct game_state start;
    struct error error;
    REQUIRE(game_start(&start, catalogue_find_game(game), 0, NULL, &error) &&
            table_open(table, &start, &error) &&
            record_set_tag(&table->record, "Seats", seats, &error) &&
            profile_sit_down(ledger, &table->record, false, &error));
}

static void play(struct table *table, const char *moves)
{
    struct error error;
    REQUIRE(table_play_text(table, moves, &error));
}

static struct earnings count(struct ledger *ledger, const struct table *table)
{
    struct outcome outcome;
    return outcome_of_game(&table->record, &outcome)
               ? profile_finish_game(ledger, &outcome)
               : (struct earnings){0};
}

/* The game's own diamonds, without those of achievements. */
static int finish(struct ledger *ledger, const char *game, const char *seats,
                  const char *moves, const char *hints)
{
    struct table table;
    struct error error;
    sit(ledger, &table, game, seats);
    play(&table, moves);
    REQUIRE(record_set_tag(&table.record, "Hints", hints, &error));
    struct earnings earnings = count(ledger, &table);
    table_close(&table);
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        earnings.diamonds -=
            earnings.achievements >> i & 1 ? achievements[i].diamonds : 0;
    }
    return earnings.diamonds;
}

static const struct game_standing *othello(const struct ledger *ledger)
{
    return standing_at(&ledger->standing, catalogue_find_game("othello"));
}

TEST(stronger_opponents_earn_more_and_lead_up_the_ladder)
{
    struct ledger ledger = rig_fresh();
    int last_prize = 0;
    for (int level = 1; level <= 10; level++) {
        struct text seats = {0};
        double rating = othello(&ledger)->rating;
        assert_int_equal(othello(&ledger)->next_level, level);
        text_printf(&seats, "human,%d", level);
        int prize = finish(&ledger, "othello", seats.data, SHORTEST_GAME, "0");
        assert_true(prize > last_prize && othello(&ledger)->rating > rating);
        assert_int_equal(rig_has(&ledger, HAT_TRICK), level >= 3);
        assert_int_equal(rig_has(&ledger, BEAT_THREE), level >= 3);
        assert_int_equal(rig_has(&ledger, BEAT_SIX), level >= 6);
        assert_int_equal(rig_has(&ledger, BEAT_NINE), level >= 9);
        assert_true(rig_has(&ledger, FIRST_WIN) && rig_has(&ledger, WIPE_OUT));
        last_prize = prize;
        text_free(&seats);
    }
    assert_int_equal(othello(&ledger)->ratings[1], 588);
    for (int losses = 1; losses <= 40; losses++) {
        assert_false(rig_has(&ledger, FIFTY_GAMES));
        assert_int_equal(
            finish(&ledger, "othello", "1,human", SHORTEST_GAME, "0"), 0);
        assert_int_equal(rig_has(&ledger, FIVE_LOSSES), losses >= 5);
        assert_int_equal(othello(&ledger)->next_level,
                         losses < 18 ? 10 - losses / 2 : 1);
    }
    assert_true(rig_has(&ledger, FIFTY_GAMES));
    assert_int_equal(othello(&ledger)->verdicts[VERDICT_LOSS], 40);
    ledger_free(&ledger);
}

TEST(help_halves_a_prize_and_does_nothing_for_a_rating)
{
    struct ledger ledger = rig_fresh();
    assert_int_equal(finish(&ledger, "othello", "human,6", SHORTEST_GAME, "3"),
                     12);
    assert_int_equal(othello(&ledger)->rated, 0);
    assert_false(rig_has(&ledger, BEAT_THREE) ||
                 rig_has(&ledger, HINTS_IN_VAIN));
    finish(&ledger, "othello", "1,human", SHORTEST_GAME, "3");
    assert_true(othello(&ledger)->rating < 500 &&
                rig_has(&ledger, HINTS_IN_VAIN));

    const char *const doubts[] = {"f5", "e6", "c4", "d3 c3 f5", "d3 c3 e6"};
    for (int undos = 4; undos <= 5; undos++) {
        struct table table;
        sit(&ledger, &table, "othello", "human,6");
        for (int i = 0; i < undos; i++) {
            play(&table, doubts[i]);
            table_go_to(&table, RECORD_ROOT);
        }
        play(&table, SHORTEST_GAME);
        assert_int_equal(count(&ledger, &table).diamonds, undos == 5 ? 17 : 12);
        assert_int_equal(rig_has(&ledger, TIME_TRAVELLER), undos == 5);
        table_close(&table);
    }
    ledger_free(&ledger);
}

TEST(a_game_counts_once_and_only_for_who_played_it)
{
    struct ledger ledger = rig_fresh();
    struct table table;
    struct error error;
    sit(&ledger, &table, "othello", "human,2");
    play(&table, "d3 c3");
    assert_int_equal(count(&ledger, &table).entries, 0);
    play(&table, "resign:1");
    assert_int_equal(count(&ledger, &table).entries, 1);
    REQUIRE(profile_sit_down(&ledger, &table.record, false, &error));
    table_go_to(&table, RECORD_ROOT);
    play(&table, SHORTEST_GAME);
    assert_int_equal(count(&ledger, &table).entries, 0);
    ledger_free(&ledger);

    ledger = rig_fresh();
    REQUIRE(profile_sit_down(&ledger, &table.record, false, &error));
    assert_int_equal(count(&ledger, &table).entries, 0);
    table_close(&table);

    sit(&ledger, &table, "othello", "human,1");
    play(&table, "d3 c3");
    REQUIRE(record_set_tag(&table.record, "Seats", "human,10", &error) &&
            profile_sit_down(&ledger, &table.record, false, &error));
    play(&table, "resign:2");
    assert_int_equal(count(&ledger, &table).entries, 0);
    table_close(&table);
    finish(&ledger, "othello", "3,1", SHORTEST_GAME, "0");
    assert_int_equal(ledger.entries.count, 0);
    ledger_free(&ledger);
}

TEST(people_and_new_games_have_their_rewards)
{
    static const char *const games[] = {"othello4", "reversi", "russian",
                                        "english", "international"};
    struct ledger ledger = rig_fresh();
    assert_int_equal(
        finish(&ledger, "othello", "human,human", SHORTEST_GAME, "0"), 2);
    assert_true(rig_has(&ledger, GOOD_COMPANY) && !rig_has(&ledger, FIRST_WIN));
    for (int i = 0; i < COUNT_OF(games); i++) {
        assert_false(rig_has(&ledger, GRAND_TOUR));
        assert_int_equal(
            finish(&ledger, games[i], "human,human", "resign:1", "0"), 0);
    }
    assert_true(rig_has(&ledger, GRAND_TOUR));
    assert_int_equal(finish(&ledger, "othello4", "human,10", "resign:2", "0"),
                     6);
    assert_false(rig_has(&ledger, BEAT_THREE));
    assert_int_equal(finish(&ledger, "english", "human,2", "draw:1", "0"), 3);
    ledger_free(&ledger);
}

/* Each of these finds a game's feats from its notation alone. */

static int count_of(const char *text, size_t length, char letter)
{
    int count = 0;
    for (size_t i = 0; i < length && text[i]; i++) {
        count += text[i] == letter;
    }
    return count;
}

static uint64_t othello_feats(const struct record *record)
{
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    struct text board = {0};
    uint64_t feats = 0;
    int own = 2;
    while (record_step(record, &cursor)) {
        text_clear(&board);
        record->start.game->write_position(&cursor.state, &board);
        feats |=
            achievement_if(AVALANCHE, count_of(board.data, 64, 'X') > own + 10);
        own = count_of(board.data, 64, 'X');
    }
    const char *at = text_string(&board);
    REQUIRE(board.length > 64);
    int other = count_of(at, 64, 'O');
    int corners = count_of((char[]){at[0], at[7], at[56], at[63]}, 4, 'X');
    text_free(&board);
    return feats | achievement_if(FOUR_CORNERS, corners == 4) |
           achievement_if(WIPE_OUT, other == 0) |
           achievement_if(BY_A_WHISKER, own - other == 1 || own - other == 2) |
           achievement_if(CORNERS_IN_VAIN, corners > 2 && own < other);
}

static uint64_t draughts_feats(const struct record *record)
{
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    struct text text = {0};
    uint64_t feats = 0;
    bool black_has_pieces = true;
    for (int next; (next = record_next(record, cursor.node)) != RECORD_NONE;) {
        const struct action *move = &record->nodes[next].action;
        game_write_action(&cursor.state, move, &text);
        feats |=
            achievement_if(TRIPLE_CAPTURE,
                           move->seat == 0 && count_of(text.data, 99, 'x') > 2);
        record_enter(record, &cursor, next);
        text_clear(&text);
        record->start.game->write_position(&cursor.state, &text);
        const char *black = strstr(text.data, ":B");
        REQUIRE(black);
        feats |= achievement_if(
            THREE_KINGS,
            count_of(text.data, (size_t)(black - text.data), 'K') > 2);
        black_has_pieces = strlen(black) > 2;
        text_clear(&text);
    }
    text_free(&text);
    return feats | achievement_if(TRAFFIC_JAM,
                                  black_has_pieces &&
                                      game_result(&cursor.state).winner == 0);
}

/* And this from each deal as it ends, rather than from the score sheet. */
static uint64_t card_feats(const struct record *record)
{
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    uint64_t feats = 0;
    int exact = 0;
    int idle = 0;
    while (record_step(record, &cursor)) {
        struct batarde game = batarde_of(&cursor.state);
        struct deal deal;
        batarde_deal(&game, &deal);
        if (deal.phase == PHASE_OVER) {
            exact += deal_miss(&deal, 0) == 0;
            idle += deal.bids[0] == 0 && deal.tricks[0] == 0;
            feats |=
                achievement_if(WISHFUL_BID, deal_need(&deal, 0) > 3) |
                achievement_if(DOUBLED_AND_MADE, deal.doubler != SEAT_NONE &&
                                                     !deal_miss(&deal, 0));
        }
    }
    return feats | achievement_if(EXACT_BIDS, exact > 5) |
           achievement_if(NOTHING_DOING, idle > 2);
}

/* A computer player stands in for the person, in the first seat. */
static void play_out(struct table *table, const char *stand_in, uint64_t seed)
{
    const struct game_state *start = &table->record.start;
    struct player_report report;
    struct error error;
    table->dealer = rng_stream(seed, 9);
    for (int seat = 0; seat < start->seats; seat++) {
        table->players[seat] = catalogue_create_player(
            start->game, seat ? "1" : stand_in,
            &(struct player_options){8 * seed + (uint64_t)seat,
                                     .table_megabytes = 1},
            &error);
        REQUIRE(table->players[seat]);
    }
    while (table_step(table, &report, &error) == TABLE_ACTED) {
    }
    for (int seat = 0; seat < start->seats; seat++) {
        player_destroy(table->players[seat]);
    }
}

TEST(every_feat_is_earned_against_level_one_and_only_when_it_happens)
{
    /* It plays until it has them all, from seeds that make that quick. */
    enum { LUCKY = 3 };
    static const struct {
        const char *game;
        const char *seats;
        const char *stand_ins[2];
        uint64_t lucky[LUCKY];
        uint64_t (*feats)(const struct record *record);
        enum achievement_id first;
        enum achievement_id last;
    } families[] = {{"othello",
                     "human,1",
                     {"4", "1"},
                     {47, 69, 142},
                     othello_feats,
                     FOUR_CORNERS,
                     CORNERS_IN_VAIN},
                    {"brazilian",
                     "human,1",
                     {"4", "2"},
                     {12, 20, 69},
                     draughts_feats,
                     TRIPLE_CAPTURE,
                     TRAFFIC_JAM},
                    {"batarde",
                     "human,1,1,1",
                     {"8", "random"},
                     {4, 5, 6},
                     card_feats,
                     EXACT_BIDS,
                     WISHFUL_BID}};
    struct ledger ledger = rig_fresh();
    for (int i = 0; i < COUNT_OF(families); i++) {
        uint64_t wanted = (UINT64_C(2) << families[i].last) -
                          (UINT64_C(1) << families[i].first);
        assert_false(rig_has(&ledger, ALL_ROUNDER));
        for (uint64_t game = 0;
             game < LUCKY + 4 || (wanted & ~ledger.standing.achieved); game++) {
            uint64_t seed =
                game < LUCKY ? families[i].lucky[game] : game - LUCKY;
            struct table table;
            struct outcome outcome;
            assert_true(game < 500);
            sit(&ledger, &table, families[i].game, families[i].seats);
            play_out(&table, families[i].stand_ins[seed % 2], seed);
            REQUIRE(outcome_of_game(&table.record, &outcome));
            assert_int_equal(outcome.feats, families[i].feats(&table.record));
            profile_finish_game(&ledger, &outcome);
            table_close(&table);
        }
    }
    assert_true(rig_has(&ledger, ALL_ROUNDER));
    ledger_free(&ledger);
}

TEST(only_the_review_of_ones_own_game_is_a_feat)
{
    struct ledger ledger = rig_fresh();
    for (int accuracy = 89; accuracy <= 90; accuracy++) {
        struct table table;
        sit(&ledger, &table, "othello", "human,1");
        play_out(&table, "2", 1);
        assert_int_equal(
            profile_finish_review(&ledger, &table.record, 99).entries, 0);
        count(&ledger, &table);
        profile_finish_review(&ledger, &table.record, accuracy);
        assert_int_equal(rig_has(&ledger, ACCURATE_GAME), accuracy == 90);
        table_close(&table);
    }
    ledger_free(&ledger);
}

TEST(a_remote_game_counts_once_at_each_table)
{
    struct ledger ledger = rig_fresh();
    struct table table;
    struct outcome outcome;
    sit(&ledger, &table, "othello", "");
    play(&table, "f5 resign:1");
    const struct remote_seat seats[] = {
        {"ABCD", 1}, {"ABCD", 1}, {"EFGH", 1, .computer = "5"}};
    const int prizes[] = {12 + 10 + 10, 0, 18 + 15};
    for (int i = 0; i < COUNT_OF(seats); i++) {
        REQUIRE(outcome_of_remote_game(&table.record, seats[i], &outcome));
        assert_int_equal(profile_finish_game(&ledger, &outcome).diamonds,
                         prizes[i]);
    }
    assert_int_equal(othello(&ledger)->rated, 1);
    table_close(&table);
    ledger_free(&ledger);
}

static double figure(const struct ledger *ledger, const char *game,
                     const char *id)
{
    const struct game_standing *standing =
        standing_at(&ledger->standing, catalogue_find_game(game));
    const struct figure *figures = figures_of(standing->game);
    int place = 0;
    while (figures[place].id && !string_same(figures[place].id, id)) {
        place++;
    }
    assert_non_null(figures[place].id);
    return figure_value(standing, place);
}

TEST(board_games_add_up_their_figures)
{
    struct ledger ledger = rig_fresh();
    assert_true(isnan(figure(&ledger, "othello", "best_score")));
    finish(&ledger, "othello", "human,1", SHORTEST_GAME, "0");
    finish(&ledger, "othello", "human,1", SHORTEST_GAME, "0");
    finish(&ledger, "othello", "1,human", SHORTEST_GAME, "0");
    finish(&ledger, "brazilian", "human,1", "c3-d4 f6-e5 d4xf6 g7xe5 resign:2",
           "0");
    ledger_free(&ledger);
    ledger = rig_open();
    assert_true(figure(&ledger, "othello", "games") == 3);
    assert_true(figure(&ledger, "othello", "wins_in_a_row") == 2);
    assert_true(figure(&ledger, "othello", "best_score") == 13);
    assert_true(figure(&ledger, "othello", "moves") == 5 + 5 + 4);
    assert_true(fabs(figure(&ledger, "othello", "mean_discs") - 26.0 / 3) <
                1e-9);
    assert_true(figure(&ledger, "brazilian", "quickest_win") == 2);
    assert_true(figure(&ledger, "brazilian", "taken") == 1);
    assert_true(figure(&ledger, "brazilian", "pieces_lost") == 1);
    ledger_free(&ledger);
}

TEST(an_entry_without_counts_is_left_out_of_the_means)
{
    struct ledger ledger = rig_fresh();
    struct ledger_change old = {0};
    text_add(&old.lines, "game 1 game=othello with=computer level=1 result=win "
                         "share=100 hints=0 undos=0 whole=1");
    ledger_enter(&ledger, &old);
    finish(&ledger, "othello", "human,1", SHORTEST_GAME, "0");
    assert_true(figure(&ledger, "othello", "wins") == 2);
    assert_true(figure(&ledger, "othello", "mean_discs") == 13);
    ledger_free(&ledger);
}

TEST(a_game_is_left_unfinished_until_it_is_finished)
{
    struct ledger ledger = rig_fresh();
    struct table table;
    sit(&ledger, &table, "othello", "human,1");
    assert_false(outcome_is_awaited(&table.record));
    play(&table, "d3");
    table.record.nodes[1].seconds = 1;
    assert_true(outcome_is_awaited(&table.record));
    for (int twice = 0; twice < 2; twice++) {
        profile_leave_game(&ledger, outcome_id(&table.record),
                           table.record.start.game);
    }
    assert_true(figure(&ledger, "othello", "left") == 1);
    play(&table, &SHORTEST_GAME[3]);
    count(&ledger, &table);
    assert_true(figure(&ledger, "othello", "left") == 0);
    table_close(&table);
    ledger_free(&ledger);
}

TEST(a_clock_that_goes_by_discs_is_unrated)
{
    struct ledger ledger = rig_fresh();
    struct table table;
    struct error error;
    sit(&ledger, &table, "othello", "human,10");
    REQUIRE(record_set_tag(&table.record, "Clock", "1/discs", &error));
    play(&table, "d3 flag:2");
    count(&ledger, &table);
    assert_int_equal(othello(&ledger)->verdicts[VERDICT_WIN], 1);
    assert_int_equal(othello(&ledger)->rated, 0);
    table_close(&table);
    ledger_free(&ledger);
}

/* Every seat of some random games is counted, so the figures must add up to
 * what the whole table did. */
TEST(the_sixteen_figures_of_cards_add_up_over_a_table)
{
    static const char *const seats[] = {"human,1,1,1", "1,human,1,1",
                                        "1,1,human,1", "1,1,1,human"};
    struct ledger ledger = rig_fresh();
    int tricks = 0;
    int points = 0;
    int cat_tricks = 0;
    int chounes = 0;
    for (int game = 0; game < 4 * 3; game++) {
        struct table table;
        struct rng rng = {(uint64_t)game / 4};
        struct error error;
        sit(&ledger, &table, "batarde", seats[game % 4]);
        table.dealer = rng;
        REQUIRE(table_play_random(&table, 1, &rng, &error));
        struct action calls[GAME_MAX_ACTIONS];
        for (int seat = 0; seat < 8; seat++) {
            REQUIRE(game_actions(&table.cursor.state, seat % 4, ACTION_CALL,
                                 calls) == 0 ||
                    table_set_up(&table, calls, &error));
        }
        chounes++;
        while (game_turn(&table.cursor.state) != SEAT_NONE) {
            REQUIRE(table_play_random(&table, 1, &rng, &error));
            struct batarde now = batarde_of(&table.cursor.state);
            struct deal deal;
            struct past_trick trick;
            batarde_deal(&now, &deal);
            if (deal.in_trick == 0 && batarde_last_trick(&now, &trick) &&
                trick.winner == game % 4) {
                tricks++;
                cat_tricks +=
                    trick.cards[trick.winner] == card_of(CLUBS, CAT, false);
            }
        }
        points += game_result(&table.cursor.state).points[game % 4];
        count(&ledger, &table);
        table_close(&table);
    }
    assert_non_null(figures_of(&batarde_game)[15].id);
    assert_true(cat_tricks > 0);
    assert_true(figure(&ledger, "batarde", "cat_of_clubs") == cat_tricks);
    assert_true(figure(&ledger, "batarde", "tricks") == tricks);
    assert_true(figure(&ledger, "batarde", "deals") == 12 * schedule_length(4));
    assert_true(figure(&ledger, "batarde", "chounes") == chounes);
    assert_true(figure(&ledger, "batarde", "mechounes") == chounes);
    assert_true(figure(&ledger, "batarde", "mean_points") ==
                points / (12.0 * schedule_length(4)));
    assert_true(figure(&ledger, "batarde", "best_place") == 1);
    assert_true(figure(&ledger, "batarde", "wins") +
                    figure(&ledger, "batarde", "second") +
                    figure(&ledger, "batarde", "third") +
                    figure(&ledger, "batarde", "last") >=
                12);
    ledger_free(&ledger);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(board_games_add_up_their_figures),
        cmocka_unit_test(an_entry_without_counts_is_left_out_of_the_means),
        cmocka_unit_test(a_game_is_left_unfinished_until_it_is_finished),
        cmocka_unit_test(a_clock_that_goes_by_discs_is_unrated),
        cmocka_unit_test(the_sixteen_figures_of_cards_add_up_over_a_table),
        cmocka_unit_test(stronger_opponents_earn_more_and_lead_up_the_ladder),
        cmocka_unit_test(help_halves_a_prize_and_does_nothing_for_a_rating),
        cmocka_unit_test(a_game_counts_once_and_only_for_who_played_it),
        cmocka_unit_test(people_and_new_games_have_their_rewards),
        cmocka_unit_test(
            every_feat_is_earned_against_level_one_and_only_when_it_happens),
        cmocka_unit_test(only_the_review_of_ones_own_game_is_a_feat),
        cmocka_unit_test(a_remote_game_counts_once_at_each_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
