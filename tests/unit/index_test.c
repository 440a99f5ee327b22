/* A cached index answers as the file does, whatever has happened to either. */
#include "support/games_rig.h"

#include "coach/collection/search.h"
#include "coach/collection/symmetry.h"

enum { GAMES = 150 };

static struct text cached;
static int writes;

static bool read_cached(const char *path, struct index_bytes *out)
{
    (void)path;
    text_add_bytes(&out->text, text_string(&cached), cached.length);
    return true;
}

static void write_cached(const char *path, const struct text *index)
{
    (void)path;
    text_clear(&cached);
    text_add_bytes(&cached, index->data, index->length);
    writes++;
}

static const struct index_cache cache = {read_cached, write_cached};

/* Their first moves are few, so that they meet. */
static void add_random_games(const char *game, uint64_t seed, struct text *file)
{
    struct rng rng = rng_stream(seed, 0);
    struct game_state start = after(game, "");
    struct error error;
    for (int i = 0; i < GAMES; i++) {
        struct record record = {0};
        struct record_cursor at;
        struct action moves[GAME_MAX_ACTIONS];
        int plies = 1 + (int)rng_below(&rng, 90);
        REQUIRE(
            record_begin(&record, &start, &at, &error) &&
            record_set_tag(&record, "Black", i % 2 ? "Zoë" : "Ana", &error));
        for (int count; plies-- > 0 &&
                        (count = game_actions(&at.state, game_turn(&at.state),
                                              ACTION_MOVE, moves)) > 0;) {
            REQUIRE(record_play(&record, &at, &moves[rng_below(&rng, count)],
                                &error));
        }
        REQUIRE(saved_game_format.write(&record, file, &error));
        record_free(&record);
    }
}

static void assert_opens_whole(const struct text *file, int expected_writes)
{
    static struct game_collection collection;
    struct search_results found = {0};
    struct text again = {0};
    struct error error;
    collection.cache = &cache;
    writes = 0;
    add(&collection, *file);
    assert_int_equal(writes, expected_writes);
    REQUIRE(collection_search(&collection, (struct search_query){0}, &found,
                              &error) &&
            collection_write_found(&collection, &found, &saved_game_format,
                                   &again, &(struct losses){0}, &error));
    assert_string_equal(text_string(&again), text_string(file));
    text_free(&again);
    search_results_free(&found);
    collection_close(&collection);
}

TEST(an_index_is_used_until_the_file_changes)
{
    struct text file = {0};
    add_random_games("othello", 1, &file);
    add_random_games("russian", 2, &file);
    assert_opens_whole(&file, 1);
    assert_opens_whole(&file, 0);
    strstr(file.data, "Ana")[0] = 'I';
    assert_opens_whole(&file, 1);
    assert_opens_whole(&file, 0);
    text_free(&file);
    text_free(&cached);
}

TEST(a_damaged_index_is_made_again)
{
    struct text file = {0};
    struct rng rng = rng_stream(3, 0);
    add_random_games("othello", 3, &file);
    assert_opens_whole(&file, 1);
    for (int i = 0; i < 24; i++) {
        size_t at = rng_below(&rng, i < 12 ? 120 : (int)cached.length);
        if (i % 4 == 3) {
            cached.length = at;
        } else {
            cached.data[at] = (char)(cached.data[at] ^ 1 << i % 8);
        }
        assert_opens_whole(&file, 1);
    }
    text_free(&file);
    text_free(&cached);
}

static int count_by_replay(const struct game_collection *collection,
                           uint64_t key)
{
    int count = 0;
    for (int i = 0; i < collection->count; i++) {
        struct record record = {0};
        struct error error;
        REQUIRE(collection_record(collection, i, 0, &record, &error));
        struct record_cursor at = record_cursor_at(&record, RECORD_ROOT);
        while (position_key(&at.state) != key && record_step(&record, &at)) {
        }
        count += position_key(&at.state) == key;
        record_free(&record);
    }
    return count;
}

TEST(a_search_finds_what_a_replay_does)
{
    static const char *const games[] = {"othello6", "english"};
    for (int which = 0; which < COUNT_OF(games); which++) {
        static struct game_collection collection;
        struct search_results found = {0};
        struct text file = {0};
        struct error error;
        add_random_games(games[which], 4, &file);
        add(&collection, file);
        for (int i = 0; i < 24; i++) {
            struct record record = {0};
            REQUIRE(collection_record(&collection, i, 0, &record, &error));
            int node = i % 3 == 0 ? record.end - i % 2 : i % 6;
            struct record_cursor at = record_cursor_at(
                &record, node < record.end ? node : record.end);
            REQUIRE(collection_search(&collection,
                                      (struct search_query){NULL, &at.state},
                                      &found, &error));
            assert_int_equal(
                found.all.games,
                count_by_replay(&collection, position_key(&at.state)));
            record_free(&record);
        }
        search_results_free(&found);
        text_free(&file);
        collection_close(&collection);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_index_is_used_until_the_file_changes),
        cmocka_unit_test(a_damaged_index_is_made_again),
        cmocka_unit_test(a_search_finds_what_a_replay_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
