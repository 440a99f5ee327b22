#include "support/check.h"

#include "game/format.h"
#include "games/othello/rules/game.h"
#include "support/card_game.h"
#include "table/time_out.h"

static double fake_time;

static double fake_now(void)
{
    return fake_time;
}

static void open_table(struct table *table, const struct game *game, int seats)
{
    struct game_state start;
    struct error error;
    REQUIRE(game_start(&start, game, seats, NULL, &error) &&
            table_open(table, &start, &error));
    table->now = fake_now;
    table_go_to(table, RECORD_ROOT);
}

static bool act(struct table *table, const char *text)
{
    struct action action;
    struct error error;
    return game_read_action(&table->cursor.state, &text, &action, &error) &&
           table_act(table, &action, &error);
}

static enum table_step step(struct table *table)
{
    struct player_report report;
    struct error error;
    return table_step(table, &report, &error);
}

static void assert_saves_as(const struct record *record, const char *expected)
{
    struct text out = {0};
    struct error error;
    assert_true(saved_game_format.write(record, &out, &error));
    assert_string_equal(text_string(&out), expected);
    text_free(&out);
}

TEST(clocks_run_earn_increments_go_back_and_fall)
{
    struct table table;
    open_table(&table, &othello_game, 0);
    assert_true(clocks_read("1+2", 2, table.clocks));
    fake_time += 10;
    assert_true(table_time_left(&table, 0) == 50);
    assert_true(act(&table, "f5"));
    fake_time += 5;
    assert_true(table_time_left(&table, 0) == 52 &&
                table_time_left(&table, 1) == 55);
    assert_true(table_undo(&table));
    assert_true(table_time_left(&table, 0) == 60 &&
                table_time_left(&table, 1) == 60);
    assert_true(table_redo(&table));
    fake_time += 61;
    assert_false(act(&table, "d6"));
    assert_int_equal(table.cursor.state.ending, ACTION_FLAG);
    assert_int_equal(game_result(&table.cursor.state).winner, 0);
    assert_int_equal(step(&table), TABLE_OVER);
    table_close(&table);
}

TEST(each_side_may_have_a_clock_of_its_own)
{
    struct table table;
    open_table(&table, &othello_game, 0);
    assert_false(clocks_read("1+2,", 2, table.clocks));
    assert_false(clocks_read("1,2,3", 2, table.clocks));
    assert_false(clocks_read("1,2", 3, table.clocks));
    assert_false(table_has_clocks(&table));
    assert_true(clocks_read("1+2, 30/move", 2, table.clocks));
    fake_time += 10;
    assert_true(act(&table, "f5"));
    fake_time += 5;
    assert_true(table_time_left(&table, 0) == 52);
    assert_true(table_time_left(&table, 1) == 25);
    assert_true(act(&table, "d6"));
    assert_true(table_time_left(&table, 1) == 30);
    table_close(&table);
}

TEST(a_clock_for_each_move_starts_afresh_and_can_be_paused)
{
    struct table table;
    open_table(&table, &othello_game, 0);
    assert_true(clocks_read("30/move", 2, table.clocks));
    fake_time += 20;
    assert_true(act(&table, "f5") && act(&table, "d6"));
    fake_time += 4;
    table_pause(&table, true);
    fake_time += 100;
    table_pause(&table, false);
    fake_time += 1;
    assert_true(table_time_left(&table, 0) == 25 &&
                table_time_left(&table, 1) == 30);
    table_close(&table);
}

TEST(undo_goes_to_a_persons_turn_and_keeps_what_it_took_back)
{
    struct table table;
    struct error error;
    open_table(&table, &othello_game, 0);
    table.players[1] = random_player_create(1, &error);
    assert_false(table_undo(&table));
    assert_true(table_play_text(&table, "1. f5 d6 2. C3D3", &error));
    assert_true(table_undo(&table));
    assert_saves_as(&table.record,
                    "parlour-game 1\ngame othello\nplay f5\nplay d6\nhere\n"
                    "play c3\nplay d3\nend\n");
    assert_true(table_play_text(&table, "c5", &error));
    assert_false(table_redo(&table));
    assert_saves_as(&table.record,
                    "parlour-game 1\ngame othello\nplay f5\nplay d6\n"
                    "play c5\n(\n  play c3\n  play d3\n)\nend\n");
    player_destroy(table.players[1]);
    table_close(&table);
}

TEST(a_forced_pass_is_played_unasked_and_undone_with_its_move)
{
    struct table table;
    struct error error;
    open_table(&table, &othello_game, 0);
    assert_true(table_play_text(&table, "d3 c3 b3 b2 f5 a3 a1", &error));
    int before = table.cursor.node;
    assert_true(act(&table, "c1"));
    assert_int_equal(step(&table), TABLE_ACTED);
    assert_int_equal(
        othello_move_of(&table.record.nodes[table.cursor.node].action),
        OTHELLO_PASS);
    assert_int_equal(step(&table), TABLE_WAITING);
    assert_true(table_undo(&table));
    assert_int_equal(table.cursor.node, before);
    table_close(&table);
}

TEST(a_seat_cannot_do_what_only_the_table_may)
{
    struct table table;
    open_table(&table, &card_game, 3);
    assert_false(act(&table, "deal:abcdef"));
    assert_false(act(&table, "flag:2"));
    assert_false(act(&table, "draw:1"));
    assert_true(act(&table, "resign:3"));
    assert_false(act(&table, "resign:1"));
    table_close(&table);
}

static bool cheat(struct player *player, const struct player_request *request,
                  struct player_report *report, struct error *error)
{
    (void)player;
    (void)error;
    *report = (struct player_report){
        .acts = true, .action = othello_action(request->view->seat, 0)};
    return true;
}

TEST(an_illegal_move_forfeits_the_game_and_says_why)
{
    struct table table;
    struct player cheater = {.move = cheat};
    open_table(&table, &othello_game, 0);
    table.players[0] = &cheater;
    assert_int_equal(step(&table), TABLE_ACTED);
    assert_int_equal(table.cursor.state.ending, ACTION_FORFEIT);
    assert_contains(table.record.nodes[table.cursor.node].comment,
                    "a1 is not legal");
    table_close(&table);
}

/* Plays its first card, doubles if it has the last seat, and checks that
 * neither its view nor the history shows it another hand. */
static bool play_cards(struct player *player,
                       const struct player_request *request,
                       struct player_report *report, struct error *error)
{
    (void)player;
    (void)error;
    const struct game_view *view = request->view;
    for (int i = 0; i < 2 * view->known.seats; i++) {
        assert_int_equal(request->history[0].data[i] == '?',
                         i / 2 != view->seat);
        assert_true(i / 2 == view->seat ||
                    !char_is_letter((char)view->known.data[i]));
    }
    struct action actions[GAME_MAX_ACTIONS];
    bool on_turn = game_turn(&view->known) == view->seat;
    assert_true(game_actions(&view->known, view->seat,
                             on_turn ? ACTION_MOVE : ACTION_CALL, actions) > 0);
    *report = (struct player_report){
        .acts = on_turn || view->seat == view->known.seats - 1,
        .action = actions[0]};
    return true;
}

static const struct game *find_cards(const char *name)
{
    return string_same(name, "cards") ? &card_game : NULL;
}

static bool compare_with_table(void *context, struct record *record,
                               const struct error *error)
{
    struct table *table = context;
    REQUIRE(record && !error);
    struct record_cursor end = record_cursor_at(record, record->end);
    assert_int_equal(end.state.seats, table->cursor.state.seats);
    assert_memory_equal(end.state.data, table->cursor.state.data,
                        GAME_STATE_BYTES);
    table->context = table; /* it was read */
    return true;
}

TEST(a_card_game_deals_hides_hands_takes_calls_and_is_saved)
{
    struct player player = {.move = play_cards, .call = play_cards};
    for (int seats = 3; seats <= GAME_MAX_SEATS; seats++) {
        struct table table;
        struct text saved = {0};
        struct error error;
        open_table(&table, &card_game, seats);
        table.dealer = rng_stream(1, (uint64_t)seats);
        for (int seat = 0; seat < seats; seat++) {
            table.players[seat] = &player;
        }
        int steps = 0;
        while (step(&table) == TABLE_ACTED) {
            steps++;
        }
        assert_int_equal(steps, 1 + 1 + 2 * seats);
        assert_int_equal(table.record.nodes[2].action.kind, ACTION_CALL);
        assert_int_equal(table.record.nodes[2].action.seat, seats - 1);

        assert_true(saved_game_format.write(&table.record, &saved, &error));
        saved_game_format.read(
            &(struct format_input){.text = text_string(&saved),
                                   .find_game = find_cards,
                                   .on_game = compare_with_table,
                                   .context = &table});
        assert_non_null(table.context);
        text_free(&saved);
        table_close(&table);
    }
}

TEST(a_call_out_of_turn_costs_the_caller_no_time)
{
    struct table table;
    struct game_state refused;
    struct error error;
    assert_false(game_start(&refused, &card_game, 2, NULL, &error));
    open_table(&table, &card_game, 4);
    assert_true(clocks_read("1+5", table.record.start.seats, table.clocks));
    assert_int_equal(step(&table), TABLE_ACTED);
    fake_time += 7;
    assert_false(act(&table, "double:1"));
    assert_true(act(&table, "double:3"));
    assert_int_equal(game_turn(&table.cursor.state), 0);
    assert_true(table_time_left(&table, 0) == 53 &&
                table_time_left(&table, 2) == 60);
    table_close(&table);
}

static void run_out(struct table *table, const char *clock, const char *moves)
{
    struct error error;
    open_table(table, &othello_game, 0);
    REQUIRE(clocks_read(clock, 2, table->clocks) &&
            table_play_text(table, moves, &error));
    fake_time += 61;
    assert_int_equal(step(table), TABLE_ACTED);
}

TEST(a_time_out_can_go_to_the_side_with_more_discs)
{
    static const struct {
        const char *clock;
        const char *moves;
        int winner;
        bool late_side_wins;
    } cases[] = {{"1/discs", "f5", 0, false},
                 {"1/discs", "f5 d6", SEAT_NONE, false},
                 {"60/move/discs", "f5 d6", SEAT_NONE, false},
                 {"1+2/discs", "f5 f6 e6 f4 e3 c5 g5", 1, true},
                 {"1+2", "f5 f6 e6 f4 e3 c5 g5", 0, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct table table;
        run_out(&table, cases[i].clock, cases[i].moves);
        struct game_result result = game_result(&table.cursor.state);
        assert_true(result.over);
        assert_int_equal(result.winner, cases[i].winner);
        assert_int_equal(time_out_was_won(&table.cursor.state),
                         cases[i].late_side_wins);
        assert_int_equal(time_out_went_by_discs(&table),
                         table.clocks->by_discs);
        table_close(&table);
    }
}

TEST(a_declared_draw_is_no_time_out)
{
    struct table table;
    struct error error;
    open_table(&table, &othello_game, 0);
    assert_false(clocks_read("/discs", 2, table.clocks));
    assert_false(clocks_read("1/discs,1", 2, table.clocks));
    REQUIRE(clocks_read("1/discs", 2, table.clocks) &&
            table_follow(&table, &(struct action){0, ACTION_DRAW}, 5, &error));
    assert_false(time_out_went_by_discs(&table));
    table_close(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clocks_run_earn_increments_go_back_and_fall),
        cmocka_unit_test(each_side_may_have_a_clock_of_its_own),
        cmocka_unit_test(a_clock_for_each_move_starts_afresh_and_can_be_paused),
        cmocka_unit_test(
            undo_goes_to_a_persons_turn_and_keeps_what_it_took_back),
        cmocka_unit_test(
            a_forced_pass_is_played_unasked_and_undone_with_its_move),
        cmocka_unit_test(a_time_out_can_go_to_the_side_with_more_discs),
        cmocka_unit_test(a_declared_draw_is_no_time_out),
        cmocka_unit_test(a_seat_cannot_do_what_only_the_table_may),
        cmocka_unit_test(an_illegal_move_forfeits_the_game_and_says_why),
        cmocka_unit_test(
            a_card_game_deals_hides_hands_takes_calls_and_is_saved),
        cmocka_unit_test(a_call_out_of_turn_costs_the_caller_no_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
