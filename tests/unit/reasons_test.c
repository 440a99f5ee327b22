#include "support/check.h"
#include "support/review_rig.h"

#include "coach/review/commentary.h"

static struct error error;

/* The last move's grade and reason. */
static void check_verdict(const char *game, const char *position,
                          const char *moves, enum grade least,
                          const char *reason)
{
    struct record record = record_of(game, position, moves);
    struct review review = review_of(&record, REVIEW_EVERY_SEAT, 1);
    const struct judged_move *move = &review.moves[review.count - 1];
    struct text words = {0};
    write_reason(&review, move, &words);
    assert_in_range(move->grade, least,
                    least > GRADE_GOOD ? GRADE_BLUNDER : GRADE_GOOD);
    assert_string_equal(text_string(&words), reason);
    text_free(&words);
    review_free(&review);
    record_free(&record);
}

TEST(reasons_are_given_only_where_a_line_shows_them)
{
    const char *ending =
        "OXXXXXX-O-XOOXXOOOOOOOX-XXXOOOOXXXXOOOOOXOXOXOOXXXXXOOO--OXXXXX- X";
    check_verdict("othello", ending, "h3", GRADE_MISTAKE, "");
    check_verdict("othello", ending, "h3 h7", GRADE_BLUNDER,
                  "This gives up the a8 corner. It turns a win into a loss.");
    check_verdict("othello", ending, "h3 h7 a8", GRADE_BEST, "");
    check_verdict("russian", NULL, "g3-f4 h6-g5", GRADE_MISTAKE,
                  "This loses a piece.");
    check_verdict("russian", NULL, "a3-b4 h6-g5 e3-f4", GRADE_MISTAKE,
                  "This allows a two-for-one.");
    check_verdict("russian", NULL, "a3-b4 h6-g5 e3-f4 g5xe3 d2xf4 g7-h6",
                  GRADE_MISTAKE, "This misses a two-for-one.");
    /* An even exchange. */
    check_verdict("russian", NULL, "c3-d4 b6-a5 d4-c5", GRADE_BEST, "");
}

/* The reason that two made-up lines give, or "". */
static void check_lines(const char *game, const char *position,
                        const char *moves, const char *best, const char *played,
                        const char *reason)
{
    struct record record = record_of(game, position, moves);
    struct game_state state = record_cursor_at(&record, record.end).state;
    struct comparison both = {{0}, {-10}};
    appraisal_read_line(&state, &best, &both.best);
    appraisal_read_line(&state, &played, &both.played);
    assert_string_equal(best, "");
    assert_string_equal(played, "");
    assert_string_equal(
        review_adapter_of(state.game)->reason(&state, &both).text, reason);
    record_free(&record);
}

TEST(a_move_is_not_blamed_for_a_later_one)
{
    check_lines("othello", NULL, "d3 c3 b3 b2", "f5", "b1 a1",
                "This C-square gives up the a1 corner.");
    check_lines("othello", NULL, "d3 c3", "f5", "b3 b2 b1 a1", "");

    const char *men = "W:Wa1,c3,h2:Bc5,h8,b8";
    const char *best = "a1-b2 h8-g7 h2-g3 b8-a7";
    check_lines("russian", men, "", best, "c3-d4 c5xe3 h2-g3 h8-g7",
                "This loses a piece.");
    check_lines("russian", men, "", best, "h2-g3 h8-g7 c3-d4 c5xe3 g3-h4 b8-a7",
                "After this, the best defence is to give up a piece.");

    men = "W:Wa1,g1:Bh2,h8";
    best = "a1-b2 h8-g7 b2-a3 g7-h6";
    check_lines(
        "russian", men, "", best, "g1-f2 h2-g1 f2-g3 h8-g7",
        "This allows a breakthrough: a man gets through to be crowned on g1.");
    check_lines("russian", men, "", best, "a1-b2 h8-g7 g1-f2 h2-g1 f2-g3", "");
}

static const struct {
    const char *game, *position, *best, *played, *reason;
} cases[] = {
    {"othello",
     "------------O----XXOO-----XOXX-O-OXXXOOO-OXX-O-O-------O-------- O",
     "b4 c2 c1 g6 f7 a3 a5 f3 a4 a6", "e6 f2 f3 a6 a4 d2 b4 g3 d1 e1",
     "This builds a wall: 16 discs on the frontier, against 13 after the "
     "better move."},
    {"othello",
     "-----------OX-------X-X---OOOO----XXX-O----XX-----X------------- O",
     "c6 b5 a6 d3 f5 f6 c2 f3 d7 b6", "b6 f3 f5 g4 e1 c6 d7 b5 f6 c3",
     "This loses moves: 9 after the reply, against 12 after the better "
     "move."},
    {"othello",
     "---------O--------O--------OXX-----XXO-----XX------X------------ O",
     "f6 g5 c6 d3 d8 c7 c8 g6 g4 f7", "f3 g6 f6 g5 c7 c6 e3 e7 h5 c8",
     "This gives the opponent more moves: 8, against 6 after the better "
     "move."},
    {"othello",
     "XXXXXXXOOXOOXXXXOXOXXXXXXXOXOOOOXXOOXXOOXXOOOOOOXXX-OO--XXO-OXXX X",
     "d8 pass h7 g7 d7", "h7 g7 d8 d7",
     "This loses parity: the opponent gets the last move in the region of "
     "d8."},
    {"othello",
     "--XXX-----OXXX--XXXOXX--OXOXOXOO--XOXO----OOOOO---OOX---OOOXXO-- O",
     "f7 a5 b2 g5 g7 b7 h5 h6 h7 a1", "b2 g5 f7 a1 g3 b5 b6 h6 f1 b1",
     "This X-square opens the a1 corner to the opponent."},
    {"othello",
     "-OOO-X---OOOOO--XOXXXO--XOOXXO--XOXXXO--XXXXXXXXX-OOXX--XOO-OOO- X",
     "a2 g7 e1 g1 a1 h5 h4 b7 d8 pass h8 g5 h7 pass g4 g2 h1 h2 g3 pass h3",
     "b7 d8 h8 h7 a2 h5 a1 g7 e1 pass g1 g2 h4 pass h2 h1 h3 pass g3 g4 g5",
     "This lets the opponent wedge in at h7."},
    {"othello",
     "XXXXXXXXXXOXXOOOXXXXXO--XOXXXOO-XOXXXO-XXXXXXXXXXXXXXXXXXXXXXXXX X",
     "g5 pass h4 pass g3 pass h3", "h4 h3 g5 pass g3",
     "This loses stable discs on the edge from h1 to h8."},
    {"othello",
     "--O-XXXX---O-XXX--OOOXXXX-OOOXXXXOOXXOXXXOXXOOOXXXXOOOOOXXO--O-- X",
     "d1 e2 b1 c2 b2 d8 h8 b3 a3 g8 e8 a1 a2 pass b4",
     "h8 g8 d1 c2 b1 e2 b3 b2 e8 d8 b4 a2 a1 pass a3",
     "This spends a tempo: the h8 corner could wait."},
    {"english", "W:W12,17,19,21,24,27,28,30,31:B3,4,5,7,8,10,11,18",
     "19-15 10x19 24x15 11-16 15-10 7x14 17x10 8-11 21-17 5-9 17-14 9-13 "
     "14-9 11-15",
     "30-26 18-23 27x18 10-15 19x10 7x14x23x30 17-14 11-15 14-10 8-11 10-6 "
     "30-25 6-2 25-22",
     "This allows a shot that takes 3 pieces for 1."},
    {"russian",
     "W:Wh4,a3,c3,b2,d2,f2,h2,a1,e1,g1:Bb8,d8,f8,h8,a7,e7,b6,d6,a5,f4",
     "f2-e3 h8-g7 e3xg5 g7-f6 h2-g3 d6-e5 g5-h6 e7-d6 d2-e3 b8-c7 e1-f2 "
     "d6-c5 h4-g5 f6xh4",
     "f2-g3 b8-c7 g3xe5 d6xf4 c3-d4 h8-g7 g1-f2 b6-c5 d4xb6 a7xc5 b2-c3 "
     "c7-b6 c3-b4 a5xc3",
     "This allows a lock: 3 men are left without a safe move."},
    {"english", "B:WK2,K26:BK3,K27",
     "27-24 26-23 3-8 2-6 8-11 6-2 11-8 2-6 8-11 6-2 11-8",
     "27-31 26-23 3-8 2-7 8-3 7-11 3-7 11x2 31-26 23x30",
     "This loses the fight for tempo: soon every move gives up a piece."},
    {"english", "W:WK2,5,6,18,21,23,28:B1,10,12,13,K27,K31",
     "23-19 31-26 19-15 10x19 18-15 1x10 15x6 12-16 2-7 16-20 6-2 27-23 "
     "7-10 23-18",
     "2-7 31-26 7x14 1x10x17 21x14 26x19 14-10 27-23 18-14 12-16 5-1 13-17 "
     "10-7 16-20",
     "This misses a breakthrough to a king on 2."},
};

TEST(a_coachs_reason_needs_the_other_line_to_differ)
{
    for (int i = 0; i < COUNT_OF(cases); i++) {
        check_lines(cases[i].game, cases[i].position, "", cases[i].best,
                    cases[i].played, cases[i].reason);
        check_lines(cases[i].game, cases[i].position, "", cases[i].played,
                    cases[i].played, "");
    }
}

TEST(a_pass_is_blamed_only_on_the_last_choice_before_it)
{
    int blamed = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct record record = random_game("othello4", seed);
        struct review review;
        struct action choices[GAME_MAX_ACTIONS];
        REQUIRE(review_begin(&review, &record, REVIEW_EVERY_SEAT, &error));
        for (int i = 0; i + 5 <= review.count; i++) {
            const struct judged_move *moves = &review.moves[i];
            struct comparison both = {{.length = 1, .line = {moves->action}},
                                      {.length = 5}};
            for (int j = 0; j < both.played.length; j++) {
                both.played.line[j] = moves[j].action;
            }
            struct phrase reason =
                review.adapter->reason(&moves->before, &both);
            if (string_starts(reason.text, "This runs out")) {
                assert_int_equal(game_actions(&moves[2].before,
                                              moves->action.seat, ACTION_MOVE,
                                              choices),
                                 1);
                blamed++;
            }
        }
        review_free(&review);
        record_free(&record);
    }
    assert_true(blamed > 5);
}

TEST(a_bad_bid_card_or_call_gets_its_reason)
{
    static const char *const faults[][3] = {
        {"Cs Ch Cd/?/?/?", "3at",
         "This hand is likely to take fewer tricks than that."},
        {"?/?/?/Fh Mh Gh", "0h 0h 0h 0h",
         "This hand is likely to take more tricks than that."},
        {"?/?/?/Ks Cs", "2nt 0nt 1nt 0nt Qs Js Ns Ks",
         "This takes a trick, and the bid needs no more."},
        {"?/?/?/Ks Cs", "1nt 0nt 1nt 2nt Qs Js Ns Cs",
         "This passes up a trick that the bid needs."},
        {"Cs Ch Cd/?/?/?", "3at mechoune:2 0at 0at 1at choune:1",
         "This raises the stakes when the others are likely to do better."},
        {"?/?/?/Ms Cs", "2s 0s 1s 0s Fs Js Ds Cs",
         "This keeps a high card, which may win a trick too many."},
        {"?/?/?/Ms Cs", "2s 0s 1s 1s Fs Js Ds Ms",
         "This spends a high card that the bid needs later."},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        check_verdict("batarde", faults[i][0], faults[i][1], GRADE_INACCURACY,
                      faults[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reasons_are_given_only_where_a_line_shows_them),
        cmocka_unit_test(a_move_is_not_blamed_for_a_later_one),
        cmocka_unit_test(a_coachs_reason_needs_the_other_line_to_differ),
        cmocka_unit_test(a_pass_is_blamed_only_on_the_last_choice_before_it),
        cmocka_unit_test(a_bad_bid_card_or_call_gets_its_reason)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
