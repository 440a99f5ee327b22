#include "support/games_rig.h"

#include "base/binary.h"
#include "coach/collection/adapter.h"
#include "coach/collection/names.h"
#include "coach/collection/search.h"
#include "support/allocations.h"

/* The second transposes into the first, and the third is its mirror image. */
static const char games[] = "[Black \"Zoë Müller\"]\n[White \"Łukasz "
                            "O'Neil\"]\n1. f5 d6 2. c3 d3 3. c4 f4 1-0\n\n"
                            "[Black \"Ana\"]\n[White \"MULLER, Hans\"]\n1. f5 "
                            "d6 2. c4 d3 3. c3 b3 0-1\n\n"
                            "[Black \"Ana\"]\n1. f5 f5 1-0\n\n"
                            "[Black \"Hans\"]\n[White \"Ana\"]\n1. e6 f4 2. c3 "
                            "c4 {Hm} (2... d6) 3. d3 d6 1/2-1/2\n\n"
                            "[Black \"Ana\"]\n[White \"Hans\"]\n1. f5 f6 *\n";

static void add_moves(const struct played_moves *moves, const char *mark,
                      const struct game_state *position, struct text *out)
{
    for (int i = 0; i < moves->count; i++) {
        const struct result_counts *outcomes = &moves->at[i].outcomes;
        text_printf(out, " %s", mark);
        game_write_action(position, &moves->at[i].move, out);
        text_printf(out, " %d/%d/%d", outcomes->wins[0], outcomes->draws,
                    outcomes->wins[1]);
    }
}

/* "NUMBERS MOVE WINS/DRAWS/WINS...", with '<' before an opponent's move. */
static void assert_query(const struct game_collection *collection,
                         struct search_query query, const char *expected)
{
    struct search_results found = {0};
    struct text out = {0};
    struct error error;
    REQUIRE(collection_search(collection, query, &found, &error) &&
            search_results_sort_newest_first(collection, &found, &error));
    for (int i = 0; i < found.all.games; i++) {
        text_printf(&out, "%d",
                    collection->games[found.matches[i].index].number);
    }
    add_moves(&found.played, "", query.position, &out);
    add_moves(&found.faced, "<", query.position, &out);
    assert_string_equal(text_string(&out), expected);
    text_free(&out);
    search_results_free(&found);
}

static void assert_finds(const struct game_collection *collection,
                         const char *player, const struct game_state *position,
                         const char *expected)
{
    assert_query(collection, (struct search_query){player, position}, expected);
}

TEST(dates_are_read_as_files_write_them)
{
    static const struct {
        const char *text;
        int date;
    } cases[] = {
        {"2024.03.17", 20240317},       {"2024.??.??", 20240000},
        {"17/3/2024", 20240317},        {"3/17/2024", 20240317},
        {"20240317", 20240317},         {"2003.12.15_13:24:03", 20031215},
        {"17 March 2024", 20240000},    {"????.??.??", 0},
        {"12th Open 1998-99", 19980000}};
    struct years years;
    struct error error;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(date_in(cases[i].text), cases[i].date);
    }
    assert_true(years_read("2015 – 2020", &years, &error) &&
                years.last == 2020);
    assert_true(years_read("-2020", &years, &error) && years.last == 2020);
    assert_false(years_read("2020-2015", &years, &error));
    assert_false(years_read("15", &years, &error));
    assert_false(years_read("-", &years, &error));
}

TEST(filters_and_names_narrow_a_search)
{
    struct game_collection collection = {0};
    struct game_state state = after("othello", "f5");
    add(&collection,
        bytes_of("[Black \"Li Wei\"][White \"Li Weiming\"][Date \"2019.05.01\"]"
                 "[Event \"Città Open\"] f5 d6 1-0\n\n"
                 "[Black \"Tinsley, M.\"][White \"WEI, Li\"][Date \"2021\"] "
                 "f5 f6 1-0\n\n"
                 "[Black \"Li Weiming\"][White \"Lisa\"] f5 f4 1/2-1/2\n\n"
                 "[Black \"Lisa\"][White \"Li Wei\"][Date \"2019.04.30\"] "
                 "f5 f6 0-1\n"));
    const struct {
        struct search_query query;
        const char *expected;
    } cases[] = {{{"li wei", &state}, "214 f6 1/0/1 <d6 1/0/0"},
                 {{"li wei", &state, .colour = AS_BLACK}, "1 <d6 1/0/0"},
                 {{"li"}, "2143"},
                 {{"wei", .means_one_player = true}, "214"},
                 {{"Marion Tinsley"}, "2"},
                 {{"lisa weim", .colour = AS_WHITE}, "3"},
                 {{"li wei", .result = PLAYER_WON}, "14"},
                 {{"li wei", .result = PLAYER_LOST}, "2"},
                 {{.result = WHITE_WON}, "4"},
                 {{.result = DRAWN}, "3"},
                 {{.years = {2019, 2020}}, "14"},
                 {{.event = "open citta"}, "1"},
                 {{"?"}, ""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_query(&collection, cases[i].query, cases[i].expected);
    }
    collection_close(&collection);
}

TEST(names_fold)
{
    static const char *const pairs[][2] = {{"Zoë GROß", "zoe gross"},
                                           {"Jose\xcc\x81", "jose"},
                                           {"Łukasz O’Neil", "lukasz oneil"},
                                           {"Ærø-Čech", "aero cech"},
                                           {"ФЁДОР", "федор"},
                                           {"Nguyễn 村上", "nguyen 村上"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        struct text folded = {0};
        name_fold(pairs[i][0], &folded);
        assert_string_equal(text_string(&folded), pairs[i][1]);
        text_free(&folded);
    }
}

TEST(players_are_found_and_damage_is_named)
{
    struct game_collection collection = {0};
    add(&collection, bytes_of(games));
    assert_int_equal(collection.count, 4);
    assert_int_equal(collection.damaged, 1);
    assert_int_equal(collection.faults[0].line, 10);
    assert_finds(&collection, "müller", NULL, "12");
    assert_finds(&collection, "hans MULL", NULL, "2");
    assert_finds(&collection, "oneil", NULL, "1");
    assert_finds(&collection, "ana hans", NULL, "245");
    assert_finds(&collection, "nobody", NULL, "");
    collection_close(&collection);
}

TEST(transpositions_and_symmetries_meet)
{
    struct game_collection collection = {0};
    struct game_state state = after("othello", "");
    add(&collection, bytes_of(games));
    assert_finds(&collection, NULL, &state, "1245 f5 1/1/1");
    state = after("othello", "f5 d6 c3 d3 c4");
    assert_finds(&collection, NULL, &state, "124 f4 1/1/0 b3 0/0/1");
    assert_finds(&collection, "zoe", &state, "1 <f4 1/0/0");
    state = after("othello", "c4 e3 f6 e6 f5");
    assert_finds(&collection, NULL, &state, "124 c5 1/1/0 g6 0/0/1");
    state = after("othello", "f5 f6");
    assert_finds(&collection, NULL, &state, "5");
    state = after("othello6", "");
    assert_finds(&collection, NULL, &state, "");
    collection_close(&collection);
}

/* Whatever way the board is turned, a found game is legal and has the position.
 */
TEST(a_game_opens_as_the_position_looks)
{
    struct game_collection collection = {0};
    struct search_results found = {0};
    struct error error;
    struct game_state state = after("othello", "f5 d6 c3 d3 c4");
    add(&collection, bytes_of(games));
    for (int symmetry = 0; symmetry < MAX_SYMMETRIES; symmetry++) {
        struct game_state image = state;
        collection_adapter_for(state.game)->turn_state(&image, symmetry);
        REQUIRE(collection_search(
            &collection, (struct search_query){NULL, &image}, &found, &error));
        assert_int_equal(found.all.games, 3);
        assert_int_equal(found.played.at[0].outcomes.games, 2);
        for (int i = 0; i < found.all.games; i++) {
            struct record record = {0};
            struct search_match match = found.matches[i];
            REQUIRE(collection_record(&collection, match.index, match.symmetry,
                                      &record, &error));
            struct record_cursor cursor =
                record_cursor_at(&record, RECORD_ROOT);
            for (int ply = 0; ply < match.ply; ply++) {
                REQUIRE(record_step(&record, &cursor));
            }
            assert_memory_equal(cursor.state.data, image.data,
                                sizeof image.data);
            record_free(&record);
        }
    }
    search_results_free(&found);
    collection_close(&collection);
}

TEST(a_game_comes_back_whole)
{
    static const char saved[] = "parlour-game 1\ngame russian\ntag Round "
                                "3\nnote First\nplay c3-d4 @1.500\n"
                                "(\n  play e3-f4\n  note Or so\n)\nplay "
                                "offer:2\nhere\nplay f6-e5\nend\n";
    struct game_collection collection = {0};
    struct record record = {0};
    struct text out = {0};
    struct error error;
    add(&collection, bytes_of(saved));
    REQUIRE(collection.count == 1 &&
            collection_record(&collection, 0, 0, &record, &error));
    REQUIRE(saved_game_format.write(&record, &out, &error));
    assert_string_equal(text_string(&out), saved);
    text_free(&out);
    record_free(&record);
    collection_close(&collection);
}

TEST(draughts_transposes)
{
    struct game_collection collection = {0};
    struct game_state state = after("international", "32-28 18-23 37-32");
    add(&collection,
        bytes_of("[GameType \"20\"]\n1. 32-28 18-23 2. 37-32 12-18 2-0\n\n"
                 "[GameType \"20\"]\n1. 32-28 17-21 2. 34-30 1-1\n\n"
                 "[GameType \"20\"]\n1. 34-30 17-21 2. 32-28 11-17 0-2\n"));
    assert_finds(&collection, NULL, &state, "1 12-18 1/0/0");
    state = after("international", "32-28 17-21 34-30");
    assert_finds(&collection, NULL, &state, "23 11-17 0/0/1");
    collection_close(&collection);
}

static void add_wthor_header(struct text *out, int game_count, int name_count)
{
    text_add_bytes(out, (const char[]){20, 1, 2, 3}, 4);
    binary_add(out, (uint64_t)game_count, 4);
    binary_add(out, (uint64_t)name_count, 2);
    binary_add(out, 2001, 6);
}

TEST(wthor_names_can_come_later)
{
    struct game_collection collection = {0};
    struct text file = {0};
    struct text names = {0};
    struct record record = {0};
    struct error error;
    add_wthor_header(&file, 1, 0);
    text_add_bytes(&file, (const char[68]){0, 0, 1, 0, 0, 0, 40, 40, 56, 64},
                   68);
    add_wthor_header(&names, 0, 2);
    text_add_bytes(&names, (const char[20]){"Ana"}, 20);
    text_add_bytes(&names, (const char[20]){"Zo\xeb"}, 20);
    add(&collection, file);
    assert_string_equal(collection_field(&collection, 0, GAME_FIRST_PLAYER),
                        "#1");
    assert_int_equal(collection_name_list(&file), -1);
    assert_int_equal(collection_name_list(&names), 0);
    REQUIRE(collection_take_names(&collection, &names, &error));
    assert_finds(&collection, "zoe", NULL, "1");
    REQUIRE(collection_record(&collection, 0, 0, &record, &error));
    assert_string_equal(record_tag(&record, "Black"), "Zoë");
    assert_string_equal(record_tag(&record, "Event"), "#0");
    record_free(&record);
    text_free(&file);
    text_free(&names);
    collection_close(&collection);
}

TEST(lack_of_memory_is_never_silent)
{
    struct text bytes = bytes_of(games);
    for (long good = 0;; good++) {
        struct game_collection collection = {0};
        struct error error;
        long before = allocations_made();
        allocations_fail_after(good);
        bool ok = collection_add_file(&collection, &bytes,
                                      (struct game_source){"-"}, &error);
        bool met_fault = allocations_made() - before > good;
        allocations_fail_after(-1);
        assert_true(!ok || collection.count + collection.damaged >= 5);
        for (int i = 0; i < collection.count; i++) {
            struct record record = {0};
            assert_true(collection_record(&collection, i, 0, &record, &error));
            record_free(&record);
        }
        collection_close(&collection);
        if (!met_fault) {
            break;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_fold),
        cmocka_unit_test(dates_are_read_as_files_write_them),
        cmocka_unit_test(filters_and_names_narrow_a_search),
        cmocka_unit_test(players_are_found_and_damage_is_named),
        cmocka_unit_test(transpositions_and_symmetries_meet),
        cmocka_unit_test(a_game_opens_as_the_position_looks),
        cmocka_unit_test(a_game_comes_back_whole),
        cmocka_unit_test(draughts_transposes),
        cmocka_unit_test(wthor_names_can_come_later),
        cmocka_unit_test(lack_of_memory_is_never_silent)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
