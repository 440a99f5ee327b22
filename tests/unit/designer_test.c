#include "support/check.h"

#include "app/features/theme_editor/colours.h"

static struct themes shipped(void)
{
    struct themes themes = {0};
    struct error error;
    REQUIRE(themes_add_shipped(&themes, &error));
    return themes;
}

TEST(a_theme_comes_back_from_its_file_as_it_was)
{
    struct themes themes = shipped();
    for (int i = 0; i < themes.count; i++) {
        const struct theme *theme = &themes.list[i];
        struct theme copy = themes.list[(i + 1) % themes.count];
        struct text file = {0};
        struct error error;
        fields_write(&theme_format, theme, &file);
        assert_true(fields_recognise(&theme_format, &file));
        assert_true(fields_read(&theme_format, &file, &copy, &error));
        assert_string_equal(copy.name, theme->name);
        assert_memory_equal(&copy.frame, &theme->frame, sizeof copy.frame);
        assert_memory_equal(&copy.dark, &theme->dark, sizeof copy.dark);
        assert_memory_equal(&copy.lines, &theme->lines, sizeof copy.lines);
        assert_int_equal(copy.profile.count, theme->profile.count);
        assert_memory_equal(copy.profile.points, theme->profile.points,
                            (size_t)copy.profile.count * sizeof(struct point));
        text_free(&file);
    }
}

TEST(a_number_may_lie_on_its_limit)
{
    char file[] = "parlour-theme 1\nframe.bevel = 0.2\nclick.ring = 0.005\n";
    struct theme theme = {0};
    struct error error;
    assert_true(fields_read(
        &theme_format, &(struct text){file, sizeof file - 1}, &theme, &error));
    assert_true(theme.frame_bevel == 0.2F && theme.click_ring == 0.005F);
}

TEST(sliders_and_colours_agree)
{
    struct colour orange = colour_of_hsv((struct hsv){30, 100, 100});
    assert_true(orange.r == 1 && orange.g == 0.5F && orange.b == 0);
    for (int hue = 0; hue < 360; hue += 7) {
        struct hsv chosen = {hue, 10 + hue % 91, 100 - hue % 89};
        struct hsv found = hsv_of_colour(colour_of_hsv(chosen));
        assert_memory_equal(&found, &chosen, sizeof found);
    }
}

static const char *warning_for(struct hsv dark, struct hsv light)
{
    struct theme theme = shipped().list[0];
    theme.dark.colour = colour_of_hsv(dark);
    theme.light.colour = colour_of_hsv(light);
    return theme_warning(&theme);
}

TEST(sides_that_are_hard_to_tell_apart_are_warned_of)
{
    const struct hsv ivory = {40, 8, 96};
    const struct hsv navy = {220, 75, 35};
    struct themes themes = shipped();
    for (int i = 0; i < themes.count; i++) {
        assert_null(theme_warning(&themes.list[i]));
    }
    assert_null(warning_for(navy, ivory));
    assert_contains(warning_for((struct hsv){0, 0, 88}, ivory), "too alike");
    assert_contains(warning_for(ivory, navy), "lighter than White's");
    assert_contains(
        warning_for((struct hsv){0, 90, 90}, (struct hsv){120, 90, 65}),
        "Colour-blind");
    assert_contains(warning_for((struct hsv){150, 80, 40}, ivory),
                    "hard to see");
    themes.list->dark_men = themes.list->light_men;
    assert_contains(theme_warning(themes.list), "men look too alike");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_theme_comes_back_from_its_file_as_it_was),
        cmocka_unit_test(a_number_may_lie_on_its_limit),
        cmocka_unit_test(sliders_and_colours_agree),
        cmocka_unit_test(sides_that_are_hard_to_tell_apart_are_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
