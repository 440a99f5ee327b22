#include "games/draughts/rules/game.h"
#include "support/allocations.h"
#include "support/board_rig.h"
#include "support/check.h"
#include "support/pointer_rig.h"

#include "camera/picture/viewpoint.h"
#include "camera/pointer/colour.h"
#include "camera/pointer/laser.h"
#include "table/catalogue.h"

static struct game_state start_of(const char *game, const char *position)
{
    struct game_state state;
    struct error error;
    REQUIRE(game_start(&state, catalogue_find_game(game), 0, position, &error));
    return state;
}

static struct game_state state_after(struct game_state state, const char *move)
{
    struct action action;
    struct error error;
    REQUIRE(game_read_action(&state, &move, &action, &error));
    REQUIRE(game_play(&state, &action, &error));
    return state;
}

static void assert_move(const struct game_state *state,
                        const struct action *move, const char *expected)
{
    struct text text = {0};
    game_write_action(state, move, &text);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

/* Of an 8x8 draughts board. */
static int cell_named(const char *name)
{
    return ('8' - name[1]) * 8 + name[0] - 'a';
}

TEST(pictures_are_turned_as_exif_says)
{
    /* Where the stored top left pixel ends up, in a 32 by 16 picture. */
    static const int corners[8][2] = {{0, 0}, {31, 0}, {31, 15}, {0, 15},
                                      {0, 0}, {15, 0}, {15, 31}, {0, 31}};
    struct image stored = {0};
    struct image upright = {0};
    struct error error;
    REQUIRE(image_reserve(&stored, 32, 16, &error));
    stored.pixels[0] = 200;
    for (int i = 0; i < 8; i++) {
        REQUIRE(image_copy_upright(&upright, &stored, i + 1, &error));
        assert_int_equal(upright.width, i < 4 ? 32 : 16);
        assert_int_equal(image_pixel(&upright, corners[i][0], corners[i][1])[0],
                         200);
    }
    assert_false(image_reserve(&stored, 3, 100000, &error));
    assert_contains(error.message, "3 by 100000");
    image_free(&stored);
    image_free(&upright);
}

struct resting {
    struct dwell rest;
    struct dwell_target targets[4];
    struct dwell_report report;
    double now;
};

/* Holds the pointer at a place, or hides it at x < 0; counts the selections. */
static int hold(struct resting *resting, double x, double seconds)
{
    int selections = 0;
    for (int i = 0; i < lrint(seconds * 30); i++) {
        struct spot at = {x + (i % 2 ? 0.01 : -0.01), 0.25};
        resting->now += 1.0 / 30;
        resting->report = dwell_step(&resting->rest, x < 0 ? NULL : &at,
                                     resting->now, resting->targets, 4);
        selections += resting->report.selected;
    }
    return selections;
}

TEST(one_rest_is_one_selection)
{
    struct resting resting = {0};
    rest_targets_of_board((struct zone){0, 0, 1, 1}, 2, true, resting.targets);
    assert_int_equal(hold(&resting, 0.25, 0.45), 0);
    assert_true(fabs(resting.report.progress - 0.5) < 0.1);
    assert_true(fabs(resting.report.at.x - 0.25) < 0.004); /* steadied */
    /* Leaving cancels. */
    assert_int_equal(hold(&resting, 0.75, 0.5) + hold(&resting, 0.25, 0.6), 0);
    /* A flicker does not. */
    assert_int_equal(hold(&resting, -1, 0.1) + hold(&resting, 0.25, 0.4), 1);
    assert_int_equal(resting.report.target, 3);
    assert_int_equal(hold(&resting, 0.25, 5), 0);
    assert_int_equal(hold(&resting, -1, 0.5) + hold(&resting, 0.25, 2), 0);
    /* Nor is a button that comes up under the pointer pressed. */
    resting.targets[0].id = 9;
    assert_int_equal(hold(&resting, 0.25, 2), 0);
    assert_int_equal(hold(&resting, -1, 1.2) + hold(&resting, 0.25, 1), 1);
    assert_int_equal(resting.report.target, 9);
}

TEST(a_piece_and_its_target_make_a_move)
{
    struct game_state state = start_of("brazilian", NULL);
    struct picking picking = {0};
    struct action move;
    assert_int_equal(
        draughts_camera.pick(&state, &picking, cell_named("a1"), &move),
        PICK_REFUSED);
    assert_int_equal(
        draughts_camera.pick(&state, &picking, cell_named("a3"), &move),
        PICK_MORE);
    assert_int_equal(
        draughts_camera.pick(&state, &picking, cell_named("c3"), &move),
        PICK_MORE);
    assert_int_equal(
        draughts_camera.pick(&state, &picking, cell_named("h4"), &move),
        PICK_REFUSED);
    assert_int_equal(
        draughts_camera.pick(&state, &picking, cell_named("b4"), &move),
        PICK_MOVE);
    assert_move(&state, &move, "c3-b4");

    /* Two captures share their ends, so the way must be shown. */
    state = start_of("english", "W:W30:B25,26,17,18");
    assert_int_equal(
        draughts_camera.pick(&state, &picking, cell_named("c1"), &move),
        PICK_MORE);
    assert_int_equal(
        draughts_camera.pick(&state, &picking, cell_named("c5"), &move),
        PICK_REFUSED);
    assert_int_equal(
        draughts_camera.pick(&state, &picking, cell_named("e3"), &move),
        PICK_MORE);
    assert_int_equal(
        draughts_camera.pick(&state, &picking, cell_named("c5"), &move),
        PICK_MOVE);
    assert_move(&state, &move, "30x23x14");
}

static void play_by_pointer(enum pointer_kind kind, const char *game,
                            uint64_t seed)
{
    struct pointer_tally tally = {0};
    try_pointer_game(kind, catalogue_find_game(game), seed, 1000, NULL, &tally);
    assert_int_equal(tally.failed_set_ups, 0);
    assert_int_equal(tally.games, 1);
    assert_true(tally.moves > 4);
    assert_int_equal(tally.right, tally.selections);
    assert_int_equal(tally.wrong_moves, 0);
    assert_int_equal(tally.phantoms, 0);
}

TEST(whole_games_are_played_with_a_ball)
{
    play_by_pointer(POINTER_COLOUR, "othello4", 1);
    play_by_pointer(POINTER_COLOUR, "brazilian", 4);
}

TEST(whole_games_are_played_with_a_laser)
{
    play_by_pointer(POINTER_LASER, "othello6", 3);
    play_by_pointer(POINTER_LASER, "russian", 4);
}

TEST(poor_colours_are_not_learnt)
{
    static const struct {
        uint32_t colour;
        double radius;
        const char *why;
    } cases[] = {{0x404448, 30, "too grey"},
                 {0xd09878, 30, "skin"},
                 {0x20a040, 200, "too much"},
                 {0x20a040, 14, "nearer"}};
    struct film film;
    film_open(&film, 640, 480, 1);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct colour_tracker tracker = {0};
        struct error error;
        film_begin_frame(&film);
        film_disc(&film, (struct spot){300, 200}, cases[i].radius,
                  paint_of(cases[i].colour));
        assert_false(colour_teach(&tracker, &film.frame,
                                  (struct spot){300, 200}, 34, &error));
        assert_contains(error.message, cases[i].why);
        colour_free(&tracker);
    }
    film_close(&film);
}

static struct paint paint_speckles(const void *unused, struct spot pixel)
{
    (void)unused;
    return paint_scaled(paint_of(0x707070),
                        1 + 0.5 * mottle(pixel.x / 6, pixel.y / 6));
}

TEST(a_held_dot_is_kept_and_leaves_no_ghost)
{
    struct film film;
    struct laser laser = {0};
    struct error error;
    struct spot at = {201, 77};
    film_open(&film, 323, 241, 2);
    film_paint_scene(&film, paint_speckles, NULL);
    for (int frame = 0; frame < 400; frame++) {
        bool on = frame >= 5 && frame < 350;
        film_begin_frame(&film);
        if (on) {
            film_glow(&film, at, 2.5, (struct paint){600, 170, 190});
        }
        /* A pale disc goes by, and the light jumps. */
        film_disc(&film, (struct spot){frame % 100 * 4, 180}, 45,
                  paint_of(0xe0e0e0));
        film.gain =
            paint_scaled((struct paint){1, 1, 1}, frame / 60 % 2 ? 1.15 : 1);
        film_end_frame(&film);
        REQUIRE(laser_see(&laser, &film.frame, &error));
        assert_int_equal(laser.found, on);
        assert_true(!on || spot_distance(laser.dot.at, at) < 1.5);
    }
    laser_free(&laser);
    film_close(&film);
}

/* Red and green are nearly full there already, so only blue can show it. */
TEST(a_dot_is_found_on_bright_yellow)
{
    struct laser laser = {0};
    struct image frame = {0};
    struct error error;
    const struct spot at = {70, 50};
    REQUIRE(image_reserve(&frame, 160, 120, &error));
    for (int t = 0; t <= 12; t++) {
        for (int y = 0; y < frame.height; y++) {
            for (int x = 0; x < frame.width; x++) {
                bool lit =
                    t == 12 && spot_distance(at, (struct spot){x, y}) < 2.5;
                memcpy(image_pixel(&frame, x, y),
                       lit ? (uint8_t[]){255, 255, 250}
                           : (uint8_t[]){244, 240, 150},
                       3);
            }
        }
        REQUIRE(laser_see(&laser, &frame, &error));
        assert_int_equal(laser.found, t == 12);
    }
    assert_true(spot_distance(laser.dot.at, at) < 1);
    laser_free(&laser);
    image_free(&frame);
}

TEST(calibration_works_from_any_side_or_says_why_not)
{
    const struct game *game = catalogue_find_game("othello");
    for (int seed = 10; seed < 17; seed++) {
        struct pointer_rig rig;
        pointer_rig_open(&rig, POINTER_LASER, game, seed);
        assert_true(pointer_rig_set_up(&rig));
        rig.shown = true;
        rig.hand = (struct spot){0.2, 0.8};
        pointer_rig_move(&rig, rig.hand, 2.5);
        assert_true(rig.report.rest.seen);
        assert_true(spot_distance(rig.report.rest.at, rig.hand) < 0.015);
        pointer_rig_close(&rig);
    }
    for (int shift = 300; shift <= 900; shift += 600) {
        struct pointer_rig rig;
        pointer_rig_open(&rig, POINTER_LASER, game, 1);
        rig.to_screen =
            homography_then(homography_shift(-shift, 0), rig.to_screen);
        assert_false(pointer_rig_set_up(&rig));
        assert_int_equal(rig.report.stage, POINTER_FAILED);
        assert_contains(rig.report.problem.message,
                        shift == 300 ? "cut off at the right" : "does not see");
        pointer_rig_close(&rig);
    }
}

TEST(chequers_of_any_size_are_fitted)
{
    static const int sizes[][2] = {{3, 3}, {8, 8}, {10, 7}, {4, 13}, {24, 18}};
    struct error error;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        double miss = try_pattern(sizes[i][0], sizes[i][1], 0, i, &error);
        assert_true(miss >= 0 && miss < 2);
    }
    assert_true(try_pattern(10, 7, -0.4, 1, &error) < 0);
    assert_contains(error.message, "cut off at the left");
}

TEST(photos_are_read_whole)
{
    static const char *const games[] = {"othello",       "brazilian",
                                        "international", "othello10",
                                        "english",       "othello4"};
    struct photo_tally tally = {0};
    for (int i = 0; i < 6; i++) {
        try_photo(catalogue_find_game(games[i % COUNT_OF(games)]), 200 + i,
                  NULL, &tally);
    }
    assert_int_equal(tally.whole, 6);
}

static bool look_at_rig(struct board_rig *rig, const char *game,
                        struct detected_board *detected, struct error *error)
{
    board_rig_shoot(rig, -1);
    return look_at_board(catalogue_find_game(game), &rig->film.frame, CELL_DARK,
                         detected, error);
}

TEST(a_draughts_board_is_turned_to_whites_side)
{
    const char *position = "B:WKb8,e3,g3,b2,d2,a1,c1,e1:Bd8,f8,h8,c7,g7,b6,h6";
    struct game_state state = start_of("brazilian", position);
    struct detected_board detected;
    struct error error;
    for (int seed = 0; seed < 4; seed++) {
        struct board_rig rig;
        struct text text = {0};
        board_rig_open(&rig, state.game, 640, 480, seed + 2);
        if (seed % 2) { /* set up on the wrong squares */
            rig.view.to_plane = homography_then(
                rig.view.to_plane,
                homography_scaling((struct spot){-1, 1}, (struct spot){8, 0}));
            rig.view.foot.x = 8 - rig.view.foot.x;
        }
        board_rig_set_state(&rig, &state);
        REQUIRE(look_at_rig(&rig, "brazilian", &detected, &error));
        state.game->write_position(&detected.state, &text);
        assert_string_equal(text_string(&text), position);
        assert_int_equal(detected.way >= BOARD_TURNS, seed % 2);
        assert_true(detected.stacked[cell_named("b8")] ||
                    detected.unsure[cell_named("b8")]);
        if (seed == 0) {
            assert_false(look_at_rig(&rig, "international", &detected, &error));
            assert_contains(error.message, "10 by 10");
        }
        text_free(&text);
        film_close(&rig.film);
    }
}

/* From a slant, of a wooden set and a plastic one. */
TEST(kings_are_told_by_their_height)
{
    const char *position =
        "B:WKd6,Kg5,e3,g3,b2,d2,a1,Kc1:Bd8,Kf8,h8,c7,g7,b6,Ka3";
    struct game_state state = start_of("brazilian", position);
    static const int seeds[] = {48, 56};
    int seen = 0;
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        struct board_rig rig;
        struct detected_board detected;
        struct error error;
        board_rig_open(&rig, state.game, 800, 600, seeds[i]);
        struct camera_place place =
            camera_place_of(&rig.view.to_picture, &rig.film.frame);
        assert_true(spot_distance(place.foot, rig.view.foot) <
                    0.15 * rig.view.height);
        assert_true(fabs(place.height / rig.view.height - 1) < 0.15);
        board_rig_set_state(&rig, &state);
        REQUIRE(look_at_rig(&rig, "brazilian", &detected, &error));
        draughts_bits kings = draughts_board_of(&detected.state).kings;
        assert_int_equal(kings & ~draughts_board_of(&state).kings, 0);
        seen += __builtin_popcountll(kings);
        film_close(&rig.film);
    }
    /* A pale piece's top may be lost against a pale square. */
    assert_in_range(seen, 8, 10);
}

TEST(whole_games_are_followed_on_a_board)
{
    struct follow_tally tally = {0};
    try_following(catalogue_find_game("othello4"), 5, 1000, NULL, NULL, &tally);
    try_following(catalogue_find_game("russian"), 4, 1000, NULL, NULL, &tally);
    assert_true(tally.moves > 40);
    assert_int_equal(tally.right, tally.moves);
    assert_int_equal(tally.wrong + tally.complaints, 0);
}

TEST(the_follower_says_how_board_and_game_differ)
{
    struct game_state state = start_of("brazilian", NULL);
    struct board_rig rig;
    struct error error;
    struct follower *follower = follower_create(state.game, &error);
    board_rig_open(&rig, state.game, 640, 480, 2);
    assert_int_equal(board_rig_watch(&rig, follower, &state, -1, 1).status,
                     FOLLOW_SEARCHING);
    board_rig_set_state(&rig, &state);
    assert_int_equal(board_rig_watch(&rig, follower, &state, -1, 1).status,
                     FOLLOW_AGREES);

    struct game_state illegal =
        start_of("brazilian", "B:Wa5,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:B1-12");
    board_rig_set_state(&rig, &illegal);
    struct follow_report report =
        board_rig_watch(&rig, follower, &state, -1, 2);
    assert_int_equal(report.status, FOLLOW_DISAGREES);
    for (int i = 0; i < 64; i++) {
        assert_int_equal(report.differs[i],
                         i == cell_named("a3") || i == cell_named("a5"));
    }

    /* However long a hand stays, the move waits for it. */
    struct game_state moved = state_after(state, "a3-b4");
    board_rig_set_state(&rig, &moved);
    assert_int_equal(
        board_rig_watch(&rig, follower, &state, cell_named("f6"), 4).status,
        FOLLOW_WAITING);
    report = board_rig_watch(&rig, follower, &state, -1, 1);
    assert_int_equal(report.status, FOLLOW_MOVED);
    assert_move(&state, &report.move, "a3-b4");

    /* Taken back, it is not played again until the board has followed. */
    assert_int_equal(board_rig_watch(&rig, follower, &moved, -1, 0.2).status,
                     FOLLOW_AGREES);
    assert_int_equal(board_rig_watch(&rig, follower, &state, -1, 1).status,
                     FOLLOW_BEHIND);
    board_rig_set_state(&rig, &state);
    assert_int_equal(board_rig_watch(&rig, follower, &state, -1, 1).status,
                     FOLLOW_AGREES);
    board_rig_set_state(&rig, &moved);
    assert_int_equal(board_rig_watch(&rig, follower, &state, -1, 1).status,
                     FOLLOW_MOVED);

    /* The computer replies, and the board is pushed as its piece is moved. */
    state = state_after(moved, "h6-g5");
    report = board_rig_watch(&rig, follower, &state, -1, 2);
    assert_int_equal(report.status, FOLLOW_BEHIND);
    assert_true(report.differs[cell_named("h6")] &&
                report.differs[cell_named("g5")]);
    rig.view.to_plane =
        homography_then(homography_shift(14, -9), rig.view.to_plane);
    board_rig_set_state(&rig, &state);
    assert_int_equal(board_rig_watch(&rig, follower, &state, -1, 2.5).status,
                     FOLLOW_AGREES);
    follower_destroy(follower);
    film_close(&rig.film);
}

TEST(running_out_of_memory_is_an_error)
{
    struct game_state state = start_of("othello6", NULL);
    struct board_rig rig;
    struct detected_board detected;
    struct error error;
    board_rig_open(&rig, state.game, 320, 240, 5);
    board_rig_set_state(&rig, &state);
    long failures = 0;
    for (bool ok = false; !ok; failures += !ok) {
        allocations_fail_after(failures);
        ok = look_at_rig(&rig, "othello6", &detected, &error);
        allocations_fail_after(-1);
        assert_true(ok || strcmp(error.message, "out of memory") == 0);
    }
    assert_true(failures > 10);
    film_close(&rig.film);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pictures_are_turned_as_exif_says),
        cmocka_unit_test(one_rest_is_one_selection),
        cmocka_unit_test(a_piece_and_its_target_make_a_move),
        cmocka_unit_test(whole_games_are_played_with_a_ball),
        cmocka_unit_test(whole_games_are_played_with_a_laser),
        cmocka_unit_test(poor_colours_are_not_learnt),
        cmocka_unit_test(a_held_dot_is_kept_and_leaves_no_ghost),
        cmocka_unit_test(a_dot_is_found_on_bright_yellow),
        cmocka_unit_test(calibration_works_from_any_side_or_says_why_not),
        cmocka_unit_test(chequers_of_any_size_are_fitted),
        cmocka_unit_test(photos_are_read_whole),
        cmocka_unit_test(a_draughts_board_is_turned_to_whites_side),
        cmocka_unit_test(kings_are_told_by_their_height),
        cmocka_unit_test(whole_games_are_followed_on_a_board),
        cmocka_unit_test(the_follower_says_how_board_and_game_differ),
        cmocka_unit_test(running_out_of_memory_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
