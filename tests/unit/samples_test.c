/* The app's files from earlier releases keep every value. */
#include "support/check.h"

#include "app/store/settings.h"
#include "app/study/remembered.h"
#include "app/theme/theme.h"
#include "base/file.h"

static void assert_kept(const char *path, const struct field_format *format,
                        void *target)
{
    struct text sample = {0};
    struct text written = {0};
    struct error error;
    REQUIRE(file_read(path, &sample, &error));
    assert_true(fields_read(format, &sample, target, &error));
    fields_write(format, target, &written);
    char *lines = strchr(text_editable(&sample), '\n');
    for (const char *line; (line = strsep(&lines, "\n"));) {
        assert_contains(text_string(&written), line);
    }
    text_free(&sample);
    text_free(&written);
}

TEST(settings_of_version_1)
{
    struct app_settings settings = usual_settings;
    assert_kept("tests/samples/1.settings", &settings_format, &settings);
    assert_int_equal(settings.setup.seats[1].level, 7);
}

TEST(a_theme_of_version_1)
{
    static struct themes themes;
    struct error error;
    REQUIRE(themes_add_shipped(&themes, &error));
    assert_kept("tests/samples/1.theme", &theme_format, &themes.list[0]);
    assert_string_equal(themes.list[0].name, "Slate");
}

TEST(databases_of_version_1)
{
    struct remembered_list list = {0};
    struct text sample = {0};
    struct error error;
    REQUIRE(file_read("tests/samples/1.databases", &sample, &error) &&
            remembered_parse(&list, &sample, &error));
    assert_int_equal(list.count, 2);
    assert_string_equal(list.at[0].rules->name, "russian");
    assert_string_equal(list.at[0].encoding, "windows-1251");
    assert_int_equal(list.at[1].games, 5811);
    assert_memory_equal(list.at[1].places.data,
                        "/games/WTH_2024.wtb\0/games/WTH_2025.wtb", 40);
    remembered_free(&list);
    text_free(&sample);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_of_version_1),
        cmocka_unit_test(databases_of_version_1),
        cmocka_unit_test(a_theme_of_version_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
