#include "support/review_rig.h"

#include "support/check.h"

#include "coach/review/reviewers.h"
#include "table/catalogue.h"

static struct error error;

struct record record_of(const char *game, const char *position,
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

struct record random_game(const char *game, uint64_t seed)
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

static struct player *engine_for(const struct game *game)
{
    struct player *player = catalogue_create_player(
        game, STRONGEST_PLAYER,
        &(struct player_options){REVIEW_SEED, .table_megabytes = 1}, &error);
    REQUIRE(player);
    return player;
}

struct review review_of(const struct record *record, unsigned seats, int most)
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
