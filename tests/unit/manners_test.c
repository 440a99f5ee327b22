#include "support/check.h"

#include "game/offers.h"
#include "play/manners.h"
#include "play/seats.h"
#include "table/catalogue.h"

#include <stdio.h>

struct sitting {
    struct table table;
    struct player *plain;
    struct mannered_player mannered;
};

/* The computer has the turn. */
static void sit_down(struct sitting *sitting, const char *name,
                     const char *position, const char *level, bool may_resign)
{
    const struct game *game = catalogue_find_game(name);
    struct table *table = &sitting->table;
    struct game_state start;
    struct error error;
    assert_true(game_start(&start, game, 0, position, &error) &&
                table_open(table, &start, &error));
    assert_true(!may_resign || manners_allow_resigning(&table->record, &error));
    sitting->plain = catalogue_create_player(
        game, level, &(struct player_options){.nodes = 20000}, &error);
    table->players[game_turn(&start)] =
        with_manners(&sitting->mannered, sitting->plain, level, &table->record);
}

static void get_up(struct sitting *sitting)
{
    player_destroy(sitting->plain);
    table_close(&sitting->table);
}

static struct action step(struct table *table)
{
    struct player_report report;
    struct error error;
    assert_int_equal(table_step(table, &report, &error), TABLE_ACTED);
    return report.action;
}

static int first_deed(const char *game, const char *position, const char *level,
                      bool may_resign)
{
    struct sitting sitting;
    sit_down(&sitting, game, position, level, may_resign);
    int kind = step(&sitting.table).kind;
    get_up(&sitting);
    return kind;
}

TEST(it_resigns_only_from_the_middle_levels_and_if_it_may)
{
    const char *lost = "W:W46,47:B1,2,3,4,5,6,7,8,K10";
    assert_int_equal(first_deed("international", lost, "5", true),
                     ACTION_RESIGN);
    assert_int_equal(first_deed("international", lost, "10", true),
                     ACTION_RESIGN);
    assert_int_equal(first_deed("international", lost, "10", false),
                     ACTION_MOVE);
    assert_int_equal(first_deed("international", lost, "4", true), ACTION_MOVE);
    assert_int_equal(first_deed("international", lost, "classic", true),
                     ACTION_MOVE);
}

TEST(a_lone_king_that_holds_three_plays_on)
{
    for (int level = 5; level <= 10; level++) {
        char name[16];
        snprintf(name, sizeof name, "%d", level);
        assert_int_equal(
            first_deed("international", "W:WK46:BK1,K2,K3", name, true),
            ACTION_MOVE);
    }
}

TEST(it_offers_a_dead_draw_once_and_plays_on_if_that_is_declined)
{
    struct sitting sitting;
    struct table *table = &sitting.table;
    struct error error;
    sit_down(&sitting, "english", "W:WK32,K31:BK1,K2", "10", false);
    struct action offer = step(table);
    assert_true(offer.kind == ACTION_CALL &&
                draw_call_of(&offer) == DRAW_OFFER);
    struct action no = draw_action(!offer.seat, DRAW_DECLINE);
    assert_true(table_act(table, &no, &error));
    assert_int_equal(step(table).kind, ACTION_MOVE);
    assert_true(table_play_text(table, "1-5", &error));
    assert_int_equal(step(table).kind, ACTION_MOVE);
    get_up(&sitting);
}

struct manners_count {
    int resigned;
    int yet_lost;
    int offered;
};

/* Level 5 meets its equal, and is asked before each move what it would do. */
static struct manners_count play_on_regardless(const char *game, int games)
{
    struct manners_count tally = {0};
    struct sitting sitting;
    struct table *table = &sitting.table;
    struct error error;
    sit_down(&sitting, game, NULL, "5", true);
    for (int i = 0; i < games; i++) {
        int deeds[ACTION_RESIGN + 1] = {0};
        table_go_to(table, RECORD_ROOT);
        for (int seat; (seat = game_turn(&table->cursor.state)) != SEAT_NONE;) {
            struct player_report report;
            assert_true(table_ask(
                table, seat ? sitting.plain : &sitting.mannered.player,
                (struct player_request){0}, &report, &error));
            deeds[report.action.kind]++;
            assert_true(report.action.kind == ACTION_MOVE ||
                        table_ask(table, sitting.plain,
                                  (struct player_request){0}, &report, &error));
            assert_true(table_set_up(table, &report.action, &error));
        }
        tally.offered += deeds[ACTION_CALL] > 0;
        tally.resigned += deeds[ACTION_RESIGN] > 0;
        tally.yet_lost += deeds[ACTION_RESIGN] &&
                          game_result(&table->cursor.state).winner == 1;
    }
    get_up(&sitting);
    return tally;
}

TEST(what_it_would_resign_is_lost)
{
    static const char *const games[] = {"othello", "international", "russian",
                                        "english"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct manners_count tally = play_on_regardless(games[i], 30);
        assert_true(tally.resigned >= 5);
        assert_true(tally.yet_lost >= 0.9 * tally.resigned);
    }
}

TEST(at_othello_it_offers_and_takes_a_solved_draw)
{
    const char *drawn =
        "XXXXXX-OXXXXX-X-XXXXXXXXXOOXXOXXXOXXOXXXXOXOXOXXXOOOX-O-XOOOX-XO X";
    assert_int_equal(first_deed("othello", drawn, "5", false), ACTION_CALL);
    struct sitting sitting;
    struct table *table = &sitting.table;
    struct error error;
    sit_down(&sitting, "othello", drawn, "5", false);
    table->players[1] = table->players[0];
    table->players[0] = NULL;
    struct action offer = draw_action(0, DRAW_OFFER);
    assert_true(table_act(table, &offer, &error));
    step(table);
    assert_true(table->cursor.state.offers.agreed);
    get_up(&sitting);
}

TEST(in_a_rematch_each_keeps_their_clock_and_the_computer_its_leave_to_resign)
{
    struct record first = {0};
    struct record second = {0};
    struct game_state start;
    struct error error;
    assert_true(
        game_start(&start, catalogue_find_game("othello"), 0, NULL, &error) &&
        record_of_seats(&first, &start, (const char *[]){"", "8"},
                        (const char *[2]){0}, "15+10,1+0", &error) &&
        manners_allow_resigning(&first, &error) &&
        record_of_rematch(&first, &second, &error));
    assert_string_equal(record_tag(&second, "Seats"), "8,human");
    assert_string_equal(record_tag(&second, "Clock"), "1+0,15+10");
    assert_true(manners_may_resign(&second));
    record_free(&first);
    record_free(&second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_resigns_only_from_the_middle_levels_and_if_it_may),
        cmocka_unit_test(a_lone_king_that_holds_three_plays_on),
        cmocka_unit_test(
            it_offers_a_dead_draw_once_and_plays_on_if_that_is_declined),
        cmocka_unit_test(what_it_would_resign_is_lost),
        cmocka_unit_test(at_othello_it_offers_and_takes_a_solved_draw),
        cmocka_unit_test(
            in_a_rematch_each_keeps_their_clock_and_the_computer_its_leave_to_resign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
