#include "support/check.h"

#include "table/catalogue.h"
#include "table/table.h"
#include "voice/dialogue/dialogue.h"
#include "voice/games/adapter.h"

struct rig {
    struct table table;
    struct dialogue dialogue;
    struct narrator narrator;
    struct text out;
};

static struct rig rig;

static void clear_rig(void)
{
    table_close(&rig.table);
    text_free(&rig.narrator.text);
    text_free(&rig.out);
    rig = (struct rig){0};
}

static void set_up(const char *game, int seats, const char *position,
                   const char *moves)
{
    struct game_state start;
    struct error error;
    clear_rig();
    REQUIRE(
        game_start(&start, catalogue_find_game(game), seats, position, &error));
    REQUIRE(table_open(&rig.table, &start, &error));
    REQUIRE(table_play_text(&rig.table, moves, &error));
}

static struct game_view view_on_turn(void)
{
    return game_view(&rig.table.cursor.state,
                     game_turn(&rig.table.cursor.state));
}

/* The verdict, its moves and the reply. */
static const char *judge(const struct hearing *hearing)
{
    static const char *const kinds[] = {"ignore", "play",   "ask",
                                        "refuse", "answer", "request"};
    struct game_view view = view_on_turn();
    text_clear(&rig.narrator.text);
    text_clear(&rig.out);
    struct voice_verdict verdict =
        dialogue_hear(&rig.dialogue, &view, hearing, &rig.narrator);
    text_add(&rig.out, kinds[verdict.kind]);
    for (int i = 0; i < verdict.action_count; i++) {
        text_add_char(&rig.out, ' ');
        game_write_action(&view.known, &verdict.actions[i], &rig.out);
    }
    if (rig.narrator.text.length > 0) {
        text_printf(&rig.out, ": %s", text_string(&rig.narrator.text));
    }
    return text_string(&rig.out);
}

static const char *either(const char *first, const char *second,
                          double second_confidence)
{
    struct hearing hearing = {0};
    hearing_add(&hearing, first, 0.9);
    if (second) {
        hearing_add(&hearing, second, second_confidence);
    }
    return judge(&hearing);
}

#define assert_heard(words, verdict)                                           \
    assert_string_equal(either(words, NULL, 0), verdict)

static const char *told(const char *move, int seat)
{
    struct action action;
    struct error error;
    REQUIRE(game_read_action(&rig.table.cursor.state, &move, &action, &error));
    text_clear(&rig.narrator.text);
    narrate_action(&rig.narrator, &rig.table.cursor.state, &action, seat);
    REQUIRE(table_set_up(&rig.table, &action, &error));
    return text_string(&rig.narrator.text);
}

TEST(a_square_is_understood_however_it_is_spelt)
{
    static const char *const spellings[] = {
        "b4", "B-4.", "Before", "be for", "play Bravo four, please", "bee 4"};
    set_up("othello", 0, NULL, "c4 c3 d3 c5");
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        assert_heard(spellings[i], "play b4");
    }
    assert_heard("be to", "play b2");
    assert_heard("before you go", "ignore");
    assert_heard("", "ignore");
    assert_heard("\xff\xfe b4", "ignore");
    assert_heard("hotel one", "refuse: Hotel 1 is not legal now.");
    assert_heard("j10", "refuse: Juliet 10 is not legal now.");
    assert_heard("b 0", "refuse: Bravo 0 is not legal now.");
    assert_heard("square j 99", "answer: That square is not in play.");
    assert_heard("row 9", "answer: There is no row 9.");
    assert_heard("what's on see to", "answer: Charlie 2 is empty.");
}

TEST(a_close_call_is_asked_and_can_be_answered_in_many_ways)
{
    static const char *const answers[] = {"second", "charlie", "4", "c4"};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        set_up("othello", 0, NULL, "");
        assert_string_equal(either("d3", "c4", 0.88),
                            "ask d3 c4: Delta 3 or Charlie 4?");
        assert_heard("yes", "ask d3 c4: Delta 3 or Charlie 4?");
        assert_heard(answers[i], "play c4");
        assert_heard("second", "ignore");
    }
    assert_string_equal(either("d3", "c4", 0.3), "play d3");
}

TEST(an_illegal_square_does_not_become_its_neighbour)
{
    set_up("othello", 0, NULL, "");
    assert_string_equal(either("b3", "d3", 0.2),
                        "refuse: Bravo 3 is not legal now.");
    assert_string_equal(
        either("b3", "d3", 0.5),
        "ask d3: Bravo 3 is not legal now. Did you say Delta 3?");
    assert_heard("yes", "play d3");
}

TEST(a_confirmation_lapses)
{
    static const char question[] = "ask: Resign the game? Say yes or no.";
    set_up("othello", 0, NULL, "");
    assert_heard("I resign", question);
    assert_heard("yes", "request");
    assert_heard("yes", "ignore");
    assert_heard("resign", question);
    told("f5", 0);
    assert_heard("yes", "ignore");
    assert_heard("resign", question);
    for (int i = 0; i < 3; i++) {
        assert_heard("more tea", "ignore");
    }
    assert_heard("yes", "ignore");
}

TEST(draughts_takes_squares_numbers_and_targets)
{
    set_up("international", 0, NULL, "");
    assert_heard("thirty-two twenty-eight", "play 32-28");
    assert_heard("3228", "play 32-28");
    assert_heard("d4 to e5", "play 32-28");
    assert_heard("26", "play 31-26");
    assert_heard("32 to 23", "refuse: 32 to 23 is not legal now.");
    assert_heard("draw", "ask offer:1: Offer a draw? Say yes or no.");
    assert_heard("yes", "play offer:1");
    set_up("brazilian", 0, "W:Wd4:Be5,e7,a7", "");
    assert_heard("d8", "play d4xf6xd8");
    assert_heard("d4 takes d8", "play d4xf6xd8");
    assert_string_equal(told("d4xf6xd8", 0),
                        "White plays Delta 4 to Foxtrot 6 to Delta 8. It "
                        "captures on Echo 7, Echo 5. It is crowned.");
}

TEST(a_file_alone_is_any_of_its_squares)
{
    static const char *const either_man[] = {
        "B takes D 4", "b x d4", "B to D 4", "Bravo captures Delta"};
    for (int i = 0; i < COUNT_OF(either_man); i++) {
        set_up("russian", 0, "W:Wb2,b6:Bc3,c5,h8", "");
        const char *verdict = either(either_man[i], NULL, 0);
        assert_true(string_starts(verdict, "ask "));
        assert_non_null(strstr(verdict, "b2xd4"));
        assert_non_null(strstr(verdict, "b6xd4"));
    }
    set_up("russian", 0, "W:Wg3,a1:Bf4,b8", "");
    assert_heard("G takes E 5", "play g3xe5");
    assert_heard("G to E 5", "play g3xe5");
    assert_heard("G 3 takes E", "play g3xe5");
    assert_heard("A takes E 5", "refuse: That is not legal now.");
    assert_heard("G 2 takes E 5", "refuse: Golf 2 to Echo 5 is not legal now.");
    assert_heard("E", "ignore");
    assert_heard("takes E", "ignore");
    set_up("russian", 0, "W:Wb2,e1:Bh8", "");
    assert_heard("B to to C 3", "play b2-c3");
    assert_heard("B to C 3", "play b2-c3");
    assert_heard("E 1 to D to", "play e1-d2");
    set_up("othello", 0, NULL, "d3 c3 c4 e3");
    assert_heard("D to", "play d2");
    assert_heard("D takes", "ignore");
}

TEST(cards_are_bid_called_and_told_without_showing_a_hand)
{
    set_up("batarde", 0, "Ks Ks*/Qs Dd/Fh Gc/Cs Cc/Ch Cd", "");
    assert_heard("to hearts",
                 "ask 2h 2h*: 2 in hearts simple or 2 in hearts marked?");
    assert_heard("marked", "play 2h*");
    assert_string_equal(told("1h", 0), "Seat 1 bids 1 in hearts simple.");
    assert_heard("Méchoune", "play mechoune:2");
    assert_heard("choune", "refuse: That is not legal now.");
    set_up("batarde", 0, "Ks/Qs/Fh", "1nt 1nt 1nt Ks Qs");
    assert_heard("king of clubs", "refuse: King of clubs is not legal now.");
    assert_string_equal(
        told("Fh", 0),
        "Seat 3 plays Fool of hearts. Seat 1 takes the trick, and has 1 for a "
        "bid of 1. The game is over. Seat 1 wins. Penalties: Seat 1 has 0, "
        "Seat "
        "2 has 1, Seat 3 has 1.");
    static const char deal[] =
        "deal:1:Ks,Qs,Ns,Js,Fs/Kh,Qh,Nh,Jh,Fh/Kd,Qd,Nd,Jd,Fd/Kc,Qc,Nc,Jc,Fc";
    set_up("batarde", 0, NULL, "");
    assert_string_equal(told(deal, SEAT_NONE), "Deal 1, with 5 cards each.");
    set_up("batarde", 0, NULL, "");
    assert_contains(told(deal, 1),
                    "Your hand: King of hearts, Queen of hearts");
    assert_null(strstr(text_string(&rig.narrator.text), "spades"));
}

/* What Parlour calls a move, it understands, in every game. */
TEST(every_name_of_a_move_plays_it)
{
    struct rng rng = rng_stream(1, 0);
    struct error error;
    for (int g = 0; catalogue_game_at(g); g++) {
        const struct game *game = catalogue_game_at(g);
        const struct game_state *state = &rig.table.cursor.state;
        REQUIRE(voice_adapter_of(game));
        set_up(game->name, game->max_seats, NULL, "");
        while (table_deal(&rig.table, &error) &&
               game_turn(state) != SEAT_NONE) {
            struct action moves[GAME_MAX_ACTIONS];
            struct game_view view = view_on_turn();
            int count = game_actions(state, view.seat, ACTION_MOVE, moves);
            const struct action *move = &moves[rng_below(&rng, count)];
            struct phrase name =
                voice_adapter_of(game)->name(&rig.narrator, state, move);
            struct voice_verdict verdict =
                dialogue_read(&rig.dialogue, &view, name.text, &rig.narrator);
            assert_int_equal(verdict.kind, VOICE_PLAY);
            assert_true(action_same(verdict.actions, move));
            text_clear(&rig.narrator.text);
            narrate_action(&rig.narrator, state, move, view.seat);
            assert_true(rig.narrator.text.length > 0);
            REQUIRE(table_set_up(&rig.table, move, &error));
        }
        assert_contains(text_string(&rig.narrator.text), "The game is over.");
    }
}

static const char *in_german(const char *english)
{
    return !strcmp(english, "Black")                    ? "Schwarz"
           : !strcmp(english, "King")                   ? "König"
           : !strcmp(english, "spades")                 ? "Pik"
           : !strcmp(english, "{2} of {1}")             ? "{1} {2}"
           : !strcmp(english, "You can also say: {1}.") ? "Sag auch: {1}."
                                                        : english;
}

static const char *counted_in_german(const char *one, const char *many,
                                     int count)
{
    (void)many;
    return strcmp(one, "{2} has {1} minute left.") ? one
           : count == 1 ? "eine Minute bleibt für {2}."
                        : "{1} Minuten bleiben für {2}.";
}

static const char *clock_told(double seconds)
{
    text_clear(&rig.narrator.text);
    narrate_clock(&rig.narrator, &rig.table.cursor.state, 0, seconds);
    return text_string(&rig.narrator.text);
}

TEST(counts_take_their_plurals)
{
    set_up("othello", 0, NULL, "");
    assert_string_equal(clock_told(1), "Black has 1 second left.");
    assert_string_equal(clock_told(62),
                        "Black has 1 minute and 2 seconds left.");
    assert_string_equal(clock_told(121),
                        "Black has 2 minutes and 1 second left.");
    assert_string_equal(told("f5", 0),
                        "Black plays Foxtrot 5, and turns one disc.");
}

TEST(a_chance_to_call_is_told_once_and_among_the_moves)
{
    set_up("batarde", 0, "Ks/Qs/Fh/Cc", "");
    assert_heard("1 in hearts", "play 1h");
    assert_string_equal(told("1h", 2),
                        "Seat 1 bids 1 in hearts. You may call méchoune.");
    assert_string_equal(told("0h", 2), "Seat 2 bids 0 in hearts.");
    assert_contains(either("moves", NULL, 0), "You may call méchoune.");
    assert_string_equal(told("mechoune:3", 0),
                        "Seat 3 calls méchoune. You may call choune.");
}

/* The move that typed words play, or else their verdict's kind. */
static const char *typed(const char *words)
{
    struct game_view view = view_on_turn();
    struct voice_verdict verdict =
        dialogue_read(&rig.dialogue, &view, words, &rig.narrator);
    text_clear(&rig.out);
    if (verdict.kind == VOICE_PLAY) {
        game_write_action(&view.known, verdict.actions, &rig.out);
    }
    return text_string(&rig.out);
}

TEST(a_move_is_typed_in_notation_or_by_its_translated_name)
{
    set_up("brazilian", 0, "W:Wd4:Be5,e7,a7", "");
    assert_string_equal(typed("d4xf6xd8"), "d4xf6xd8");
    set_up("batarde", 0, "Ks Fh/Qs Dd/Cs Gc", "");
    assert_string_equal(typed("1nt"), "1nt");
    set_up("batarde", 0, "Ks Fh/Qs Dd/Cs Gc", "1nt 1nt 1nt");
    assert_string_equal(typed("Ks"), "Ks");
    assert_string_equal(typed("Qs"), "");
    rig.narrator.translate = in_german;
    assert_string_equal(typed("pik könig"), "Ks");
}

/* The request that words bring to the caller, after a question if `then`
 * answers one. */
static enum voice_request requested(const char *words, const char *then)
{
    struct game_view view = view_on_turn();
    struct voice_verdict verdict =
        dialogue_read(&rig.dialogue, &view, words, &rig.narrator);
    if (then) {
        assert_int_equal(verdict.kind, VOICE_ASK);
        verdict = dialogue_read(&rig.dialogue, &view, then, &rig.narrator);
    }
    assert_int_not_equal(verdict.kind, VOICE_PLAY);
    return verdict.kind == VOICE_REQUEST ? verdict.request : REQUEST_NONE;
}

TEST(draws_are_offered_and_answered_alike_in_every_game_for_two)
{
    static const char *const games[] = {"othello", "brazilian"};
    static const char accept[] =
        "ask accept:1: Accept the draw? Say yes or no.";
    for (int i = 0; i < COUNT_OF(games); i++) {
        set_up(games[i], 0, NULL, "");
        assert_heard("accept", "refuse: No draw is on offer.");
        assert_heard("decline", "refuse: No draw is on offer.");
        assert_heard("yes", "ignore");
        for (int twice = 0; twice < 2; twice++) {
            assert_heard("draw", "ask offer:1: Offer a draw? Say yes or no.");
        }
        assert_heard("yes", "play offer:1");
        assert_int_equal(requested("offer a draw", "no"), REQUEST_NONE);
        set_up(games[i], 0, NULL, "offer:2");
        for (int talk = 0; talk < 5; talk++) {
            assert_heard("more tea", "ignore");
        }
        assert_heard("draw", accept);
        assert_heard("no", "play decline:1");
        assert_heard("decline", "play decline:1");
        assert_heard("accept", "play accept:1");
        assert_heard("yes", "play accept:1");
        /* These answer the later question, and not the offer. */
        assert_int_equal(requested("resign", "yes"), REQUEST_RESIGN);
        assert_int_equal(requested("resign", "no"), REQUEST_NONE);
        assert_int_equal(requested("resign", "accept"), REQUEST_NONE);
        assert_heard("repeat", accept);
        assert_heard("decline", "play decline:1");
    }
}

TEST(sentences_are_translated_whole)
{
    set_up("othello", 0, NULL, "");
    rig.narrator.translate = in_german;
    rig.narrator.translate_plural = counted_in_german;
    assert_string_equal(clock_told(59.9), "Eine Minute bleibt für Schwarz.");
    assert_string_equal(clock_told(120), "2 Minuten bleiben für Schwarz.");
    narrate_help(&rig.narrator, rig.table.cursor.state.game);
    assert_contains(
        text_string(&rig.narrator.text),
        "Sag auch: ‘moves, score, clock, hint, repeat, undo, resign’.");
    assert_true(clock_turned_low(10.1, 10));
    assert_false(clock_turned_low(10, 9));
    clear_rig();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_square_is_understood_however_it_is_spelt),
        cmocka_unit_test(
            a_close_call_is_asked_and_can_be_answered_in_many_ways),
        cmocka_unit_test(an_illegal_square_does_not_become_its_neighbour),
        cmocka_unit_test(a_confirmation_lapses),
        cmocka_unit_test(draughts_takes_squares_numbers_and_targets),
        cmocka_unit_test(a_file_alone_is_any_of_its_squares),
        cmocka_unit_test(cards_are_bid_called_and_told_without_showing_a_hand),
        cmocka_unit_test(every_name_of_a_move_plays_it),
        cmocka_unit_test(counts_take_their_plurals),
        cmocka_unit_test(a_chance_to_call_is_told_once_and_among_the_moves),
        cmocka_unit_test(a_move_is_typed_in_notation_or_by_its_translated_name),
        cmocka_unit_test(
            draws_are_offered_and_answered_alike_in_every_game_for_two),
        cmocka_unit_test(sentences_are_translated_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
