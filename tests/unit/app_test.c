/* The parts of the app that need no window. */
#include "support/check.h"

#include "app/engine/worker.h"
#include "app/graphics/lens.h"
#include "app/i18n/translate.h"
#include "app/theme/theme.h"
#include "app/ui/readout.h"
#include "table/game_files.h"

static float luminance(struct colour colour)
{
    const float parts[] = {colour.r, colour.g, colour.b};
    const float weights[] = {0.2126F, 0.7152F, 0.0722F};
    float sum = 0;
    for (int i = 0; i < 3; i++) {
        sum += weights[i] * (parts[i] <= 0.04045F
                                 ? parts[i] / 12.92F
                                 : powf((parts[i] + 0.055F) / 1.055F, 2.4F));
    }
    return sum;
}

static void assert_legible(const struct theme *theme, struct colour ink,
                           struct colour paper)
{
    float a = luminance(ink) + 0.05F;
    float b = luminance(paper) + 0.05F;
    if (fmaxf(a, b) / fminf(a, b) < 4.5F) {
        fail_msg("%s has a contrast of %.2f on %.2f, %.2f, %.2f", theme->name,
                 fmaxf(a, b) / fminf(a, b), paper.r, paper.g, paper.b);
    }
}

TEST(every_themes_text_has_enough_contrast)
{
    static struct themes themes;
    struct error error;
    assert_true(themes_add_shipped(&themes, &error));
    assert_int_equal(themes.count, 5);
    for (const struct theme *theme = themes.list;
         theme < themes.list + themes.count; theme++) {
        const struct colour papers[] = {theme->panel, theme->ground,
                                        theme->glow};
        for (int i = 0; i < COUNT_OF(papers); i++) {
            assert_legible(theme, theme->text, papers[i]);
            assert_legible(theme, theme->quiet, papers[i]);
        }
        assert_legible(theme, theme->accent, theme->panel);
        assert_legible(theme, theme->mistake, theme->panel);
        assert_legible(theme, theme->on_accent, theme->accent);
        assert_legible(theme, theme->light.colour, theme->dark.colour);
    }
}

TEST(a_faulty_theme_names_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {"parlour-theme 2", "newer"},
        {"name = A", "must start with"},
        {"parlour-theme 1\nname = wood", "name of its own"},
        {"parlour-theme 1\nname = A\npiece.facets = 99", "from 0 to 32"},
        {"parlour-theme 1\nname = A\npiece.profile = 0,0.1", "2 to 12 points"},
        {"parlour-theme 1\nname = A\nscenery = moon", "one of: none"},
        {"parlour-theme 1\nname = A\ncolor = #fff", "no setting 'color'"}};
    static struct themes themes;
    struct error error;
    assert_true(themes_add_shipped(&themes, &error));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct text bytes = {.data = (char *)cases[i][0],
                             .length = strlen(cases[i][0])};
        assert_false(themes_add(&themes, &bytes, &error));
        assert_contains(error.message, cases[i][1]);
    }
    assert_int_equal(error.line, 3);
    assert_int_equal(themes.count, 5);
}

TEST(text_is_kerned_and_clocks_have_even_figures)
{
    struct fonts *fonts = fonts_create();
    for (enum face face = FACE_TEXT; face <= FACE_TITLE; face++) {
        struct type type = {face, 100};
        assert_true(fonts_width(fonts, &type, "AV") <
                    fonts_width(fonts, &type, "A") +
                        fonts_width(fonts, &type, "V") - 2);
        type.even_figures = true;
        assert_true(fonts_width(fonts, &type, "1:11") ==
                    fonts_width(fonts, &type, "4:07"));
    }
    free(fonts);
}

/* The text's pieces, with a bar after each. */
static void assert_pieces(const struct fonts *fonts, const char *text,
                          const char *expected)
{
    struct text pieces = {0};
    for (struct pen pen = {.rest = text};
         fonts_next(fonts, &(struct type){FACE_TEXT, 10}, &pen);
         text = pen.rest) {
        text_printf(&pieces, "%.*s|", (int)(pen.rest - text), text);
    }
    assert_string_equal(text_string(&pieces), expected);
    text_free(&pieces);
}

TEST(the_system_draws_what_our_fonts_lack)
{
    struct fonts *fonts = fonts_create();
    struct type type = {FACE_TEXT, 10};
    assert_pieces(fonts, "Zoë山田", "Z|o|ë|山|田|");
    assert_pieces(fonts, "a👩‍🦰🇯🇵👍🏽",
                  "a|👩‍🦰|🇯🇵|👍🏽|");
    assert_pieces(fonts, "עוד שם a", "עוד שם| |a|");
    assert_pieces(fonts, "नमस्ते जी", "नमस्ते| |जी|");
    assert_true(fonts_width(fonts, &type, "山田") == 20);

    /* More ideographs than are kept at once. */
    for (int i = 0; i < 2000; i++) {
        char text[] = {(char)0xe5, (char)(0x80 + i / 64), (char)(0x80 + i % 64),
                       0};
        struct pen pen = {.rest = i % 100 ? text : "🎲"};
        assert_true(fonts_next(fonts, &type, &pen));
        if (!fonts_glyph(fonts, FACE_TEXT, pen.glyph, 10, 0)) {
            fonts_clear_atlas(fonts);
        }
        assert_int_equal(
            fonts_glyph(fonts, FACE_TEXT, pen.glyph, 10, 0)->coloured,
            i % 100 == 0);
    }
    free(fonts);
}

TEST(only_a_low_level_opens_without_its_weights)
{
    static const struct {
        const char *job;
        const char *game;
        bool can;
    } cases[] = {
        {"2 1 play", "othello\nplay f5", true},
        {"2 1 play", "international", true},
        {"2 1 play", "othello\nplay f5\nplay d6\nplay c3\nplay d3\nplay c4",
         true},
        {"2 1 play",
         "othello\nplay f5\nplay d6\nplay c3\nplay d3\nplay c4\nplay f4",
         false},
        {"4 1 play", "othello", false},
        {"2 1 hint", "othello", false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct engine_worker worker = {.reads_files = true};
        struct text job = {0};
        struct text answer = {0};
        text_printf(&job, "%s 0\nparlour-game 1\ngame %s\nend\n", cases[i].job,
                    cases[i].game);
        assert_int_equal(worker_can_do_without(text_string(&job)),
                         cases[i].can);
        worker_answer(&worker, text_string(&job), &answer);
        assert_int_equal(*text_string(&answer) != '!', cases[i].can);
        worker_free(&worker);
        text_free(&job);
        text_free(&answer);
    }
}

TEST(values_go_into_translations_as_plain_text)
{
    translate_into("de_AT.UTF-8");
    assert_string_equal(TR_WITH("{1} wins", "%s{2}").text, "%s{2} gewinnt");
    assert_string_equal(tr("Not in the list"), "Not in the list");
    translate_into("xx");
    assert_string_equal(TR_WITH("{1} wins", "Zo\u00eb").text, "Zo\u00eb wins");
}

TEST(plurals_follow_each_languages_rule)
{
    translate_into("fr");
    assert_string_equal(TR_COUNT("{1} game", "{1} games", 0).text, "0 partie");
    assert_string_equal(TR_COUNT("{1} game", "{1} games", 2).text, "2 parties");
    translate_into("de");
    assert_string_equal(TR_COUNT("{1} game", "{1} games", 0).text, "0 Partien");
    assert_string_equal(TR_COUNT("{1} game", "{1} games", 1).text, "1 Partie");
    assert_string_equal(TR_COUNT("{1} cow", "{1} cows", 3).text, "3 cows");
    translate_into("en");
}

TEST(an_error_is_translated_with_its_causes_and_keeps_its_code)
{
    struct record record = {0};
    struct error error;
    translate_into("de");
    assert_false(game_from_text("parlour-game 1\ngame othello\nplay a1\nend\n",
                                &record, &error));
    assert_string_equal(
        error.message,
        "a1 ist für Schwarz nicht erlaubt: der Zug dreht keinen Stein um");
    assert_false(game_from_text("%PDF-1.4", &record, &error));
    assert_int_equal(error.code, ERROR_UNKNOWN_FORMAT);
    assert_contains(error.message, "kopiere die Züge");
    translate_into("en");
}

TEST(a_press_finds_the_place_that_was_drawn_there)
{
    for (int i = 0; i < 12; i++) {
        struct orbit camera = {0.7F * (float)i, 0.55F + 0.0927F * (float)i,
                               0.6F + 0.08F * (float)i};
        struct lens lens =
            lens_fit(camera, 4.6F, (struct rect){20, 90, 700, 500},
                     (struct canvas){1000, 640, 2});
        struct point found = lens_to_board(
            &lens, lens_to_screen(&lens, (vec3s){{-3.5F, 0, 2.5F}}));
        assert_true(hypotf(found.x + 3.5F, found.y - 2.5F) < 0.01F);
    }
}

TEST(the_worker_answers_a_job_with_the_best_move_or_a_cause)
{
    struct record record = {0};
    struct table table;
    struct engine_worker worker = {0};
    struct text job = {0};
    struct text answer = {0};
    struct error error;
    REQUIRE(game_from_text("-----OX--XO----- X b1", &record, &error));
    table_resume(&table, &record);
    worker_write_job(&table, "10", JOB_HINT, &job);
    assert_null(worker_missing_file(text_string(&job)));
    worker_answer(&worker, text_string(&job), &answer);
    assert_true(string_starts(text_string(&answer), "a1 "));
    assert_string_equal(
        worker_missing_file("3 1 play 0\nparlour-game 1\ngame othello\nend"),
        "8x8.weights");
    const char *dead =
        " 0\nparlour-game 1\ngame english\nstart W:WK32,K31:BK1,K2\nend";
    for (int to_person = 0; to_person < 2; to_person++) {
        text_clear(&job);
        text_clear(&answer);
        text_printf(&job, "8 1 %s%s", to_person ? "person" : "play", dead);
        worker_answer(&worker, text_string(&job), &answer);
        assert_true(*text_string(&answer) != '!');
        assert_int_equal(string_starts(text_string(&answer), "offer:2 "),
                         to_person);
    }
    text_clear(&answer);
    worker_answer(&worker, "nonsense", &answer);
    assert_string_equal(text_string(&answer), "!the job is garbled");
    worker_free(&worker);
    table_close(&table);
    text_free(&job);
    text_free(&answer);
}

TEST(a_control_is_read_out_by_its_name_or_by_what_is_written_on_it)
{
    static struct readout readout;
    readout_add_control(&readout, "tile", (struct rect){0, 0, 200, 60});
    readout_add_text(&readout, ROLE_TEXT, (struct rect){8, 4, 90, 20}, "Ada");
    readout_add_text(&readout, ROLE_TEXT, (struct rect){8, 30, 90, 20}, "won");
    readout_add_control(&readout, "music", (struct rect){0, 60, 200, 40});
    readout_describe(&readout, "music", (struct part){ROLE_SWITCH, "Music", 1});
    readout_add_text(&readout, ROLE_TEXT, (struct rect){8, 70, 90, 20},
                     "Music");
    readout_add_text(&readout, ROLE_TEXT, (struct rect){0, 120, 40, 20}, "3");
    readout_add_text(&readout, ROLE_TEXT, (struct rect){50, 120, 40, 20}, "4");
    assert_int_equal(readout.count, 3);
    assert_string_equal(readout_find(&readout, "tile")->name, "Ada, won");
    assert_string_equal(readout_find(&readout, "music")->name, "Music");
    assert_int_equal(readout_find(&readout, "music")->value, 1);
    assert_string_equal(readout.parts[2].name, "3, 4");
    assert_null(readout_find(&readout, ""));

    /* Far more than fits. */
    for (int i = 0; i < 10 * MAX_PARTS; i++) {
        readout_add_text(&readout, ROLE_TEXT,
                         (struct rect){0, (float)i * 30, 9, 9},
                         "A line that is long enough for the words to run out "
                         "before the parts do.");
    }
    assert_int_equal(readout.count, MAX_PARTS);
    assert_true(readout.used <= sizeof readout.words);
    assert_string_equal(readout_find(&readout, "tile")->name, "Ada, won");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_themes_text_has_enough_contrast),
        cmocka_unit_test(a_faulty_theme_names_its_line_and_cause),
        cmocka_unit_test(text_is_kerned_and_clocks_have_even_figures),
        cmocka_unit_test(the_system_draws_what_our_fonts_lack),
        cmocka_unit_test(only_a_low_level_opens_without_its_weights),
        cmocka_unit_test(values_go_into_translations_as_plain_text),
        cmocka_unit_test(plurals_follow_each_languages_rule),
        cmocka_unit_test(
            an_error_is_translated_with_its_causes_and_keeps_its_code),
        cmocka_unit_test(a_press_finds_the_place_that_was_drawn_there),
        cmocka_unit_test(
            the_worker_answers_a_job_with_the_best_move_or_a_cause),
        cmocka_unit_test(
            a_control_is_read_out_by_its_name_or_by_what_is_written_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
