#include "support/check.h"

#include "coach/review/commentary.h"
#include "coach/review/reviewers.h"
#include "table/catalogue.h"
#include "table/game_files.h"

#include <math.h>
#include <string.h>

static struct error error;

static struct record record_of(const char *game, const char *position,
                               const char *moves)
{
    struct record record = {0};
    struct record_cursor cursor;
    struct game_state start;
    REQUIRE(
        game_start(&start, catalogue_find_game(game), 0, position, &error) &&
        record_begin(&record, &start, &cursor, &error));
    while (*(moves = string_skip_space(moves))) {
        if (!record_play_text(&record, &cursor, &moves, &error)) {
            fail_msg("%s", error.message);
        }
    }
    return record;
}

static struct player *engine_for(const struct game *game)
{
    struct player *player = catalogue_create_player(
        game, STRONGEST_PLAYER,
        &(struct player_options){REVIEW_SEED, .table_megabytes = 1}, &error);
    REQUIRE(player);
    return player;
}

/* Of those seats, for `most` looks. Each answer passes through its text. */
static struct review review_of(const struct record *record, unsigned seats,
                               int most)
{
    struct review review;
    struct appraiser appraiser = {engine_for(record->start.game)};
    REQUIRE(review_begin(&review, record, seats, &error));
    for (const struct judged_move *move;
         most-- > 0 && (move = review_next(&review));) {
        struct comparison sent;
        struct comparison received;
        struct text text = {0};
        REQUIRE(compare_move(appraiser, &move->before, &move->action,
                             move->look, &sent, &error));
        comparison_write(&move->before, &sent, &text);
        REQUIRE(comparison_read(&move->before, text_string(&text), &received,
                                &error));
        assert_int_equal(received.best.length, sent.best.length);
        assert_memory_equal(received.played.line, sent.played.line,
                            (size_t)sent.played.length * sizeof(struct action));
        review_enter(&review, move, &received);
        text_free(&text);
    }
    player_destroy(appraiser.player);
    return review;
}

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

static int disc_lead(const struct game_state *state, int seat)
{
    struct game_result result = game_result(state);
    int lead = result.points[seat] - result.points[!seat];
    int empty = 16 - result.points[0] - result.points[1];
    return lead + empty * ((lead > 0) - (lead < 0));
}

/* Plain minimax on 4x4, which shares nothing with the engine. */
static int true_score(const struct game_state *state, int seat)
{
    struct action moves[GAME_MAX_ACTIONS];
    int turn = game_turn(state);
    if (turn == SEAT_NONE) {
        return disc_lead(state, seat);
    }
    int best = -99;
    for (int i = game_actions(state, turn, ACTION_MOVE, moves); i-- > 0;) {
        struct game_state next = *state;
        REQUIRE(game_play(&next, &moves[i], &error));
        int score = true_score(&next, turn);
        best = score > best ? score : best;
    }
    return turn == seat ? best : -best;
}

static struct record random_game(const char *game, uint64_t seed)
{
    struct record record = record_of(game, NULL, "");
    struct record_cursor cursor = record_cursor_at(&record, RECORD_ROOT);
    struct rng rng = rng_stream(seed, 0);
    struct action moves[GAME_MAX_ACTIONS];
    while (game_turn(&cursor.state) != SEAT_NONE) {
        int count = game_actions(&cursor.state, game_turn(&cursor.state),
                                 ACTION_MOVE, moves);
        REQUIRE(record_play(&record, &cursor, &moves[rng_below(&rng, count)],
                            &error));
    }
    return record;
}

TEST(exact_losses_and_lines_agree_with_minimax)
{
    int bad_moves = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        struct record record = random_game("othello4", seed);
        struct review review = review_of(&record, REVIEW_EVERY_SEAT, INT32_MAX);
        for (int i = 2; i < review.count; i++) {
            const struct judged_move *move = &review.moves[i];
            const struct appraisal *best = &move->comparison.best;
            struct game_state state = move->before;
            int seat = move->action.seat;
            int before = true_score(&state, seat);
            REQUIRE(game_play(&state, &move->action, &error));
            assert_true(judged_is_exact(move));
            assert_true(move->loss == before - true_score(&state, seat));
            if (move->loss == 0) {
                assert_in_range(move->grade, GRADE_FORCED, GRADE_BEST);
                assert_true(action_same(best->line, &move->action));
                continue;
            }
            state = move->before;
            for (int j = 0; j < best->length; j++) {
                REQUIRE(game_play(&state, &best->line[j], &error));
            }
            assert_int_equal(game_turn(&state), SEAT_NONE);
            assert_int_equal(disc_lead(&state, seat), before);
            bad_moves++;
        }
        review_free(&review);
        record_free(&record);
    }
    assert_true(bad_moves > 5);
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

/* Makes up the scores of the last move that is due: that of the best other
 * move, and its own, which counts only at the end of the game. */
static void enter(struct review *review, struct appraisal other,
                  struct appraisal played)
{
    const struct judged_move *move = review_next(review);
    other.length = played.length = 1;
    other.line[0] = played.line[0] = move->action;
    review_enter(review, move, &(struct comparison){other, played});
}

static void enter_other(struct review *review, double score)
{
    enter(review, (struct appraisal){score}, (struct appraisal){0});
}

TEST(grades_accuracy_and_turning_points_follow_the_losses)
{
    struct record record = record_of("othello", NULL, "f5 d6 c3 d3 c4 f4");
    struct review review;
    REQUIRE(review_begin(&review, &record, REVIEW_EVERY_SEAT, &error));
    review.looks_once = true;
    assert_true(isnan(review_accuracy(&review, 0)));
    enter(&review, (struct appraisal){4}, (struct appraisal){-4});
    enter_other(&review, 0);
    enter_other(&review, 2);
    enter_other(&review, 6);
    enter_other(&review, -5);
    enter_other(&review, 1);
    const enum grade grades[] = {GRADE_BEST,    GRADE_GOOD,
                                 GRADE_BLUNDER, GRADE_INACCURACY,
                                 GRADE_MISTAKE, GRADE_BLUNDER};
    const double leads[] = {5, 6, -2, 0, -4, 4};
    for (int i = 0; i < review.count; i++) {
        assert_int_equal(review.moves[i].grade, grades[i]);
        assert_int_equal(review.moves[i].is_turning_point,
                         i == 2 || i == 4 || i == 5);
        assert_true(review_lead(&review, &review.moves[i], 0) == leads[i]);
    }
    assert_float_equal(review_accuracy(&review, 0), (100 + 25 + 50) / 3.0,
                       1e-4);
    review_free(&review);
    record_free(&record);
}

TEST(a_closer_look_is_carried_back_too)
{
    struct record record = record_of("othello", NULL, "f5 d6 c3");
    struct review review;
    REQUIRE(review_begin(&review, &record, REVIEW_EVERY_SEAT, &error));
    enter(&review, (struct appraisal){6}, (struct appraisal){0});
    enter_other(&review, -7);
    enter_other(&review, 3);
    assert_true(review.moves[0].loss == 0 && review.moves[2].loss == 6);
    assert_ptr_equal(review_next(&review), &review.moves[2]);
    enter(&review, (struct appraisal){-1}, (struct appraisal){0});
    assert_true(review.moves[0].loss == 3 && review.moves[2].loss == 0);
    assert_ptr_equal(review_next(&review), &review.moves[0]);
    enter_other(&review, 1);
    assert_null(review_next(&review));
    assert_int_equal(review.done, review.count);
    review_free(&review);
    record_free(&record);
}

TEST(only_a_win_thrown_away_gets_the_closest_look)
{
    const char *position =
        "-OOO-XX---OOXX--OOOXOXX-XXXXXOXX-XOOOOX--OOOOX-----O-X---------- O";
    for (int played = -6; played <= 2; played += 8) {
        struct record record = record_of("othello", position, "g6");
        struct review review;
        int looks = 0;
        REQUIRE(review_begin(&review, &record, REVIEW_EVERY_SEAT, &error));
        for (; review_next(&review); looks++) {
            enter(&review, (struct appraisal){played + 10},
                  (struct appraisal){played});
        }
        assert_int_equal(looks, played < 0 ? 3 : 2);
        review_free(&review);
        record_free(&record);
    }
}

static void check_grade(const char *game, const char *move,
                        struct appraisal other, struct appraisal played,
                        double loss, enum grade grade)
{
    struct record record = record_of(game, NULL, move);
    struct review review;
    REQUIRE(review_begin(&review, &record, REVIEW_EVERY_SEAT, &error));
    enter(&review, other, played);
    assert_true(review.moves->loss == loss);
    assert_int_equal(review.moves->grade, grade);
    review_free(&review);
    record_free(&record);
}

TEST(a_decided_game_has_no_blunders)
{
    const struct appraisal won = {199, true};
    const struct appraisal lost = {-99, true};
    check_grade("russian", "c3-d4", won, (struct appraisal){7}, 0, GRADE_BEST);
    check_grade("russian", "c3-d4", won, (struct appraisal){99, true}, 0,
                GRADE_BEST);
    check_grade("russian", "c3-d4", won, (struct appraisal){3}, 2,
                GRADE_INACCURACY);
    check_grade("russian", "c3-d4", (struct appraisal){-2.5}, lost, 2.5,
                GRADE_INACCURACY);
    check_grade("russian", "c3-d4", (struct appraisal){0.5}, lost, 5.5,
                GRADE_BLUNDER);
    check_grade("othello", "f5", (struct appraisal){-2, true},
                (struct appraisal){-30, true}, 28, GRADE_MISTAKE);
    check_grade("othello", "f5", (struct appraisal){0, true},
                (struct appraisal){-8, true}, 8, GRADE_BLUNDER);
}

enum { QUEUED_GAMES = 2 };

struct queued_games {
    struct record records[QUEUED_GAMES];
    struct review reviews[QUEUED_GAMES];
    int ended;
};

static bool begin_queued(void *context, int index, struct review *review,
                         struct error *fault)
{
    struct queued_games *games = context;
    return review_begin(review, &games->records[index], REVIEW_EVERY_SEAT,
                        fault);
}

/* It keeps them in the order in which they come. */
static void end_queued(void *context, int index, struct review *review,
                       const struct error *fault)
{
    struct queued_games *games = context;
    (void)index;
    games->reviews[games->ended] = *review;
    games->ended += !fault;
    *review = (struct review){0};
}

static struct queued_games review_by_threads(int threads)
{
    struct queued_games games = {
        {random_game("russian", 3), random_game("othello6", 3)}};
    struct reviewers reviewers = {
        {.threads = threads, .table_megabytes = 1}, 4, .context = &games};
    REQUIRE(reviewers_work(
        &reviewers,
        &(struct review_queue){QUEUED_GAMES, begin_queued, end_queued},
        &error));
    reviewers_close(&reviewers);
    for (int i = 0; i < QUEUED_GAMES; i++) {
        REQUIRE(i < games.ended);
        assert_ptr_equal(games.reviews[i].moves->before.game,
                         games.records[i].start.game);
        record_free(&games.records[i]);
    }
    return games;
}

TEST(the_score_moves_only_by_the_losses_on_any_number_of_threads)
{
    struct queued_games alone = review_by_threads(1);
    struct queued_games together = review_by_threads(3);
    for (int game = 0; game < QUEUED_GAMES; game++) {
        struct review one = alone.reviews[game];
        struct review three = together.reviews[game];
        double lost = 0;
        for (int i = 1; i < one.count; i++) {
            const struct judged_move *move = &one.moves[i];
            const struct comparison *shared = &three.moves[i].comparison;
            int seat = move->action.seat;
            assert_float_equal(review_lead(&one, move - 1, seat) - move->loss,
                               review_lead(&one, move, seat), 1e-4);
            assert_true(move->comparison.best.score == shared->best.score);
            assert_memory_equal(move->comparison.best.line, shared->best.line,
                                sizeof shared->best.line);
            lost += move->loss;
        }
        assert_true(lost > 1);
        review_free(&one);
        review_free(&three);
    }
}

static void check_numbers(const char *game, const char *position,
                          const char *moves, const char *numbers)
{
    struct record record = record_of(game, position, moves);
    struct review review;
    struct text listed = {0};
    REQUIRE(review_begin(&review, &record, REVIEW_EVERY_SEAT, &error));
    for (int i = 0; i < review.count; i++) {
        text_printf(&listed, "%d", review.moves[i].number);
    }
    assert_string_equal(text_string(&listed), numbers);
    text_free(&listed);
    review_free(&review);
    record_free(&record);
}

TEST(moves_are_numbered_as_on_a_scoresheet)
{
    check_numbers("othello", NULL, "d3 c3 b3 b2 f5 a3 a1 c1 e3", "1234567809");
    check_numbers("russian", NULL, "c3-d4 offer:1 b6-a5 d4-c5", "112");
    check_numbers("english", NULL, "11-15 24-20 8-11", "112");
    check_numbers("russian", "B:Wa1:Bh8", "h8-g7 a1-b2 g7-h6", "122");
}

TEST(hidden_hands_make_no_difference)
{
    /* The eldest's hand and all that is bid and played are the same in each. */
    static const char *const deals[] = {"Ks Fh Cd/Qs Dh Gc/Cs Kh Kc/Ds Qh Mc",
                                        "Ks Fh Cd/Qs Mh Fd/Cs Gh Kd/Ds Jh Md",
                                        "Ks Fh Cd/?/?/?"};
    struct review reviews[COUNT_OF(deals)];
    for (int i = 0; i < COUNT_OF(deals); i++) {
        struct record record =
            record_of("batarde", deals[i], "3nt 0nt 0nt 1nt Ks Qs Cs Ds Cd");
        reviews[i] = review_of(&record, 1, INT32_MAX);
        assert_int_equal(reviews[i].count, 3);
        for (int j = 0; j < reviews[i].count; j++) {
            const struct judged_move *move = &reviews[i].moves[j];
            const struct comparison *first = &reviews[0].moves[j].comparison;
            assert_true(move->comparison.best.score == first->best.score);
            assert_true(move->comparison.played.score == first->played.score);
            assert_true(
                action_same(move->comparison.best.line, first->best.line));
        }
        assert_true(reviews[i].moves[0].grade >= GRADE_MISTAKE);
        record_free(&record);
    }
    for (int i = 0; i < COUNT_OF(deals); i++) {
        review_free(&reviews[i]);
    }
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

TEST(an_unseen_hand_is_not_judged)
{
    struct record record = record_of("batarde", "Ks Fh Cd/?/?/?", "1nt 0nt");
    struct review review = review_of(&record, REVIEW_EVERY_SEAT, 1);
    assert_int_equal(review.moves[1].grade, GRADE_UNJUDGED);
    assert_true(isnan(review_accuracy(&review, 1)));
    review_free(&review);
    record_free(&record);
}

TEST(a_garbled_answer_is_refused)
{
    static const char *const answers[] = {
        "", "0 0 1 f5", "0 0 1 a1\n0 0 1 f5\n", "x 0 1 f5\n0 0 1 f5\n"};
    struct record record = record_of("othello", NULL, "");
    struct comparison comparison;
    for (int i = 0; i < COUNT_OF(answers); i++) {
        assert_false(
            comparison_read(&record.start, answers[i], &comparison, &error));
    }
    record_free(&record);
}

/* A .mo file of one message. */
static const struct {
    uint32_t header[5];
    uint32_t rows[2][2];
    char strings[21];
} mumbles = {
    {0x950412de, 0, 1, 20, 28}, {{15, 36}, {4, 52}}, "Better was {1}.\0Hmm."};
static const struct language mumbling = {"mm", "Mumbling", ',',
                                         (const char *)&mumbles};

TEST(a_review_replaces_notes_that_were_written_in_another_language)
{
    struct record record = record_of("othello4", NULL, "b1 c1 d1");
    struct review review = review_of(&record, REVIEW_EVERY_SEAT, 100);
    struct text foreign = {0};
    struct text english = {0};
    language_use(&mumbling);
    REQUIRE(review_annotate(&review, &record, &error) &&
            saved_game_format.write(&record, &foreign, &error));
    language_use(&english_language);
    REQUIRE(review_annotate(&review, &record, &error) &&
            saved_game_format.write(&record, &english, &error));
    assert_non_null(strstr(foreign.data, "Hmm."));
    assert_null(strstr(english.data, "Hmm."));
    assert_non_null(strstr(english.data, "Better was"));
    text_free(&foreign);
    text_free(&english);
    review_free(&review);
    record_free(&record);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_review_replaces_notes_that_were_written_in_another_language),
        cmocka_unit_test(exact_losses_and_lines_agree_with_minimax),
        cmocka_unit_test(reasons_are_given_only_where_a_line_shows_them),
        cmocka_unit_test(a_move_is_not_blamed_for_a_later_one),
        cmocka_unit_test(a_coachs_reason_needs_the_other_line_to_differ),
        cmocka_unit_test(a_pass_is_blamed_only_on_the_last_choice_before_it),
        cmocka_unit_test(grades_accuracy_and_turning_points_follow_the_losses),
        cmocka_unit_test(a_closer_look_is_carried_back_too),
        cmocka_unit_test(only_a_win_thrown_away_gets_the_closest_look),
        cmocka_unit_test(a_decided_game_has_no_blunders),
        cmocka_unit_test(
            the_score_moves_only_by_the_losses_on_any_number_of_threads),
        cmocka_unit_test(moves_are_numbered_as_on_a_scoresheet),
        cmocka_unit_test(hidden_hands_make_no_difference),
        cmocka_unit_test(a_bad_bid_card_or_call_gets_its_reason),
        cmocka_unit_test(an_unseen_hand_is_not_judged),
        cmocka_unit_test(a_garbled_answer_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
