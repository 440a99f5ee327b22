/* One suite for both kinds of database: it takes two empty ones. */
#include "support/check.h"

#include "games/othello/rules/game.h"
#include "server/schema/schema.h"
#include "server/storage/packing.h"
#include "server/storage/ratings.h"

#include <math.h>
#include <sodium.h>

static struct database first;
static struct database rival; /* another connection to the first */
static struct database second;
static struct error error;

static const struct room_terms terms = {&othello_game, 2, "5+3", .rated = true,
                                        .computer = "5"};

static int64_t count_in(struct database *database, const char *sql)
{
    database_begin(database, TRANSACTION_SNAPSHOT);
    int64_t count = rows_integer(database_run(database, sql, NULL), 0, 0);
    assert_true(database_commit(database));
    return count;
}

TEST(migrations_keep_what_is_stored)
{
    assert_true(schema_migrate(&first, 1, &error));
    database_begin(&first, TRANSACTION_WRITES);
    database_script(&first, "INSERT INTO accounts (id, name, made) VALUES (1, "
                            "'North', 0), (2, 'South', 0);"
                            "INSERT INTO rooms (code, game, seats, clock, "
                            "rated, doubling, computer, access, made) VALUES "
                            "(7, 'russian', 2, '1+0', 0, 1, '5', 'public', 0)");
    assert_true(database_commit(&first));
    assert_true(schema_migrate(&first, 2, &error));
    database_begin(&first, TRANSACTION_WRITES);
    database_script(&first,
                    "INSERT INTO accounts (id, name, login, made) VALUES (3, "
                    "'West', 'west', 0), (4, '', 'gone', 0);"
                    "INSERT INTO ratings VALUES (1, 'russian', 1400, 90, 0.06, "
                    "9, 0), (3, 'russian', 1450, 90, 0.06, 9, 0);"
                    "INSERT INTO tournaments VALUES (8, 'russian', '1+0', 0, "
                    "3, 0, 0, 0), (9, 'russian', '1+0', 0, 4, 0, 0, 0);"
                    "INSERT INTO entrants VALUES (8, 3)");
    assert_true(database_commit(&first));
    assert_true(schema_migrate(&first, SCHEMA_VERSION, &error));
    assert_true(schema_migrate(&first, SCHEMA_VERSION, &error));
    assert_int_equal(
        count_in(&first, "SELECT SUM(rating * (1 + ranked)) FROM ratings"),
        1400 + 2 * 1450);
    assert_int_equal(
        count_in(&first, "SELECT id FROM accounts WHERE likeness = 'west'"), 3);
    assert_int_equal(count_in(&first, "SELECT account FROM players"), 3);
    assert_int_equal(
        count_in(&first, "SELECT SUM(code) FROM tournaments WHERE state = 0"),
        8);
    struct room_terms kept;
    database_begin(&first, TRANSACTION_SNAPSHOT);
    REQUIRE(room_log_terms(&first, 7, &kept));
    assert_true(database_commit(&first));
    assert_string_equal(kept.game->name, "russian");
    assert_int_equal(kept.access, ACCESS_PUBLIC);
    assert_false(schema_migrate(&first, 1, &error));
    assert_contains(error.message, "newer Parlour");
}

TEST(a_failed_statement_takes_its_transaction_back)
{
    database_begin(&first, TRANSACTION_WRITES);
    SQL(&first, "INSERT INTO servers VALUES ($1, $2)", INTEGER(1), INTEGER(1));
    SQL(&first, "INSERT INTO servers VALUES ($1, $2)", INTEGER(1), INTEGER(2));
    assert_false(database_commit(&first));
    assert_int_equal(count_in(&first, "SELECT COUNT(*) FROM servers"), 0);
}

TEST(a_statement_has_a_deadline)
{
    double usual = rival.patience;
    database_set_patience(&rival, 0.2);
    database_begin(&rival, TRANSACTION_SNAPSHOT);
    database_run(&rival,
                 "WITH RECURSIVE endless(n) AS (SELECT 1 UNION ALL SELECT n "
                 "FROM endless) SELECT COUNT(*) FROM endless",
                 NULL);
    assert_false(database_commit(&rival));
    assert_contains(rival.error.message, "time");
    database_set_patience(&rival, usual);
    assert_int_equal(count_in(&rival, "SELECT 7"), 7);
}

TEST(commits_are_synchronous)
{
    assert_int_equal(
        count_in(
            &first,
            database_is_shared(first.place)
                ? "SELECT 2 WHERE current_setting('synchronous_commit') = 'on'"
                : "PRAGMA synchronous"),
        2);
}

TEST(of_two_writers_of_an_entry_one_fails_and_reads)
{
    struct log_entries read = {0};
    database_begin(&first, TRANSACTION_WRITES);
    int64_t code = 0;
    room_log_open(&first, &terms, &code, 1);
    assert_true(room_log_append(
        &first, code, &terms, &(struct log_entry){1, ENTRY_JOIN, 0, 1}, NULL));
    assert_true(room_log_append(
        &first, code, &terms, &(struct log_entry){2, ENTRY_JOIN, 1, 2}, NULL));
    assert_true(
        room_log_append(&first, code, &terms,
                        &(struct log_entry){3, ENTRY_ACTION, 0,
                                            INT64_C(1) << 53, .text = "'; é"},
                        NULL));
    assert_true(database_commit(&first));

    database_begin(&rival, TRANSACTION_WRITES);
    assert_false(room_log_append(&rival, code, &terms,
                                 &(struct log_entry){3, ENTRY_CLOSE}, NULL));
    room_log_read(&rival, code, 1, &read);
    struct log_entry end = {4, ENTRY_END, .text = "2 1 0 0"};
    assert_true(room_log_append(&rival, code, &terms, &end, NULL));
    assert_true(database_commit(&rival));
    REQUIRE(read.count == 2);
    assert_string_equal(read.at[0].name, "South");
    assert_string_equal(read.at[1].text, "'; é");
    assert_int_equal(read.at[1].who, INT64_C(1) << 53);
    assert_string_equal(end.text, "2 1 -162 162");
    assert_int_equal(
        count_in(&first, "SELECT account FROM ratings WHERE rating > 1500"), 2);

    /* The log is packed now, and its numbers are still taken. */
    assert_int_equal(count_in(&first, "SELECT COUNT(*) FROM log"), 0);
    database_begin(&first, TRANSACTION_WRITES);
    assert_false(room_log_append(
        &first, code, &terms,
        &(struct log_entry){4, ENTRY_ACTION, .text = "f5"}, NULL));
    room_log_append_last(
        &first, code, &terms,
        (struct log_entry){0, ENTRY_CHAT, 1, .text = "{\"a\\\", NULL}"}, NULL);
    room_log_read(&first, code, 3, &read);
    assert_true(database_commit(&first));
    REQUIRE(read.count == 2);
    assert_string_equal(read.at[0].text, "2 1 -162 162");
    assert_string_equal(read.at[1].text, "{\"a\\\", NULL}");
    assert_int_equal(count_in(&first, "SELECT COUNT(*) FROM log"), 0);
    free(read.at);
}

TEST(a_copy_has_every_row)
{
    database_begin(&first, TRANSACTION_WRITES);
    for (int i = 0; i < 5100; i++) {
        SQL(&first,
            "INSERT INTO log VALUES ($1, $2, 'say', 0, 0, 0, 0, 'hello')",
            INTEGER(100 + i / 7), INTEGER(i));
    }
    assert_true(database_commit(&first));
    assert_true(schema_migrate(&second, SCHEMA_VERSION, &error));
    assert_true(schema_copy(&first, &second, &error));
    assert_int_equal(count_in(&second, "SELECT COUNT(*) FROM log"), 5100);
    struct log_entries read = {0};
    int64_t code = count_in(&second, "SELECT room FROM archive");
    database_begin(&second, TRANSACTION_SNAPSHOT);
    room_log_read(&second, code, 0, &read);
    assert_true(database_commit(&second));
    REQUIRE(read.count == 5);
    assert_string_equal(read.at[2].text, "'; é");
    free(read.at);
    assert_int_equal(
        count_in(&second, "SELECT COUNT(*) FROM accounts WHERE login IS NULL"),
        2);
}

/* The worked example of Glickman's "Example of the Glicko-2 system". */
TEST(ratings_follow_the_paper)
{
    const struct rated_result outcomes[] = {
        {{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}};
    struct rating after =
        glicko_update((struct rating){1500, 200, 0.06}, outcomes, 3);
    assert_true(fabs(after.value - 1464.06) < 0.02);
    assert_true(fabs(after.deviation - 151.52) < 0.01);
    assert_true(fabs(after.volatility - 0.05999) < 0.00001);
}

static struct log_entry random_entry(struct rng *rng, int number)
{
    static const char *const texts[] = {"",   "a1",  "j10",  "h8",    "k1",
                                        "a0", "a11", "pass", "32-28", "é \x7f"};
    struct log_entry entry = {
        number,
        rng_below(rng, 2) ? ENTRY_ACTION : rng_below(rng, ENTRY_KINDS),
        rng_below(rng, 4) - 1,
        rng_below(rng, 2)
            ? rng_below(rng, 12)
            : (int64_t)(rng_next(rng) >> (1 + rng_below(rng, 63))),
        rng_below(rng, 100000),
        (int64_t)(rng_next(rng) >> 20)};
    string_copy(entry.text, sizeof entry.text,
                texts[rng_below(rng, COUNT_OF(texts))]);
    return entry;
}

TEST(a_packed_log_comes_back_and_a_cut_one_is_noticed)
{
    enum { COUNT = 40 };
    static struct log_entry written[COUNT];
    static struct log_entry read[COUNT];
    struct rng rng = {1};
    for (int trial = 0; trial < 300; trial++) {
        struct text bytes = {0};
        unsigned moved_later = 0;
        for (int i = 0; i < COUNT; i++) {
            written[i] = random_entry(&rng, i + 1);
        }
        packing_write(&(struct log_entries){written, COUNT}, &bytes);
        assert_true(packing_read(bytes.data, bytes.length, read, COUNT));
        for (int i = COUNT - 1; i >= 0; i--) {
            bool acts = written[i].kind == ENTRY_ACTION;
            unsigned seat = 1U << (written[i].seat + 1);
            assert_int_equal(read[i].number, i + 1);
            assert_int_equal(read[i].kind, written[i].kind);
            assert_int_equal(read[i].seat, written[i].seat);
            assert_int_equal(read[i].taken, written[i].taken);
            assert_string_equal(read[i].text, written[i].text);
            assert_int_equal(read[i].who,
                             acts && moved_later & seat ? 0 : written[i].who);
            assert_true(acts || read[i].at == written[i].at);
            moved_later |= acts && written[i].who ? seat : 0;
        }
        assert_false(packing_read(bytes.data,
                                  (size_t)rng_below(&rng, (int)bytes.length),
                                  read, COUNT));
        assert_int_equal(read[COUNT - 1].kind, ENTRY_KINDS);
        text_free(&bytes);
    }
}

int main(int count, char **places)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(migrations_keep_what_is_stored),
        cmocka_unit_test(a_failed_statement_takes_its_transaction_back),
        cmocka_unit_test(a_statement_has_a_deadline),
        cmocka_unit_test(commits_are_synchronous),
        cmocka_unit_test(of_two_writers_of_an_entry_one_fails_and_reads),
        cmocka_unit_test(a_copy_has_every_row),
        cmocka_unit_test(ratings_follow_the_paper),
        cmocka_unit_test(a_packed_log_comes_back_and_a_cut_one_is_noticed)};
    bool ready = count == 3 && sodium_init() >= 0 &&
                 database_open(&first, places[1], &error) &&
                 database_open(&rival, places[1], &error) &&
                 database_open(&second, places[2], &error);
    int failures = ready ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    database_close(&first);
    database_close(&rival);
    database_close(&second);
    return failures;
}
